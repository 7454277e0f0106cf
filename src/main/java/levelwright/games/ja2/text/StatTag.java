package levelwright.games.ja2.text;

import java.util.List;

/** A stat's parameter id, the tag of its value in a profile, and how the tag of its growth modifier ends. */
record StatTag(String id, String tag, String growth) {
    static final List<StatTag> ALL = List.of(
            new StatTag("health", "bLifeMax", "Life"),
            new StatTag("agility", "bAgility", "Agility"),
            new StatTag("dexterity", "bDexterity", "Dexterity"),
            new StatTag("strength", "bStrength", "Strength"),
            new StatTag("wisdom", "bWisdom", "Wisdom"),
            new StatTag("marksmanship", "bMarksmanship", "Marksmanship"),
            new StatTag("medical", "bMedical", "Medical"),
            new StatTag("mechanical", "bMechanical", "Mechanical"),
            new StatTag("explosives", "bExplosive", "Explosive"),
            new StatTag("leadership", "bLeadership", "Leadership"),
            new StatTag("level", "bExpLevel", "ExpLevel"));
}

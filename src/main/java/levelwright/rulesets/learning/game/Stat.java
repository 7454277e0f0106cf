package levelwright.rulesets.learning.game;

import java.util.List;
import java.util.Locale;

/** The eleven things in which a character improves. */
public enum Stat {
    HEALTH,
    AGILITY,
    DEXTERITY,
    STRENGTH,
    WISDOM,
    MARKSMANSHIP,
    MEDICAL,
    MECHANICAL,
    EXPLOSIVES,
    LEADERSHIP,
    LEVEL;

    public static final List<Stat> ALL = List.of(values());

    public static Stat of(String id) {
        return valueOf(id.toUpperCase(Locale.ROOT));
    }

    /** Its place in {@link #ALL}, for the simulation's arrays. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return name().charAt(0) + id().substring(1);
    }

    public boolean isPhysical() {
        return compareTo(WISDOM) < 0;
    }

    public boolean isSkill() {
        return compareTo(WISDOM) > 0 && this != LEVEL;
    }

    public int lowest() {
        return this == HEALTH ? 15 : isSkill() ? 0 : 1;
    }

    public int highest() {
        return this == LEVEL ? 10 : 100;
    }
}

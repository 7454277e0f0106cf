package levelwright.games.nwn.module;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;

/** The fields of a GFF struct that bear on XP, whichever form the file had. */
final class GffStruct {
    sealed interface Value {}

    record NumberValue(double value) implements Value {}

    record TextValue(String text) implements Value {}

    record ListValue(List<GffStruct> list) implements Value {}

    /** Only these are kept, since an area's file is mostly inventories and scenery. */
    static final Set<String> LABELS = Set.of(
            "FirstName",
            "LastName",
            "TemplateResRef",
            "ChallengeRating",
            "Creature List",
            "Encounter List",
            "CreatureList",
            "ResRef",
            "CR",
            "Name",
            "Mod_Name",
            "Mod_XPScale",
            "FactionID",
            "ScriptDeath",
            "RecCreatures",
            "MaxCreatures",
            "Active",
            "Reset",
            "ResetTime",
            "Respawns",
            "SpawnOption",
            "SingleSpawn",
            "RepList",
            "FactionID1",
            "FactionID2",
            "FactionRep");

    /** Nothing else of a player's character is read. */
    static final Set<String> CHARACTER_LABELS = Set.of("FirstName", "LastName", "Experience");

    /** Every text kept is a name, so a longer one is shortened, with a mark to show it. */
    static final int LONGEST_TEXT = 200;

    private static final Pattern COLOUR = Pattern.compile("<c...>|</c>", Pattern.DOTALL);

    private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

    private final Map<String, Value> fields = new HashMap<>();

    /** A name as the player reads it, without the game's colour codes. */
    static TextValue plainText(String text) {
        String plain = CONTROL.matcher(COLOUR.matcher(text).replaceAll(""))
                .replaceAll(" ")
                .strip();
        return new TextValue(plain.length() > LONGEST_TEXT ? plain.substring(0, LONGEST_TEXT) + "…" : plain);
    }

    static BadInputException damaged(String cause) {
        return new BadInputException("it is damaged: " + cause + "; save it again from the toolset, or use a backup");
    }

    void put(String label, Value value) {
        Value earlier = fields.putIfAbsent(label, value);
        if (earlier != null && !earlier.equals(value)) {
            throw damaged("it has two different fields named " + label);
        }
    }

    /** Empty where the field is missing, or its text is only in the game's own string table. */
    String text(String label) {
        return fields.get(label) instanceof TextValue value ? value.text() : "";
    }

    OptionalDouble number(String label) {
        return fields.get(label) instanceof NumberValue value
                ? OptionalDouble.of(value.value())
                : OptionalDouble.empty();
    }

    boolean has(String label) {
        return fields.containsKey(label);
    }

    /** A whole number of 0 or more that must be there. */
    int count(String label) {
        double number = number(label).orElse(-1);
        if (number < 0 || number != (int) number) {
            throw new BadInputException("its " + label
                    + " is missing, or is not a whole number from 0 to 2,147,483,647; save it again, or use a backup");
        }
        return (int) number;
    }

    /** A creature's or a character's. */
    String fullName() {
        return (text("FirstName") + " " + text("LastName")).strip();
    }

    List<GffStruct> list(String label) {
        Value value = fields.getOrDefault(label, new ListValue(List.of()));
        if (value instanceof ListValue structs) {
            return structs.list();
        }
        throw damaged("its " + label + " is not a list");
    }
}

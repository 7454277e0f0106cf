package levelwright.games.nwn.module;

import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;

/** A creature as one file describes it. The name, faction and script are empty where that file has none. */
record CreatureRecord(String resref, String name, float cr, Optional<Integer> faction, Optional<String> deathScript) {
    private static final int HOSTILE = 1;

    /** The game finds a blueprint by its file's name, whatever the file says of itself. */
    static CreatureRecord blueprint(String resref, GffStruct creature) {
        // ChallengeRating already includes CRAdjust.
        return new CreatureRecord(
                resref,
                creature.fullName(),
                cr(creature, "ChallengeRating"),
                creature.number("FactionID").stream().mapToObj(id -> (int) id).findFirst(),
                Optional.of(Names.fold(creature.text("ScriptDeath"))).filter(script -> creature.has("ScriptDeath")));
    }

    /** One that names no blueprint goes by its name in brackets, which no resref has. */
    static CreatureRecord placed(GffStruct creature) {
        String resref = Names.fold(creature.text("TemplateResRef"));
        String name = creature.fullName();
        return blueprint(resref.isEmpty() ? "(" + (name.isEmpty() ? "unnamed" : name) + ")" : resref, creature);
    }

    /** This is all that is known where the blueprint is the game's own. We assume that what an encounter spawns is hostile. */
    static CreatureRecord listed(GffStruct entry) {
        String resref = Names.fold(entry.text("ResRef"));
        if (resref.isEmpty()) {
            throw new BadInputException(
                    "it names no blueprint (its ResRef is empty); choose the creature again in the toolset");
        }
        return new CreatureRecord(resref, "", cr(entry, "CR"), Optional.of(HOSTILE), Optional.empty());
    }

    String nameOr(String other) {
        return name.isEmpty() ? other : name;
    }

    private static float cr(GffStruct struct, String label) {
        float cr = (float) struct.number(label).orElse(Double.NaN);
        if (!Float.isFinite(cr) || cr < 0) {
            throw new BadInputException(
                    "its " + label + " is missing, or is not a number of 0 or more; save it again from the toolset");
        }
        // Adding 0 turns −0 into 0, so that the two are counted together.
        return cr + 0f;
    }
}

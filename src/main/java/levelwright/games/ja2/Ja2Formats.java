package levelwright.games.ja2;

import java.util.List;
import levelwright.games.SmallFileReader;
import levelwright.model.GameReader;
import levelwright.model.GameWriter;
import levelwright.model.Names;
import levelwright.model.Parameter;
import levelwright.model.Scalar;
import levelwright.rulesets.learning.LearnByDoing;

/** The readers and writers for Jagged Alliance 2. */
public final class Ja2Formats {
    static final String RULESET = "learn-by-doing";

    private Ja2Formats() {}

    public static List<GameReader> readers() {
        return List.of(
                new SmallFileReader(RULESET, "ini", Options::read),
                new SmallFileReader(RULESET, "xml", Characters::read));
    }

    public static List<GameWriter> writers() {
        return List.of(new GameWriter(
                RULESET, "ini", true, "Your Ja2_Options.INI, with these values", "", job -> Options.patched(job)));
    }

    static Scalar parameter(String id) {
        return (Scalar) Names.<Parameter>require("setting", id, new LearnByDoing().parameters(), Parameter::id);
    }
}

package levelwright.games.ja2;

import java.util.List;
import levelwright.core.Names;
import levelwright.games.GameReader;
import levelwright.games.GameWriter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.rulesets.learning.LearnByDoingRuleset;

/** The readers and writers for Jagged Alliance 2. */
public final class Ja2Formats {
    static final String RULESET = "learn-by-doing";

    private Ja2Formats() {}

    public static List<GameReader> readers() {
        return List.of(
                new GameReader(RULESET, List.of("ini", "override"), OptionsImport::read),
                new GameReader(RULESET, List.of("xml"), MercProfilesImport::read));
    }

    public static List<GameWriter> writers() {
        return List.of(
                new GameWriter(RULESET, "ini", "Your Ja2_Options.INI, with these values", "", OptionsWriter::patched));
    }

    static Scalar parameter(String id) {
        return (Scalar) Names.<Parameter>require("setting", id, new LearnByDoingRuleset().parameters(), Parameter::id);
    }
}

package levelwright.games.nwn;

import java.util.List;
import levelwright.games.SmallFileReader;
import levelwright.model.Findings;
import levelwright.model.GameReader;
import levelwright.model.GameWriter;

/** The readers and writers for Neverwinter Nights. */
public final class NwnFormats {
    static final String RULESET = "simple-xp";

    private NwnFormats() {}

    public static List<GameReader> readers() {
        return List.of(
                new SmallFileReader(RULESET, "nss", (name, bytes) -> Findings.of(ScriptOffer.of(name, bytes))),
                new SmallFileReader(RULESET, "2da", (name, bytes) -> Findings.of(TableOffer.of(name, bytes))),
                new ModuleReader());
    }

    public static List<GameWriter> writers() {
        return List.of(
                new GameWriter(
                        RULESET,
                        "nss",
                        true,
                        "Your own script, with these values",
                        "",
                        job -> ScriptWriter.patched(job)),
                new GameWriter(
                        RULESET, "nss", false, "A complete award script", "lw_xp", job -> ScriptWriter.complete(job)),
                new GameWriter(
                        RULESET,
                        "2da",
                        false,
                        "An xptable.2da, for use without a script",
                        "xptable",
                        job -> TableWriter.solo(job)));
    }
}

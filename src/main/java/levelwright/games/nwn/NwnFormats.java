package levelwright.games.nwn;

import java.nio.file.Files;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import levelwright.core.BadInputException;
import levelwright.games.GameReader;
import levelwright.games.GameWriter;
import levelwright.games.ImportResult;
import levelwright.games.ImportResult.ImportOption;

/** The readers and writers for Neverwinter Nights. */
public final class NwnFormats {
    private static final String RULESET = "simple-xp";

    private NwnFormats() {}

    public static List<GameReader> readers() {
        return List.of(
                text("nss", ScriptImport::of),
                text("2da", TwoDaImport::of),
                new GameReader(RULESET, ModuleReader.EXTENSIONS, ModuleReader::accepts, ModuleReader::read));
    }

    public static List<GameWriter> writers() {
        return List.of(
                writer("nss", "Your own script, with these values", "", ScriptWriter::patched),
                writer("nss", "A complete award script", "lw_xp", ScriptWriter::complete),
                writer("2da", "An xptable.2da, for use without a script", "xptable", XpTableWriter::solo));
    }

    /** The parser gets the file's name and its bytes. */
    private static GameReader text(String extension, BiFunction<String, byte[], ImportOption> parser) {
        return new GameReader(RULESET, List.of(extension), (file, encoding, monitor) -> {
            String name = String.valueOf(file.getFileName());
            return ImportResult.of(GameReader.readText(file, encoding, bytes -> parser.apply(name, bytes)));
        });
    }

    private static GameWriter writer(
            String extension, String title, String usualName, Function<GameWriter.Job, GameWriter.Written> content) {
        return new GameWriter(RULESET, extension, title, usualName, job -> {
            // A slip in the file dialog must not put a script in the place of a module or a character.
            if (!Files.isDirectory(job.out()) && ModuleReader.accepts(job.out())) {
                throw new BadInputException(
                        job.out()
                                + ": Levelwright never writes a module, a hak or a character; give the export a name of its own");
            }
            return content.apply(job);
        });
    }
}

package levelwright.games;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.PatchableText;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.BuiltOn;

/** Every kind of game file that can be read or written. */
public record GameFormats(List<GameReader> readers, List<GameWriter> writers) {
    private static final Pattern MODULE_FILE =
            Pattern.compile("(?i).+\\.(ifo|are|git|ut[ce]|bic|nss|2da|hak|erf)(\\.(json|ya?ml|xml))?");

    private static final Pattern JA2_NAME = Pattern.compile("(?i).*(ja2|mercprofiles).*");
    private static final Pattern JA2_TEXT = Pattern.compile(
            "(?i)<MERCPROFILES|_SUBPOINTS_TO_IMPROVE|\\[(JA2 |Tactical Difficulty|Strategic Assignment|Militia Training|Recruitment Settings)");

    /** Whether a reader takes it. Any game may have INI and XML files, so those must show in their name or text that they are Jagged Alliance's. */
    public boolean isOwnFile(Path file) {
        boolean common = Files.isRegularFile(file) && (FileNames.endsIn(file, "ini") || FileNames.endsIn(file, "xml"));
        if (!common || JA2_NAME.matcher(String.valueOf(file.getFileName())).matches()) {
            return readerOf(file).isPresent();
        }
        try {
            return JA2_TEXT.matcher(new PatchableText(TextFile.bytes(file)).text())
                    .find();
        } catch (BadInputException e) {
            return false; // Reading it as a table gives the cause.
        }
    }

    public Optional<GameReader> readerOf(Path file) {
        return readers.stream().filter(reader -> reader.accepts().test(file)).findFirst();
    }

    /** Whether a folder with these files is a Neverwinter Nights module's source or a server vault, and not a folder of data files. */
    public boolean areOwnFiles(List<Path> files) {
        return files.stream()
                .anyMatch(file ->
                        MODULE_FILE.matcher(String.valueOf(file.getFileName())).matches());
    }

    public List<GameWriter> writersFor(Ruleset ruleset) {
        return writers.stream()
                .filter(writer -> BuiltOn.includes(ruleset, writer.rulesetId()))
                .toList();
    }

    public List<String> extensions() {
        return readers.stream().flatMap(reader -> reader.extensions().stream()).toList();
    }
}

package levelwright.files.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.files.merge.DataPatch;
import levelwright.files.merge.LinkedTable;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.DataCellText;
import levelwright.parameter.Value;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.ruleset.source.Patch;

/** Reads and patches a file as an import and an export would. */
final class Formats {
    static final Path CASES = Path.of("src/test/resources/cases/data");

    private Formats() {}

    static TableFile at(Path path) {
        return TableFile.read(path, Optional.empty());
    }

    static TableFile saved(Path file, String text) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return at(Files.writeString(file, text));
    }

    /** A blank is _, and an absent field is ?. */
    static String cells(TableFile file) {
        return DataImportTest.cells(DataImportTest.read(file).dataTable()).replace("(absent)", "?");
    }

    static String notes(TableFile file) {
        return DataImportTest.read(file).notes().stream().map(Sheet.Note::text).collect(joining("\n"));
    }

    /** Each change is written as {@code row/column=value}. */
    static String patched(TableFile file, String... changes) {
        Value.DataTable table = DataImportTest.read(file).dataTable();
        for (String change : changes) {
            String[] parts = change.split("[/=]", 3);
            table = table.with(table.rowNames().indexOf(parts[0]), table.column(parts[1]), DataCellText.read(parts[2]));
        }
        Settings blank = Fixtures.settings("custom-blank");
        Settings settings =
                blank.with(DataTables.of(blank.ruleset()).put(blank.values(), "t", table, DataTables.Source.NONE));
        DataPatch patch = new DataPatch(
                LinkedTable.of(new Evaluator(settings), "t"),
                file,
                new DataPatch.Choices(Patch.Decimals.ROUND, Merge.CONFLICT, false));
        return new String(patch.patched().bytes(), StandardCharsets.UTF_8);
    }

    /** Cuts, drops, adds and repeats parts of a text. The reader must take or refuse each result, and may throw nothing else. */
    static void damage(String whole, int trials, Consumer<String> reader) {
        String signs = "{}[]()<>\"'\\/=,.:;#&-!?_ \n\r\t0exé";
        Random random = new Random(11);
        for (int trial = 0; trial < trials; trial++) {
            StringBuilder text = new StringBuilder(whole);
            for (int hit = random.nextInt(3); hit >= 0 && text.length() > 10; hit--) {
                int at = random.nextInt(text.length());
                switch (random.nextInt(4)) {
                    case 0 -> text.setLength(at + 1);
                    case 1 -> text.delete(at, at + 1 + random.nextInt(8));
                    case 2 -> text.insert(at, signs.charAt(random.nextInt(signs.length())));
                    default ->
                        text.insert(
                                random.nextInt(text.length()), text.substring(at, Math.min(text.length(), at + 30)));
                }
            }
            try {
                reader.accept(text.toString());
            } catch (RuntimeException e) {
                assertThat(e).as("%s", text).isInstanceOf(BadInputException.class);
            }
        }
    }
}

package levelwright.cli.options;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileNames;
import levelwright.files.data.DataPatch;
import levelwright.files.data.PlainData;
import levelwright.files.data.TableFile;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code export --as data}, and what they do. */
public final class DataExport {
    private static final int MOST_LISTED = 50;

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "With --as data, the data table or other view to write.")
    private @Nullable String viewId;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The list of your file to change, where several fit.")
    private @Nullable String sheetName;

    @Option(
            names = "--decimals",
            paramLabel = "round|keep",
            description = "What becomes of a number with decimals where your file has only whole numbers.")
    private @Nullable String decimals;

    @Option(
            names = "--skip-missing",
            description = "Writes the other values, although your file lacks some of the table's rows or fields.")
    private boolean skipMissing;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    public void checkUnused() {
        if (viewId != null || patchOptionGiven()) {
            throw new BadInputException(
                    "`--view`, `--sheet`, `--decimals`, `--skip-missing` and `--encoding` go with `--as data`");
        }
    }

    public void write(CommandContext context, Preset preset, Optional<Path> original, Path file) {
        Evaluator evaluator = new Evaluator(preset.settings());
        Optional<DataTables> tables = DataTables.of(preset.ruleset());
        List<String> own = tables.map(each -> each.views(evaluator.values())).orElse(List.of());
        if (viewId == null && own.size() != 1) {
            throw new BadInputException("name the table to write with `--view`");
        }
        View view = evaluator.view(viewId == null ? own.get(0) : viewId);
        Table table = tables.map(each -> each.forFile(evaluator, view.id()))
                .orElseGet(() -> evaluator.table(view).requireValid());
        DataTables.Source source =
                tables.map(each -> each.source(evaluator.values(), view.id())).orElse(DataTables.Source.NONE);
        if (original.isPresent()) {
            patch(context, table, source, original.get(), file);
        } else if (patchOptionGiven()) {
            throw new BadInputException("`--sheet`, `--decimals`, `--skip-missing` and `--encoding` go with `--patch`");
        } else if (!source.file().isEmpty() && AtomicFile.same(FileNames.path(source.file()), file)) {
            throw new BadInputException(
                    file
                            + ": the table came from this file, and all else in it would be lost; give it as `--patch` too, or choose another name");
        } else {
            context.write(PlainData.text(table, file), file);
        }
        context.warnAbout(evaluator, List.of(view));
    }

    private void patch(CommandContext context, Table table, DataTables.Source source, Path original, Path file) {
        DataPatch.Decimals wanted = decimals == null
                ? DataPatch.Decimals.REFUSE
                : Names.<DataPatch.Decimals>require(
                        "choice",
                        decimals,
                        List.of(DataPatch.Decimals.ROUND, DataPatch.Decimals.KEEP),
                        each -> Names.fold(each.name()));
        TableFile read = TableFile.read(original, encoding.charset().or(() -> TableFile.encodingOf(source)));
        String part = sheetName == null
                ? source.part()
                : Names.<Sheet>require("list", sheetName, read.sheets(), Sheet::name)
                        .name();
        DataPatch patch = new DataPatch(table, source.in(source.file(), part), read, wanted);
        if (patch.missing().isPresent() && !skipMissing) {
            throw new BadInputException(original + ": " + patch.missing().get()
                    + ". Nothing was written; add them to the file, or give `--skip-missing` to write the rest");
        }
        if (patch.notWhole().isPresent() && wanted == DataPatch.Decimals.REFUSE) {
            throw new BadInputException(
                    original + ": " + patch.notWhole().get()
                            + ". Nothing was written; put ROUND around the formula, or give `--decimals round` or `--decimals keep`");
        }
        context.write(patch.patched().bytes(), file);
        List<DataPatch.Change> changes = patch.changes();
        changes.stream()
                .limit(MOST_LISTED)
                .forEach(change -> context.out()
                        .println((change.row() + ", " + change.column() + ": " + change.was() + " -> " + change.now())
                                .replaceAll("\\p{Cc}", " ")));
        context.out()
                .println(
                        changes.isEmpty()
                                ? "No value changed."
                                : Numbers.count(changes.size(), "value", "values") + " changed.");
        patch.missing().ifPresent(text -> context.warn("skipped: " + text));
        patch.notWhole()
                .ifPresent(text -> context.warn(
                        (wanted == DataPatch.Decimals.ROUND ? "rounded: " : "written with decimals: ") + text));
        patch.notes().forEach(context::warn);
    }

    private boolean patchOptionGiven() {
        return sheetName != null
                || decimals != null
                || skipMissing
                || encoding.charset().isPresent();
    }
}

package levelwright.cli.options;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.data.PlainData;
import levelwright.files.data.TableFile;
import levelwright.files.folders.DataFolder;
import levelwright.files.importing.TableImport;
import levelwright.files.merge.DataPatch;
import levelwright.files.merge.LinkedTable;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.DataTables;
import levelwright.ruleset.source.Patch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code export --as data}, and what they do. */
public final class DataExport {
    private static final int MAX_LISTED = 50;

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "With --as data, the data table or other view to write.")
    private @Nullable String viewId;

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "The list of your file or folder to change, where several fit.")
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

    /** For a project, which takes no other of these options. */
    public boolean skipsMissing() {
        if (viewId != null
                || sheetName != null
                || decimals != null
                || encoding.charset().isPresent()) {
            throw new BadInputException("`--view`, `--sheet`, `--decimals` and `--encoding` go with `--as data`");
        }
        return skipMissing;
    }

    /** The first changes, and their count. {@code files} is 0 unless a folder was written. */
    static void report(CommandContext context, Patch<?> patch, int files) {
        List<Patch.Change> changes = patch.changes();
        changes.stream().limit(MAX_LISTED).forEach(change -> context.out().println(change.line()));
        String count = changes.isEmpty() ? "No value" : Numbers.count(changes.size(), "value", "values");
        context.out()
                .println(count + " changed" + (files == 0 ? "" : " in " + Numbers.count(files, "file", "files")) + ".");
        patch.missing().ifPresent(text -> context.warn("skipped: " + text));
    }

    public void write(CommandContext context, Preset preset, Optional<Path> original, Path file, MergeOptions merge) {
        Evaluator evaluator = new Evaluator(preset.settings());
        List<String> own = DataTables.of(preset.ruleset()).views(evaluator.values());
        if (viewId == null && own.size() != 1) {
            throw new BadInputException("name the table to write with `--view`");
        }
        View view = evaluator.view(viewId == null ? own.get(0) : viewId);
        LinkedTable table = LinkedTable.of(evaluator, view.id());
        if (original.isPresent()) {
            patch(context, table, original.get(), file, merge);
        } else if (patchOptionGiven() || merge.anyGiven()) {
            throw new BadInputException(
                    "`--sheet`, `--decimals`, `--skip-missing`, `--encoding`, `--conflicts` and `--overwrite` go with `--patch`");
        } else if (table.cameFrom(file)) {
            throw new BadInputException(
                    file
                            + ": the table came from this file, and all else in it would be lost; give it as `--patch` too, or choose another name");
        } else {
            context.write(PlainData.text(table.forFile(), file), file);
        }
        context.warnAbout(evaluator, List.of(view));
    }

    private void patch(CommandContext context, LinkedTable table, Path original, Path file, MergeOptions merge) {
        DataTables.Source source = table.source();
        List<Patch.Decimals> known = List.of(Patch.Decimals.ROUND, Patch.Decimals.KEEP);
        Patch.Decimals wanted = decimals == null
                ? Patch.Decimals.REFUSE
                : Names.require("choice", decimals, known, each -> Names.fold(each.name()));
        LinkedTable reading = table.with(
                source.withEncoding(encoding.charset().map(Charset::name).orElse(source.encoding())));
        boolean isFolder = Files.isDirectory(original);
        TableFile read;
        String part = source.part();
        if (isFolder && sheetName != null) {
            DataFolder folder = DataFolder.scan(original, TableFile.encodingOf(reading.source()), context.monitor());
            TableImport named =
                    TableImport.of(folder, folder.tableFor(sheetName), sheetName, folder.path(), context.monitor());
            read = named.file();
            part = named.sheets().get(0).name();
        } else {
            read = reading.read(original, context.monitor());
            part = sheetName == null
                    ? part
                    : TableImport.sheetNamed(sheetName, read.sheets()).name();
        }
        DataPatch.Choices choices = new DataPatch.Choices(wanted, merge.onConflict(), merge.overwrites());
        DataPatch patch = new DataPatch(table.with(source.in(source.file(), part)), read, choices);
        merge.checkDecided(original, patch.conflicts());
        if (patch.missing().isPresent() && !skipMissing) {
            patch.unreadable().forEach(context::warn);
            throw new BadInputException(original + ": " + patch.missing().get()
                    + ". Nothing was written; add them to the file, or give `--skip-missing` to write the rest");
        }
        if (patch.notWhole().isPresent() && wanted == Patch.Decimals.REFUSE) {
            throw new BadInputException(
                    original + ": " + patch.notWhole().get()
                            + ". Nothing was written; put ROUND around the formula, or give `--decimals round` or `--decimals keep`");
        }
        int written = 0;
        if (isFolder) {
            Map<Path, byte[]> files = patch.changedFiles(original, file);
            context.replacer().writeAll(files, context.monitor());
            written = files.size();
        } else {
            context.writePatched(patch.patched().bytes(), original, file);
        }
        report(context, patch, written);
        patch.notWhole()
                .ifPresent(text -> context.warn(
                        (wanted == Patch.Decimals.ROUND ? "rounded: " : "written with decimals: ") + text));
        patch.notes().forEach(context::warn);
    }

    private boolean patchOptionGiven() {
        return sheetName != null
                || decimals != null
                || skipMissing
                || encoding.charset().isPresent();
    }
}

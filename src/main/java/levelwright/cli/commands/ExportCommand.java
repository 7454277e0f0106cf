package levelwright.cli.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.cli.console.CommandContext;
import levelwright.cli.options.DataExport;
import levelwright.cli.options.MergeOptions;
import levelwright.cli.options.ProjectExport;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.games.GameFormats;
import levelwright.games.GameWriter;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.capability.SourceFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Writes a game's own file, or hands your workbook back.")
public final class ExportCommand extends PresetCommand {

    @Option(
            names = "--as",
            required = true,
            paramLabel = "KIND",
            description =
                    "nss, 2da or ini; data for a table as JSON or CSV; xlsx for a workbook, in its own format; or rpg-maker for a project.")
    private String kind = "";

    @Option(
            names = "--patch",
            paramLabel = "FILE",
            description =
                    "Your own file or folder, of which only the values are changed. It stays as it is, unless --out names it too.")
    private @Nullable Path original;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write, or the folder for a folder's changed files.")
    private Path file = Path.of("");

    @Mixin
    private DataExport data = new DataExport();

    @Mixin
    private MergeOptions merge = new MergeOptions();

    @Override
    public void run(CommandContext context) {
        Preset preset = load(context);
        if (Names.fold(kind).equals("data")) {
            data.write(context, preset, Optional.ofNullable(original), file, merge);
            return;
        }
        if (Names.fold(kind).equals(ProjectExport.KIND)) {
            new ProjectExport(context, preset, merge).write(Optional.ofNullable(original), file, data.skipsMissing());
            return;
        }
        data.checkUnused();
        if (Names.fold(kind).matches("xls[xm]?")) {
            handBack(context, preset);
        } else if (merge.anyGiven()) {
            throw new BadInputException(
                    "`--conflicts` and `--overwrite` go with `--as data`, `--as xlsx` or `--as rpg-maker`");
        } else {
            writeGameFile(context, preset);
        }
    }

    private void handBack(CommandContext context, Preset preset) {
        if (SourcePresets.sourceOf(preset).isEmpty()) {
            throw new BadInputException(
                    "`--as " + kind
                            + "` hands back your own workbook, and this preset holds none; `report --out FILE.xlsx` writes its tables as a workbook");
        }
        if (original != null) {
            throw new BadInputException(
                    "`--as " + kind + "` changes the preset's own copy of the workbook; leave `--patch` out");
        }
        SourcePresets.Merged merged = merge.overwrites()
                ? new SourcePresets.Merged(SourcePresets.handBack(preset, file, context.monitor()), List.of())
                : SourcePresets.handBackMerged(preset, file, merge.onConflict(), context.monitor());
        merge.checkDecided(file, merged.conflicts());
        SourceFile.WorkbookExport written = merged.export();
        PresetReader.checkReplaceable(file, false);
        context.replacer().write(file, written.bytes());
        context.out().println(written.summary() + ".");
        written.warnings().forEach(context::warn);
    }

    private void writeGameFile(CommandContext context, Preset preset) {
        GameFormats formats = context.games().get();
        List<String> kinds = Stream.concat(
                        formats.writers().stream().map(GameWriter::extension),
                        Stream.of("data", "xlsx", ProjectExport.KIND))
                .distinct()
                .toList();
        String extension = Names.require("kind of file", kind, kinds, each -> each);
        GameWriter any = Names.require("kind of file", extension, formats.writers(), GameWriter::extension);
        if (!formats.writersFor(preset.ruleset()).contains(any)) {
            throw new BadInputException("`--as " + extension + "` is not for "
                    + preset.ruleset().title() + "; it needs a preset for " + Names.quote(any.rulesetId()));
        }
        String misuse = original == null
                ? "changes your own file; name it with `--patch`"
                : "writes a whole file; leave `--patch` out";
        GameWriter.Written written = formats.writers().stream()
                .filter(writer -> writer.extension().equals(extension) && writer.patches() == (original != null))
                .findFirst()
                .orElseThrow(() -> new BadInputException("`--as " + extension + "` " + misuse))
                .write(new GameWriter.Job(preset, Optional.ofNullable(original), file));
        written.warnings().forEach(context::warn);
        context.write(written.bytes(), file);
        written.summary().forEach(context.out()::println);
    }
}

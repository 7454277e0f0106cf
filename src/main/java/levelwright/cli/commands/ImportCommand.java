package levelwright.cli.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import levelwright.cli.console.CommandContext;
import levelwright.cli.options.ConflictOption;
import levelwright.cli.options.EncodingOption;
import levelwright.cli.options.QuickEditOption;
import levelwright.cli.options.SheetOptions;
import levelwright.core.BadInputException;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileNames;
import levelwright.core.io.FolderListing;
import levelwright.files.data.TableFile;
import levelwright.games.GameReader;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.capability.BuiltOn;
import levelwright.ruleset.source.LinkedSource;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Reads a game's own file, a table, or a folder of data files into a preset.")
public final class ImportCommand implements Subcommand {

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description =
                    "A script, a 2DA, a module or its folder, a server vault, an INI, MercProfiles.xml, an RPG Maker project, a table with a header row, or with --data a folder of data files.")
    private Path source = Path.of("");

    @Option(
            names = "--into",
            paramLabel = "PRESET",
            description = "The preset to start from; by default, the defaults of the ruleset that the file fits.")
    private @Nullable String into;

    @Option(names = "--set", paramLabel = "ID=VALUE", description = "Changes a setting after the import.")
    private List<String> assignments = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The preset file to write.")
    private Path file = Path.of("");

    @Option(
            names = "--pick",
            paramLabel = "NAME",
            description = "The character to take, or a script or table in a module to take too.")
    private List<String> picks = new ArrayList<>();

    @Option(names = "--details", description = "Lists all that was left out of a module or a vault, or assumed.")
    private boolean details;

    @Mixin
    private SheetOptions sheetOptions = new SheetOptions();

    @Mixin
    private ConflictOption merge = new ConflictOption();

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Mixin
    private QuickEditOption quickEdits = new QuickEditOption();

    @Override
    public void run(CommandContext context) {
        List<Preset> starts = into != null
                ? List.of(context.find(into))
                : context.library().rulesets().stream()
                        .filter(ruleset -> BuiltOn.rulesetIdsOf(ruleset).isEmpty()
                                && ruleset.capability(LinkedSource.class).isEmpty())
                        .map(Preset::defaults)
                        .map(preset -> preset.withName(PresetReader.nameOf(file), ""))
                        .toList();
        if (AtomicFile.same(source, file)) {
            throw new BadInputException(
                    file + ": this is the file being imported, which would be lost; give `--out` another name");
        }
        boolean table = sheetOptions.asksForData() || (Files.isDirectory(source) && sheetOptions.anyGiven());
        boolean project = !table && context.library().reader().isProject(source);
        Optional<GameReader> game =
                table || project ? Optional.empty() : context.games().get().readerOf(source);
        sheetOptions.check();
        if (merge.isGiven() && !project) {
            throw new BadInputException("`--conflicts` goes with an RPG Maker project");
        }
        if (game.isPresent() ? sheetOptions.anyGiven() : !picks.isEmpty()) {
            throw new BadInputException(
                    "`--pick` is for a game's files, and `--list`, `--append`, `--sheet`, `--data` and `--overlay` are for tables");
        }
        if (!table && !project && Files.isDirectory(source) && holdsOnlyData(context)) {
            throw new BadInputException(
                    source + ": this is a folder of data files; give `--data NAME` to import them as a table");
        }
        Preset imported = project
                ? withProject(context, starts.get(0))
                : game.isPresent()
                        ? new GameImport(context, game.get(), source, encoding.charset(), details).into(starts, picks)
                        : sheetOptions.imported(context, source, encoding.charset(), starts);
        Preset changed = quickEdits.applied(PresetCommand.assigned(imported, assignments));
        String origin = Objects.requireNonNullElse(into, "");
        boolean startsOver = into == null && Files.isRegularFile(file);
        context.save(context.renamed(changed, origin, file), origin, file);
        if (startsOver) {
            context.warn(
                    file
                            + " was there already, and was replaced by the ruleset's defaults and this import; to keep a preset's other settings, give it as `--into` too");
        }
    }

    /** With {@code --into}, this reloads that preset's project. */
    private Preset withProject(CommandContext context, Preset start) {
        if (into == null) {
            return context.find(source.toString());
        }
        if (SourcePresets.projectOf(start).isEmpty()) {
            throw new BadInputException(
                    source
                            + ": a project makes a preset of its own; leave `--into` out, or give `--data NAME` for one of its tables");
        }
        SourcePresets.Reloaded reloaded = SourcePresets.reload(start, source, merge.onConflict(), context.monitor());
        merge.checkDecided(source, reloaded.conflicts());
        reloaded.notes().forEach(context::warn);
        SourcePresets.pathOf(reloaded.preset()).ifPresent(context.sources()::add);
        return reloaded.preset();
    }

    private boolean holdsOnlyData(CommandContext context) {
        List<Path> files = FolderListing.of(source, context.monitor()).files();
        List<String> extensions = TableFile.extensions();
        return !context.games().get().areOwnFiles(files)
                && files.stream()
                        .anyMatch(each -> !FileNames.endsIn(each, "txt")
                                && extensions.stream().anyMatch(extension -> FileNames.endsIn(each, extension)));
    }
}

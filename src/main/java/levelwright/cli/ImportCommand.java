package levelwright.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.analysis.ViewCharts;
import levelwright.files.PresetReader;
import levelwright.files.SafeFile;
import levelwright.files.sheets.ListImport;
import levelwright.files.sheets.Matching;
import levelwright.files.sheets.OverlayImport;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.SheetFile;
import levelwright.model.BadInputException;
import levelwright.model.Column;
import levelwright.model.GameReader;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Overlay;
import levelwright.model.Position;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Scalar;
import levelwright.model.Table;
import levelwright.model.View;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Reads a game's own file, or a CSV or XLSX table, into a preset.")
final class ImportCommand implements Runnable {
    private static final String ALL_ROWS = "[*,";

    private final Terminal terminal;

    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description =
                    "A script, a 2DA, a module or its folder, an INI, MercProfiles.xml, or a table with a header row.")
    private Path source = Path.of("");

    @Option(
            names = "--into",
            paramLabel = "PRESET",
            description = "The preset to start from; by default, the defaults of the ruleset that the headers fit.")
    private @Nullable String into;

    @Option(names = "--set", paramLabel = "ID=VALUE", description = "Changes a setting after the import.")
    private List<String> assignments = new ArrayList<>();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "The preset file to write.")
    private Path file = Path.of("");

    @Option(
            names = "--list",
            paramLabel = "LIST",
            description = "The list to fill; by default, the one that the headers fit.")
    private @Nullable String listId;

    @Option(names = "--append", description = "Adds the rows to the list, instead of replacing its entries.")
    private boolean append;

    @Option(
            names = "--sheet",
            paramLabel = "NAME",
            description = "A workbook's sheet; by default, the one whose headers fit.")
    private @Nullable String sheetName;

    @Option(
            names = "--overlay",
            paramLabel = "VIEW[*,COLUMN]",
            description = "Lays a column of the table over this curve, instead of filling a list.")
    private @Nullable String overlay;

    @Option(
            names = "--values",
            paramLabel = "HEADER",
            description = "With --overlay, the column of figures, where there are several.")
    private @Nullable String valuesHeader;

    @Option(
            names = "--pick",
            paramLabel = "NAME",
            description = "The character to take, or a script or table in a module to take too.")
    private List<String> picks = new ArrayList<>();

    @Option(
            names = "--data",
            paramLabel = "NAME",
            description = "Makes the table a data table of this name, for your own formulas.")
    private @Nullable String dataName;

    @Mixin
    private ShortcutFlag shortcuts = new ShortcutFlag();

    ImportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (overlay == null ? valuesHeader != null : append || listId != null) {
            throw new BadInputException("`--values` goes with `--overlay`, and `--list` and `--append` go without it");
        }
        List<Preset> starts = into != null
                ? List.of(terminal.library().find(into))
                : terminal.library().rulesets().stream()
                        .map(Preset::defaults)
                        .map(preset -> preset.described(PresetReader.nameOf(file), ""))
                        .toList();
        if (SafeFile.same(source, file)) {
            throw new BadInputException(
                    file + ": this is the file being imported, which would be lost; give `--out` another name");
        }
        Optional<GameReader> game = terminal.library().games().readerOf(source);
        if (dataName != null && (game.isPresent() || overlay != null || append || listId != null)) {
            throw new BadInputException(
                    "`--data` takes a whole CSV or XLSX table; leave out `--list`, `--append` and `--overlay`");
        }
        if (game.isPresent() ? overlay != null || append || listId != null || sheetName != null : !picks.isEmpty()) {
            throw new BadInputException(
                    "`--pick` is for a game's files, and `--list`, `--append`, `--sheet` and `--overlay` are for tables");
        }
        Preset preset = game.map(reader -> new GameImport(terminal, reader, source).into(starts, picks))
                .orElseGet(() -> fromSheets(starts));
        String origin = Objects.requireNonNullElse(into, "");
        terminal.save(
                terminal.renamed(shortcuts.applied(preset.with(preset.settings().assign(assignments))), origin, file),
                origin,
                file);
    }

    private Preset fromSheets(List<Preset> starts) {
        List<Sheet> all = SheetFile.read(source);
        try {
            List<Sheet> sheets = sheetName == null ? all : List.of(Names.require("sheet", sheetName, all, Sheet::name));
            if (dataName != null) {
                return new DataImport(terminal, dataName).into(starts, sheets.get(0));
            }
            return overlay == null ? filled(starts, sheets) : overlaid(starts.get(0), sheets.get(0), overlay);
        } catch (BadInputException e) {
            throw e.at(source.toString());
        }
    }

    private Preset filled(List<Preset> starts, List<Sheet> sheets) {
        List<ListParameter> all = starts.stream()
                .flatMap(start -> start.ruleset().lists().stream())
                .toList();
        List<ListParameter> lists =
                listId == null ? all : List.of(Names.require("list", listId, all, ListParameter::id));
        List<Matching> matchings = new ArrayList<>();
        for (ListParameter list : lists) {
            sheets.forEach(sheet ->
                    matchings.add(Matching.of(sheet, owner(starts, list).ruleset(), list)));
        }
        Matching matching = Collections.max(matchings, Matching.byFit());
        if (matching.header() < 0) {
            throw new BadInputException("no row names the columns; add a header such as "
                    + Names.quote(
                            matching.list().fields().stream().map(Scalar::id).collect(joining(","))));
        }
        Preset start = owner(starts, matching.list());
        ListImport rows = ListImport.of(matching);
        Preset filled = start.with(rows.into(start.settings(), append));
        if (sheets.size() > 1) {
            terminal.warn(
                    "only the sheet " + Names.quote(matching.sheet().name()) + " was read; `--sheet` chooses another");
        }
        rows.notes().forEach(terminal::warn);
        return filled;
    }

    private static Preset owner(List<Preset> starts, ListParameter list) {
        return starts.stream()
                .filter(start -> start.ruleset().lists().contains(list))
                .findFirst()
                .orElseThrow();
    }

    private Preset overlaid(Preset start, Sheet sheet, String cells) {
        int open = cells.indexOf(ALL_ROWS);
        if (open < 0 || !cells.endsWith("]")) {
            throw new BadInputException(
                    Names.quote(cells) + " is not a column; write VIEW[*,COLUMN], as in `pacing[*,total_hours]`");
        }
        Results results = new Results(start.settings());
        View view = results.view(cells.substring(0, open));
        Table table = results.table(view);
        int index = table.column(cells.substring(open + ALL_ROWS.length(), cells.length() - 1));
        Column column = table.columns().get(index);
        Overlay.Target target = new Overlay.Target(view.id(), column.id());
        if (!ViewCharts.targets(results, view, new Position(0, index)).contains(target)) {
            throw new BadInputException(
                    "no chart plots " + Names.quote(cells) + "; choose a column that is drawn as a curve");
        }
        OverlayImport guess = OverlayImport.guess(sheet, table.key(), column);
        List<String> headings =
                IntStream.range(0, sheet.width()).mapToObj(guess::heading).toList();
        OverlayImport chosen = valuesHeader == null
                ? guess
                : guess.with(
                        guess.keys(),
                        headings.indexOf(Names.<String>require("column", valuesHeader, headings, Function.identity())));
        if (valuesHeader == null && sheet.width() > 2) {
            terminal.warn(Names.quote(chosen.heading(chosen.values()))
                    + " was taken as the figures; `--values` chooses another column");
        }
        return start.with(chosen.overlay(target));
    }
}

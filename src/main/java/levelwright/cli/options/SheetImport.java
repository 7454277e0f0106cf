package levelwright.cli.options;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.chart.Overlay;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.io.FileNames;
import levelwright.files.importing.DataDestination;
import levelwright.files.importing.Destination;
import levelwright.files.importing.ImportPlan;
import levelwright.files.importing.ListDestination;
import levelwright.files.importing.OverlayDestination;
import levelwright.files.importing.OverlayDestination.Plotted;
import levelwright.files.importing.TableImport;
import levelwright.files.sheets.ListImport;
import levelwright.files.sheets.OverlayImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.CellReference;
import org.jspecify.annotations.Nullable;

/** The part of {@code import} that takes a table. It applies the options to the import's guess, and prints the plan. */
record SheetImport(CommandContext context, TableImport table) {
    private static final Pattern COLUMN = Pattern.compile("(.*?)\\[\\*,(.*)]");

    Preset asList(List<Preset> starts, @Nullable String listId, Optional<ListImport.Mode> asked) {
        List<ListParameter> all = starts.stream()
                .flatMap(start -> start.ruleset().lists().stream())
                .toList();
        // Nearly every ruleset can take formulas and data tables, so those do not choose among rulesets.
        List<ListParameter> lists = all.stream()
                .filter(list -> !list.info().optional() || Collections.frequency(all, list) == 1)
                .toList();
        ListDestination guess = table.asList(
                starts, listId == null ? lists : List.of(Names.require("list", listId, lists, ListParameter::id)));
        ListParameter list = guess.list();
        if (guess.header() < 0) {
            String header = list.fields().stream().map(Scalar::id).collect(joining(","));
            throw new BadInputException("no row names the columns; add a header such as " + Names.quote(header)
                    + ", or say what the table is with `--data` or `--overlay`");
        }
        // Formulas depend on the inputs and formulas that are there, so those are kept. Scripts that name the list rely
        // on its being replaced.
        ListImport.Mode usual =
                listId == null && list instanceof IdentifierList ? ListImport.Mode.UPDATE : ListImport.Mode.REPLACE;
        ListDestination chosen = list instanceof CatalogueList ? guess : guess.with(asked.orElse(usual));
        Preset result = present(chosen, "");
        List<Values> before = guess.preset().settings().values().entries(list);
        if (asked.isEmpty()
                && chosen.mode() == ListImport.Mode.REPLACE
                && !before.isEmpty()
                && !before.equals(list.initial())) {
            context.warn("the " + Numbers.count(before.size(), "entry", "entries") + " in " + Names.quote(list.id())
                    + " gave way to the table's rows; `--append` adds to them instead");
        }
        return result;
    }

    Preset asOverlay(Preset start, String cells, @Nullable String valuesHeader) {
        Matcher parts = COLUMN.matcher(cells);
        if (!parts.matches()) {
            throw new BadInputException(
                    Names.quote(cells) + " is not a column; write VIEW[*,COLUMN], as in `pacing[*,total_hours]`");
        }
        Evaluator evaluator = new Evaluator(start.settings());
        View view = evaluator.view(parts.group(1));
        String column =
                evaluator.table(view).requireValid().columnWith(parts.group(2)).id();
        List<Plotted> curves =
                Plotted.of(evaluator, view, Optional.of(new CellReference(view.id(), "", column))).stream()
                        .filter(curve -> curve.target().equals(new Overlay.Target(view.id(), column)))
                        .toList();
        if (curves.isEmpty()) {
            throw new BadInputException(
                    "no chart plots " + Names.quote(cells) + "; choose a column that is drawn as a curve");
        }
        requireOneList();
        OverlayDestination guess = table.asOverlay(start, curves);
        OverlayImport columns = guess.columns();
        if (valuesHeader != null) {
            columns = columns.withValues(Names.indexOf("column", valuesHeader, columns.titles()));
        }
        Preset result = present(guess.with(columns), columns.title());
        if (valuesHeader == null && guess.sheet().width() > 2) {
            context.warn(Names.quote(columns.title()) + " was taken as the figures; `--values` chooses another column");
        }
        return result;
    }

    Preset asData(Preset start, String name, Optional<String> key, List<String> columns) {
        requireOneList();
        DataDestination guess = table.asData(start, false);
        return present(guess.with(guess.columns().choosing(key, columns)), name);
    }

    private void requireOneList() {
        List<Sheet> visible = Sheet.visible(table.sheets());
        // CastleDB's lists are sheets in an order of the designer's, so the first is taken, as in a workbook.
        if (visible.size() > 1
                && visible.get(0).isRecords()
                && !FileNames.endsIn(table.file().path(), "cdb")) {
            String names = Names.briefQuoted(visible.stream().map(Sheet::name).toList());
            throw new BadInputException("the file holds several lists: " + names + "; choose one with `--sheet`");
        }
    }

    private Preset present(Destination destination, String name) {
        Sheet sheet = destination.sheet();
        List<String> others = table.sheets().stream()
                .map(Sheet::name)
                .filter(other -> !other.equals(sheet.name()))
                .toList();
        boolean onlyInner = table.sheets().stream()
                .allMatch(other -> other.name().equals(sheet.name()) || (other.isGathered() && other.hidden()));
        if (!others.isEmpty()
                && (onlyInner || (sheet.isGathered() && sheet.name().equals("record")))) {
            context.out()
                    .println("`--sheet` takes a part of it as a table of its own: " + Names.briefQuoted(others) + ".");
        } else if (!others.isEmpty()) {
            context.warn("only the " + (sheet.isRecords() ? "list " : "sheet ") + Names.quote(sheet.name())
                    + " was read; `--sheet` chooses another: " + Names.briefQuoted(others));
        }
        ImportPlan plan = destination.plan(name);
        context.out().println(plan.summary() + ".");
        for (Sheet.Note note : plan.notes()) {
            String option = switch (note.topic()) {
                case TOTALS_LEFT_OUT -> "; `--keep-totals` takes such rows too";
                case COLUMNS_LEFT_OUT -> "; `--columns` chooses others";
                case OTHER -> "";
            };
            context.warn(note.text() + option);
        }
        return plan.result();
    }
}

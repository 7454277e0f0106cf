package levelwright.ui.editing;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.preset.Preset;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.ViewResult;
import levelwright.ui.grid.CellEditHandler;
import levelwright.ui.prompt.Prompts;

/**
 * A workbook's sheet.
 *
 * @param table the sheet as the grid shows it, with its {@linkplain SheetMargin margin}
 */
public record EditableSheet(Prompts prompts, Document document, SheetEditing editing, String view, Table table)
        implements EditableTable {
    /** Up to about 20,000 formulas, rows change at once, so that the next key finds them in place. */
    private static final long MAX_COST_AT_ONCE = 400_000;

    /** Present while the view in sight is a sheet. */
    public static Optional<EditableSheet> inSight(Prompts prompts, Document document, SheetMargin margin) {
        Optional<ViewResult> shown = document.viewModel()
                .result()
                .filter(result -> result.table().sheet().isPresent());
        return shown.flatMap(result -> document.preset()
                .ruleset()
                .capability(SheetEditing.class)
                .map(editing -> new EditableSheet(
                        prompts, document, editing, result.view().id(), margin.around(result))));
    }

    @Override
    public int typedColumns() {
        return table.ownColumns() < table.columns().size() ? table.ownColumns() : Integer.MAX_VALUE;
    }

    @Override
    public int rowCount() {
        return table.rows().size();
    }

    @Override
    public String entry(Position cell) {
        return editing.entry(document.viewModel().evaluator(), editing.reference(view, cell));
    }

    @Override
    public String entryCopied(Position from, Position to) {
        return editing.entryCopied(
                document.viewModel().evaluator(), editing.reference(view, from), editing.reference(view, to));
    }

    public boolean isFormula(Position cell) {
        return cell.column() < typedColumns() && entry(cell).startsWith("=");
    }

    @Override
    public Optional<Rational> number(Position cell) {
        if (isFormula(cell)) {
            throw new BadInputException(
                    name(cell) + " holds a formula; scale the numbers that it reads, or leave it out of the selection");
        }
        // A text that looks like a number has an apostrophe in front.
        String entry = entry(cell);
        return entry.matches("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?")
                ? Optional.of(Rational.of(new BigDecimal(entry)))
                : Optional.empty();
    }

    @Override
    public void setCells(String edit, Map<Position, String> typed) {
        Map<CellReference, String> changed = new LinkedHashMap<>();
        typed.forEach((cell, text) -> {
            if (!text.equals(entry(cell))) {

                changed.put(editing.reference(view, cell), text);
            }
        });
        document.edit(edit, editing.type(document.values(), changed));
    }

    @Override
    public Optional<Address> setting(Position cell) {
        return cell.column() < typedColumns()
                ? editing.setting(document.values(), editing.reference(view, cell))
                : Optional.empty();
    }

    @Override
    public void addRow(int after) {
        addRows(Set.of(after), false);
    }

    @Override
    public void addRows(Set<Integer> beside, boolean above) {
        changeRows(
                "add",
                above ? SheetEditing.RowChange.INSERT_ABOVE : SheetEditing.RowChange.INSERT_BELOW,
                beside,
                above ? Collections.min(beside) : Collections.max(beside) + 1);
    }

    @Override
    public void duplicateRows(Set<Integer> rows) {
        int endOfFirstRun = IntStream.iterate(Collections.min(rows), row -> row + 1)
                .dropWhile(rows::contains)
                .findFirst()
                .orElseThrow();
        changeRows("duplicate", SheetEditing.RowChange.DUPLICATE, rows, endOfFirstRun);
    }

    @Override
    public void removeRows(Set<Integer> rows) {
        changeRows("remove", SheetEditing.RowChange.DELETE, rows, Collections.min(rows));
    }

    /** {@code selected} is the row to select afterwards. */
    private void changeRows(String verb, SheetEditing.RowChange change, Set<Integer> rows, int selected) {
        Preset before = document.preset();
        DocumentViewModel viewModel = document.viewModel();
        int column = viewModel
                .result()
                .flatMap(result -> result.selectionIn(table))
                .map(Position::column)
                .orElse(0);
        long runs = rows.stream().filter(row -> !rows.contains(row - 1)).count();
        String edit = verb + " " + (rows.size() == 1 ? "a row" : Numbers.count(rows.size(), "row", "rows"));
        Function<ProgressMonitor, SourcePresets.Reloaded> work = monitor -> SourcePresets.followed(
                before, editing.changeRows(before.settings().values(), view, change, rows, monitor));
        Consumer<SourcePresets.Reloaded> apply = changed -> {
            if (!document.preset().equals(before)) {
                throw new BadInputException("the preset changed meanwhile; try again");
            }
            document.edit(edit, changed.preset());
            viewModel.select(editing.reference(view, new Position(selected, column)));
            changed.notes().forEach(prompts::warn);
        };
        if (runs * viewModel.view().cost(viewModel.evaluator()) <= MAX_COST_AT_ONCE) {
            apply.accept(work.apply(ProgressMonitor.NONE));
        } else {
            prompts.withProgress("Moving the rows", "No row was changed", work, apply);
        }
    }

    @Override
    public void fill(String text) {
        throw new BadInputException("select the cell where the block starts");
    }

    /** A number typed over a formula is taken as a target for its result, since replacing the formula is seldom meant. */
    public CellEditHandler formulaEditHandler(Position cell, Consumer<String> solve) {
        Consumer<String> replace = text -> prompts.attempt("The cell was not changed", () -> type(cell, text));
        return new CellEditHandler(
                "Enter makes this a target, and asks what may move\n"
                        + KeyCombination.keyCombination("Shortcut+Enter").getDisplayText() + " replaces the formula",
                text -> (text.startsWith("=") ? replace : solve).accept(text),
                replace);
    }

    public List<MenuItem> menu(CellRange cells) {
        return actions(cells).stream()
                .map(action -> Controls.item(action.title(), () -> run(action)))
                .toList();
    }

    void type(Position cell, String text) {
        setCells("type into " + name(cell), Map.of(cell, text));
    }

    /** Such as B7. */
    String name(Position cell) {
        CellReference reference = editing.reference(view, cell);
        return reference.column() + reference.row();
    }

    List<SheetEditing.Action> actions(CellRange cells) {
        return editing.actions(document.viewModel().evaluator(), cells);
    }

    void run(SheetEditing.Action action) {
        prompts.attempt("Nothing was changed", () -> {
            List<View> before = document.settings().views();
            document.edit(Names.fold(action.title()), action.apply().get());
            document.viewModel().showAddedView(before);
        });
    }
}

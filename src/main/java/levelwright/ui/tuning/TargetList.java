package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.analysis.solve.SolveObjective;
import levelwright.analysis.solve.Targets;
import levelwright.core.BadInputException;
import levelwright.core.Numbers;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.TargetImport;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Aim;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;
import levelwright.ui.controls.Clipboards;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.dialogs.BaselineMenuItems;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.prompt.Prompts;
import org.kordamp.ikonli.feather.Feather;

/** A solve's targets: single cells with a field each, and whole curves. */
final class TargetList extends VBox {
    private static final String NO_TARGET = "That curve cannot be a target";

    private record TargetRow(Node line, Supplier<SolveObjective> objective) {}

    private final BaselineMenuItems baselines;
    private final Prompts prompts;
    private final Document document;
    private final Evaluator evaluator;
    private final Table table;
    private final CellRange selected;
    private final CellReference start;
    private final Runnable changed;
    private final Consumer<Aim> onGoal;
    private final List<TargetRow> rows = new ArrayList<>();
    private final VBox lines = Controls.column("aims");

    /** {@code onGoal} is told of a ready-made solve, which also says which settings should move. */
    TargetList(
            BaselineMenuItems baselines,
            Prompts prompts,
            Document document,
            CellRange selected,
            CellReference start,
            Runnable changed,
            Consumer<Aim> onGoal) {
        this.baselines = baselines;
        this.document = document;
        this.selected = selected;
        table = selected.table();
        this.start = start;
        this.prompts = prompts;
        this.changed = changed;
        this.onGoal = onGoal;
        evaluator = document.viewModel().evaluator();
        getStyleClass().add("aims");
        MenuButton figure = Controls.menu(
                "Add a headline",
                evaluator.headlines().stream()
                        .filter(each -> each.format() != Format.TEXT)
                        .toList(),
                Headline::label,
                this::addHeadline);
        MenuButton curve = Controls.menu(this::curves);
        curve.setText("Match a curve");
        curve.setId("add-curve");
        ScrollPane scroller = Controls.scrolling(lines);
        scroller.setPrefHeight(96);
        scroller.setMinHeight(96);
        getChildren()
                .addAll(
                        Controls.label(
                                isSeveral()
                                        ? "Type 20, < 15, 10..50 or 10; 25; 50, or paste a column"
                                        : "Type a value, or a limit such as < 15 or > 100",
                                "faint"),
                        scroller,
                        Controls.row("list-buttons", figure, curve));
    }

    /** One field for them all, which starts with this text. */
    void addSelectedCells(String typed) {
        if (!isSeveral()) {
            if (column().format() != Format.TEXT) {
                cell(table, start, table.title(table.locate(start)), text -> SolveObjective.typed(start, table, text))
                        .setText(typed);
            }
            return;
        }
        // A sheet's typed numbers are inputs, and no results.
        Optional<SheetEditing> sheets =
                table.sheet().flatMap(sheet -> evaluator.settings().ruleset().capability(SheetEditing.class));
        List<CellReference> results = selected.positions()
                .filter(at -> table.cell(at).number().isPresent())
                .filter(at -> sheets.isEmpty()
                        || at.column() >= table.ownColumns()
                        || sheets.get()
                                .entry(evaluator, table.reference(start.view(), at))
                                .startsWith("="))
                .map(at -> table.reference(start.view(), at))
                .toList();
        if (results.isEmpty()) {
            throw new BadInputException("none of the selected cells holds a computed number");
        }
        String title = table.title(table.locate(results.get(0)))
                + (results.size() > 1 ? Numbers.fill(", and {} more", results.size() - 1) : "");
        TextField field = cell(table, results.get(0), title, text -> SolveObjective.typed(results, table, text));
        field.setPrefColumnCount(11);
        field.setText(typed);
    }

    private boolean isSeveral() {
        return !selected.first().equals(selected.last());
    }

    void addHeadline(Headline headline) {
        document.viewModel().withTable(prompts, headline.cell().view(), own -> {
            cell(own, headline.cell(), headline.label(), text -> SolveObjective.typed(headline, own, text));
        });
    }

    void addTargets(Goal goal) {
        curve(goal.title(), () -> {
            Aim aim = goal.aim(evaluator);
            onGoal.accept(aim);
            return aim.targets();
        });
    }

    SolveObjective objective() {
        return SolveObjective.all(
                rows.stream().map(row -> row.objective().get()).toList());
    }

    private TextField cell(Table own, CellReference cell, String title, Function<String, SolveObjective> read) {
        Position place = own.locate(cell);

        TextField value = new LineField();
        value.setId("target-" + (rows.size() + 1));
        value.setPromptText(own.show(place.row(), place.column()));
        value.setAccessibleText("Wanted for " + title);
        value.setPrefColumnCount(5);
        value.textProperty().subscribe((was, now) -> changed.run());
        add(title, () -> read.apply(value.getText()), Controls.fullWidth(value));
        Platform.runLater(value::requestFocus);
        return value;
    }

    private void curve(String title, Supplier<List<Target>> read) {
        prompts.attempt(NO_TARGET, () -> {
            List<Target> targets = read.get();
            add(
                    title,
                    () -> SolveObjective.of(targets),
                    Controls.fullWidth(Controls.label(Numbers.count(targets.size(), "cell", "cells"), "faint")));
            changed.run();
        });
    }

    private void add(String title, Supplier<SolveObjective> objective, Node control) {
        Label label = Controls.growing(Controls.paragraph(title));
        label.setMaxWidth(Double.MAX_VALUE);
        HBox line = Controls.row("list-buttons", label, control);
        TargetRow row = new TargetRow(line, objective);
        line.getChildren().add(Controls.iconButton(Feather.X, "Remove this target", () -> {
            rows.remove(row);
            lines.getChildren().remove(line);
            changed.run();
        }));
        rows.add(row);
        lines.getChildren().add(line);
    }

    private List<MenuItem> curves() {

        Position at = table.locate(start);
        IntFunction<CellRange> whole = column -> new CellRange(
                start.view(),
                table,
                new Position(isSeveral() ? selected.first().row() : 0, column),
                new Position(isSeveral() ? selected.last().row() : table.rows().size() - 1, column));
        CellRange own = whole.apply(at.column());
        String name = column().title();
        List<MenuItem> items = new ArrayList<>();
        GoalProvider.goalsOf(evaluator.settings()).stream()
                .filter(goal -> goal.questions().isEmpty())
                .forEach(goal -> items.add(Controls.item(goal.title(), () -> addTargets(goal))));
        document.preset()
                .overlays()
                .forEach(overlay -> items.add(Controls.item(
                        "Your overlay " + overlay.name(),
                        () -> curve(overlay.name(), () -> Targets.of(overlay, evaluator)))));
        items.add(submenu(
                name + ", as in another preset", baselines.items(document, false, other -> addAsIn(own, other))));
        items.add(submenu(
                name + ", like another column",
                IntStream.range(0, table.columns().size())
                        .filter(column -> column != at.column()
                                && hasNumber(whole.apply(column))
                                && table.columns().get(column).format() != Format.TEXT)
                        .mapToObj(column -> Controls.item(
                                table.columns().get(column).title(),
                                () -> curve(
                                        name + ", like "
                                                + table.columns().get(column).title(),
                                        () -> Targets.like(own, whole.apply(column)))))
                        .toList()));
        items.add(Controls.item(
                name + ", pasted from a spreadsheet",
                () -> curve(name + ", as pasted", () -> {
                    Sheet sheet = DelimitedText.read(Clipboards.text());
                    return TargetImport.pasted(
                            sheet,
                            isSeveral() || sheet.lines().size() >= table.rows().size()
                                    ? own
                                    : new CellRange(start.view(), table, at, at),
                            prompts::warn);
                })));
        return items;
    }

    private boolean hasNumber(CellRange cells) {
        return cells.positions().anyMatch(at -> table.cell(at).number().isPresent());
    }

    private void addAsIn(CellRange cells, Baseline other) {
        Settings settings = other.preset().settings();
        prompts.withProgress(
                "Computing",
                NO_TARGET,
                monitor -> Targets.asIn(cells, new Evaluator(settings, monitor)),
                targets -> curve(column().title() + ", as in " + other.name(), () -> targets));
    }

    private static Menu submenu(String title, List<MenuItem> items) {
        Menu menu = new Menu(title, null, items.toArray(MenuItem[]::new));
        menu.setMnemonicParsing(false);
        menu.setDisable(items.isEmpty());
        return menu;
    }

    private Column column() {
        return table.columnOf(start);
    }
}

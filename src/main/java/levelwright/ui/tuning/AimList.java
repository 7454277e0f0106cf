package levelwright.ui.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
import levelwright.analysis.solve.Targets;
import levelwright.analysis.solve.Wish;
import levelwright.files.sheets.DelimitedText;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.TargetImport;
import levelwright.model.CellRange;
import levelwright.model.CellReference;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.Goal;
import levelwright.model.Headline;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Scalar;
import levelwright.model.Table;
import levelwright.model.Target;
import levelwright.ui.dialogs.PresetChoices;
import levelwright.ui.look.Clips;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;
import levelwright.ui.state.Document;
import org.kordamp.ikonli.feather.Feather;

/** A solve's targets: single cells with a field each, and whole curves. */
final class AimList extends VBox {
    private record Aim(Node line, Supplier<Wish> wish) {}

    private final Desk desk;
    private final Document document;
    private final Results results;
    private final CellReference start;
    private final Runnable changed;
    private final Consumer<List<Scalar>> vary;
    private final List<Aim> aims = new ArrayList<>();
    private final VBox lines = Parts.column("aims");

    /** A ready-made solve also says, to {@code vary}, which settings should move. */
    AimList(Desk desk, Document document, CellReference start, Runnable changed, Consumer<List<Scalar>> vary) {
        this.desk = desk;
        this.document = document;
        this.start = start;
        this.changed = changed;
        this.vary = vary;
        results = document.viewing().results();
        getStyleClass().add("aims");
        MenuButton figure = Parts.menu(
                "Add a figure",
                results.headlines().stream()
                        .filter(each -> each.format() != Format.TEXT)
                        .toList(),
                Headline::label,
                each -> cell(each.cell()));
        MenuButton curve = Parts.menu(this::curves);
        curve.setText("Add a whole curve");
        curve.setId("add-curve");
        ScrollPane scroller = Parts.scrolling(lines);
        scroller.setPrefHeight(96);
        scroller.setMinHeight(96);
        getChildren()
                .addAll(
                        Parts.label("A value, or a bound such as < 15 or > 100", "faint"),
                        scroller,
                        Parts.row("list-buttons", figure, curve));
    }

    void aimAtSelected() {
        if (column().format() != Format.TEXT) {
            cell(start);
        }
    }

    void aimAt(Goal goal) {
        vary.accept(goal.vary());
        curve(goal.title(), () -> goal.targets().apply(results));
    }

    Wish wish() {
        return Wish.all(aims.stream().map(aim -> aim.wish().get()).toList());
    }

    private void cell(CellReference cell) {
        Table table = results.table(cell.view());
        Position place = table.locate(cell);

        TextField value = new TextField();
        value.setId("target-" + (aims.size() + 1));
        value.setPromptText(table.show(place.row(), place.column()));
        value.setAccessibleText("Wanted for " + table.title(place));
        value.setPrefColumnCount(5);
        value.textProperty().subscribe((was, now) -> changed.run());
        add(table.title(place), () -> Wish.typed(cell, table, value.getText()), Parts.unsqueezed(value));
        Platform.runLater(value::requestFocus);
    }

    private void curve(String title, Supplier<List<Target>> read) {
        desk.prompts().attempt("That curve cannot be a target", () -> {
            List<Target> targets = read.get();
            add(
                    title,
                    () -> Wish.of(targets),
                    Parts.unsqueezed(Parts.label(Numbers.count(targets.size(), "cell", "cells"), "faint")));
            changed.run();
        });
    }

    private void add(String title, Supplier<Wish> wish, Node control) {
        Label label = Parts.growing(Parts.paragraph(title));
        label.setMaxWidth(Double.MAX_VALUE);
        HBox line = Parts.row("list-buttons", label, control);
        Aim aim = new Aim(line, wish);
        line.getChildren().add(Parts.iconButton(Feather.X, "Take out this target", () -> {
            aims.remove(aim);
            lines.getChildren().remove(line);
            changed.run();
        }));
        aims.add(aim);
        lines.getChildren().add(line);
    }

    private List<MenuItem> curves() {
        Table table = results.table(start.view());
        Position at = table.locate(start);
        IntFunction<CellRange> whole = column -> new CellRange(
                start.view(),
                table,
                new Position(0, column),
                new Position(table.rows().size() - 1, column));
        CellRange own = whole.apply(at.column());
        String name = column().title();
        List<MenuItem> items = new ArrayList<>();
        document.preset()
                .ruleset()
                .goals(results.values())
                .forEach(goal -> items.add(Parts.item(goal.title(), () -> aimAt(goal))));
        items.add(submenu(
                name + ", as in another preset",
                PresetChoices.items(
                        desk,
                        document,
                        false,
                        other -> curve(
                                name + ", as in " + other.name(),
                                () -> Targets.asIn(
                                        own, new Results(other.preset().settings()))))));
        items.add(submenu(
                name + ", like another column",
                IntStream.range(0, table.columns().size())
                        .filter(column -> column != at.column()
                                && table.columns().get(column).format() != Format.TEXT)
                        .mapToObj(column -> Parts.item(
                                table.columns().get(column).title(),
                                () -> curve(
                                        name + ", like "
                                                + table.columns().get(column).title(),
                                        () -> Targets.like(own, whole.apply(column)))))
                        .toList()));
        items.add(Parts.item(
                name + ", pasted from a spreadsheet",
                () -> curve(name + ", as pasted", () -> {
                    Sheet sheet = DelimitedText.read(Clips.text());
                    return TargetImport.pasted(
                            sheet,
                            sheet.lines().size() >= table.rows().size()
                                    ? own
                                    : new CellRange(start.view(), table, at, at));
                })));
        return items;
    }

    private static Menu submenu(String title, List<MenuItem> items) {
        Menu menu = new Menu(title, null, items.toArray(MenuItem[]::new));
        menu.setMnemonicParsing(false);
        menu.setDisable(items.isEmpty());
        return menu;
    }

    private Column column() {
        return results.table(start.view()).columnWith(start.column());
    }
}

package levelwright.ui.formula;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.VBox;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SublistParameter;
import levelwright.parameter.Values;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.document.SimulationEdits;
import levelwright.ui.settings.field.DocumentBinding;
import org.kordamp.ikonli.feather.Feather;

/** Over the grid of a simulation's values: which simulation it is, its stages and its end, and the formula of the selected cell. */
public final class SimulationBar extends VBox {
    private final SimulationEdits simulations;
    private final ListParameter list;
    private final MenuButton chooser = Controls.menu(this::items);
    private final Map<Scalar, FormulaLine> lines = new LinkedHashMap<>();
    private final Label otherMistake = Controls.paragraph("", "error-text");
    private Optional<Address.Nested> cell = Optional.empty();

    /** {@code done} gives the focus back to the grid, and {@code rowButtons} act on its rows. */
    public SimulationBar(SimulationEdits simulations, Runnable done, Node... rowButtons) {
        this.simulations = simulations;
        Document document = simulations.document();
        list = simulations.editing().list();
        getStyleClass().add("simulation-bar");

        chooser.setId("choose-simulation");
        chooser.setMinWidth(70);
        List<Scalar> settings = list.fields().stream()
                .filter(field -> !(field instanceof FormulaParameter || field instanceof SublistParameter))
                .toList();
        Button options = Controls.button("Name and runs", () -> {}, Styles.SMALL);
        options.setId("simulation-options");
        options.setOnAction(event -> FormulaOptions.show(simulations.entries(), settings, options));
        Button remove = Controls.iconButton(Feather.TRASH_2, "Remove this simulation", this::remove);
        remove.setId("remove-simulation");
        Button back = Controls.button(
                "Done", () -> document.viewModel().editList(Optional.empty()), Styles.SMALL, Styles.ACCENT);
        back.setId("close-list");
        getChildren().add(Controls.row("list-buttons", chooser, options, remove, Controls.spacer(), back));
        for (Scalar field : list.fields()) {
            if (field instanceof FormulaParameter) {
                lines.put(
                        field,
                        new FormulaLine(
                                DocumentBinding.ofEntry(document, list, simulations.entries()::selected, field), done));
            }
        }
        getChildren().addAll(lines.values());
        getChildren().addAll(Controls.row("list-buttons", rowButtons), otherMistake);
        for (Scalar field : simulations.editing().values().list().fields()) {
            if (field instanceof FormulaParameter) {
                lines.put(
                        field,
                        new FormulaLine(
                                new DocumentBinding(
                                        document,
                                        field,
                                        () -> new Address.Nested(
                                                cell.orElseThrow().owner(),
                                                cell.orElseThrow().row(),
                                                field)),
                                done));
                getChildren().add(lines.get(field));
            }
        }
    }

    /** The menu items that add a simulation, to whichever document {@code run} hands them. */
    public static List<MenuItem> templates(Document any, Consumer<Consumer<Document>> run) {
        return SimulationEdits.of(any).editing().templates().stream()
                .map(template -> Controls.item(
                        template.title(),
                        () -> run.accept(
                                document -> SimulationEdits.of(document).add(template))))
                .toList();
    }

    public static List<MenuItem> templates(Document document) {
        return templates(document, action -> action.accept(document));
    }

    /** For a name's cell, the line shows what the value becomes. */
    public void refresh(Optional<Address.Nested> selected) {
        cell = selected;
        ListEdits entries = simulations.entries();
        chooser.setText(ListParameter.nameOf(entries.entries().get(entries.selected())));
        List<Scalar> ofValues = simulations.editing().values().list().fields();
        Optional<Scalar> shown = selected.map(
                at -> lines.containsKey(at.parameter()) ? at.parameter() : ofValues.get(ofValues.size() - 1));
        Set<String> told = new HashSet<>();
        lines.forEach((field, line) -> {
            Controls.setShown(line, !ofValues.contains(field) || shown.equals(Optional.of(field)));
            if (line.isVisible()) {
                String value = ofValues.contains(field)
                        ? selected.orElseThrow()
                                .entryName(simulations.document().values())
                        : "";
                line.refresh(
                        value.isEmpty()
                                ? field.label()
                                : value + " " + Names.fold(field.label()).replace("each turn ", ""));
                told.add(value.isEmpty() ? field.id() : value + "." + field.id());
            }
        });
        Controls.setTextOrHide(
                otherMistake,
                entries.problems(entries.selected()).entrySet().stream()
                        .filter(each -> !told.contains(each.getKey()))
                        .map(each -> (each.getKey().contains(".")
                                        ? "In “" + each.getKey().split("\\.", 2)[0] + "”: "
                                        : "")
                                + Controls.sentence(each.getValue().get(0).message()))
                        .findFirst()
                        .orElse(""));
    }

    /** Sends typing to the selected cell's formula. Says whether that cell has one. */
    public boolean begin(String typed) {
        Optional<FormulaLine> line = cell.map(at -> lines.get(at.parameter()));
        line.ifPresent(found -> found.begin(typed));
        return line.isPresent();
    }

    private List<MenuItem> items() {
        List<Values> all = simulations.entries().entries();
        List<MenuItem> items = new ArrayList<>();
        IntStream.range(0, all.size())
                .forEach(index ->
                        items.add(Controls.item(ListParameter.nameOf(all.get(index)), () -> simulations.open(index))));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                new Menu(
                        "Add a simulation",
                        null,
                        templates(simulations.document()).toArray(MenuItem[]::new))));
        return items;
    }

    private void remove() {
        simulations.entries().remove(Set.of(simulations.entries().selected()));
    }
}

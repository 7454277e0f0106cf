package levelwright.ui.formula;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.FormulaSelection;
import levelwright.ui.document.ListEdits;
import levelwright.ui.grid.CellSelection;
import levelwright.ui.grid.TableGrid;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.ValueField;
import levelwright.ui.settings.formula.FormulaField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * One named formula, as wide as the table: its name, its text, and under them its result or its mistake. It follows the
 * selected cell, except while it is being edited.
 */
public final class NamedFormulaBar extends VBox {

    /** An edit of the text, from its first focus to Enter, Esc or a click elsewhere. */
    private record Edit(int formula, String before, CellReference cell) {}

    private final Document document;
    private final FormulaSelection selection;
    private final FormulaActions actions;
    private final FormulaEditorSupport editorSupport;
    private final TableGrid grid;
    private final ValueField name;
    private final FormulaField field;
    private final FormulaResult result;
    private final CellPicker picker;
    private final Label otherMistake = Controls.paragraph("", "error-text");
    private final FormulaHints hints;
    private final Button showHere;
    private final Subscription focusChanges;
    private Optional<Edit> edit = Optional.empty();
    private Optional<CellReference> followed = Optional.empty();
    /** No formula fills a sheet or a simulation's view, so the bar shows over one only after the designer has turned to a formula there. */
    private String askedForIn = "";

    private boolean wanted;
    private String nameShown = "";
    private String nameRefusal = "";

    /** {@code aroundGrid} holds the grid, and {@code viewTabs} leads to other views' cells without ending an edit. */
    public NamedFormulaBar(Document document, FormulaActions actions, TableGrid grid, Node aroundGrid, Node viewTabs) {
        this.document = document;
        this.actions = actions;
        this.grid = grid;
        selection = document.formulas();
        editorSupport = document.preset()
                .ruleset()
                .capability(FormulaEditorSupport.class)
                .orElseThrow();
        name = new ValueField(binding(ListParameter.NAME), this::nameRefused);
        field = new FormulaField(binding(actions.text()), actions.text(), editorSupport);
        result = new FormulaResult(document, actions);
        picker = new CellPicker(field.text(), grid, aroundGrid, editorSupport, this::referenceTo);
        hints = new FormulaHints(field, editorSupport, this);
        showHere = Controls.button("Show it in this table", selection::showHere, Styles.SMALL);
        showHere.setId("show-formula");
        result.fitsViewProperty().subscribe(fits -> Controls.setShown(showHere, fits));
        layOut();

        name.setOnAction(event -> {
            if (name.commit()) {
                field.text().requestFocus();
                field.text().selectAll();
            }
        });
        field.setOnEnter(this::finish);
        field.text().addEventHandler(KeyEvent.KEY_PRESSED, this::revertOnEscape);

        focusChanges = sceneProperty()
                .flatMap(Scene::focusOwnerProperty)
                .subscribe((was, owner) -> focusMoved(owner, viewTabs));
        grid.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> follow(selectedCell()));
    }

    private void layOut() {
        getStyleClass().add("named-formula-bar");

        setMinHeight(USE_PREF_SIZE);

        name.setId("formula-name");
        name.setAccessibleText("The formula's name");
        MenuButton others = Controls.fullWidth(Controls.menu(this::formulaItems));
        others.setId("choose-formula");
        others.setText("ƒx");
        Controls.withTooltip(others).setAccessibleText("Choose a formula");
        Button options = Controls.button("Label and format", () -> {}, Styles.SMALL, Styles.FLAT);
        options.setId("formula-options");
        // A mistake needs the room.
        field.error().visibleProperty().subscribe(mistaken -> Controls.setShown(options, !mistaken));
        options.setOnAction(event -> FormulaOptions.show(
                new ListEdits(document, actions.list()),
                actions.list().fields().stream()
                        .filter(own -> !own.equals(ListParameter.NAME) && !own.equals(actions.text()))
                        .toList(),
                options));
        Button add = Controls.button("New formula", selection::add, Styles.SMALL, Styles.FLAT);
        add.setId("new-formula");
        Button remove = Controls.iconButton(Feather.TRASH_2, "Remove this formula", selection::remove);
        remove.setId("remove-formula");
        Node equals = Controls.fullWidth(new Label("="));
        Node line = Controls.row(
                "formula-line", others, Controls.fullWidth(name), equals, Controls.growing(field), field.helpButton());
        HBox status = Controls.row("formula-status", otherMistake, field.error(), result, field.quickFix(), showHere);
        status.getChildren().addAll(Controls.spacer(), options, add, remove);
        getChildren().addAll(line, status, hints);
        Controls.setShown(this, false);
    }

    public void dispose() {
        focusChanges.unsubscribe();
        result.cancel();
    }

    /** Whether a notice would only repeat a mistake that the bar shows. */
    public boolean shows(Address.Field cause) {
        return isVisible() && cause.list().equals(actions.list()) && cause.index() == selection.index();
    }

    /** Without {@code wanted}, or without any formula, it takes no room. */
    public void refresh(boolean wanted) {
        this.wanted = wanted;
        View view = document.viewModel().view();
        boolean added = wanted && selection.consumeAddition();
        askedForIn = added || edit.isPresent() || askedForIn.equals(view.id()) ? view.id() : "";
        boolean shown = wanted && selection.index() >= 0 && (selection.canAddColumn() || !askedForIn.isEmpty());
        if (!shown) {
            name.abandon();
            edit = Optional.empty();
            result.cancel();
            Controls.setShown(this, false);
            return;
        }
        Controls.setShown(this, true);
        CellReference cell = selectedCell();
        if (!added && edit.isEmpty() && !name.isFocused() && !followed.equals(Optional.of(cell))) {
            follow(cell);
        }
        followed = Optional.of(cell);
        int index = selection.index();
        edit = edit.filter(begun -> begun.formula() == index);
        String nameNow = ListParameter.nameOf(selection.formulas().get(index));
        if (!nameNow.equals(nameShown)) {
            nameShown = nameNow;
            name.restore();
        }
        field.refresh();
        showStatus(edit.map(Edit::cell)
                .filter(home -> document.viewModel().evaluator().has(home.view()))
                .orElse(cell));
        if (added) {
            applyCss();
            name.requestFocus();
            name.selectAll();
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        hints.hangFrom(getHeight());
    }

    private void showStatus(CellReference cell) {
        Stream<String> mistakes =
                editorSupport
                        .problems(document.viewModel().evaluator(), actions.list(), selection.index())
                        .entrySet()
                        .stream()
                        .filter(each -> !each.getKey().equals(actions.text().id()))
                        .map(each -> Controls.sentence(each.getValue().get(0).message()));
        Controls.setTextOrHide(
                otherMistake, nameRefusal.isEmpty() ? mistakes.findFirst().orElse("") : nameRefusal);
        Controls.setShown(result, !otherMistake.isVisible() && !field.error().isVisible());
        // While a reference is being picked in another view, the offer would be about the wrong table.
        showHere.setDisable(!cell.view().equals(document.viewModel().view().id()));
        result.show(selection.index(), cell);
    }

    private void nameRefused(String reason) {
        if (!reason.equals(nameRefusal)) {
            nameRefusal = reason;
            if (selection.index() >= 0) {
                showStatus(selectedCell());
            }
        }
    }

    private void follow(CellReference cell) {
        followed = Optional.of(cell);
        actions.formulaOf(document.settings().values(), cell).ifPresent(selection::select);
    }

    private void focusMoved(@Nullable Node owner, Node viewTabs) {
        if (!isVisible() && owner != null && ("list-" + actions.list().id()).equals(owner.getId())) {
            askedForIn = document.viewModel().view().id();
            refresh(wanted);
        }
        TextArea text = field.text();
        if (text.equals(owner)) {
            edit = edit.or(() -> Optional.of(new Edit(selection.index(), text.getText(), selectedCell())));
        } else if (edit.isPresent()
                && viewTabs.equals(owner)
                && !viewTabs.isFocusVisible()
                && picker.place().isPresent()) {
            Platform.runLater(text::requestFocus);
        } else {
            edit = Optional.empty();
            picker.forget();
        }
    }

    /** Goes back to the cell at which the edit began, which may be in another view. */
    private void finish() {
        edit.map(Edit::cell)
                .filter(home -> !home.view().equals(document.viewModel().view().id()))
                .ifPresent(home -> {
                    followed = Optional.of(home);
                    document.viewModel().select(home);
                });
        if (!field.error().isVisible()) {
            grid.requestFocus();
        }
    }

    private void revertOnEscape(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            edit.ifPresent(begun -> field.text().setText(begun.before()));
            Platform.runLater(this::finish);
        }
    }

    private List<MenuItem> formulaItems() {
        List<Values> formulas = selection.formulas();
        return IntStream.range(0, formulas.size())
                .mapToObj(index -> Controls.item(
                        ListParameter.nameOf(formulas.get(index)) + " = "
                                + actions.list().summary().apply(formulas.get(index)),
                        () -> selection.select(index)))
                .toList();
    }

    private String referenceTo(CellSelection cells) {
        CellReference home = edit.map(Edit::cell).orElseGet(this::selectedCell);
        CellRange range = grid.range(document.viewModel().view().id(), cells);
        return actions.reference(document.values(), selection.index(), home, range);
    }

    private CellReference selectedCell() {
        return document.viewModel()
                .selectedCell()
                .orElseGet(() -> new CellReference(document.viewModel().view().id(), "", ""));
    }

    private DocumentBinding binding(Scalar parameter) {
        return DocumentBinding.ofEntry(document, actions.list(), selection::index, parameter);
    }
}

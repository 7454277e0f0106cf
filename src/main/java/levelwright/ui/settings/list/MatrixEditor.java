package levelwright.ui.settings.list;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.RosterList;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.SettingGuide;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LayoutBoundary;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.ListEdits;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingsItem;

/**
 * A list of numeric entries as a matrix: entries across, and fields down. Only the columns in sight have controls,
 * however long the list.
 */
public final class MatrixEditor extends VBox implements SettingsItem {
    private static final double MIN_COLUMN_WIDTH = 48;
    private static final double WHEEL_PER_COLUMN = 30;

    private record Inputs(List<Values> entries, List<Values> baseline, int selected) {}

    private final Document document;
    private final ListParameter list;

    private final MatrixHeader header;
    private final ScrollBar scrollBar = new ScrollBar();
    private final Label error = Controls.paragraph("", "error-text");
    private final VBox top;
    private final List<MatrixRow> rows = new ArrayList<>();
    private final ListEdits edits;
    private final double nameWidth;
    private final Predicate<Scalar> usualFields;
    private final VBox body = new VBox();
    private final Label meaning = Controls.label("", "faint", "meaning");
    private List<Values> shown = List.of();
    private Optional<Inputs> drawnFrom = Optional.empty();
    private int first;
    private int columns;
    private int selected;
    private int selectedRow;
    private double wheel;

    private MatrixEditor(Document document, ListParameter list, double nameWidth, Predicate<Scalar> usualFields) {
        this.nameWidth = nameWidth;
        this.document = document;
        this.list = list;
        this.usualFields = usualFields;
        edits = new ListEdits(document, list);
        setId("matrix-" + list.id());
        getStyleClass().add("matrix");
        header = new MatrixHeader(document, list, nameWidth, this::select);
        scrollBar.setId("scroll-" + list.id());
        scrollBar.valueProperty().subscribe((was, now) -> scrollTo((int) Math.round(now.doubleValue())));
        top = Controls.column("matrix-top", header, scrollBar, error);
        top.setViewOrder(-1);
        getChildren().addAll(top, body);
        showError("");
        widthProperty().subscribe((was, now) -> Platform.runLater(this::redraw));
        localToSceneTransformProperty().subscribe((was, now) -> keepHeaderInSight());
        addEventHandler(ScrollEvent.SCROLL, this::wheel);
        addEventHandler(KeyEvent.KEY_PRESSED, this::key);
        showFields(usualFields);
    }

    /** For the main area. */
    public static MatrixEditor ofAllFields(Document document, ListParameter list) {
        return new MatrixEditor(document, list, 180, field -> true);
    }

    /** For the settings panel. It says what the selected number comes to, and leads to the whole matrix. */
    public static MatrixEditor ofMainFields(Document document, ListParameter list) {
        MatrixEditor matrix =
                new MatrixEditor(document, list, 144, field -> SettingGuide.isMainField(field, document.settings()));
        String words = SettingGuide.isFixed(list, document.settings()) ? "See" : "Add a " + list.noun() + ", or see";
        Button all = EditListButton.of(matrix.edits, words + " all their numbers");
        matrix.getChildren().add(Controls.column("matrix-foot", new LayoutBoundary(new HBox(matrix.meaning)), all));
        return matrix;
    }

    public Scalar selectedField() {
        return rows.get(selectedRow).field();
    }

    private void showFields(Predicate<Scalar> wanted) {
        List<NumberParameter> fields = numbers().filter(wanted).toList();
        if (fields.equals(rows.stream().map(MatrixRow::field).toList())) {
            return;
        }
        rows.clear();
        body.getChildren().clear();
        Group group = list.info().group();
        boolean titled = fields.size() == numbers().count();
        for (NumberParameter field : fields) {
            if (titled && !field.info().group().equals(group)) {
                group = field.info().group();
                body.getChildren().add(Controls.label(group.title(), "matrix-group"));
            }
            rows.add(new MatrixRow(document, list, field, nameWidth));
            body.getChildren().add(new LayoutBoundary(rows.get(rows.size() - 1)));
        }
        selectedRow = 0;
        redraw();
    }

    private Stream<NumberParameter> numbers() {
        return list.fields().stream().filter(NumberParameter.class::isInstance).map(NumberParameter.class::cast);
    }

    /** Whether every field but the name and the colour is a slider. */
    public static boolean suits(ListParameter list) {
        return list instanceof RosterList
                && list.fields().stream()
                        .allMatch(field -> field.equals(ListParameter.NAME)
                                || field.equals(ListParameter.COLOUR)
                                || (field instanceof NumberParameter number && number.hasSlider()));
    }

    @Override
    public void refresh() {
        // Most redraws come from other sliders, and change nothing here.
        Inputs now = new Inputs(
                document.values().entries(list),
                document.viewModel()
                        .baseline()
                        .map(Baseline::preset)
                        .orElse(document.saved().preset())
                        .settings()
                        .values()
                        .entries(list),
                edits.selected());
        if (drawnFrom.equals(Optional.of(now))) {
            showMeaning();
            return;
        }
        drawnFrom = Optional.of(now);
        moveTo(now.selected());
    }

    private void redraw() {
        List<Values> entries = document.values().entries(list);
        if (entries.size() != shown.size()) {
            cells().forEach(MatrixCell::closeEditor);
        }
        if (!entries.equals(shown)) {
            showError("");
        }
        shown = entries;
        double room = getWidth() - snappedLeftInset() - snappedRightInset() - nameWidth;
        columns = Math.min(entries.size(), getWidth() == 0 ? 3 : Math.max(1, (int) (room / MIN_COLUMN_WIDTH)));
        first = Math.max(0, Math.min(first, entries.size() - columns));
        selected = Math.max(first, Math.min(selected, first + columns - 1));
        header.show(first, columns, selected);

        Controls.setShown(scrollBar, columns < entries.size());
        scrollBar.setMax(entries.size() - columns);
        scrollBar.setVisibleAmount(scrollBar.getMax() * columns / entries.size());
        scrollBar.setBlockIncrement(columns);
        if (Math.round(scrollBar.getValue()) != first) {
            scrollBar.setValue(first);
        }
        IntStream.range(0, rows.size()).forEach(this::refreshRow);
        showMeaning();
    }

    private void showMeaning() {
        meaning.setText(DocumentBinding.ofEntry(document, list, () -> selected, selectedField())
                .meaning());
    }

    @Override
    public void filter(SettingFilter filter) {
        Controls.setShown(this, filter.finds(list));
        boolean byField = !filter.words().isEmpty() && numbers().anyMatch(filter::finds);
        showFields(byField ? filter::finds : usualFields);
    }

    @Override
    public void select(int index) {
        if (index >= 0 && index < shown.size() && finishEditing()) {
            edits.select(index);
            moveTo(index);
        }
    }

    /** Scrolls no further than it takes to show that entry. */
    private void moveTo(int index) {
        if (index != selected) {
            selected = index;
            first = Math.min(index, Math.max(first, index - columns + 1));
        }
        redraw();
    }

    private void refreshRow(int place) {
        MatrixRow row = rows.get(place);
        row.resize(columns, slot -> cell(place, slot));
        row.refresh();
        for (int slot = 0; slot < columns; slot++) {
            Values entry = shown.get(first + slot);
            MatrixCell cell = row.cells().get(slot);
            cell.setId("cell-" + row.field().id() + "-" + (first + slot + 1));
            // The whole matrix is one stop for the Tab key.
            cell.setFocusTraversable(place == selectedRow && first + slot == selected);
            cell.refresh(ListParameter.nameOf(entry), MatrixHeader.colourOf(entry, list));
        }
    }

    private MatrixCell cell(int row, int slot) {
        NumberParameter field = rows.get(row).field();
        MatrixCell cell = new MatrixCell(
                DocumentBinding.ofEntry(document, list, () -> first + slot, field), field, this::showError);
        cell.focusedProperty().subscribe((was, focused) -> {
            if (focused && (selectedRow != row || selected != first + slot)) {
                selectedRow = row;
                selected = first + slot;
                edits.select(selected);
                redraw();
                // The slider beside the matrix follows the row too.
                document.viewModel().changed();
            }
        });
        return cell;
    }

    private void scrollTo(int column) {
        if (column != first && finishEditing()) {
            first = column;
            redraw();
            edits.select(selected);
        }
    }

    /** A sideways swipe, or the wheel with Shift. */
    private void wheel(ScrollEvent event) {
        double sideways = event.isShiftDown() && event.getDeltaX() == 0 ? event.getDeltaY() : event.getDeltaX();
        if (scrollBar.isVisible() && (event.isShiftDown() || Math.abs(sideways) > Math.abs(event.getDeltaY()))) {
            event.consume();
            wheel -= sideways;
            if (Math.abs(wheel) >= WHEEL_PER_COLUMN) {
                scrollTo(first + (int) Math.signum(wheel));
                wheel = 0;
            }
        }
    }

    private void key(KeyEvent event) {
        if (!(event.getTarget() instanceof MatrixCell) || event.isShortcutDown()) {
            return;
        }
        switch (event.getCode()) {
            case LEFT -> select(selected - 1);
            case RIGHT -> select(selected + 1);
            case HOME -> select(0);
            case END -> select(shown.size() - 1);
            case UP, DOWN -> {
                int next = selectedRow + (event.getCode() == KeyCode.UP ? -1 : 1);
                selectedRow = Math.max(0, Math.min(rows.size() - 1, next));
                document.viewModel().changed();
            }
            case S -> {
                rows.get(selectedRow).openPopOver();
                event.consume();
                return;
            }
            default -> {
                return;
            }
        }
        event.consume();
        redraw();
        focusSelected();
    }

    public void focusSelected() {
        MatrixCell cell = rows.get(selectedRow).cells().get(selected - first);
        cell.requestFocus();
        scroller().ifPresent(scroller -> Controls.keepInSight(scroller, cell, top.getHeight()));
    }

    /** The names stay at the top of the panel while the rows scroll under them. */
    private void keepHeaderInSight() {
        scroller()
                .ifPresent(scroller -> top.setTranslateY(Math.rint(Math.max(
                        0,
                        Math.min(
                                getHeight() - top.getHeight(),
                                scroller.localToScene(0, 0).getY()
                                        - localToScene(0, 0).getY())))));
    }

    private Optional<ScrollPane> scroller() {
        return Stream.<Node>iterate(this, Objects::nonNull, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst();
    }

    private boolean finishEditing() {
        return cells().allMatch(MatrixCell::finishEditing);
    }

    private Stream<MatrixCell> cells() {
        return rows.stream().flatMap(row -> row.cells().stream());
    }

    private void showError(String text) {
        Controls.setTextOrHide(error, text);
    }
}

package levelwright.ui.settings.list;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.HelpPopOver;
import levelwright.ui.settings.field.OriginMarks;
import levelwright.ui.settings.field.SettingRow;
import levelwright.ui.theme.Theme;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.feather.Feather;

/** One field across the entries in sight. Its button opens its help, and scales or locks the whole row. */
final class MatrixRow extends HBox {

    private final Document document;
    private final ListParameter list;
    private final NumberParameter field;

    private final List<MatrixCell> cells = new ArrayList<>();
    private Optional<SettingRow> scale = Optional.empty();

    MatrixRow(Document document, ListParameter list, NumberParameter field, double nameWidth) {
        this.document = document;
        this.list = list;
        this.field = field;
        getStyleClass().add("matrix-row");
        Label name = Controls.label(field.label(), "matrix-name");
        OriginMarks.forRow(field.info().origin()).ifPresent(name::setGraphic);
        name.setOnMouseClicked(event -> openPopOver());
        Button about = Controls.iconButton(
                Feather.MORE_HORIZONTAL,
                "Help for " + field.label() + ", and scaling the whole row (S)",
                this::openPopOver);
        about.setId("row-" + field.id());
        about.setFocusTraversable(false);
        StackPane heading = Controls.styled(new StackPane(name, Controls.styled(about, "quiet")), "matrix-heading");
        StackPane.setAlignment(name, Pos.CENTER_LEFT);
        heading.setMinWidth(nameWidth);
        heading.setPrefWidth(nameWidth);
        getChildren().add(heading);
    }

    NumberParameter field() {
        return field;
    }

    List<MatrixCell> cells() {
        return cells;
    }

    /** Adds or removes cells at the right until there are so many. */
    void resize(int count, IntFunction<MatrixCell> make) {
        while (cells.size() > count) {
            getChildren().remove(cells.remove(cells.size() - 1));
        }
        while (cells.size() < count) {
            cells.add(Controls.growing(make.apply(cells.size())));
            getChildren().add(cells.get(cells.size() - 1));
        }
    }

    void refresh() {

        scale.ifPresent(SettingRow::refresh);
    }

    void openPopOver() {
        SettingRow factor = new SettingRow(new RowScaleBinding(document, list, field), false);
        VBox content = Controls.column(
                "pop-over-content",
                Controls.paragraph(field.label(), "heading"),
                Controls.paragraph(field.info().help()),
                Controls.paragraph(
                        field.info().origin().label() + ". You can type " + field.legalValues() + ".", "faint"),
                factor);
        if (binding(0).locked().isPresent()) {
            List<Address> row =
                    bindings().map(binding -> binding.address().get()).toList();
            boolean locked = bindings().allMatch(binding -> binding.locked().orElseThrow());
            content.getChildren()
                    .add(HelpPopOver.lock(locked, lock -> document.locks().set(row, lock)));
        }
        PopOver popOver = Theme.popOver(content);
        scale = Optional.of(factor);
        popOver.setOnHidden(event -> scale = Optional.empty());
        // Over the panel, so that the row, the table and the curves all stay in sight while it is scaled.
        popOver.setArrowLocation(
                localToScene(0, 0).getY() > getScene().getHeight() / 2
                        ? PopOver.ArrowLocation.BOTTOM_CENTER
                        : PopOver.ArrowLocation.TOP_CENTER);
        popOver.show(this, 0);
    }

    private Stream<DocumentBinding> bindings() {
        return IntStream.range(0, document.values().entries(list).size()).mapToObj(this::binding);
    }

    private DocumentBinding binding(int index) {
        return new DocumentBinding(document, field, () -> new Address.Field(list, index, field));
    }
}

package levelwright.ui.importing;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.core.Lists;
import levelwright.files.importing.DataDestination;
import levelwright.files.importing.Destination;
import levelwright.files.importing.ListDestination;
import levelwright.files.importing.OverlayDestination;
import levelwright.files.importing.OverlayDestination.Plotted;
import levelwright.files.importing.TableImport;
import levelwright.files.sheets.ListImport;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.CellReference;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.document.Document;
import org.jspecify.annotations.Nullable;

/** The lines of the Import dialog that say where the table goes. */
final class DestinationControls extends VBox {
    enum Kind {
        LIST,
        DATA_TABLE,
        OVERLAY
    }

    private final SegmentedButtons<Kind> kinds =
            new SegmentedButtons<>(List.of(Kind.values()), DestinationControls::label, this::choose);
    private final SegmentedButtons<ListImport.Mode> modes =
            new SegmentedButtons<>(List.of(ListImport.Mode.values()), DestinationControls::label, this::choose);
    private final MenuButton listMenu;
    private final MenuButton viewMenu;
    private final MenuButton curveMenu = Controls.menu(this::curveItems);
    private final Label nameLabel = Controls.fullWidth(new Label());
    private final TextField name = new LineField();
    private final Button columns = Controls.button("Choose the columns…", this::chooseColumns, Styles.SMALL);
    private final CheckBox alone = Controls.fullWidth(new CheckBox("Open it in a tab of its own"));
    private final TableImportForm form;
    private final Document document;
    private final Optional<OwnTab> ownTab;
    /** Each of these is guessed until the designer chooses it. */
    private Optional<Kind> kind;

    private Optional<ListParameter> list;
    private Optional<View> view = Optional.empty();
    private Optional<String> typedName = Optional.empty();
    private @Nullable Destination shown;

    DestinationControls(
            TableImportForm form,
            Document document,
            Optional<Kind> kind,
            Optional<ListParameter> asked,
            Optional<OwnTab> ownTab) {
        this.form = form;
        this.document = document;
        this.ownTab = ownTab;
        this.kind = kind;
        list = asked;
        listMenu = Controls.menu("List", document.preset().ruleset().lists(), ListParameter::label, chosen -> {
            list = Optional.of(chosen);
            form.guess();
        });
        viewMenu = Controls.menu(
                "View", document.settings().views(), each -> each.heading().title(), chosen -> {
                    view = Optional.of(chosen);
                    form.guess();
                });
        name.setId("import-name");
        nameLabel.setLabelFor(name);
        name.textProperty().subscribe((was, now) -> {
            if (typedName.isPresent() || (shown != null && !now.equals(shown.suggestedName()))) {
                typedName = Optional.of(now);
                form.change(UnaryOperator.identity());
            }
        });
        alone.setSelected(ownTab.filter(OwnTab::suggested).isPresent());
        alone.setOnAction(event -> {
            Optional<Preset> blank = blank();
            Preset preset = blank.orElse(document.preset());
            form.change(each -> each instanceof DataDestination data ? data.into(preset, blank.isPresent()) : each);
        });
        HBox details = Controls.row("form-line", listMenu, modes, viewMenu, curveMenu, nameLabel, name, columns, alone);
        details.setMinHeight(32);
        getStyleClass().add("form");
        getChildren().addAll(Controls.row("form-line", Controls.fullWidth(new Label("Import as")), kinds), details);
    }

    Optional<String> typedName() {
        return typedName;
    }

    /** The present choices, for another thread to apply to the table. */
    Function<TableImport, Destination> choices() {
        Preset preset = document.preset();
        Optional<Preset> blank = blank();
        Evaluator evaluator = document.viewModel().evaluator();
        Optional<CellReference> selected = document.viewModel().selectedCell();
        Function<View, List<Plotted>> curves = each -> Plotted.of(evaluator, each, selected);
        View inSight = document.viewModel().view();
        if (kind.isEmpty()) {
            // Only the view in sight is tried, since the designer's other tables may be huge.
            return table -> table.guess(preset, () -> curves.apply(inSight), blank);
        }
        List<ListParameter> lists = list.map(List::of).orElse(preset.ruleset().lists());
        List<View> views = view.map(List::of).orElse(Lists.concat(List.of(inSight), evaluator.views()));
        Supplier<List<Plotted>> firstCurves = () -> views.stream()
                .map(curves)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
        return switch (kind.get()) {
            case LIST -> table -> table.asList(List.of(preset), lists);
            case DATA_TABLE -> table -> table.asData(blank.orElse(preset), blank.isPresent());
            case OVERLAY -> table -> table.asOverlay(preset, firstCurves.get());
        };
    }

    void show(@Nullable Destination destination) {
        shown = destination;
        view.ifPresent(chosen -> viewMenu.setText("View: " + chosen.heading().title()));
        if (destination instanceof ListDestination rows) {
            kind = Optional.of(Kind.LIST);
            listMenu.setText("List: " + rows.list().label());
            modes.offer(ListImport.Mode.of(rows.list()));
            modes.show(rows.mode());
        } else if (destination instanceof OverlayDestination overlay) {
            kind = Optional.of(Kind.OVERLAY);
            View owner = document.viewModel()
                    .evaluator()
                    .view(overlay.curve().target().view());
            viewMenu.setText("View: " + view.orElse(owner).heading().title());
            curveMenu.setText("Curve: " + overlay.curve().column().title());
        } else if (destination != null) {
            kind = Optional.of(Kind.DATA_TABLE);
        }
        if (destination != null && typedName.isEmpty()) {
            name.setText(destination.suggestedName());
        }
        kind.ifPresent(kinds::show);
        nameLabel.setText(destination instanceof DataDestination ? "Name in formulas" : "Name in the legend");
        Controls.setShown(listMenu, destination instanceof ListDestination);
        Controls.setShown(
                modes, destination instanceof ListDestination rows && !(rows.list() instanceof CatalogueList));
        Controls.setShown(viewMenu, kind.equals(Optional.of(Kind.OVERLAY)));
        Controls.setShown(curveMenu, destination instanceof OverlayDestination);
        Stream.of(nameLabel, name)
                .forEach(node -> Controls.setShown(node, destination != null && !listMenu.isVisible()));
        Controls.setShown(columns, destination instanceof DataDestination);
        Controls.setShown(alone, destination instanceof DataDestination && ownTab.isPresent());
    }

    private Optional<Preset> blank() {
        return ownTab.filter(offer -> alone.isSelected()).map(OwnTab::blank);
    }

    private void choose(Kind chosen) {
        kind = Optional.of(chosen);
        form.guess();
    }

    private void choose(ListImport.Mode mode) {
        form.change(each -> each instanceof ListDestination rows ? rows.with(mode) : each);
    }

    private List<MenuItem> curveItems() {
        if (!(shown instanceof OverlayDestination overlay)) {
            return List.of();
        }
        return overlay.curves().stream()
                .map(curve -> Controls.item(curve.column().title(), () -> form.use(overlay.over(curve))))
                .toList();
    }

    private void chooseColumns() {
        if (shown instanceof DataDestination data) {
            ColumnChooser.show(columns, data.columns(), chosen -> form.use(data.with(chosen)));
        }
    }

    private static String label(Kind kind) {
        return switch (kind) {
            case LIST -> "A list";
            case DATA_TABLE -> "A data table";
            case OVERLAY -> "An overlay on a curve";
        };
    }

    private static String label(ListImport.Mode mode) {
        return switch (mode) {
            case ADD -> "Add to the end";
            case UPDATE -> "Update by name";
            case REPLACE -> "Replace the list";
        };
    }
}

package levelwright.ui.importing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.geometry.Insets;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.io.FolderListing;
import levelwright.files.folders.DataFolder;
import levelwright.files.importing.ImportPlan;
import levelwright.files.importing.ProjectImport;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;
import levelwright.table.Format;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.task.CoalescingTaskRunner;
import org.jspecify.annotations.Nullable;

/** Lists the tables in a game's project, and imports those that the designer ticks. */
final class ProjectForm {
    private static final int WIDTH = 860;
    private static final int MAX_PROBLEMS = 20;

    private final Dialogs dialogs;
    private final Document document;
    private final Optional<OwnTab> ownTab;
    private final DataFolder folder;
    private final ProjectImport project;
    private final Map<ProjectImport.Offer, BooleanProperty> ticks = new LinkedHashMap<>();
    private final CheckBox alone = Controls.fullWidth(new CheckBox("Open them in a tab of their own"));
    private final Label outcome = Controls.paragraph("");
    private final BooleanProperty ready = new SimpleBooleanProperty();
    private final CoalescingTaskRunner runner;
    private @Nullable ImportPlan plan;

    ProjectForm(Dialogs dialogs, Document document, Optional<OwnTab> ownTab, DataFolder folder) {
        this.dialogs = dialogs;
        this.document = document;
        this.ownTab = ownTab;
        this.folder = folder;
        project = new ProjectImport(folder);
        runner = new CoalescingTaskRunner(dialogs.progress().executor());
        for (ProjectImport.Offer offer : project.offers()) {
            BooleanProperty tick = new SimpleBooleanProperty();
            tick.subscribe((was, now) -> replan());
            ticks.put(offer, tick);
        }
        alone.setSelected(ownTab.filter(OwnTab::suggested).isPresent());
        alone.setOnAction(event -> replan());
        Controls.setShown(alone, ownTab.isPresent());
    }

    void open() {
        FilteredList<ProjectImport.Offer> found =
                FXCollections.observableArrayList(ticks.keySet()).filtered(offer -> true);
        TableView<ProjectImport.Offer> table = table(found);
        TextField search = Controls.growing(new LineField());
        search.setId("find-table");
        search.setPromptText("Find a table, a folder or a field…");
        search.textProperty()
                .subscribe((was, text) -> found.setPredicate(offer -> Names.fold(offer.name() + " " + place(offer) + " "
                                + offer.table().amounts())
                        .contains(Names.fold(text))));
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DOWN) {
                table.requestFocus();
                table.getSelectionModel().selectFirst();
            }
        });
        ScrollPane scroller = Controls.scrolling(outcome);
        scroller.setMinHeight(96);
        scroller.setPrefSize(WIDTH, 96);
        replan();
        VBox content = Controls.column("form", Controls.row("form-line", search, alone), table, scroller);
        boolean confirmed = dialogs.form(
                "Import tables from " + folder.path().getFileName(),
                Dialogs.withHelp(content, "game-data"),
                "Import",
                ready);
        runner.cancel();
        if (confirmed) {
            TableImportForm.apply(requireNonNull(plan), dialogs, document, ownTab.filter(offer -> alone.isSelected()));
        }
    }

    private TableView<ProjectImport.Offer> table(ObservableList<ProjectImport.Offer> offers) {
        TableView<ProjectImport.Offer> table = Controls.growing(new TableView<>(offers));
        table.setId("project-tables");
        table.getStyleClass().addAll("differences", Styles.DENSE, Styles.BORDERED);
        table.setFixedCellSize(26);
        table.setPrefSize(WIDTH, 320);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_LAST_COLUMN);
        table.setPlaceholder(Controls.label("No table fits the search.", "faint"));
        table.getColumns()
                .addAll(List.of(
                        nameColumn(),
                        TextColumn.of("Rows", offer -> Format.WHOLE.show(offer.rows())),
                        TextColumn.of("In", offer -> offer.list().isEmpty() ? place(offer) : ""),
                        TextColumn.of(
                                "Numbers",
                                offer -> offer.list().isEmpty()
                                        ? String.join(", ", offer.table().amounts())
                                        : "A list inside each " + offer.table().name())));
        List<Integer> widths = List.of(250, 60, 250, 280);
        IntStream.range(0, widths.size())
                .forEach(column -> table.getColumns().get(column).setPrefWidth(widths.get(column)));

        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            ProjectImport.Offer focused = table.getFocusModel().getFocusedItem();
            if (event.getCode() == KeyCode.SPACE && focused != null) {
                tickOf(focused).set(!tickOf(focused).get());
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                // A table keeps these for itself, but here they must reach the dialog's buttons.
                table.getParent().fireEvent(event);
            }
        });
        return table;
    }

    /** A tick box for each table. Those of its inner lists are indented under it. */
    private TableColumn<ProjectImport.Offer, ProjectImport.Offer> nameColumn() {
        TableColumn<ProjectImport.Offer, ProjectImport.Offer> column = new TableColumn<>("Table");
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(each -> new TableCell<>() {
            @Override
            protected void updateItem(ProjectImport.@Nullable Offer offer, boolean empty) {
                super.updateItem(offer, empty);
                setGraphic(offer == null || empty ? null : tickBox(offer));
            }
        });
        return column;
    }

    private CheckBox tickBox(ProjectImport.Offer offer) {
        CheckBox box = new CheckBox(offer.list().isEmpty() ? offer.name() : offer.list());
        box.setMnemonicParsing(false);
        box.setFocusTraversable(false);
        box.setPadding(new Insets(0, 0, 0, offer.list().isEmpty() ? 0 : 22));
        box.selectedProperty().bindBidirectional(tickOf(offer));
        return box;
    }

    private BooleanProperty tickOf(ProjectImport.Offer offer) {
        return requireNonNull(ticks.get(offer));
    }

    private String place(ProjectImport.Offer offer) {
        Path place = offer.table().place();
        return place.equals(folder.path()) ? "The whole folder" : FolderListing.relative(folder.path(), place);
    }

    private void replan() {
        List<ProjectImport.Offer> chosen =
                ticks.keySet().stream().filter(offer -> tickOf(offer).get()).toList();
        Optional<Preset> blank = ownTab.filter(offer -> alone.isSelected()).map(OwnTab::blank);
        Preset start = blank.orElse(document.preset());
        ready.set(false);
        runner.cancel();
        if (chosen.isEmpty()) {
            show(Lists.concat(List.of("Tick the tables that you want"), unread(), folder.notes()), false);
            return;
        }
        outcome.setDisable(true);
        runner.runCancellable(monitor -> project.plan(chosen, start, blank.isPresent(), monitor), done -> {
            try {
                ImportPlan planned = done.get();
                plan = planned;
                show(
                        Lists.concat(
                                List.of(planned.summary()),
                                planned.notes().stream().map(Sheet.Note::text).toList()),
                        false);
                ready.set(true);
            } catch (BadInputException e) {
                show(List.of(e.reason()), true);
            }
        });
    }

    private List<String> unread() {
        List<String> problems = folder.problems();
        List<String> lines = new ArrayList<>();
        problems.stream().limit(MAX_PROBLEMS).forEach(problem -> lines.add("Not read: " + problem));
        if (problems.size() > lines.size()) {
            lines.add(
                    0,
                    Numbers.fill("{} files could not be read. These are the first {}", problems.size(), MAX_PROBLEMS));
        }
        return lines;
    }

    private void show(List<String> lines, boolean failed) {
        outcome.setText(lines.stream().map(Controls::sentence).collect(joining("\n")));
        outcome.setDisable(false);
        Controls.setErrorStyle(outcome, failed);
    }
}

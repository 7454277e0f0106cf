package levelwright.ui.importing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.Lists;
import levelwright.files.data.TableFile;
import levelwright.files.importing.DataDestination;
import levelwright.files.importing.Destination;
import levelwright.files.importing.ImportPlan;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;
import levelwright.ui.controls.Controls;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;
import levelwright.ui.task.BackgroundTask;
import org.jspecify.annotations.Nullable;

/** The Import dialog. It shows how a table was understood and where it will go, and lets the designer change both. Each change is planned in the background. */
final class TableImportForm {
    /** How far the planning got. {@code lines} say what the import would do, or why it cannot be done. */
    private record Preview(
            List<Sheet> sheets,
            @Nullable Destination destination,
            @Nullable ImportPlan plan,
            List<String> lines) {}

    private final Dialogs dialogs;
    private final Document document;
    private final Optional<OwnTab> ownTab;
    private final DestinationControls destinations;
    private final ReadingControls reading;
    private final SheetPreview rows = Controls.growing(new SheetPreview(this::use));
    private final Label outcome = Controls.paragraph("");
    private final BooleanProperty ready = new SimpleBooleanProperty();
    private Preview shown = new Preview(List.of(), null, null, List.of());
    /** Gives the destination after all the designer's changes, even those that are not shown yet. */
    private Supplier<Destination> latest;

    private @Nullable BackgroundTask<Preview> planning;

    TableImportForm(
            Dialogs dialogs,
            Document document,
            Lazy<TableFile> file,
            Optional<Path> textFile,
            SheetImportActions.Aim aim) {
        this.dialogs = dialogs;
        this.document = document;
        ownTab = aim.ownTab();
        destinations = new DestinationControls(this, document, aim.kind(), aim.list(), ownTab);
        reading = new ReadingControls(this, file, textFile);
        latest = guessed();
    }

    /** The dialog opens once the first guess is planned, so that it does not change under the designer's eyes. */
    void open(String title) {
        Preset before = document.preset();
        dialogs.inBackground("Reading", SheetImportActions.FAILED, preview(), first -> {
            show(first);
            if (!document.preset().equals(before)) {
                guess();
            }
            ScrollPane scroller = Controls.scrolling(outcome);
            scroller.setMinHeight(104);
            scroller.setPrefSize(SheetPreview.WIDTH, 104);
            VBox content = Controls.column("form", destinations, new Separator(), reading, rows, scroller);
            if (dialogs.form(title, Dialogs.withHelp(content, "importing"), "Import", ready)) {
                boolean alone = shown.destination() instanceof DataDestination data && data.alone();
                apply(requireNonNull(shown.plan()), dialogs, document, ownTab.filter(offer -> alone));
            }
        });
    }

    /** Starts again from the controls, and guesses the rest. */
    void guess() {
        plan(guessed());
    }

    void change(UnaryOperator<Destination> change) {
        Supplier<Destination> before = latest;
        plan(() -> change.apply(before.get()));
    }

    /** Takes a choice that was made from what is shown, unless that is about to be replaced. */
    void use(Destination chosen) {
        if (planning == null) {
            plan(() -> chosen);
        }
    }

    private Supplier<Destination> guessed() {
        Function<TableFile, Destination> choices = reading.choices().andThen(destinations.choices());
        Lazy<TableFile> file = reading.file();
        return () -> choices.apply(file.get());
    }

    private void plan(Supplier<Destination> destination) {
        latest = new Lazy<>(destination)::get;
        if (planning != null) {
            planning.cancel();
        }
        ready.set(false);
        outcome.setDisable(true);
        Supplier<Preview> preview = preview();
        planning =
                BackgroundTask.start(dialogs.progress().executor(), monitor -> preview.get(), done -> show(done.get()));
    }

    private Supplier<Preview> preview() {
        Lazy<TableFile> file = reading.file();
        Supplier<Destination> wanted = latest;
        Optional<String> name = destinations.typedName();
        return () -> {
            List<Sheet> sheets = List.of();
            Destination destination = null;
            try {
                sheets = file.get().sheets();
                destination = wanted.get();
                ImportPlan plan = destination.plan(name.orElse(destination.suggestedName()));
                List<String> notes = plan.notes().stream().map(Sheet.Note::text).toList();
                return new Preview(sheets, destination, plan, Lists.concat(List.of(plan.summary()), notes));
            } catch (BadInputException e) {
                return new Preview(sheets, destination, null, e.reason().lines().toList());
            }
        };
    }

    private void show(Preview preview) {
        shown = preview;
        planning = null;
        Destination destination = preview.destination();
        latest = destination == null ? latest : () -> destination;
        destinations.show(destination);
        reading.show(preview.sheets(), destination);
        rows.show(destination);
        outcome.setText(preview.lines().stream()
                .map(String::strip)
                .map(Controls::sentence)
                .collect(joining("\n")));
        outcome.setDisable(false);
        Controls.setErrorStyle(outcome, preview.plan() == null);
        ready.set(preview.plan() != null);
    }

    /** Into a tab of its own if one is given, and otherwise into the document. */
    static void apply(ImportPlan plan, Dialogs dialogs, Document document, Optional<OwnTab> ownTab) {
        if (ownTab.isPresent()) {
            ownTab.get().open().accept(plan.result());
        } else {
            document.edit("import", plan.result());
            if (!plan.views().isEmpty()
                    && !plan.views().contains(document.viewModel().view().id())) {
                document.viewModel().show(plan.views().get(0));
            }
        }
        dialogs.showStatus("Imported " + plan.subject());
    }
}

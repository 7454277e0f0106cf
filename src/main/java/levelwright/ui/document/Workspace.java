package levelwright.ui.document;

import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import levelwright.core.io.AtomicFile;
import levelwright.preset.Preset;

/** The open documents, and the one in front. */
public final class Workspace {
    private final ObservableList<Document> documents = FXCollections.observableArrayList();
    private final ObservableList<Document> readOnly = FXCollections.unmodifiableObservableList(documents);
    private final ObjectProperty<Optional<Document>> active = new SimpleObjectProperty<>(Optional.empty());

    private final Executor executor;

    public Workspace(Executor executor) {
        this.executor = executor;
    }

    public ObservableList<Document> documents() {
        return readOnly;
    }

    public ReadOnlyObjectProperty<Optional<Document>> activeProperty() {
        return active;
    }

    public Optional<Document> active() {
        return active.get();
    }

    public void activate(Document document) {
        if (!active().equals(Optional.of(document))) {
            active().ifPresent(Document::endDrag);
            active.set(Optional.of(document));
        }
    }

    /** Brings the next tab to the front, or with a step of −1 the one before. */
    public void cycle(int step) {
        active().ifPresent(
                        now -> activate(documents.get(Math.floorMod(documents.indexOf(now) + step, documents.size()))));
    }

    public Document add(Preset preset, SavedState saved) {
        return add(UUID.randomUUID().toString(), preset, saved);
    }

    public Document add(String id, Preset preset, SavedState saved) {
        Document document = new Document(id, preset, saved, executor);
        document.savedProperty()
                .subscribe((was, now) -> now.file()
                        .filter(file -> !now.onlyInMemory())
                        .ifPresent(file -> updateComparisons(file, now.preset())));
        documents.add(document);
        activate(document);
        return document;
    }

    /** Opens a shipped preset or a ruleset's defaults. It has no file, so it can never be overwritten. */
    public Document addBuiltIn(Preset preset) {
        return add(preset, SavedState.builtIn(preset));
    }

    /** Opens work that is in no file yet, so that closing it asks first. */
    public Document addUnsaved(Preset preset) {
        return add(preset, SavedState.unsaved(preset));
    }

    public Optional<Document> findByFile(Path file) {
        return documents.stream()
                .filter(document -> document.file()
                        .filter(own -> AtomicFile.same(own, file))
                        .isPresent())
                .findFirst();
    }

    public void remove(Document document) {
        int index = documents.indexOf(document);
        if (documents.size() == 1) {
            active.set(Optional.empty());
        } else if (active().equals(Optional.of(document))) {
            activate(documents.get(index == documents.size() - 1 ? index - 1 : index + 1));
        }
        documents.remove(document);
        document.file().ifPresent(file -> followFile(document, file));
        document.close();
    }

    /** A save reaches the tabs that are compared with its file at once, without waiting for the file to be polled. */
    private void updateComparisons(Path file, Preset saved) {
        for (Document document : documents) {
            for (Baseline other : document.viewModel().sideBySide().others()) {
                if (other.file().isPresent() && other.isFrom(file)) {
                    other.update(saved);
                    document.viewModel().changed();
                }
            }
        }
    }

    /** The tabs that were compared with a closed one go on with its file. */
    private void followFile(Document closed, Path file) {
        for (Document document : documents) {
            SideBySideModel comparison = document.viewModel().sideBySide();
            comparison.others().stream()
                    .filter(other -> other.followed().equals(Optional.of(closed)))
                    .forEach(other -> comparison.replace(
                            other, Baseline.inFile(file, closed.saved().preset())));
        }
    }
}

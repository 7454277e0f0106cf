package levelwright.ui.state;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import levelwright.model.Preset;
import levelwright.model.Settings;

/** One open preset: its edits, its file, and how it is being looked at. */
public final class Document {
    private final String id;
    private final ObjectProperty<Preset> preset;
    private final ObjectProperty<Stored> stored;
    private final ReadOnlyBooleanWrapper dragging = new ReadOnlyBooleanWrapper();
    private final History history = new History();
    private final Viewing viewing;
    private final Locks locks;
    private Optional<History.Entry> dragStart = Optional.empty();

    public Document(Preset opened, Stored stored) {
        this(java.util.UUID.randomUUID().toString(), opened, stored);
    }

    Document(String id, Preset opened, Stored stored) {
        this.id = id;
        this.preset = new SimpleObjectProperty<>(opened);
        this.stored = new SimpleObjectProperty<>(stored);
        this.viewing = new Viewing(preset, dragging);
        this.locks = new Locks(viewing::changed);
    }

    /** A shipped preset or a ruleset's defaults. It has no file, so it can never be overwritten. */
    public static Document builtIn(Preset preset) {
        return new Document(preset, Stored.builtIn(preset));
    }

    public ReadOnlyObjectProperty<Preset> presetProperty() {
        return preset;
    }

    public Preset preset() {
        return preset.get();
    }

    public Settings settings() {
        return preset().settings();
    }

    public ReadOnlyObjectProperty<Stored> storedProperty() {
        return stored;
    }

    public Stored stored() {
        return stored.get();
    }

    public Optional<Path> file() {
        return stored().file();
    }

    public Viewing viewing() {
        return viewing;
    }

    public Locks locks() {
        return locks;
    }

    public boolean isModified() {
        return stored().atRisk() || !preset().equals(stored().preset());
    }

    public void edit(String name, Settings changed) {
        edit(name, preset().with(changed));
    }

    public void edit(String name, Preset changed) {
        if (changed.equals(preset())) {
            return;
        }
        if (!dragging.get()) {
            history.record(name, preset());
        } else if (dragStart.isEmpty()) {
            dragStart = Optional.of(new History.Entry(name, preset()));
        }
        preset.set(changed);
    }

    /** Adds to the last edit, within its undo step. */
    public void amend(Preset changed) {
        preset.set(changed);
    }

    public ReadOnlyBooleanProperty draggingProperty() {
        return dragging.getReadOnlyProperty();
    }

    /** Edits from here to {@link #endDrag} make one undo step, or none if they end where they began. */
    public void beginDrag() {
        dragging.set(true);
    }

    public void endDrag() {
        dragStart
                .filter(start -> !start.preset().equals(preset()))
                .ifPresent(start -> history.record(start.edit(), start.preset()));
        dragStart = Optional.empty();
        dragging.set(false);
    }

    public Optional<String> nextUndo() {
        return dragStart.map(History.Entry::edit).or(history::nextUndo);
    }

    public Optional<String> nextRedo() {
        return history.nextRedo();
    }

    public void undo() {
        endDrag();
        preset.set(history.undo(preset()));
    }

    public void redo() {
        endDrag();
        preset.set(history.redo(preset()));
    }

    /** Goes back to the saved settings, as a step that can be undone. */
    public void revert() {
        edit("revert", stored().preset());
    }

    /** Tells this tab from the others in the program's own files. */
    String id() {
        return id;
    }

    void store(Stored now) {
        stored.set(now);
    }

    /** Takes the name that a first save gave it. That is no edit, so undo keeps it. */
    void adoptName(Preset named) {
        Preset old = preset();
        UnaryOperator<Preset> rename =
                each -> each.name().equals(old.name()) && each.description().equals(old.description())
                        ? each.described(named.name(), named.description())
                        : each;
        history.rewrite(rename);
        preset.set(rename.apply(old));
    }
}

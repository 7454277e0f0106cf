package levelwright.ui.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import levelwright.preset.Preset;

/** Undo and redo, as stacks of whole presets. */
final class UndoHistory {
    private static final int MOST_STEPS = 1000;

    /** A preset to go back or forward to, and the name of the edit that lies between. */
    record Entry(String edit, Preset preset) {}

    private final Deque<Entry> past = new ArrayDeque<>();
    private final Deque<Entry> future = new ArrayDeque<>();

    void record(String edit, Preset before) {
        past.push(new Entry(edit, before));
        future.clear();
        if (past.size() > MOST_STEPS) {
            past.removeLast();
        }
    }

    Optional<String> nextUndo() {
        return Optional.ofNullable(past.peek()).map(Entry::edit);
    }

    Optional<String> nextRedo() {
        return Optional.ofNullable(future.peek()).map(Entry::edit);
    }

    Preset undo(Preset now) {
        return move(past, future, now);
    }

    Preset redo(Preset now) {
        return move(future, past, now);
    }

    void rewrite(UnaryOperator<Preset> change) {
        for (Deque<Entry> stack : List.of(past, future)) {
            List<Entry> entries = List.copyOf(stack);
            stack.clear();
            entries.forEach(entry -> stack.addLast(new Entry(entry.edit(), change.apply(entry.preset()))));
        }
    }

    private static Preset move(Deque<Entry> from, Deque<Entry> to, Preset now) {
        Entry entry = from.poll();
        if (entry == null) {
            return now;
        }
        to.push(new Entry(entry.edit(), now));
        return entry.preset();
    }
}

package levelwright.ui.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;

/** Adds, copies, moves and removes the entries of one list. Each edit is one undo step, and returns the index to select. */
public record ListEdits(Document document, ListParameter list) {
    public List<Values> entries() {
        return document.settings().values().entries(list);
    }

    public int add(int after) {
        return document.formulas().isOf(list)
                ? document.formulas().add()
                : insert("add", after, list.blank(entries().size() + 1));
    }

    public int copy(int index) {
        return insert("copy", index, entries().get(index));
    }

    public int remove(int index) {
        if (document.formulas().isOf(list)) {
            document.formulas().select(index);
            return document.formulas().remove();
        }
        List<Values> changed = new ArrayList<>(entries());
        changed.remove(index);
        apply("remove", changed);
        return Math.min(index, changed.size() - 1);
    }

    public int move(int index, int step) {
        List<Values> changed = new ArrayList<>(entries());
        Collections.swap(changed, index, index + step);
        apply("move", changed);
        return index + step;
    }

    private int insert(String verb, int after, Values entry) {
        List<Values> changed = new ArrayList<>(entries());
        changed.add(after + 1, list.distinctFrom(changed, entry));
        apply(verb, changed);
        return after + 1;
    }

    private void apply(String verb, List<Values> changed) {
        document.edit(verb + " " + list.noun(), document.settings().with(list, new Value.Entries(changed)));
    }
}

package levelwright.rpgmaker.battle;

import java.util.Arrays;

/** The actions that a battler has yet to take, in order. A fight fills and empties it in every round, where a list would be slow. */
final class Actions {
    private Action[] chosen = new Action[1];
    private int first;
    private int end;

    int size() {
        return end - first;
    }

    boolean isEmpty() {
        return first == end;
    }

    Action get(int index) {
        return chosen[first + index];
    }

    void add(Action action) {
        if (end == chosen.length) {
            chosen = Arrays.copyOf(chosen, 2 * end);
        }
        chosen[end++] = action;
    }

    Action removeFirst() {
        return chosen[first++];
    }

    void clear() {
        first = 0;
        end = 0;
    }
}

package levelwright.rpgmaker.battle;

import levelwright.rpgmaker.data.State;
import org.jspecify.annotations.Nullable;

/**
 * A state that a battler has, and how long that will last. A battler's array of these is replaced and never changed, so a loop
 * over it may remove states.
 */
final class HeldState {
    static final HeldState[] NONE = {};

    final State state;
    int turns;
    int steps;

    HeldState(State state, int turns, int steps) {
        this.state = state;
        this.turns = turns;
        this.steps = steps;
    }

    HeldState copy() {
        return new HeldState(state, turns, steps);
    }

    static @Nullable HeldState find(HeldState[] all, int id) {
        for (HeldState held : all) {
            if (held.state.id() == id) {
                return held;
            }
        }
        return null;
    }

    /** They stay in the order of their ids. */
    HeldState[] addedTo(HeldState[] all) {
        HeldState[] more = new HeldState[all.length + 1];
        int place = all.length;
        for (int index = all.length - 1; index >= 0; index--) {
            place -= all[index].state.id() > state.id() ? 1 : 0;
            more[index < place ? index : index + 1] = all[index];
        }
        more[place] = this;
        return more;
    }

    HeldState[] removedFrom(HeldState[] all) {
        HeldState[] fewer = new HeldState[all.length - 1];
        int count = 0;
        for (HeldState held : all) {
            if (!held.equals(this)) {
                fewer[count++] = held;
            }
        }
        return fewer;
    }
}

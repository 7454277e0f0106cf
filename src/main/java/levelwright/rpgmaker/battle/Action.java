package levelwright.rpgmaker.battle;

import java.util.Arrays;
import levelwright.rpgmaker.data.Skill;
import org.jspecify.annotations.Nullable;

/**
 * What a battler has chosen to do.
 *
 * @param skill null if it idles
 * @param target null if one is drawn when the action runs
 */
record Action(@Nullable Skill skill, @Nullable Battler target) {
    static final Action IDLE = new Action(null, null);

    /** MZ lets any skill replace Attack, even one that is not aimed at a foe. */
    static Action attack(Battler user, @Nullable Battler foe) {
        Skill skill = user.attack();
        return new Action(skill, skill != null && skill.scope().isForFoes() ? foe : null);
    }

    /** The actions that a battler has yet to take, in order. A fight fills and empties it in every round, where a list would be slow. */
    static final class Queue {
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
}

package levelwright.rpgmaker.battle;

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
}

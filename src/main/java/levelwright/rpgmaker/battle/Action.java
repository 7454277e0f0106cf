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

    /** MZ lets any skill replace Attack, even one that is not aimed at a foe. */
    static Action attack(Battler user, @Nullable Battler foe) {
        Skill skill = user.attack();
        return new Action(skill, skill != null && skill.scope().isForFoes() ? foe : null);
    }
}

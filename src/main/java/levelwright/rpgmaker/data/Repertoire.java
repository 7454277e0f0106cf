package levelwright.rpgmaker.data;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/**
 * An actor's skills, sorted out once so that a fight need not. The caller must not change the arrays.
 */
public final class Repertoire {
    /** Auto battle may use any of them. */
    public final Skill[] all;

    /** A person can choose only the skills of the types in the actor's menu. */
    public final Skill[] inMenu;

    /** Those in the menu that take HP from foes, and from nobody else. */
    public final Skill[] attacks;

    /** Those in the menu that give HP to living allies. */
    public final Skill[] heals;

    /** Whether we can follow every formula. */
    public final boolean isKnown;

    Repertoire(List<Skill> skills, Traits traits) {
        all = skills.toArray(new Skill[0]);
        inMenu = only(
                all,
                skill -> skill.cost() instanceof Skill.Points cost
                        && traits.has(Trait.ADD_SKILL_TYPE, cost.skillType()));
        attacks = only(inMenu, skill -> skill.harms() && skill.scope() != Skill.Scope.EVERYBODY);
        heals = only(inMenu, Skill::heals);
        isKnown = only(all, Skill::isKnown).length == all.length;
    }

    private static Skill[] only(Skill[] skills, Predicate<Skill> isWanted) {
        Skill[] wanted = new Skill[skills.length];
        int count = 0;
        for (Skill skill : skills) {
            if (isWanted.test(skill)) {
                wanted[count++] = skill;
            }
        }
        return Arrays.copyOf(wanted, count);
    }
}

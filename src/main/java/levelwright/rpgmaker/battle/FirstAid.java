package levelwright.rpgmaker.battle;

import java.util.function.Function;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.State;
import levelwright.rpgmaker.data.Stats;
import org.jspecify.annotations.Nullable;

/** What a player does from the menu between fights. */
public final class FirstAid {
    /** Skills heal an actor up to this share of its Max HP. */
    private static final double BY_SKILL = 0.7;

    private static final double BY_ITEM = 0.5;
    private static final int MAX_HEALS_EACH = 10;

    private final Sides sides;

    public FirstAid(Game game, Battler[] party, Bag bag, Dice dice) {
        sides = new Sides(game, party, new Battler[0], bag, dice, null);
    }

    /** Revives, cures and heals, as far as the party's skills and items go. */
    public void treat() {
        for (Battler patient : sides.party) {
            for (HeldState held : patient.states()) {
                State state = held.state;
                if (state.id() == State.DEATH || state.isHarmful()) {
                    use(patient, user -> Remedies.cure(sides, user, patient, state.id()));
                }
            }
            int heals = 0;
            while (heals < MAX_HEALS_EACH && (heal(patient, BY_SKILL, false) || heal(patient, BY_ITEM, true))) {
                heals++;
            }
        }
    }

    /** The HP that an item is expected to give the party's leader. */
    public double healingOf(Skill item) {
        return Remedies.healing(sides, sides.party[0], item, sides.party[0]);
    }

    /** Whether it is dead, or has a harmful state that does not wear off. */
    public static boolean needsACure(Battler actor) {
        for (HeldState held : actor.states()) {
            State state = held.state;
            if (state.id() == State.DEATH
                    || (state.isHarmful() && state.timing() != State.AFTER_ROUND && state.steps() == 0)) {
                return true;
            }
        }
        return false;
    }

    private boolean heal(Battler patient, double upTo, boolean mayUseItems) {
        return patient.isAlive()
                && patient.hp < upTo * patient.stat(Stats.MAX_HP)
                && use(patient, user -> Remedies.heal(sides, user, patient, mayUseItems));
    }

    private boolean use(Battler patient, Function<Battler, @Nullable Skill> remedyOf) {
        for (Battler user : sides.party) {
            Skill remedy = user.restriction == 0 ? remedyOf.apply(user) : null;
            if (remedy != null) {
                return sides.perform(user, new Action(remedy, patient));
            }
        }
        return false;
    }
}

package levelwright.rpgmaker.battle;

import levelwright.rpgmaker.data.State;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Trait;

/** What happens to a battler without anybody's action: it regenerates, and its states and buffs run out. */
final class Upkeep {
    private Upkeep() {}

    static void startBattle(Battler battler) {
        battler.dress();
        if (!battler.traits.hasFlag(Trait.KEEPS_TP)) {
            battler.tp = battler.dice.below(25);
        }
    }

    /** After the last of its actions in a round. */
    static void endTurn(Battler battler) {
        battler.startAfresh();
        removeExpiredStates(battler, State.AFTER_ACTIONS);
        for (int stat = 0; battler.buffs != null && stat < Stats.COUNT; stat++) {
            if (battler.buffs.hasExpired(stat)) {
                battler.removeBuff(stat);
            }
        }
    }

    static void endRound(Battler battler) {
        battler.startAfresh();
        if (battler.traits.regenerates() && battler.isAlive()) {
            regenerate(battler);
        }
        battler.settleLifeAndDeath();
        for (HeldState held : battler.states()) {
            held.turns -= held.turns > 0 ? 1 : 0;
        }
        if (battler.buffs != null) {
            battler.buffs.countDown();
        }
        removeExpiredStates(battler, State.AFTER_ROUND);
    }

    private static void regenerate(Battler battler) {
        double change = Math.floor(battler.stat(Stats.MAX_HP) * battler.traits.extraRate(Stats.HP_REGENERATION));
        double mostLost = battler.game.rules().poisonKills() ? battler.hp : Math.max(battler.hp - 1, 0);
        battler.gainHp(Math.max(change, -mostLost));
        battler.gainMp(Math.floor(battler.stat(Stats.MAX_MP) * battler.traits.extraRate(Stats.MP_REGENERATION)));
        battler.gainTp(Math.floor(100 * battler.traits.extraRate(Stats.TP_REGENERATION)));
    }

    private static void removeExpiredStates(Battler battler, int timing) {
        for (HeldState held : battler.states()) {
            if (held.turns == 0 && held.state.timing() == timing) {
                battler.removeState(held.state.id());
            }
        }
    }

    /** HP, MP and death carry over. One who fled by a skill comes back last, and so keeps its buffs, as in the engine. */
    static void endBattle(Battler actor) {
        actor.startAfresh();
        for (HeldState held : actor.states()) {
            if (held.state.endsWithBattle()) {
                actor.removeState(held.state.id());
            }
        }
        actor.removeAllBuffs();
        actor.actions.clear();
        actor.tp = actor.traits.hasFlag(Trait.KEEPS_TP) ? actor.tp : 0;
        actor.isHidden = false;
    }

    static void takeSteps(Battler actor, int steps) {
        for (HeldState held : actor.states()) {
            held.steps -= steps;
            if (held.state.steps() > 0 && held.steps <= 0) {
                actor.removeState(held.state.id());
            }
        }
    }
}

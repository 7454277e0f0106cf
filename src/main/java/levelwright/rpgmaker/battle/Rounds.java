package levelwright.rpgmaker.battle;

import java.util.stream.Stream;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;

/** A battle in rounds: MV's, and MZ's turn-based one. */
final class Rounds {
    private final Battle battle;
    private final Battler[] everybody;
    private final Battler[] order;
    private final double[] speeds;

    Rounds(Battle battle) {
        this.battle = battle;
        everybody = battle.sides.everybody();
        order = everybody.clone();
        speeds = new double[everybody.length];
    }

    void play() {
        while (!battle.isOver()) {
            choose();
            if (battle.isOver() || ++battle.round == Battle.MAX_ROUNDS) {
                return;
            }
            int acting = sortBySpeed();
            for (int index = 0; index < acting && !battle.isOver(); index++) {
                takeTurn(order[index]);
            }
            if (battle.isOver()) {
                return;
            }
            for (Battler battler : everybody) {
                Upkeep.endRound(battler);
            }
            battle.advantage = Battle.Advantage.NONE;
            battle.endRoundInLog();
        }
    }

    /** All choose before anybody moves. A party that fails to escape loses its actions. */
    private void choose() {
        battle.forgetPlans();
        boolean flees = battle.isFleeing
                && battle.advantage != Battle.Advantage.TROOP
                && Stream.of(battle.sides.party).anyMatch(Battle::canCallEscape);
        if (flees) {
            battle.tryToEscape();
        }
        int turn = battle.game.engine() == Engine.MV ? battle.round : battle.round + 1;
        for (Battler battler : everybody) {
            if (flees && battler.isActor) {
                battler.actions.clear();
            } else {
                battle.chooseActions(battler, turn);
            }
        }
    }

    /** The fastest goes first, and ties go to the party. The side without the first strike is left out. Returns how many act. */
    private int sortBySpeed() {
        int count = 0;
        for (Battler battler : everybody) {
            if (battle.advantage == (battler.isActor ? Battle.Advantage.TROOP : Battle.Advantage.PARTY)) {
                continue;
            }
            double speed = speedOf(battler);
            int place = count++;
            for (; place > 0 && speeds[place - 1] < speed; place--) {
                order[place] = order[place - 1];
                speeds[place] = speeds[place - 1];
            }
            order[place] = battler;
            speeds[place] = speed;
        }
        return count;
    }

    /** That of its slowest action. With no action it is infinite, as in the engine, so a sleeper's turn comes first. */
    private double speedOf(Battler battler) {
        double agility = battler.stat(Stats.AGILITY);
        double least = Double.POSITIVE_INFINITY;
        for (int index = 0; index < battler.actions.size(); index++) {
            Skill skill = battler.actions.get(index).skill();
            double speed = agility + battle.dice.below(Math.floor(5 + agility / 4));
            if (skill != null) {
                speed += skill.speed() + (battler.isAttack(skill) ? battler.traits.attackSpeed() : 0);
            }
            least = Math.min(least, speed);
        }
        return least;
    }

    private void takeTurn(Battler battler) {
        if (!battler.isAlive()) {
            return;
        }
        while (!battler.actions.isEmpty()) {
            battle.act(battler);
            // MZ ends the turn of whoever struck the last blow, and MV does not.
            if (battle.isOver() && (battle.game.engine() == Engine.MV || !battler.actions.isEmpty())) {
                return;
            }
        }
        Upkeep.endTurn(battler);
    }
}

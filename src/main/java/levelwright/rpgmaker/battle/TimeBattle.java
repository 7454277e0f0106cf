package levelwright.rpgmaker.battle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import org.jspecify.annotations.Nullable;

/**
 * MZ's time battle, frame by frame. Each battler's gauge fills by its agility. When it is full, the battler ends its own round,
 * chooses, casts and acts. The player is taken to choose at once, and frames in which nothing happens are skipped.
 */
final class TimeBattle {
    private enum Phase {
        CHARGING,
        CHARGED,
        CASTING,
        READY,
        ACTING
    }

    private static final class Gauge {
        final Battler battler;
        Phase phase = Phase.CHARGING;
        double charge;
        double cast;
        /** One that cannot move has its turn each time that this fills. */
        double idle;

        int turns;
        boolean turnHasEnded;

        Gauge(Battler battler) {
            this.battler = battler;
        }
    }

    private final Battle battle;
    private final List<Gauge> gauges = new ArrayList<>();
    private final Deque<Gauge> queue = new ArrayDeque<>();
    /** A battler of this speed fills its gauge in {@link #frames}. */
    private final double partySpeed;

    private final int frames;
    private @Nullable Gauge subject;

    TimeBattle(Battle battle) {
        this.battle = battle;
        frames = battle.game.engine() == Engine.MZ_ACTIVE ? 240 : 60;
        double quickest = 0;
        for (Battler actor : battle.sides.party) {
            quickest = Math.max(quickest, actor.build().withGear(Stats.AGILITY));
        }
        partySpeed = Math.sqrt(quickest) + 1;
        addGauges(battle.sides.party, battle.advantage == Battle.Advantage.PARTY);
        addGauges(battle.sides.troop, battle.advantage == Battle.Advantage.TROOP);
    }

    private void addGauges(Battler[] side, boolean hasAdvantage) {
        for (Battler battler : side) {
            Gauge gauge = new Gauge(battler);
            battler.wasInterrupted = false;
            if (battler.restriction == 0) {
                gauge.charge = hasAdvantage ? 1 : 0.5 * battle.dice.getAsDouble() * speedOf(battler) / partySpeed;
            }
            gauges.add(gauge);
        }
    }

    void play() {
        while (!battle.isOver() && battle.round < Battle.MAX_ROUNDS) {
            double passed = subject == null && queue.isEmpty() ? framesToNextEvent() : 1;
            for (Gauge gauge : gauges) {
                fill(gauge, passed);
            }
            for (Gauge gauge : gauges) {
                advance(gauge);
            }
            if (!battle.isOver()) {
                actOnce();
            }
        }
    }

    private static double speedOf(Battler battler) {
        return Math.sqrt(battler.stat(Stats.AGILITY)) + 1;
    }

    private double fillPerFrame(Battler battler) {
        return speedOf(battler) / partySpeed / frames;
    }

    private double framesToNextEvent() {
        double soonest = Double.POSITIVE_INFINITY;
        for (Gauge gauge : gauges) {
            if (gauge.battler.isAlive()) {
                double left = gauge.turnHasEnded
                        ? 0
                        : !gauge.battler.canMove()
                                ? 1 - gauge.idle
                                : gauge.phase == Phase.CHARGING
                                        ? 1 - gauge.charge
                                        : gauge.phase == Phase.CASTING ? castTime(gauge.battler) - gauge.cast : 0;
                soonest = Math.min(soonest, left / fillPerFrame(gauge.battler));
            }
        }
        return Math.max(1, Math.ceil(soonest));
    }

    private void fill(Gauge gauge, double passed) {
        Battler battler = gauge.battler;
        if (!battler.isAlive()) {
            return;
        }
        double gain = passed * fillPerFrame(battler);
        if (!battler.canMove()) {
            gauge.idle += gain;
        } else if (gauge.phase == Phase.CHARGING) {
            gauge.charge += gain;
            if (gauge.charge >= 1) {
                gauge.charge = 1;
                gauge.phase = Phase.CHARGED;
                gauge.turnHasEnded = true;
                gauge.idle = 0;
            }
        } else if (gauge.phase == Phase.CASTING) {
            gauge.cast += gain;
            gauge.phase = gauge.cast >= castTime(battler) ? Phase.READY : Phase.CASTING;
        }
    }

    /** In gauges. Only a skill with a negative speed takes any. */
    private double castTime(Battler battler) {
        double delay = 0;
        for (Action action : battler.actions) {
            Skill skill = action.skill();
            delay += skill != null && skill.speed() < 0 && battle.sides.canUse(battler, skill) ? -skill.speed() : 0;
        }
        return delay == 0 ? 0 : Math.sqrt(delay) / speedOf(battler);
    }

    private void advance(Gauge gauge) {
        if (gauge.turnHasEnded) {
            startTurn(gauge);
        } else if (gauge.phase == Phase.READY) {
            gauge.phase = Phase.ACTING;
            queue.add(gauge);
        } else if (gauge.idle >= 1) {
            gauge.battler.afterItsActions();
            gauge.turnHasEnded = true;
            gauge.idle = 0;
        }
    }

    private void startTurn(Gauge gauge) {
        Battler battler = gauge.battler;
        battler.onRoundEnd();
        emptyInterruptedGauges();
        gauge.turnHasEnded = false;
        gauge.turns++;
        gauge.idle = 0;
        if (!battler.build().isActor() && gauge.turns > battle.round) {
            if (battle.round > 0) {
                battle.endRoundInLog();
            }
            battle.round++;
            battle.advantage = Battle.Advantage.NONE;
        }
        if (!battler.actions.isEmpty()) {
            return;
        }
        if (battle.isFleeing && battler.build().isActor() && gauge.phase == Phase.CHARGED) {
            flee();
            return;
        }
        // An actor who has just woken gets no menu until its gauge is full.
        if (gauge.phase == Phase.CHARGED || !battle.takesCommands(battler)) {
            battle.forgetPlans();
            battle.chooseActions(battler, gauge.turns);
        }
        gauge.phase = Phase.CASTING;
        gauge.cast = 0;
    }

    /** A failure sets the whole party back by one gauge. */
    private void flee() {
        battle.tryToEscape();
        for (Gauge gauge : gauges) {
            if (gauge.battler.build().isActor()) {
                gauge.phase = Phase.CHARGING;
                gauge.charge -= 1;
                gauge.battler.actions.clear();
            }
        }
    }

    /** Time stands still during an action. */
    private void actOnce() {
        while (subject == null && !queue.isEmpty()) {
            Gauge next = queue.remove();
            subject = next.battler.isAlive() ? next : null;
        }
        Gauge gauge = subject;
        if (gauge == null) {
            return;
        }
        Battler battler = gauge.battler;
        if (battler.actions.isEmpty() || (battle.act(battler) && battler.actions.isEmpty())) {
            battler.afterItsActions();
            gauge.phase = Phase.CHARGING;
            gauge.charge = 0;
            subject = null;
        }
        emptyInterruptedGauges();
    }

    private void emptyInterruptedGauges() {
        for (Gauge gauge : gauges) {
            if (gauge.battler.wasInterrupted) {
                gauge.battler.wasInterrupted = false;
                gauge.phase = Phase.CHARGING;
                gauge.charge = 0;
            }
        }
    }
}

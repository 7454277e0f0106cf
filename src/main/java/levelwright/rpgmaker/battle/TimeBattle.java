package levelwright.rpgmaker.battle;

import java.util.ArrayDeque;
import java.util.Deque;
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

        /** What each of the three gains in a frame. */
        double rate;
        /** The agility that the rate is for. */
        double agility = Double.NaN;

        int turns;
        boolean turnHasEnded;

        Gauge(Battler battler) {
            this.battler = battler;
        }
    }

    /** An enemy whose gauge is emptied again and again has no turns, so the rounds alone would not end every fight. */
    private static final int MAX_TURNS = 100 * Battle.MAX_ROUNDS;

    /** A longer wait comes only from absurd agilities, and is not added up frame by frame. */
    private static final int MAX_FRAMES_ADDED = 10_000;

    private final Battle battle;
    private final Gauge[] gauges;
    private final Deque<Gauge> queue = new ArrayDeque<>();

    /** The frames in which the party's quickest fills a gauge. */
    private final int frames;

    private @Nullable Gauge subject;

    /** An actor's gauge has filled in this frame, and their menu is about to open. */
    private boolean awaitsCommand;

    private boolean triesToEscape;
    private int mostTurns;
    private double ratedAgainst;

    TimeBattle(Battle battle) {
        this.battle = battle;
        frames = battle.game.engine() == Engine.MZ_ACTIVE ? 240 : 60;
        Battler[] everybody = battle.sides.everybody();
        gauges = new Gauge[everybody.length];
        double partySpeed = speedAt(quickestOfParty());
        for (int index = 0; index < gauges.length; index++) {
            Battler battler = everybody[index];
            gauges[index] = new Gauge(battler);
            battler.wasInterrupted = false;
            if (battler.restriction == 0) {
                boolean hasAdvantage =
                        battle.advantage == (battler.isActor ? Battle.Advantage.PARTY : Battle.Advantage.TROOP);
                gauges[index].charge =
                        hasAdvantage ? 1 : speedOf(battler) / partySpeed * battle.dice.getAsDouble() * 0.5;
            }
        }
    }

    void play() {
        while (!battle.isOver() && battle.round < Battle.MAX_ROUNDS && mostTurns < MAX_TURNS) {
            updateRates();
            int passed = subject == null && queue.isEmpty() ? framesToNextEvent() : 1;
            awaitsCommand = false;
            for (Gauge gauge : gauges) {
                fill(gauge, passed);
            }
            for (Gauge gauge : gauges) {
                advance(gauge);
            }
            if (triesToEscape) {
                flee();
            }
            if (!battle.hasFled) {
                actOnce();
            }
        }
    }

    /** Agilities seldom change, and a square root for everybody at every event would slow the whole fight. */
    private void updateRates() {
        double quickest = quickestOfParty();
        for (Gauge gauge : gauges) {
            if (quickest != ratedAgainst || gauge.agility != gauge.battler.stat(Stats.AGILITY)) {
                gauge.agility = gauge.battler.stat(Stats.AGILITY);
                gauge.rate = speedOf(gauge.battler) / speedAt(quickest) / frames;
            }
        }
        ratedAgainst = quickest;
    }

    private static double speedAt(double agility) {
        return Math.sqrt(agility) + 1;
    }

    private static double speedOf(Battler battler) {
        return speedAt(battler.stat(Stats.AGILITY));
    }

    /** The highest agility, before rates and buffs. */
    private double quickestOfParty() {
        double quickest = 0;
        for (Battler actor : battle.sides.party) {
            if (!actor.isHidden && actor.plainStat(Stats.AGILITY) > quickest) {
                quickest = actor.plainStat(Stats.AGILITY);
            }
        }
        return quickest;
    }

    /** It may be a frame too few, and is never too many. */
    private int framesToNextEvent() {
        double soonest = Integer.MAX_VALUE;
        for (Gauge gauge : gauges) {
            double away = gauge.battler.isAlive() ? leftToFill(gauge) / gauge.rate : soonest;
            soonest = away < soonest ? away : soonest;
        }
        return Math.max(1, (int) Math.ceil(soonest - 1e-6));
    }

    private double leftToFill(Gauge gauge) {
        if (gauge.turnHasEnded) {
            return 0;
        }
        if (!gauge.battler.canMove()) {
            return 1 - gauge.idle;
        }
        if (gauge.phase == Phase.CHARGING) {
            return 1 - gauge.charge;
        }
        return gauge.phase == Phase.CASTING ? castTime(gauge.battler) - gauge.cast : 0;
    }

    private void fill(Gauge gauge, int passed) {
        Battler battler = gauge.battler;
        if (!battler.isAlive()) {
            return;
        }
        if (!battler.canMove()) {
            gauge.idle = filled(gauge.idle, gauge.rate, passed);
        } else if (gauge.phase == Phase.CHARGING) {
            gauge.charge = Math.min(1, filled(gauge.charge, gauge.rate, passed));
            // In wait mode, nobody else becomes ready while a menu is due.
            if (gauge.charge == 1 && !(awaitsCommand && battle.game.engine() == Engine.MZ_WAIT)) {
                gauge.phase = Phase.CHARGED;
                gauge.turnHasEnded = true;
                gauge.idle = 0;
                awaitsCommand |= battle.takesCommands(battler);
            }
        } else if (gauge.phase == Phase.CASTING) {
            gauge.cast = filled(gauge.cast, gauge.rate, passed);
            gauge.phase = gauge.cast >= castTime(battler) ? Phase.READY : Phase.CASTING;
        }
    }

    /** Added frame by frame on purpose: the game's sum of 240 times 1/240 is just short of 1, which costs the quickest a frame. */
    private static double filled(double from, double rate, int passed) {
        if (passed > MAX_FRAMES_ADDED) {
            return from + passed * rate;
        }
        double filled = from;
        for (int frame = 0; frame < passed; frame++) {
            filled += rate;
        }
        return filled;
    }

    /** In gauges. Only a skill with a negative speed takes any. */
    private double castTime(Battler battler) {
        double delay = 0;
        for (int index = 0; index < battler.actions.size(); index++) {
            Skill skill = battler.actions.get(index).skill();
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
            Upkeep.endTurn(gauge.battler);
            gauge.turnHasEnded = true;
            gauge.idle = 0;
        }
    }

    private void startTurn(Gauge gauge) {
        Battler battler = gauge.battler;
        Upkeep.endRound(battler);
        emptyInterruptedGauges();
        gauge.turnHasEnded = false;
        mostTurns = Math.max(mostTurns, ++gauge.turns);
        gauge.idle = 0;
        if (!battler.isActor && gauge.turns > battle.round) {
            if (battle.round > 0) {
                battle.endRoundInLog();
            }
            battle.round++;
            battle.advantage = Battle.Advantage.NONE;
        }
        if (!battler.actions.isEmpty()) {
            return;
        }
        if (battle.isFleeing && gauge.phase == Phase.CHARGED && Battle.canCallEscape(battler)) {
            triesToEscape = true;
            return;
        }
        if (gauge.phase != Phase.CHARGED && battle.takesCommands(battler)) {
            // An actor who has just woken gets no menu, and loses this turn.
            battler.actions.add(Action.IDLE);
        } else {
            if (battler.isActor) {
                battle.forgetPlans();
            }
            battle.chooseActions(battler, gauge.turns);
        }
        gauge.phase = Phase.CASTING;
        gauge.cast = 0;
    }

    /** A failure sets the whole party back by one gauge. */
    private void flee() {
        triesToEscape = false;
        battle.tryToEscape();
        for (Gauge gauge : gauges) {
            if (gauge.battler.isActor) {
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
            Upkeep.endTurn(battler);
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

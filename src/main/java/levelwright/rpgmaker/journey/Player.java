package levelwright.rpgmaker.journey;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import levelwright.rpgmaker.battle.Battle;
import levelwright.rpgmaker.battle.Battler;
import levelwright.rpgmaker.battle.Dice;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Trait;
import levelwright.rpgmaker.data.Troop;
import org.jspecify.annotations.Nullable;

/**
 * One person playing the game from start to end. They heal after each fight, go back to the last inn when they are worn out, and
 * shop whenever they arrive or rest. After a wipe-out they reload their last rest, grind a little, and try again.
 */
final class Player {
    /** Below these shares of their HP or MP, they go back to the inn. */
    private static final double WORN_OUT_HP = 0.5;

    private static final double WORN_OUT_MP = 0.2;
    /** The same before an event's fight, which they see coming. */
    private static final double READY_HP = 0.9;

    private static final double READY_MP = 0.6;
    private static final int STEPS_PER_ROUND = 20;

    /** A saved game. {@code progress} is the steps or the fights that were done of that leg. */
    private record Save(Party party, int leg, int progress) {}

    private final Route route;
    private final Habits habits;
    private final Dice dice;
    private final boolean takesNotes;
    private final Playthrough record;

    private Party party;
    private Save save;
    private int at;
    private int progress;
    private double seconds;
    private int stepsSinceRound;
    private int highestLevel;

    /** The leg at which they were last wiped out, and the fights that they mean to have before they try it again. */
    private int failedAt = -1;

    private int trainingLeft;
    private boolean isTraining;
    // The last fight's troop, and the party's shares of HP and MP as that began.
    private @Nullable Troop lastFought;
    private double hpBefore;
    private double mpBefore;

    private @Nullable Troop obstacle;
    private int failures;
    private @Nullable Save lastReloaded;

    Player(Route route, long seed, boolean takesNotes) {
        this.route = route;
        this.takesNotes = takesNotes;
        habits = route.habits;
        dice = new Dice(seed);
        record = new Playthrough(route);

        party = new Party(route, dice);
        save = new Save(new Party(party), 0, 0);
    }

    Playthrough play() {
        noteLevel();
        try {
            while (at < route.legs.size() && record.gaveUpAt == null) {
                takeOneStep(route.legs.get(at));
            }
        } catch (UnknownFight e) {
            record.unknownFight = e;
            notePassage(route.legs.get(at).stage());
        }
        return record;
    }

    /** At most one fight. */
    private void takeOneStep(Route.Leg leg) {
        Area area = route.areaOf(leg.stage());
        Area training = leg.training();
        isTraining = at == failedAt && trainingLeft > 0 && training != null;
        if (isTraining) {
            trainingLeft--;
            seekFight(requireNonNull(training));
            noteLevel();
            return;
        }
        switch (leg.kind()) {
            case ARRIVE -> arrive(route.stages.get(leg.stage()), leg.gifts());
            case WALK -> walk(leg, area);
            case CHESTS -> {
                leg.gifts().stream()
                        .filter(gift -> dice.happens(habits.treasure()))
                        .forEach(party::receive);
                moveOn();
            }
            case GRIND -> {
                if (progress++ < leg.amount()) {
                    seekFight(area);
                } else {
                    moveOn();
                }
            }
            case FIGHT -> meet(requireNonNull(leg.fight()));
            case LEAVE -> {
                leg.gifts().forEach(party::receive);
                notePassage(leg.stage());
                route.stages.get(leg.stage()).leaves().forEach(party::leave);
                moveOn();
            }
        }
        noteLevel();
    }

    private void moveOn() {
        at++;
        progress = 0;
    }

    private void arrive(Stage stage, List<GameMap.Gift> welcome) {
        seconds += habits.seconds().stage();
        stage.joins().forEach(party::join);
        welcome.forEach(party::receive);
        moveOn();
        if (!isFresh(READY_HP, READY_MP)
                && stage.maps().stream().anyMatch(map -> map.innPrice().isPresent())) {
            rest();
        }
        shopAndSave();
    }

    private void walk(Route.Leg leg, Area area) {
        Battler[] fighters = party.fighters();
        int left = leg.amount() - progress;
        Area.Meeting next = area.hasFights() && !Battle.hasAbility(fighters, Trait.NO_ENCOUNTERS)
                ? area.next(dice, Battle.hasAbility(fighters, Trait.HALF_ENCOUNTERS))
                : null;
        if (next == null || next.steps() > left) {
            takeSteps(left);
            // Poison may have killed them on the way.
            if (lastFought != null && party.shareLeft(Stats.MAX_HP) == 0) {
                reload(lastFought);
            } else {
                moveOn();
            }
            return;
        }
        takeSteps(next.steps());
        progress += next.steps();
        encounter(next.troop(), dice.happens(habits.fleeing()));
    }

    private void seekFight(Area area) {
        Area.Meeting next = area.next(dice, Battle.hasAbility(party.fighters(), Trait.HALF_ENCOUNTERS));
        takeSteps(next.steps());
        encounter(next.troop(), false);
    }

    private void takeSteps(int steps) {
        seconds += steps * habits.seconds().step();
        stepsSinceRound += steps;
        for (Battler fighter : party.fighters()) {
            fighter.walk(steps, stepsSinceRound / STEPS_PER_ROUND);
        }
        stepsSinceRound %= STEPS_PER_ROUND;
    }

    private void encounter(Troop troop, boolean flees) {
        Battle battle = begin(troop);
        Battle.Result result = end(battle, battle.fightAsEncounter(flees));
        // From a random fight that gets nowhere, they run.
        if (result == Battle.Result.LOST) {
            reload(troop);
        } else {
            recover();
        }
    }

    private void meet(GameMap.Fight fight) {
        if (!isFresh(READY_HP, READY_MP)) {
            rest();
        }
        shopAndSave();
        Battle battle = begin(fight.troop());
        Battle.Result result = end(battle, battle.fight());
        if (result != Battle.Result.WON && !fight.mayBeLost()) {
            reload(fight.troop());
            return;
        }
        if (result == Battle.Result.LOST) {
            Stream.of(party.fighters()).forEach(Battler::revive);
        }
        moveOn();
        recover();
    }

    private Battle begin(Troop troop) {
        lastFought = troop;
        hpBefore = party.shareLeft(Stats.MAX_HP);
        mpBefore = party.shareLeft(Stats.MAX_MP);
        if (takesNotes && party.fighters().length > 0) {
            record.levelsOnMeeting.putIfAbsent(troop.id(), party.level());
            record.kitsByLevel.computeIfAbsent(party.level(), level -> party.kit());
        }
        return new Battle(route.game, party.fighters(), party.bag, troop, habits.policy(), dice, null);
    }

    private Battle.Result end(Battle battle, Battle.Result result) {
        record.fights[stage()]++;
        seconds += habits.seconds().fight()
                + battle.actionsTaken() * habits.seconds().action();
        if (result == Battle.Result.WON) {
            party.collect(battle.killed());
        }
        return result;
    }

    private int stage() {
        return route.legs.get(at).stage();
    }

    private boolean isFresh(double hp, double mp) {
        return party.shareLeft(Stats.MAX_HP) >= hp && party.shareLeft(Stats.MAX_MP) >= mp && !party.needsACure();
    }

    private void recover() {
        party.firstAid().treat();
        if (!isFresh(WORN_OUT_HP, WORN_OUT_MP) && rest()) {
            shopAndSave();
        }
    }

    /** False if they know no inn, or cannot pay for it. The way there and back brings no fights. */
    private boolean rest() {
        OptionalDouble price = route.innPriceAt(stage());
        if (price.isEmpty() || price.getAsDouble() > party.gold) {
            return false;
        }
        party.gold -= price.getAsDouble();
        party.recoverAll();

        seconds += habits.seconds().rest();
        return true;
    }

    /** Nobody saves a game that they could not go on from. */
    private void shopAndSave() {
        route.surroundings
                .get(stage())
                .shops()
                .visit(party, habits, route.innPriceAt(stage()).orElse(0));
        if (takesNotes) {
            record.kitsByLevel.put(party.level(), party.kit());
        }
        if (isFresh(WORN_OUT_HP, 0)) {
            save = new Save(new Party(party), at, progress);
        }
    }

    /** The time that they lost stays lost. They give up after so many wipe-outs with no new ground saved. */
    private void reload(Troop winner) {
        if (record.wipeOuts[stage()]++ == 0) {
            record.firstDefeats[stage()] = new Playthrough.Defeat(winner, party.level(), hpBefore, mpBefore);
        }
        boolean gotFurther =
                lastReloaded == null || lastReloaded.leg() != save.leg() || lastReloaded.progress() != save.progress();
        failures = gotFurther ? 1 : failures + 1;
        // A defeat in training is not what keeps them here.
        obstacle = obstacle == null || !isTraining ? winner : obstacle;
        if (failures >= habits.tries()) {
            record.gaveUpAt = obstacle;
            notePassage(stage());
            return;
        }
        failedAt = Math.max(failedAt, at);
        trainingLeft = habits.grindingAfterWipe();
        lastReloaded = save;
        party = new Party(save.party());
        at = save.leg();
        progress = save.progress();
        while (highestLevel > party.level()) {
            record.hoursToLevel[highestLevel--] = Double.POSITIVE_INFINITY;
        }
    }

    private void noteLevel() {
        for (int level = party.level(); highestLevel < level; ) {
            record.hoursToLevel[++highestLevel] = seconds / 3600;
        }
    }

    /** It replaces what they noted of this stage and any later one before a reload. */
    private void notePassage(int stage) {
        record.passages.subList(stage, record.passages.size()).clear();
        record.passages.add(new Playthrough.Passage(
                party.level(), party.gold, seconds / 3600, record.fights[stage], record.wipeOuts[stage]));
        if (takesNotes) {
            record.kitsOnLeaving.subList(stage, record.kitsOnLeaving.size()).clear();
            record.kitsOnLeaving.add(party.kit());
        }
    }
}

package levelwright.rulesets.learning.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One character's days under the routine. Its dice depend only on the seed and its number. */
public final class SimulatedCharacter {
    /** A day's actions, each task's spread evenly through it, with the minute at which each ends. */
    public static final class Day {
        private final List<ConfiguredActivity> configuredActivities;
        private final int[] order;
        private final double minutes;
        private final double[] ends;

        public Day(CharacterSetup setup) {
            List<ConfiguredActivity> routine = setup.routine();
            configuredActivities = Stream.concat(
                            routine.stream(),
                            setup.configuredActivities().stream()
                                    .filter(configured -> configured.perDay() > 0
                                            && configured.activity().isQuest()))
                    .toList();
            record Turn(int task, double when) {}
            order = IntStream.range(0, routine.size())
                    .boxed()
                    .flatMap(task -> IntStream.range(0, routine.get(task).perDay())
                            .mapToObj(turn -> new Turn(
                                    task, (turn + 0.5) / routine.get(task).perDay())))
                    .sorted(Comparator.comparingDouble(Turn::when))
                    .mapToInt(Turn::task)
                    .toArray();
            minutes = CharacterSetup.minutesADay(routine);
            Optional<ConfiguredActivity> longestWalk = routine.stream()
                    .filter(configured -> configured.activity().isWalk())
                    .max(Comparator.comparingDouble(configured -> configured.perDay() * configured.minutes()));
            ends = Arrays.stream(order)
                    .mapToObj(routine::get)
                    .mapToDouble(configured -> !configured.activity().isWalk()
                                    || longestWalk.orElseThrow().equals(configured)
                            ? configured.minutes()
                            : 0)
                    .toArray();
            Arrays.parallelPrefix(ends, Double::sum);
        }
    }

    private final CharacterSetup setup;
    private final Day day;
    private final Merc merc;
    private final SplittableRandom dice;
    private final IntSupplier draws;
    private final List<List<Award>> awards = new ArrayList<>();
    private final int[] awardedAt;
    private final int[] perMille;
    private final byte[] values;
    private final double[] levelHours = new double[Stat.LEVEL.highest() + 1];
    private int level;

    private SimulatedCharacter(CharacterSetup setup, Day day, int days, long seed, int number) {
        this.setup = setup;
        this.day = day;
        merc = new Merc(setup.rules(), setup.stats());
        dice = new SplittableRandom(new SplittableRandom((seed << 32) + number).nextLong());
        draws = () -> (int) (((dice.nextLong() >>> 32) * 100) >>> 32);
        day.configuredActivities.forEach(configured -> awards.add(configured.awards(setup.rules(), merc::value)));
        awardedAt = day.configuredActivities.stream()
                .mapToInt(configured -> configured.followsCharacter() ? 0 : Integer.MAX_VALUE)
                .toArray();
        perMille = day.configuredActivities.stream()
                .mapToInt(ConfiguredActivity::perMille)
                .toArray();
        values = new byte[days * Stat.ALL.size()];
        level = merc.value(Stat.LEVEL);
        Arrays.fill(levelHours, level + 1, levelHours.length, Double.POSITIVE_INFINITY);
    }

    public static SimulatedCharacter lived(CharacterSetup setup, Day day, int days, long seed, int number) {
        SimulatedCharacter simulated = new SimulatedCharacter(setup, day, days, seed, number);
        simulated.live(days);
        return simulated;
    }

    /** At the end of a day, counted from 0. */
    public int value(int dayIndex, Stat stat) {
        return values[dayIndex * Stat.ALL.size() + stat.index()];
    }

    /** The hours of activity after which it had this level; infinite if it never did. */
    public double hoursTo(int wanted) {
        return levelHours[wanted];
    }

    private void live(int days) {
        double clock = 0;
        for (int today = 0; today < days; today++) {
            for (int turn = 0; turn < day.order.length; turn++) {
                act(day.order[turn], clock + day.ends[turn]);
            }
            clock += day.minutes;
            for (int task = 0; task < day.configuredActivities.size(); task++) {
                if (day.configuredActivities.get(task).onDay() == today + 1) {
                    clock += day.configuredActivities.get(task).minutes();
                    act(task, clock);
                }
            }
            for (Stat stat : Stat.ALL) {
                values[today * Stat.ALL.size() + stat.index()] = (byte) merc.value(stat);
            }
        }
    }

    private void act(int task, double minute) {
        if (perMille[task] < 1000 && dice.nextInt(1000) >= perMille[task]) {
            return;
        }
        if (awardedAt[task] < merc.points()) {
            awards.set(task, day.configuredActivities.get(task).awards(setup.rules(), merc::value));
            awardedAt[task] = merc.points();
        }
        for (Award award : awards.get(task)) {
            merc.receive(award.stat(), award.chances(), award.type(), draws);
        }
        while (level < merc.value(Stat.LEVEL)) {
            levelHours[++level] = minute / 60;
        }
    }
}

package levelwright.rulesets.learning.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import levelwright.simulation.RandomStreams;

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
            record Action(int activity, double when) {}
            List<Action> actions = new ArrayList<>();
            for (int activity = 0; activity < routine.size(); activity++) {
                int times = routine.get(activity).perDay();
                for (int action = 0; action < times; action++) {
                    actions.add(new Action(activity, (action + 0.5) / times));
                }
            }
            actions.sort(Comparator.comparingDouble(Action::when));
            order = actions.stream().mapToInt(Action::activity).toArray();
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
    private final SplittableRandom random;
    private final IntSupplier draws;
    private final List<List<Award>> awards = new ArrayList<>();
    private final int[] awardedAt;
    private final int[] perMille;
    private final byte[] values;
    private final double[] levelHours = new double[Stat.LEVEL.highest() + 1];
    private int level;

    /** Plays all the days at once. */
    public SimulatedCharacter(CharacterSetup setup, Day day, int days, long seed, int number) {
        this.setup = setup;
        this.day = day;
        merc = new Merc(setup.rules(), setup.stats());
        random = RandomStreams.of(seed, number);
        draws = () -> (int) (((random.nextLong() >>> 32) * 100) >>> 32);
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
        runDays(days);
    }

    /** At the end of a day, counted from 0. */
    public int value(int dayIndex, Stat stat) {
        return values[dayIndex * Stat.ALL.size() + stat.index()];
    }

    /** The hours of activity after which it had this level; infinite if it never did. */
    public double hoursTo(int wanted) {
        return levelHours[wanted];
    }

    private void runDays(int days) {
        double clock = 0;
        for (int today = 0; today < days; today++) {
            for (int action = 0; action < day.order.length; action++) {
                act(day.order[action], clock + day.ends[action]);
            }
            clock += day.minutes;
            for (int activity = 0; activity < day.configuredActivities.size(); activity++) {
                if (day.configuredActivities.get(activity).onDay() == today + 1) {
                    clock += day.configuredActivities.get(activity).minutes();
                    act(activity, clock);
                }
            }
            for (Stat stat : Stat.ALL) {
                values[today * Stat.ALL.size() + stat.index()] = (byte) merc.value(stat);
            }
        }
    }

    private void act(int activity, double minute) {
        if (perMille[activity] < 1000 && random.nextInt(1000) >= perMille[activity]) {
            return;
        }
        if (awardedAt[activity] < merc.increases()) {
            awards.set(activity, day.configuredActivities.get(activity).awards(setup.rules(), merc::value));
            awardedAt[activity] = merc.increases();
        }
        for (Award award : awards.get(activity)) {
            merc.receive(award.stat(), award.chances(), award.type(), draws);
        }
        while (level < merc.value(Stat.LEVEL)) {
            levelHours[++level] = minute / 60;
        }
    }
}

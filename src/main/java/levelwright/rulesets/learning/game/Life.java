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
public final class Life {
    /** A day's actions, each task's spread evenly through it, with the minute at which each ends. */
    public static final class Day {
        private final List<Task> tasks;
        private final int[] order;
        private final double minutes;
        private final double[] ends;

        public Day(Career career) {
            List<Task> routine = career.routine();
            tasks = Stream.concat(
                            routine.stream(),
                            career.tasks().stream()
                                    .filter(task ->
                                            task.perDay() > 0 && task.activity().isQuest()))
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
            minutes = Career.minutesADay(routine);
            Optional<Task> longestWalk = routine.stream()
                    .filter(task -> task.activity().isWalk())
                    .max(Comparator.comparingDouble(task -> task.perDay() * task.minutes()));
            ends = Arrays.stream(order)
                    .mapToObj(routine::get)
                    .mapToDouble(task -> !task.activity().isWalk()
                                    || longestWalk.orElseThrow().equals(task)
                            ? task.minutes()
                            : 0)
                    .toArray();
            Arrays.parallelPrefix(ends, Double::sum);
        }
    }

    private final Career career;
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

    private Life(Career career, Day day, int days, long seed, int number) {
        this.career = career;
        this.day = day;
        merc = new Merc(career.rules(), career.stats());
        dice = new SplittableRandom(new SplittableRandom((seed << 32) + number).nextLong());
        draws = () -> (int) (((dice.nextLong() >>> 32) * 100) >>> 32);
        day.tasks.forEach(task -> awards.add(task.awards(career.rules(), merc::value)));
        awardedAt = day.tasks.stream()
                .mapToInt(task -> task.followsCharacter() ? 0 : Integer.MAX_VALUE)
                .toArray();
        perMille = day.tasks.stream().mapToInt(Task::perMille).toArray();
        values = new byte[days * Stat.ALL.size()];
        level = merc.value(Stat.LEVEL);
        Arrays.fill(levelHours, level + 1, levelHours.length, Double.POSITIVE_INFINITY);
    }

    public static Life lived(Career career, Day day, int days, long seed, int number) {
        Life life = new Life(career, day, days, seed, number);
        life.live(days);
        return life;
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
            for (int task = 0; task < day.tasks.size(); task++) {
                if (day.tasks.get(task).onDay() == today + 1) {
                    clock += day.tasks.get(task).minutes();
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
            awards.set(task, day.tasks.get(task).awards(career.rules(), merc::value));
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

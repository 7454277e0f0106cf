package levelwright.rulesets.skillcheck.game;

import java.util.List;

/** Fumbles, which are apart from skill. Each stat has a difficulty, 0 where it is not tested. */
public record Clumsiness(List<Integer> difficulties) {
    /** Intelligence, dexterity and strength are tested in turn, and the first failure counts. */
    public static final List<Integer> ORDER = List.of(2, 1, 0);

    public double alone(int stat, int value) {
        return Math.max(0, difficulties.get(stat) - value) / 100.0;
    }

    /** The chance of each result: 0 for no fumble, then 1 to 3 in the order of testing. */
    public double[] odds(List<Integer> stats) {
        double[] odds = {1, 0, 0, 0};
        for (int test = 0; test < ORDER.size(); test++) {
            odds[test + 1] = odds[0] * alone(ORDER.get(test), stats.get(ORDER.get(test)));
            odds[0] -= odds[test + 1];
        }
        return odds;
    }
}

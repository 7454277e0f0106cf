package levelwright.rulesets.learning.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.simulation.Band;

/** Statistics over the simulated characters.  */
public final class SimulationStatistics {
    private static final int VALUES = 101;

    /** By day and stat, how many characters had each value. */
    private final int[][][] counts;

    private final List<double[]> levelHours = new ArrayList<>();

    public SimulationStatistics(int days) {
        counts = new int[days][Stat.ALL.size()][VALUES];
    }

    public void add(SimulatedCharacter simulated) {
        for (int day = 0; day < counts.length; day++) {
            for (Stat stat : Stat.ALL) {
                counts[day][stat.index()][simulated.value(day, stat)]++;
            }
        }
        levelHours.add(IntStream.rangeClosed(0, Stat.LEVEL.highest())
                .mapToDouble(simulated::hoursTo)
                .toArray());
    }

    public int runs() {
        return levelHours.size();
    }

    /** A band for each day and stat. */
    public List<List<Band>> values() {
        return Stream.of(counts)
                .map(day -> Stream.of(day).map(Band::ofCounts).toList())
                .toList();
    }

    /** A band for each level from 2. */
    public List<Band> levelHours() {
        return IntStream.rangeClosed(2, Stat.LEVEL.highest())
                .mapToObj(level -> Band.of(levelHours.stream().mapToDouble(hours -> hours[level])))
                .toList();
    }
}

package levelwright.rulesets.learning.game;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Statistics over the simulated characters. Percentiles are by nearest rank, so each is a value that some character really had. */
public final class SimulationStatistics {
    private static final int VALUES = 101;

    /** The 10th, 50th and 90th percentile. */
    public record Band(double low, double median, double high) {}

    private final int[][] counts;
    private final List<double[]> levelHours = new ArrayList<>();

    public SimulationStatistics(int days) {
        counts = new int[days][Stat.ALL.size() * VALUES];
    }

    public void add(SimulatedCharacter simulated) {
        for (int day = 0; day < counts.length; day++) {
            for (Stat stat : Stat.ALL) {
                counts[day][stat.index() * VALUES + simulated.value(day, stat)]++;
            }
        }
        levelHours.add(IntStream.rangeClosed(0, Stat.LEVEL.highest())
                .mapToDouble(simulated::hoursTo)
                .toArray());
    }

    public int runs() {
        return levelHours.size();
    }

    public Band values(int dayIndex, Stat stat) {
        return band(rank -> {
            int value = 0;
            for (int below = counts[dayIndex][stat.index() * VALUES];
                    below < rank;
                    below += counts[dayIndex][stat.index() * VALUES + value]) {
                value++;
            }
            return value;
        });
    }

    public Band hoursTo(int level) {
        double[] sorted =
                levelHours.stream().mapToDouble(hours -> hours[level]).sorted().toArray();
        return band(rank -> sorted[rank - 1]);
    }

    private Band band(IntToDoubleFunction atRank) {
        IntToDoubleFunction percentile = percent -> atRank.applyAsDouble((runs() * percent + 99) / 100);
        return new Band(percentile.applyAsDouble(10), percentile.applyAsDouble(50), percentile.applyAsDouble(90));
    }
}

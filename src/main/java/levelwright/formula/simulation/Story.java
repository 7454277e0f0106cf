package levelwright.formula.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import levelwright.formula.value.Packed;

/**
 * One run of a simulation, turn by turn. Of a long stage, only the first turns and the last are kept.
 *
 * @param stages their names; empty if it has none
 */
public record Story(String simulation, List<String> values, List<String> stages, List<Line> lines) {
    private static final int MAX_TURNS_KEPT = 100;

    /**
     * The packed values after one turn. Stage -1 is the start.
     *
     * @param inner the simulations that were played within the turn
     */
    public record Line(int stage, int turn, List<Double> values, List<Story> inner) {}

    static final class Writer implements Batch.Watcher {
        final Story story;
        private final List<Story> inner = new ArrayList<>();

        Writer(Model model) {
            story = new Story(model.name(), model.values(), model.stageNames(), new ArrayList<>());
        }

        @Override
        public void turn(int stage, int turn, double[] valuesAndTest) {
            if (turn > MAX_TURNS_KEPT + 1) {
                story.lines.remove(story.lines.size() - 1);
            }
            List<Double> values = Arrays.stream(valuesAndTest, 0, story.values.size())
                    .map(Packed::orOverflow)
                    .boxed()
                    .toList();
            story.lines.add(new Line(stage, turn, values, List.copyOf(inner)));
            inner.clear();
        }

        @Override
        public Batch.Watcher inner(Model model) {
            Writer writer = new Writer(model);
            inner.add(writer.story);
            return writer;
        }
    }
}

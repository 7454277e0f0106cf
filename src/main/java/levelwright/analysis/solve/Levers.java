package levelwright.analysis.solve;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import levelwright.analysis.Dial;
import levelwright.model.Names;
import levelwright.model.Origin;
import levelwright.model.Settings;
import levelwright.model.Studies;
import levelwright.model.Watch;

/** Finds settings outside a request that would bring it nearer. */
final class Levers {
    private static final int MOST_TRIED = 500;
    private static final int MOST_NAMED = 3;

    private Levers() {}

    /** Each is turned a quarter of its slider both ways from the best answer. */
    static Optional<String> words(Request request, Settings best, Watch watch) {
        List<String> own = request.dials().stream().map(Dial::path).toList();
        List<Dial> others = Dial.all(best).stream()
                .filter(dial -> !own.contains(dial.path())
                        && dial.isNumber()
                        && dial.address().parameter().about().origin() != Origin.DISPLAY)
                .toList();
        if (request.needsSimulation() || others.isEmpty() || others.size() > MOST_TRIED) {
            return Optional.empty();
        }
        Request wider = new Request(best, others, request.targets(), request.checks(), request.tolerance());
        Scoring scoring = new Scoring(wider, Studies.FINISHED, 0, watch);
        ToDoubleFunction<Candidate> shortfall = candidate -> candidate.loss() + candidate.excess();
        double now = shortfall.applyAsDouble(scoring.of(wider.home()));
        double[] after = IntStream.range(0, others.size())
                .parallel()
                .mapToDouble(index -> LongStream.of(-1, 1)
                        .mapToObj(way -> scoring.turned(
                                wider.home(),
                                index,
                                others.get(index).home()
                                        + way
                                                * Math.max(
                                                        1,
                                                        others.get(index)
                                                                        .slider()
                                                                        .count()
                                                                / 4)))
                        .mapToDouble(shortfall)
                        .min()
                        .orElseThrow())
                .toArray();
        return Optional.of(IntStream.range(0, after.length)
                        .filter(index -> after[index] < 0.95 * now)
                        .boxed()
                        .sorted(Comparator.comparingDouble(index -> after[index]))
                        .limit(MOST_NAMED)
                        .map(index -> Names.quote(others.get(index).label()))
                        .collect(joining(", ")))
                .filter(names -> !names.isEmpty())
                .map(names -> "It would help to let these move: " + names + ".");
    }
}

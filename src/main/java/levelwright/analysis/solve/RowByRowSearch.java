package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import levelwright.analysis.SearchVariable;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;

/**
 * Meets a column of targets from a column of a workbook's inputs. Each input is given to the first target that it moves, and
 * the targets are met in their order, so no row undoes an earlier one.
 */
record RowByRowSearch(SolveRequest request, ComputationRunner runner, double nearEnough, ProgressMonitor monitor) {
    private static final int SECANT_TRIES = 40;
    private static final int TRIES_PER_VARIABLE = 150;
    /** With more targets than this left without an input, a compromise among them all is the better answer. */
    private static final double MAX_SHARE_UNPAIRED = 0.5;

    /** The best stops for the targets, leaving the checks aside. Empty if the request is not of this kind. */
    Optional<List<Long>> stops() {
        List<SearchVariable> variables = request.variables();
        if (variables.size() < 2
                || request.targets().size() < 2
                || !variables.stream().allMatch(each -> each.isNumber() && each.address() instanceof Address.Keyed)) {
            return Optional.empty();
        }
        SortedMap<Integer, List<Integer>> rows = new TreeMap<>();
        List<OptionalDouble> present = results(request.startStops());
        for (int index = 0; index < variables.size(); index++) {
            int variable = index;
            firstMovedBy(index, present)
                    .ifPresent(row -> rows.computeIfAbsent(row, absent -> new ArrayList<>())
                            .add(variable));
        }
        if (rows.size() < 2
                || rows.size() <= (1 - MAX_SHARE_UNPAIRED) * request.targets().size()) {
            return Optional.empty();
        }
        List<Long> stops = new ArrayList<>(request.startStops());
        double count = request.targets().size();
        rows.forEach((row, own) -> {
            List<Long> found = solved(
                    new SolveRequest(
                            request.at(stops),
                            own.stream().map(variables::get).toList(),
                            List.of(request.targets().get(row)),
                            List.of(),
                            request.tolerance()),
                    monitor.part(row / count, (row + 1) / count));
            IntStream.range(0, own.size()).forEach(at -> stops.set(own.get(at), found.get(at)));
        });
        return Optional.of(stops);
    }

    private OptionalInt firstMovedBy(int index, List<OptionalDouble> present) {
        SearchVariable.Stops slider = request.variables().get(index).slider();
        return LongStream.of(slider.first(), slider.last())
                .mapToInt(end -> {
                    List<Long> stops = new ArrayList<>(request.startStops());
                    stops.set(index, end);
                    List<OptionalDouble> moved = results(stops);
                    return (int) IntStream.range(0, moved.size())
                            .takeWhile(row -> moved.get(row).equals(present.get(row)))
                            .count();
                })
                .filter(row -> row < present.size())
                .min();
    }

    private List<OptionalDouble> results(List<Long> stops) {
        monitor.checkCancelled();
        Evaluator evaluator = new Evaluator(request.at(stops), runner);
        return request.targets().stream()
                .map(target -> evaluator.table(target.cell().view()).numberAt(target.cell()))
                .toList();
    }

    /** Most rows are nearly straight lines, which the secant method meets in a few tries. A number keeps its sign. */
    private List<Long> solved(SolveRequest row, ProgressMonitor progress) {
        CandidateScorer scorer = new CandidateScorer(row, runner, nearEnough, progress);
        List<SearchVariable.Stops> sameSign = row.variables().stream()
                .map(each -> each.startStop() < 0
                        ? new SearchVariable.Stops(each.legal().first(), 0)
                        : new SearchVariable.Stops(
                                each.legal().nearest(0), each.legal().last()))
                .toList();
        Candidate best = new BoundedSearch(scorer, sameSign, row.startStops(), SECANT_TRIES)
                .secantSearch()
                .best();
        return best.isAcceptable()
                ? best.stops()
                : new BoundedSearch(scorer, sameSign, best.stops(), TRIES_PER_VARIABLE * sameSign.size())
                        .descend()
                        .best()
                        .stops();
    }
}

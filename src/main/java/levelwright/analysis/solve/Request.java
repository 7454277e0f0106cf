package levelwright.analysis.solve;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.analysis.Dial;
import levelwright.analysis.checks.Verdict;
import levelwright.model.BadInputException;
import levelwright.model.CellResolver;
import levelwright.model.Check;
import levelwright.model.Format;
import levelwright.model.Names;
import levelwright.model.Range;
import levelwright.model.Rational;
import levelwright.model.Results;
import levelwright.model.Settings;
import levelwright.model.StudiedView;
import levelwright.model.Studies;
import levelwright.model.Target;
import levelwright.model.Values;
import levelwright.model.View;

/**
 * What to solve.
 *
 * @param checks what the answer must satisfy; none of them broken
 * @param tolerance how far a cell may be from its target, as a part of the target
 */
public record Request(Settings start, List<Dial> dials, List<Target> targets, List<Check> checks, double tolerance) {
    public static final double USUAL_TOLERANCE = 0.02;

    public Request {
        dials = dials.stream().distinct().toList();
        targets = List.copyOf(targets);
        checks = List.copyOf(checks);
        if (dials.isEmpty()) {
            throw new BadInputException("no setting may move; choose at least one");
        }
        if (targets.isEmpty() && checks.isEmpty()) {
            throw new BadInputException("there is nothing to aim at; give a target or a check");
        }
    }

    /** One cell, and no checks: the designer's hand overrules them, and then sees them fail. */
    public static Request byHand(Settings start, List<Dial> dials, Target target) {
        return new Request(start, dials, List.of(target), List.of(), USUAL_TOLERANCE);
    }

    /** From a percentage as typed. */
    public static double tolerance(String percent) {
        Rational read = Format.PERCENT.read(percent);
        if (!Range.of(0, 100).contains(read)) {
            throw new BadInputException(Names.quote(percent) + " is no tolerance; use a percentage from 0 to 100");
        }
        return read.toDouble() / 100;
    }

    public boolean needsSimulation() {
        Results results = new Results(start);
        return views(results).anyMatch(StudiedView.class::isInstance);
    }

    /** The size of the tables that one try computes. */
    long cellsPerTry() {
        Results results = new Results(start, Studies.upTo(0));
        return 50
                + views(results)
                        .map(results::table)
                        .mapToLong(table ->
                                (long) table.rows().size() * table.columns().size())
                        .sum();
    }

    /** Without the checks that pass already and need a table of their own, if there are any and something is left to aim at. */
    Optional<Request> relaxed() {
        Results results = new Results(start);
        List<Check> failing = Verdict.of(checks, results).stream()
                .filter(verdict -> !verdict.isKept())
                .map(Verdict::check)
                .toList();
        if (targets.isEmpty() && failing.isEmpty()) {
            return Optional.empty();
        }
        List<View> needed = new Request(start, dials, targets, failing, tolerance)
                .views(results)
                .toList();
        List<Check> kept = checks.stream()
                .filter(check -> needed.contains(CellResolver.viewOf(check.cells(), results)))
                .toList();
        return Optional.of(new Request(start, dials, targets, kept, tolerance))
                .filter(lighter -> kept.size() < checks.size());
    }

    Request only(List<Target> some) {
        return new Request(start, dials, some, List.of(), tolerance);
    }

    /** The settings with each dial at its stop, or a {@link BadInputException} if a rule across them forbids that. */
    Settings at(List<Long> stops) {
        Values values = start.values();
        for (int i = 0; i < dials.size(); i++) {
            values = stops.get(i) == dials.get(i).home()
                    ? values
                    : dials.get(i).address().write(values, dials.get(i).at(stops.get(i)));
        }
        return start.with(values);
    }

    List<Long> home() {
        return dials.stream().map(Dial::home).toList();
    }

    private Stream<View> views(Results results) {
        return Stream.concat(
                        targets.stream()
                                .map(target -> target.cell().view())
                                .distinct()
                                .map(results::view),
                        checks.stream().map(check -> CellResolver.viewOf(check.cells(), results)))
                .distinct();
    }
}

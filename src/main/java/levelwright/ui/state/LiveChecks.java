package levelwright.ui.state;

import java.util.List;
import java.util.Optional;
import levelwright.analysis.checks.Verdict;
import levelwright.model.Check;
import levelwright.model.Results;

/** The verdicts on a document's checks. Those that rest on a simulation keep their last verdict until a drag ends. */
final class LiveChecks {
    private record Judged(Results results, List<Check> checks, boolean dragging) {}

    private final LiveResults live;
    private Optional<Judged> judged = Optional.empty();
    private List<Verdict> verdicts = List.of();

    LiveChecks(LiveResults live) {
        this.live = live;
    }

    List<Verdict> verdicts(List<Check> checks, boolean dragging) {
        Optional<Judged> wanted = Optional.of(new Judged(live.get(), checks, dragging));
        if (!wanted.equals(judged)) {
            judged = wanted;
            verdicts = checks.stream()
                    .map(check -> verdict(check, live.get(), dragging))
                    .toList();
        }
        return verdicts;
    }

    private Verdict verdict(Check check, Results results, boolean dragging) {
        if (!Verdict.needsSimulation(check, results)) {
            return Verdict.of(check, results);
        }
        if (dragging) {
            return verdicts.stream()
                    .filter(last -> last.check().equals(check))
                    .findFirst()
                    .orElse(Verdict.waiting(check));
        }
        Verdict verdict = Verdict.of(check, results);
        return live.studies().refinement().isPresent() && verdict.status() != Verdict.Status.BROKEN
                ? Verdict.waiting(check)
                : verdict;
    }
}

package levelwright.rulesets.custom.views;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.concurrent.locks.LockSupport;
import levelwright.chart.Chart;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveComputation;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.table.Position;
import levelwright.table.Table;

/**
 * A view that may rest on sampled runs. Where a rough result is enough for now, it gives one from few runs at once, and the
 * one from all of them when that is ready.
 *
 * @param awaitsOther whether it also reads a built-in view that is rough at first
 */
public record RefinedView(View view, Ruleset ruleset, ProgramCache programs, boolean awaitsOther)
        implements ProgressiveView<RefinedView.Finished>, ForwardingView {
    /** While a slider is dragged, the next move comes sooner than this, and work on the last would only slow it. */
    private static final long SETTLING_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    private static final double ROUGH_SHARE = 0.05;

    /** An evaluator that has computed the view in full, once there is one. */
    public record Finished(Optional<Evaluator> evaluator) {
        private static final Finished NOT_YET = new Finished(Optional.empty());
    }

    @Override
    public Table table(Evaluator evaluator) {
        Table own = view.table(evaluator);
        return finished(evaluator).map(full -> full.table(id())).orElse(own);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return view.charts(finished(evaluator).orElse(evaluator), selected);
    }

    private Optional<Evaluator> finished(Evaluator evaluator) {
        if (evaluator.isFinal()
                || !(awaitsOther || evaluator.get(programs).computation().isRough())) {
            return Optional.empty();
        }
        return evaluator
                .computation(computation())
                .evaluator()
                .filter(full -> full.values().equals(evaluator.values()));
    }

    @Override
    public ProgressiveComputation<Finished> computation() {
        return new AllRuns(id(), ruleset, programs);
    }

    private record AllRuns(String view, Ruleset ruleset, ProgramCache programs)
            implements ProgressiveComputation<Finished> {
        @Override
        public Class<Finished> type() {
            return Finished.class;
        }

        @Override
        public Job<Finished> job(Values values) {
            return new Playing(this, values);
        }
    }

    private record Playing(AllRuns of, Values values) implements ProgressiveComputation.Job<Finished> {
        @Override
        public Finished placeholder() {
            return Finished.NOT_YET;
        }

        @Override
        public void run(ProgressiveComputation.Listener<Finished> listener) {
            listener.accept(Finished.NOT_YET, ROUGH_SHARE);
            listener.checkCancelled();
            LockSupport.parkNanos(SETTLING_NANOS);
            listener.checkCancelled();
            Evaluator full = new Evaluator(Settings.defaults(of.ruleset()).with(values));
            DoubleAccumulator furthest = new DoubleAccumulator(Math::max, ROUGH_SHARE);
            ProgressMonitor monitor = new ProgressMonitor() {
                @Override
                public void progress(double done) {
                    furthest.accumulate(0.9 * done);
                    listener.accept(Finished.NOT_YET, furthest.get());
                }

                @Override
                public boolean isCancelled() {
                    return listener.isCancelled();
                }

                @Override
                public Executor executor() {
                    return listener.executor();
                }
            };
            of.programs().inTurn(() -> full.finishedTable(of.view(), monitor));
            listener.accept(new Finished(Optional.of(full)), 1);
        }
    }
}

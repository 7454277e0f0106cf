package levelwright.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.compare.ChangeMode;
import levelwright.chart.Chart;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Parameter;
import levelwright.reports.Report;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;

class EvaluatorTest {
    private final List<String> computed = new ArrayList<>();
    private final AtomicBoolean cancelled = new AtomicBoolean();

    private final ProgressMonitor monitor = new ProgressMonitor() {
        @Override
        public void progress(double done) {}

        @Override
        public boolean isCancelled() {
            return cancelled.get();
        }
    };

    /** A view of one cell, which holds 1 more than the sum of the views that it reads. */
    private View view(String id, String... reads) {
        return new View() {
            @Override
            public Heading heading() {
                return new Heading(id, id, "");
            }

            @Override
            public Table table(Evaluator evaluator) {
                computed.add(id);
                double sum = Stream.of(reads)
                        .mapToDouble(other ->
                                evaluator.table(other).cell(0, 0).number().orElseThrow())
                        .sum();
                Column column = new Column("n", "n", "", Format.WHOLE);
                return Table.numbered(
                        column, 1, 1, List.of(column), Shading.NONE, row -> List.of(Cell.given(sum + 1, id)));
            }

            @Override
            public List<Chart> charts(Evaluator evaluator, Position selected) {
                return List.of();
            }
        };
    }

    private static Settings settings(View... views) {
        return Settings.defaults(new DeclaredRuleset("test", "Test", "") {
            @Override
            protected List<Parameter> declareParameters() {
                return List.of();
            }

            @Override
            protected List<View> declareViews() {
                return List.of(views);
            }

            @Override
            public List<Headline> headlines(Evaluator evaluator) {
                return List.of();
            }

            @Override
            public List<String> shippedPresets() {
                return List.of();
            }

            @Override
            public Set<String> unlocked() {
                return Set.of();
            }
        });
    }

    @Test
    void aViewReadsOtherViewsAndEachIsComputedOnce() {
        Evaluator evaluator = new Evaluator(
                settings(view("top", "left", "right"), view("left", "base"), view("right", "base"), view("base")));
        assertThat(evaluator.table("top").cell(0, 0).number()).hasValue(5);
        assertThat(evaluator.table("left").cell(0, 0).number()).hasValue(2);
        assertThat(computed).containsExactly("top", "left", "base", "right");
    }

    @Test
    void aCycleIsNamedAndLeavesTheOtherViewsUsable() {
        Evaluator evaluator = new Evaluator(settings(view("top", "a"), view("a", "b"), view("b", "a"), view("apart")));
        assertThatThrownBy(() -> evaluator.table("top"))
                .isInstanceOf(BadInputException.class)
                .hasMessage("these views read each other in a cycle: `a` → `b` → `a`");
        assertThatThrownBy(() -> evaluator.table("b")).hasMessageEndingWith(": `b` → `a` → `b`");
        assertThat(evaluator.table("apart").cell(0, 0).number()).hasValue(1);
    }

    @Test
    void cancellingStopsTheWorkButOnlyForTheTaskThatWasCancelled() {
        Evaluator evaluator = new Evaluator(settings(view("first"), view("second")));
        assertThatThrownBy(() -> evaluator.runCancellable(monitor, () -> {
                    evaluator.table("first");
                    cancelled.set(true);
                    return evaluator.table("second");
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(computed).containsExactly("first");
        evaluator.table("first");
        evaluator.table("second");
        assertThat(computed).containsExactly("first", "second");
    }

    @Test
    void aCancelledReportStopsComputing() {
        Report report = Report.of(Fixtures.LIBRARY.find("learn-by-doing"), List.of(), monitor);
        cancelled.set(true);
        assertThatThrownBy(report::views).isInstanceOf(CancellationException.class);
    }

    @Test
    void aTableOfChangesIsComputedOnceForEachBaseline() {
        Evaluator now = Fixtures.evaluator("simple-xp", "encounters-per-level=42");
        Evaluator baseline = Fixtures.evaluator("simple-xp");
        View awards = now.view("awards");
        Table changes = ChangeMode.DIFFERENCE.between(baseline, now, awards);
        assertThat(ChangeMode.DIFFERENCE.between(baseline, now, awards)).isSameAs(changes);
        CellReference even = new CellReference("awards", 1, "CR 1");
        // 1000 ÷ 42 is 23, and 1000 ÷ 21 is 47.
        assertThat(changes.numberAt(even)).hasValue(-24);
        assertThat(ChangeMode.DIFFERENCE.between(now, now, awards).numberAt(even))
                .hasValue(0);
    }
}

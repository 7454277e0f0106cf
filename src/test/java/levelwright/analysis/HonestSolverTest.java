package levelwright.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.SolveObjective;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.analysis.solve.Targets;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellReference;
import levelwright.table.Content;
import org.junit.jupiter.api.Test;

class HonestSolverTest {
    private static final Settings START = Fixtures.settings("simple-xp");

    private static Solution solve(Settings start, String vary, SolveObjective objective) {
        return new Solver(
                        new SolveRequest(
                                start,
                                Stream.of(vary.split(" "))
                                        .map(path -> SearchVariable.named(path, start))
                                        .toList(),
                                objective.targets(),
                                objective.bounds(),
                                0.02),
                        SearchBudget.THOROUGH,
                        ProgressMonitor.NONE)
                .solve(early -> {});
    }

    private static SolveObjective typed(Settings settings, String label, String text) {
        Evaluator evaluator = new Evaluator(settings);
        Headline headline = Names.require("headline", label, evaluator.headlines(), Headline::label);
        return SolveObjective.typed(headline, evaluator.table(headline.cell().view()), text);
    }

    private static double figure(Solution solution, String label) {
        return ((Content.Quantity) Names.<Headline>require(
                                "headline", label, solution.after().headlines(), Headline::label)
                        .content())
                .value();
    }

    @Test
    void aHeadlineThatIsTheWorstOfARangeIsSolvedOverThatRange() {
        Solution under = solve(START, "cr-penalty", typed(START, "Worst carry", "< 1.25"));
        assertThat(under.isMet()).isTrue();
        assertThat(figure(under, "Worst carry")).isLessThanOrEqualTo(1.25);

        Solution exactly = solve(START, "cr-penalty", typed(START, "Worst carry", "2.5"));
        assertThat(exactly.outcomes()).singleElement().satisfies(outcome -> {
            assertThat(outcome.title()).isEqualTo("Worst carry");
            assertThat(outcome.after()).isEqualTo(new Content.Quantity(figure(exactly, "Worst carry")));
        });
    }

    @Test
    void aHeadlineThatIsTheFirstOfARankingIsSolvedForWhateverComesFirst() {
        Settings learning = Fixtures.settings("learn-by-doing");
        assertThat(typed(learning, "Best loop", "< 5").bounds())
                .singleElement()
                .extracting(Check::cells)
                .isEqualTo("yield[1,multiple]");
    }

    /** The duel is won 58.43% of the time, and one more hit point is further from the target. */
    @Test
    void aChanceIsMissedByPointsAndACheckThatWasNotObeyedIsStillTested() {
        Settings duel = Fixtures.settings("src/test/resources/simulations/duel.json", "formulas.wins.format=percent");
        Solution solution = solve(
                        duel,
                        "inputs.hero_hp.value",
                        SolveObjective.of(List.of(new Target(new CellReference("answers", 7, "wins"), 0.59))))
                .testedAgainst(List.of(
                        Check.bounds("Hard", "answers[7,wins]", Optional.empty(), Optional.of(Rational.of(1, 2)))));

        assertThat(solution.outcomes().get(0).distance())
                .endsWith("0.6 pt under")
                .doesNotContain("+");
        assertThat(solution.summary()).isEqualTo("The target is met. 1 check would fail.");
        assertThat(solution.failures())
                .extracting(failed -> failed.check().title())
                .containsExactly("Hard");
    }

    @Test
    void aSearchPlaysOnlyTheSimulatedCellsThatItReads() {
        Settings duel = Fixtures.settings("src/test/resources/simulations/duel.json", "formulas.wins.format=percent");
        Evaluator search = Evaluator.forSearch(duel, ComputationRunner.FINISHED, ProgressMonitor.NONE);
        Evaluator whole = new Evaluator(duel);

        assertThat(Fixtures.number(search, "answers[7,wins]")).isCloseTo(5679643.0 / 9720000, within(1e-10));
        assertThat(search.view("answers").cost(search))
                .isLessThan(whole.view("answers").cost(whole));
    }

    @Test
    void aCurveThatThreeSettingsMadeIsFoundAgain() {
        Evaluator truth =
                Fixtures.evaluator("simple-xp", "kills-per-hour=72", "cr-offset=-4", "encounters-per-level=27");
        Solution solution = solve(
                START,
                "kills-per-hour cr-offset encounters-per-level",
                SolveObjective.of(
                        Targets.asIn(CellResolver.range("pacing[*,total_hours]", new Evaluator(START)), truth)));
        assertThat(solution.after().settings()).isEqualTo(truth.settings());
    }

    @Test
    void itSaysCannotOnlyAfterTryingEveryLegalValue() {
        SolveObjective never = SolveObjective.of(List.of(new Target(new CellReference("pacing", 20, "xp"), 5)));
        assertThat(solve(START, "party-size", never).summary()).startsWith("The target cannot be met");
        Solution sampled = solve(START, "kills-per-hour encounters-per-level encounter-increase", never);
        assertThat(sampled.summary()).startsWith("The search found no settings");
        assertThat(sampled.summary() + sampled.diagnostics()).doesNotContain("cannot");
    }
}

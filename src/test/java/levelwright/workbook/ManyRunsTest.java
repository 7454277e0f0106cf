package levelwright.workbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.Fixtures;
import levelwright.cli.CommandRun;
import levelwright.core.Merge;
import levelwright.core.ProgressMonitor;
import levelwright.core.Rational;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.preset.io.SourcePresets;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.rulesets.custom.editing.CustomHeadlineChoice;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.workbook.calc.ManyRuns;
import levelwright.workbook.calc.WorkbookCalculator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class ManyRunsTest {
    /** Two dice and a bonus of 3, against a foe with 11 health. The file was saved when the dice showed 2 and 5. */
    public static TestWorkbook fight() {
        return new TestWorkbook()
                .rows(
                        "A1",
                        "Bonus|3",
                        "Health|11",
                        "First die|=RANDBETWEEN(1,6) → 2",
                        "Second die|=RANDBETWEEN(1,6) → 5",
                        "Damage|=B3+B4+B1 → 10",
                        "Kills|=B5>=B2",
                        "Gold|=NORM.INV(RAND(),100,15) → 93.5",
                        "Twice the bonus|=B1*2 → 6",
                        "Verdict|=IF(B5>6,\"hit\",\"graze\") → hit");
    }

    private static Evaluator with(TestWorkbook book, String... formulas) {
        Settings settings = book.preset().settings();
        Values values = settings.values();
        for (int i = 0; i < formulas.length; i++) {
            values = values.appended(
                    CustomParameters.FORMULAS,
                    CustomParameters.FORMULAS
                            .blank(1)
                            .with(ListParameter.NAME, "f" + i)
                            .with(CustomParameters.FORMULA, formulas[i]));
        }
        String names =
                IntStream.range(0, formulas.length).mapToObj(i -> "f" + i).collect(Collectors.joining(", "));
        return new Evaluator(settings.with(values.appended(
                CustomParameters.TABLES,
                CustomParameters.TABLES
                        .blank(1)
                        .with(ListParameter.NAME, "answers")
                        .with(CustomParameters.ROWS, "row = 1..1")
                        .with(CustomParameters.COLUMNS, names))));
    }

    /** The true value lies within twice the margin that the cell gives, and that margin is small. */
    private static void isSampled(Evaluator evaluator, String cell, double expected, double widest) {
        Content.Quantity found =
                (Content.Quantity) Fixtures.cell(evaluator, cell).content();
        assertThat(found.margin()).isStrictlyBetween(0.0, widest);
        assertThat(found.value()).isCloseTo(expected, within(2 * found.margin()));
    }

    /** Two dice have a mean of 7, and show 8 or more in 15 cases of 36. The bell curve's 90th percentile is 1.2816 spreads up. */
    @Test
    void eachCellThatRestsOnChanceHasAMeanAndPercentilesAndTheSheetKeepsItsValues() {
        Evaluator evaluator = new Evaluator(fight().preset().settings());
        isSampled(evaluator, "runs[Sheet1!B5,mean]", 10, 0.06);
        isSampled(evaluator, "runs[Sheet1!B6,mean]", 15.0 / 36, 0.011);
        isSampled(evaluator, "runs[Sheet1!B7,p90]", 100 + 15 * 1.2816, 0.8);
        assertThat(Fixtures.number(evaluator, "runs[Sheet1!B5,p10]")).isEqualTo(7);
        assertThat(Fixtures.cell(evaluator, "runs[Sheet1!B9,mean]").content().show(Format.TEXT))
                .contains("hit");
        assertThat(evaluator.table("runs").findRow("Sheet1!B8")).isEmpty();
        assertThat(Fixtures.number(evaluator, "Sheet1[5,B]")).isEqualTo(10);
        assertThat(Fixtures.number(evaluator, "Sheet1[7,B]")).isEqualTo(93.5);
    }

    @Test
    void aSliderChangesTheOutcomeAndNotTheLuckOnAnyNumberOfThreads() {
        WorkbookCalculator calculator = fight().calculator();
        ManyRuns before = calculator.runs(calculator.asSaved(), false, ProgressMonitor.NONE);
        ManyRuns after = calculator.runs(
                TestWorkbook.typed(calculator, "B1:13"),
                true,
                ProgressMonitor.NONE.using(task -> new Thread(task).start()));
        CellAddress damage = TestWorkbook.at("B5");
        assertThat(after.isRough()).isTrue();
        assertThat(after.values(damage))
                .map(value -> CellValue.of(value.asNumber().orElseThrow() - 10))
                .isEqualTo(List.copyOf(before.values(damage).subList(0, after.count())));
    }

    /** Both dice show 6 in one case of 36, and the damage is then always 15. */
    @Test
    void aFormulaSeesEveryRunInsideASummaryAndTheSheetsValueOutsideIt() {
        Evaluator evaluator = with(
                fight(),
                "Sheet1!B5 * 2",
                "MEAN(f0)",
                "CHANCE(AND(Sheet1!B3 = 6, Sheet1!B5 = 15))",
                "PERCENTILE(Sheet1!B5, 0.9)",
                "MEAN(SUM(Sheet1!B3:B4))",
                "MEAN(Sheet1!B8)",
                "f0 - MEAN(f0)");
        assertThat(Fixtures.cell(evaluator, "answers[1,f0]").content()).isEqualTo(new Content.Quantity(20));
        isSampled(evaluator, "answers[1,f1]", 20, 0.12);
        isSampled(evaluator, "answers[1,f2]", 1.0 / 36, 0.004);
        assertThat(Fixtures.number(evaluator, "answers[1,f3]")).isEqualTo(13);
        isSampled(evaluator, "answers[1,f4]", 7, 0.06);
        assertThat(Fixtures.cell(evaluator, "answers[1,f5]").content()).isEqualTo(new Content.Quantity(6));
        isSampled(evaluator, "answers[1,f6]", 0, 0.12);
    }

    /** Ten turns of two dice and a bonus of 3. */
    @Test
    void aSimulationRollsSuchACellOnceInEachTurn() {
        Settings settings = with(fight(), "Sheet1!B5 * 2", "MEAN(s.sum)", "CHANCE(s.gap = 0)", "PERCENTILE(s.sum, 0.9)")
                .settings();
        Values simulation = SimulationParameters.LIST
                .blank(1)
                .with(ListParameter.NAME, "s")
                .with(SimulationParameters.UNTIL, "turn = 10")
                .with(SimulationParameters.VALUES, "sum\t\tsum + Sheet1!B5\ngap\t\tgap + ABS(f0 - 2 * Sheet1!B5)");
        Evaluator evaluator =
                new Evaluator(settings.with(settings.values().appended(SimulationParameters.LIST, simulation)));

        assertThat(Fixtures.number(evaluator, "answers[1,f1]")).isCloseTo(100, within(1.0));
        assertThat(Fixtures.number(evaluator, "answers[1,f2]")).isEqualTo(1);
        assertThat(Fixtures.number(evaluator, "answers[1,f3]")).isCloseTo(110, within(1.0));
    }

    @Test
    void anErrorInSomeRunsIsNeverAveragedAway() {
        Evaluator evaluator = with(new TestWorkbook().rows("A1", "=1/RANDBETWEEN(0,9) → 0.5"), "MEAN(Sheet1!A1)");
        for (String cell : List.of("answers[1,f0]", "runs[Sheet1!A1,mean]")) {
            assertThat(Fixtures.cell(evaluator, cell).number()).isEmpty();
            assertThat(Fixtures.cell(evaluator, cell).explanation().steps().toString())
                    .contains("#DIV/0!");
        }
    }

    @Test
    void chanceIsFollowedThroughIndirect() {
        Evaluator evaluator = new Evaluator(new TestWorkbook()
                .rows("A1", "=RANDBETWEEN(1,3) → 2|=INDIRECT(\"A1\")*10 → 20|=INDIRECT(\"A2\") → 7", "7")
                .preset()
                .settings());
        isSampled(evaluator, "runs[Sheet1!B1,mean]", 20, 0.2);
        assertThat(evaluator.table("runs").findRow("Sheet1!C1")).isEmpty();
    }

    @Test
    void aCellThatIsNotLiveOrReadsASpillOfChangingSizeHasNoMean() {
        Evaluator evaluator = new Evaluator(new TestWorkbook()
                .rows("A1", "=RANDBETWEEN(1,3) → 2|=BESSELJ(A1,1) → 0.5767|=SUM(D1:D3)|=_xlfn.SEQUENCE(A1)")
                .spill("D1:D2")
                .preset()
                .settings());
        assertThat(Fixtures.cell(evaluator, "runs[Sheet1!B1,mean]")
                        .explanation()
                        .steps()
                        .toString())
                .contains("not live");
        assertThat(Fixtures.cell(evaluator, "runs[Sheet1!C1,mean]")
                        .explanation()
                        .steps()
                        .toString())
                .contains("size of its spill");
    }

    @Test
    void checksHeadlinesAndComparisonsFollowTheirCellWhenARowIsAdded() {
        Preset preset = fight().preset()
                .withChecks(
                        List.of(Check.bounds("", "runs[Sheet1!B5,mean]", Optional.of(Rational.ONE), Optional.empty())));
        Evaluator before = new Evaluator(preset.settings());
        preset = preset.with(preset.settings()
                .with(new CustomHeadlineChoice().with(before, new CellReference("runs", "Sheet1!B5", "mean"), true)));
        byte[] later = new TestWorkbook()
                .rows(
                        "A1",
                        "A title",
                        "Bonus|3",
                        "Health|11",
                        "First die|=RANDBETWEEN(1,6)",
                        "Second die|=RANDBETWEEN(1,6)",
                        "Damage|=B4+B5+B2")
                .bytes();

        Preset reloaded = SourcePresets.reload(preset, Path.of("later.xlsx"), later, Merge.MINE, ProgressMonitor.NONE)
                .preset();
        Evaluator after = new Evaluator(reloaded.settings());
        CellReference moved = new CellReference("runs", "Sheet1!B6", "mean");
        assertThat(reloaded.checks()).map(Check::cells).containsExactly(moved.toString());
        assertThat(after.headlines()).map(Headline::cell).contains(moved);
        assertThat(after.view("runs").counterpart(before, after).numberAt(moved).orElseThrow())
                .isCloseTo(10, within(0.1));
    }

    @Test
    void aTypedRandomNumberBringsTheViewAndADateDoesNot() {
        Settings dated =
                new TestWorkbook().rows("A1", "=TODAY() → 45000|1").preset().settings();
        assertThat(new Evaluator(dated).has("runs")).isFalse();
        Evaluator random = new Evaluator(fight().preset().settings());
        assertThat(random.view("runs").counterpart(new Evaluator(dated), random).rows())
                .isEmpty();
        isSampled(
                new Evaluator(dated.with(dated.ruleset()
                        .capability(SheetEditing.class)
                        .orElseThrow()
                        .type(dated.values(), Map.of(new CellReference("Sheet1", 1, "B"), "=rand()")))),
                "runs[Sheet1!B1,mean]",
                0.5,
                0.007);
    }

    /** Two dice show 5 or more in 30 cases of 36, so that chance needs a bonus of 6. */
    @Test
    void theCommandLineGivesMarginsAndSolvesForAChance(@TempDir Path folder) {
        String book = fight().write(folder.resolve("fight.xlsx")).toString();
        assertThat(CommandRun.of("table", book, "runs").err()).contains("sampled", "±");
        CommandRun solved = CommandRun.of(
                "solve",
                book,
                "--vary",
                "Sheet1!B1",
                "--target",
                "runs[Sheet1!B6,mean]=0.833",
                "--out",
                folder.resolve("fight.json").toString());
        assertThat(solved.out()).contains("Sheet1!B1 = 6");
    }
}

package levelwright.rulesets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.CheckResult;
import levelwright.core.Numbers;
import levelwright.parameter.Address;
import levelwright.parameter.Parameter;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.rulesets.StepArithmetic.Verdict;
import levelwright.rulesets.rpgmaker.TestProject;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;

/**
 * What {@link RulesetContractTest} checks of the other rulesets. A project's settings name its own maps and troops, and its
 * legal ends take minutes to play, so here the sliders go only to their own ends.
 */
class RpgMakerContractTest {
    private static final String SHIPPED = "rpg-maker-lantern-pass";
    private static final Settings SMALL = Fixtures.settings(SHIPPED, "runs=4", "tries=3");

    @Test
    void theShippedPresetIsItsProjectAndPassesItsChecks() {
        Preset preset = Fixtures.LIBRARY.shipped(SHIPPED);
        assertThat(PresetWriter.text(preset))
                .isEqualToNormalizingNewlines(Fixtures.resource("presets/" + SHIPPED + ".json"));
        assertThat(preset.settings())
                .isEqualTo(
                        Fixtures.settings(TestProject.original("lantern-pass").toString(), "source="));
        assertThat(CheckResult.of(
                        preset.checks(), new Evaluator(preset.settings().assign(List.of("runs=100")))))
                .isNotEmpty()
                .allMatch(CheckResult::passes);
    }

    @Test
    void everySettingIsDescribedAndChangesTheJourney() {
        assertThat(SMALL.ruleset().parameters()).extracting(Parameter::label).doesNotHaveDuplicates();
        Settings start = SMALL.assign(List.of("enemy-hp-scale=130"));
        List<List<Content>> usual = journey(start);
        List<SearchVariable> settings = SearchVariable.all(start).stream()
                .filter(setting -> !(setting.address() instanceof Address.DataCell)
                        && !setting.path().equals("runs"))
                .filter(setting -> !(setting.address() instanceof Address.Field field) || field.index() == 1)
                .toList();
        assertThat(settings).hasSizeGreaterThan(30);
        settings.forEach(setting -> {
            assertThat(setting.address().parameter().info().help()).endsWith(".");
            assertThat(LongStream.of(setting.slider().last(), setting.slider().first()))
                    .as(setting.path())
                    .anyMatch(stop -> !journey(start.with(setting.address(), setting.at(stop)))
                            .equals(usual));
        });
    }

    private static List<List<Content>> journey(Settings settings) {
        Table table = new Evaluator(settings).table("journey");
        return table.rows().stream().map(table::contents).toList();
    }

    @Test
    void everyExplanationAddsUpAndEndsInItsCellsValue() {
        Evaluator evaluator = new Evaluator(SMALL.assign(List.of("exp-scale=90", "classes.1.attack=1.1")));
        List<Verdict> verdicts = new ArrayList<>();
        for (View view : evaluator.views()) {
            Table table = evaluator.table(view);
            assertThat(view.charts(evaluator, view.initialSelection(table))).isNotEmpty();
            int width = table.columns().size();
            for (int index = 0; index < table.rows().size() * width; index += width > 20 ? 17 : 1) {
                Cell cell = table.cell(index / width, index % width);
                List<Step> steps = cell.explanation().steps();
                String shown = cell.number().isPresent()
                        ? Numbers.forExplanation(cell.number().orElseThrow())
                        : cell.content().show(Format.TEXT);
                assertThat(steps.get(steps.size() - 1).outcome()).isEqualTo(shown.isEmpty() ? "empty" : shown);
                check(steps, verdicts);
            }
        }
        assertThat(verdicts)
                .doesNotContain(Verdict.WRONG)
                .filteredOn(Verdict.RIGHT::equals)
                .hasSizeGreaterThan(70);
    }

    private static void check(List<Step> steps, List<Verdict> verdicts) {
        for (Step step : steps) {
            assertThat(step.toString()).doesNotContain("`", "NaN", "Infinity");
            verdicts.add(StepArithmetic.check(step, ""));
            if (!step.title().startsWith("Round")) {
                step.inside().ifPresent(inside -> check(inside.steps(), verdicts));
            }
        }
    }

    @Test
    void withNoProjectEveryViewIsEmptyAndANoticeSaysWhatToDo() {
        Evaluator evaluator = Fixtures.evaluator("rpg-maker");
        assertThat(evaluator.views()).allSatisfy(view -> {
            assertThat(evaluator.table(view).rows()).isEmpty();
            assertThat(view.charts(evaluator, new Position(0, 0))).isNotEmpty();
        });
        assertThat(evaluator.settings().ruleset().notices(evaluator, evaluator.views()))
                .singleElement()
                .extracting(Diagnostic::text)
                .asString()
                .contains("Drop your");
    }

    @Test
    void theRoughResultsEndInTheSameNumbersAsOneCellAlone() {
        Settings settings = SMALL.assign(List.of("runs=30"));
        // A runner that is not final gets the window's way of playing, pass after pass.
        ComputationRunner stepByStep = ComputationRunner.upTo(0.999);
        assertThat(new Evaluator(settings, stepByStep)
                        .table("fight-length")
                        .cell(10, 13)
                        .content())
                .isEqualTo(new Evaluator(settings)
                        .table("fight-length")
                        .cell(10, 13)
                        .content());
    }
}

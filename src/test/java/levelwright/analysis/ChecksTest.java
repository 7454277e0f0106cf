package levelwright.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import levelwright.Fixtures;
import levelwright.analysis.checks.CheckBands;
import levelwright.analysis.checks.CheckResult;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.chart.render.Palette;
import levelwright.chart.render.PlotBounds;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.table.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksTest {
    private static Preset preset(String rest) {
        return Fixtures.LIBRARY
                .reader()
                .read("{\"ruleset\": \"simple-xp\", " + rest.replace('\'', '"') + "}", "")
                .requireComplete("here");
    }

    private static CheckResult checkResult(String check, String... assignments) {
        return CheckResult.of(
                preset("'checks': [{" + check + "}]").checks().get(0), Fixtures.evaluator("simple-xp", assignments));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'cells': 'awards[1,CR 1]', 'min': 47, 'max': 47 | PASSES | awards[1,CR 1]",
                "'cells': 'awards[1,CR 1]', 'min': 47.5 | FAILS | awards[1,CR 1]",
                "'cells': 'PACING[ 2..10 , xp ]', 'max': 10000 | FAILS | pacing[10,xp]",
                "'cells': 'pacing[10..2,xp]', 'min': 1001 | FAILS | pacing[2,xp]",
                "'cells': 'pacing[*,xp]', 'trend': 'rising' | PASSES | pacing[2,xp]",
                "'cells': 'pacing[*,xp]', 'trend': 'falling' | FAILS | pacing[3,xp]",
                "'cells': 'awards[5,*]', 'trend': 'rising' | PASSES | awards[5,CR 1/8]",
                "'cells': 'dmg-awards[1,*]', 'max': 10800 | PASSES | dmg-awards[1,CR 1/8]",
                "'cells': 'dmg-awards[1,*]', 'max': 10799 | FAILS | dmg-awards[1,CR 10]"
            })
    void aCheckNamesItsWorstCellAndSkipsEmptyOnes(String check, CheckResult.Status status, String cell) {
        assertThat(checkResult(check).status()).isEqualTo(status);
        assertThat(checkResult(check).cell().orElseThrow()).hasToString(cell);
    }

    @Test
    void aLevelNeverReachedFailsAnyBoundButNoTrend() {
        assertThat(checkResult("'cells': 'pacing[20,total_hours]', 'min': 1", "module-xp-scale=0")
                        .status())
                .isEqualTo(CheckResult.Status.FAILS);
        assertThat(checkResult("'cells': 'pacing[20,total_hours]', 'max': 1", "module-xp-scale=0")
                        .finding())
                .contains("never");
        assertThat(checkResult("'cells': 'pacing[*,kills]', 'trend': 'rising'", "module-xp-scale=0")
                        .status())
                .isEqualTo(CheckResult.Status.PASSES);
        Check slow = Check.bounds("", "pacing[10,total_hours]", Optional.of(Rational.ONE), Optional.empty());
        assertThat(CheckResult.of(slow, Fixtures.evaluator("learn-by-doing", "days=1", "runs=10"))
                        .status())
                .isEqualTo(CheckResult.Status.FAILS);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pasing[2,xp] | did you mean `pacing`",
                "pacing[2,kils] | did you mean `kills`",
                "pacing[1..20,xp] | no row `1`",
                "party[*,reason] | holds words",
                "pacing | VIEW[ROW,COLUMN]"
            })
    void aCheckWhoseCellsAreGoneIsBrokenAndKept(String cells, String why) {
        CheckResult checkResult = checkResult("'cells': '" + cells + "', 'min': 1");
        assertThat(checkResult.status()).isEqualTo(CheckResult.Status.BROKEN);
        assertThat(checkResult.finding()).contains(why);
        assertThat(PresetWriter.text(preset("'checks': [{'cells': '" + cells + "', 'min': 1}]")))
                .contains(cells);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{'cells': 'a[1,b]'} | needs a lowest value",
                "{'min': 1} | needs `cells`",
                "{'cells': 'a[1,b]', 'min': 2, 'max': 1} | above the highest",
                "{'cells': 'a[1,b]', 'min': 1, 'maximum': 2} | did you mean `max`",
                "{'cells': 'a[1,b]', 'trend': 'risin'} | did you mean `rising`",
                "{'cells': 'a[1,b]', 'min': 1, 'MIN': 2} | once",
                "{'cells': 'a[1,b]', 'min': 'few'} | not a number",
                "7 | needs `cells`"
            })
    void aCheckThatCannotBeReadIsNamed(String check, String why) {
        assertThatThrownBy(() -> preset("'checks': [" + check + "]"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(why);
    }

    @Test
    void checksMutedAdviceAndUnknownKeysSurviveASave() {
        Preset preset = preset(
                "'checks': [{'name': 'é', 'cells': 'a[1,b]', 'min': '1/3', 'max': 2.5, 'trend': 'Falling', 'owner': {'team': 2}}], 'muted-advice': ['worst-carry']");
        assertThat(preset.checks().get(0).min()).contains(Rational.of(1, 3));
        assertThat(PresetWriter.text(preset)).contains("\"owner\": {\"team\":2}", "worst-carry");
        assertThat(Fixtures.LIBRARY.reader().read(PresetWriter.text(preset), "").requireComplete(""))
                .isEqualTo(preset);
    }

    @Test
    void damagedChecksGiveAVerdictOrAPlainRefusal() {
        Random random = new Random(7);
        String whole = Fixtures.resource("presets/simple-xp-persistent-world.json");
        byte[] checks = whole.substring(whole.indexOf("\"checks\"")).getBytes(UTF_8);
        Evaluator evaluator = Fixtures.evaluator("simple-xp");
        Set<CheckResult.Status> seen = new HashSet<>();
        for (int trial = 0; trial < 1500; trial++) {
            try {
                Preset preset = Fixtures.LIBRARY
                        .reader()
                        .read("{\"ruleset\": \"simple-xp\"," + new String(Fixtures.damaged(checks, random), UTF_8), "")
                        .preset();
                CheckResult.of(preset.checks(), evaluator).forEach(checkResult -> seen.add(checkResult.status()));
            } catch (BadInputException e) {
                assertThat(e.reason()).isNotBlank();
            }
        }
        assertThat(seen).contains(CheckResult.Status.PASSES, CheckResult.Status.FAILS, CheckResult.Status.BROKEN);
    }

    @Test
    void aCheckThatEveryLevelIsReachedSaysSo() {
        assertThat(checkResult("'cells': 'pacing[*,total_hours]', 'min': 0").finding())
                .isEqualTo("All 39 levels can be reached.");
    }

    @Test
    void aBoundIsABandAlongTheAxisOfItsCell() {
        Evaluator evaluator = Fixtures.evaluator("simple-xp");
        List<Chart> charts = CheckBands.over(
                evaluator.view("pacing").charts(evaluator, new Position(0, 0)),
                List.of(checkResult("'cells': 'pacing[20,total_hours]', 'min': 140, 'max': 160")),
                evaluator);
        List<Curve> curves = charts.get(0).curves();
        Curve crosses = curves.get(curves.size() - 1);
        assertThat(crosses.role()).isEqualTo(Curve.Role.FAILURES);
        assertThat(crosses.points()).map(point -> point.y().orElseThrow()).containsExactly(20.0);
        Curve band = curves.get(curves.size() - 2);
        assertThat(Palette.LIGHT.curve(band.colour()))
                .as("the allowed zone is green")
                .isEqualTo(0x009E73);
        assertThat(band.role()).isEqualTo(Curve.Role.MISSED_BOUND);
        assertThat(band.points()).map(Curve.Point::x).containsOnly(140.0, 160.0);
        assertThat(band.points()).map(point -> point.y().orElseThrow()).containsOnly(19.6, 20.4);
        assertThat(PlotBounds.around(charts.get(0)).x().high()).isGreaterThanOrEqualTo(160);
        assertThat(charts.get(1).curves()).noneMatch(curve -> curve.role().isBound());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "simple-xp | tougher-foe-pays-less | cr-penalty=15 | cr-penalty=70",
                "simple-xp | higher-level-earns-more | module-xp-scale=0 | module-xp-scale=10",
                "simple-xp | sudden-slow-level | encounter-increase=10 | encounter-increase=100",
                "simple-xp | party-levels-slower | encounters-per-level=21 | encounters-per-level=100",
                "simple-xp-persistent-world | worst-carry | cr-penalty=45 | max-party-level-gap=0 cr-penalty=15",
                "simple-xp | original-script-differs | max-party-level-gap=0 | max-party-level-gap=3",
                "skill-check | hole-in-the-gates | staff-mode=true | staff-mode=false",
                "learn-by-doing | farmable-activity | learner=frozen | learner=normal"
            })
    void adviceComesWithItsCause(String preset, String id, String without, String with) {
        Function<String, List<String>> ids = assignments -> {
            Evaluator evaluator = Fixtures.evaluator(preset, assignments.split(" "));
            return evaluator.settings().ruleset().advice(evaluator).stream()
                    .map(Diagnostic::id)
                    .toList();
        };
        assertThat(ids.apply(without)).doesNotContain(id);
        assertThat(ids.apply(with)).contains(id);
    }

    @Test
    void aClassIsDominantOnlyBesideWeakerOnes() {
        Settings three =
                Fixtures.settings("classes", "classes.wizard.damage-per-str=3", "classes.wizard.vitality-per-con=20");
        assertThat(three.ruleset().advice(new Evaluator(three)).get(0).text()).startsWith("Wizard");
        ListParameter list = three.ruleset().lists().get(0);
        Values wizard = three.values().entries(list).get(2);
        assertThat(three.ruleset()
                        .advice(new Evaluator(three.with(
                                list, new Value.Entries(List.of(wizard, wizard.with(ListParameter.NAME, "Twin")))))))
                .isEmpty();
    }
}

package levelwright.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.Fixtures;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.checks.ReferenceRenamer;
import levelwright.analysis.checks.TableTips;
import levelwright.cli.CommandRun;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckRulesTest {
    private static final String CASES = "src/test/resources/cases/checks/";

    @TempDir
    Path folder;

    private static CheckResult result(String file, String check) {
        Preset preset = Fixtures.LIBRARY.find(file.endsWith(".json") ? CASES + file : file);
        Check rule = Fixtures.LIBRARY
                .reader()
                .read(("{'ruleset': 'custom', 'checks': [{" + check + "}]}").replace('\'', '"'), "")
                .requireComplete("")
                .checks()
                .get(0);
        return CheckResult.of(rule, new Evaluator(preset.settings()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "flat-curve.json | 'cells': 't[*,tries]', 'trend': 'rising' | PASSES | never fall",
                "flat-curve.json | 'cells': 't[*,tries]', 'trend': 'strictly-rising' | FAILS | stays at 50",
                "flat-curve.json | 'cells': 't[*,tries]', 'strictly-falling': true | FAILS | stays at 50",
                "first-failure.json | 'cells': 'curve[*,need]', 'trend': 'strictly-rising' | PASSES | always rise",
                "first-failure.json | 'cells': 'curve[*,need]', 'trend': 'strictly-falling' | FAILS | rises to 4 from 2",
                "first-failure.json | 'cells': 'curve[*,need]', 'max-jump': 2 | PASSES | within 2× of their neighbours",
                "first-failure.json | 'cells': 'curve[*,need]', 'max-jump': 1.9 | FAILS | a jump of 2.00×",
                "simple-xp | 'cells': 'dmg-awards[20,*]', 'max-jump': 100 | FAILS | from 0",
                "simple-xp | 'cells': 'awards[1,CR 1]', 'min': 24, 'for-each': {'party-size': '1..2'} | PASSES | 2 numbers",
                "simple-xp | 'cells': 'awards[1,CR 1]', 'min': 24, 'for-each': {'party-size': '3..1'} | FAILS | With Party size at 3: Level 1, CR 1 is 16",
                "simple-xp | 'cells': 'awards[1,CR 1]', 'min': 47, 'for-each': {'henchmen': '0..1', 'count-henchmen': '*'} | FAILS | Henchmen at 1 and Count henchmen at on",
                "simple-xp | 'cells': 'awards[1,CR 1]', 'min': 1, 'for-each': {'party-sise': '1..3'} | BROKEN | did you mean `party-size`",
                "simple-xp | 'cells': 'awards[1,CR 1]', 'min': 1, 'for-each': {'party-size': '0..3'} | BROKEN | too low",
                "simple-xp | 'cells': 'awards[1,CR 1]', 'min': 1, 'for-each': {'kills-per-hour': '1..9999'} | BROKEN | at most 1,000",
                "simple-xp | 'cells': 'awards[1,CR 9]', 'min': 1, 'for-each': {'highest-cr': '8..9'} | BROKEN | With Highest CR at 8"
            })
    void aCheckMeansWhatADesignerMeans(String preset, String check, CheckResult.Status status, String finding) {
        assertThat(result(preset, check).finding()).contains(finding);
        assertThat(result(preset, check).status()).isEqualTo(status);
    }

    @Test
    void aFailureNamesItsFirstPlaceAndItsWorst() {
        assertThat(CommandRun.of("check", CASES + "first-failure.json").out())
                .containsIgnoringCase("level 40, need is 1,099,511,627,776")
                .containsIgnoringCase("The first: level 32, need is 4,294,967,296");
    }

    @Test
    void aSolveUnderACheckForEveryLevelHoldsAtEveryLevel() throws IOException {
        Path start = Files.writeString(
                folder.resolve("start.json"),
                Files.readString(Path.of(CASES, "every-level.json"))
                        .replace("\"max\": 1}]}", "\"max\": 1, \"for-each\": {\"inputs.level.value\": \"2..10\"}}]}"));
        String solved = folder.resolve("solved.json").toString();
        assertThat(CommandRun.of("solve", start.toString(), "--vary", "inputs.share.value", "--out", solved)
                        .status())
                .isZero();
        assertThat(Files.readString(Path.of(solved))).contains("\"for-each\": { \"inputs.level.value\": \"2..10\" }");
        for (int level = 2; level <= 10; level++) {
            Table gain =
                    Fixtures.evaluator(solved, "inputs.level.value=" + level).table("gain");
            assertThat(gain.cell(gain.largest().orElseThrow()).number().orElseThrow())
                    .isLessThanOrEqualTo(1 + 1e-12);
        }
        Preset preset = Fixtures.LIBRARY.find(solved);
        assertThat(ReferenceRenamer.applyRenames(preset, preset.settings().assign(List.of("inputs.level.name=rank")))
                        .checks()
                        .get(0)
                        .forEach())
                .containsExactly(new Check.ForEach("inputs.rank.value", "2..10"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'min': 1, 'foreach': {'a': '1..2'} | did you mean `for-each`",
                "'max_jump': 3 | did you mean `max-jump`",
                "'max-jump': 0.5 | at least 1",
                "'min': 1, 'for-each': 'level' | holds settings and their values"
            })
    void aMisspeltRuleIsNeverDroppedInSilence(String rule, String why) {
        assertThatThrownBy(() -> result("simple-xp", "'cells': 'a[1,b]', " + rule))
                .hasMessageContaining(why);
    }

    @Test
    void aTwelvefoldStepInAnImportedTableGetsATipAndFailsALargestJump() {
        String preset = folder.resolve("jump.json").toString();
        CommandRun.of("import", CASES + "jump-xptable.2da", "--out", preset);
        assertThat(CommandRun.of("check", preset, "--advice").out())
                .contains("cliff: Engine awards has a cliff of 12×");
        Check check = new Check(
                "",
                "engine-awards[7..8,*]",
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(Rational.of(3)),
                List.of(),
                List.of());
        assertThat(CheckResult.of(check, Fixtures.evaluator(preset)).finding())
                .startsWith("Level 7, CR 3 rises to 60 from 5, a jump of 12.00×");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "100 * level|",
                "10 ^ MIN(level, 12)|",
                "IF(level = 9, 5, 100 + level)|outlier",
                "IF(level = 9, 900, 100 + level)|outlier",
                "IF(level < 9, 500, 100)|cliff",
                "IF(level < 9, 100, 500)|cliff"
            })
    void tipsFindCliffsAndOutliersOnBothSidesAndLeaveSmoothCurvesAlone(String formula, String tip) {
        assertThat(TableTips.withRulesetsOwn(
                        Fixtures.evaluator(CASES + "first-failure.json", "formulas.need.formula=" + formula)))
                .map(Diagnostic::id)
                .isEqualTo(tip == null ? List.of() : List.of(tip));
    }
}

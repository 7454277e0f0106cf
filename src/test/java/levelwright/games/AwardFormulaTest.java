package levelwright.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.cli.CommandRun;
import levelwright.core.BadInputException;
import levelwright.games.nwn.text.LevelModifiers;
import levelwright.games.nwn.text.ScriptConstants;
import levelwright.games.nwn.text.TwoDa;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.FormulaActions;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.simplexp.ServerValuesTest;
import levelwright.rulesets.simplexp.award.Pwfxp;
import levelwright.rulesets.simplexp.award.ScriptInputs;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.table.CellReference;
import levelwright.table.Content;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A builder's own award formula, PWFXP, and the constants of any script. */
class AwardFormulaTest {
    private static final String OWN_SCRIPT = """
            // const float BASE = 1.0;
            const float BASE = 7.50f;
            const int CAP = 0x64, GAP = -2;
            int B_PAY_DEAD = FALSE;
            const float HALF = BASE / 2.0;
            const int LEVEL = 3;
            void Pay(object oPC, int nBonus = 5) { int nLocal = 9; SetXP(oPC, nLocal); }
            """.replace("\n", "\r\n");

    /** Every constant at 2, but for these, and three levels. */
    private static final String PWFXP = Pwfxp.constants().stream()
            .map(name -> name.endsWith("MUM_XP")
                    ? "const int " + name + " = " + (name.contains("MAX") ? 500 : 1) + ";"
                    : "const float " + name + " = " + (name.matches(".*(NOXP|CR_MAX)") ? "9.0;" : "2.0;"))
            .collect(joining(
                    "\n",
                    "const int PWFXP_DEBUG = TRUE;\n",
                    "\nconst string PWFXP_LEVEL_MODIFIERS = \"11.000|6.0000|00.850\";\n"));

    @TempDir
    Path folder;

    private String at(String name) {
        return folder.resolve(name).toString();
    }

    private CommandRun importing(String script, String... more) throws IOException {
        Files.writeString(folder.resolve("xp.nss"), script);
        return CommandRun.of(Stream.concat(Stream.of("import", at("xp.nss"), "--out", at("p.json")), Stream.of(more))
                .toArray(String[]::new));
    }

    private CommandRun patching(String... assignments) {
        return CommandRun.of(Stream.concat(
                        Stream.of(
                                "export", at("p.json"), "--as", "nss", "--patch", at("xp.nss"), "--out", at("new.nss")),
                        Stream.of(assignments).map(each -> "--set=" + each))
                .toArray(String[]::new));
    }

    private static Settings withAward(String ruleset, String formula, String... assignments) {
        Settings settings = Fixtures.settings(ruleset, "award-rule=formula").assign(List.of(assignments));
        return settings.with(settings.values()
                .appended(
                        CustomParameters.FORMULAS,
                        CustomParameters.FORMULAS
                                .blank(1)
                                .with(ListParameter.NAME, "award")
                                .with(CustomParameters.FORMULA, formula)));
    }

    private static List<String> notices(Settings settings) {
        return settings.ruleset().notices(new Evaluator(settings), settings.views()).stream()
                .map(Diagnostic::text)
                .toList();
    }

    @Test
    void pwfxpPaysWhatWasWorkedOutFromItsScript() {
        Settings preset = Fixtures.settings("simple-xp-pwfxp");
        List<List<String>> rows = Fixtures.values("pwfxp.csv");
        assertThat(rows).hasSize(301);
        for (List<String> row : rows.subList(1, rows.size())) {
            List<Values> members = new ArrayList<>();
            for (String level : row.get(0).split(" ", -1)) {
                members.add(PlayParameters.MEMBERS.blank(members.size() + 1).with(PlayParameters.MEMBER_LEVEL, level));
            }
            Settings kill = preset.with(PlayParameters.MEMBERS, new Value.Entries(members))
                    .assign(List.of(
                            "victim-cr=" + row.get(1),
                            "members.1.henchmen=" + row.get(2),
                            "members.1.associates=" + row.get(3),
                            "inputs.made_the_kill.value=" + row.get(4),
                            "inputs.PWFXP_SCALAR.value=" + row.get(5)));
            assertThat(Fixtures.number(new Evaluator(kill), "party[1,xp]"))
                    .as("%s", row)
                    .isEqualTo(Double.parseDouble(row.get(7)));
        }
    }

    /** Of the sample party, the living within range are of levels 8, 7 and 3, with one henchman and one associate. */
    @ParameterizedTest
    @CsvSource({
        "level, 7",
        "cr, 8",
        "players, 3",
        "average_level, 6",
        "highest_level, 8",
        "lowest_level, 3",
        "10 * henchmen + associates, 11",
        "cr / 3, 2",
        "0 - cr, 0",
        "2d6, 7"
    })
    void theFormulaSeesThePresentPartyAndIsRoundedDownToNoLessThanNothing(String formula, int xp) {
        Settings settings = withAward("simple-xp", formula, "quest-xp-per-hour=1");
        assertThat(Fixtures.number(new Evaluator(settings), "party[Wizard,xp]")).isEqualTo(xp);
        assertThat(Fixtures.number(new Evaluator(settings), "party[Cleric,xp]"))
                .as("the dead")
                .isZero();
        assertThat(notices(settings)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple-xp", "xp-and-classes"})
    void everyViewAndTheTableExportFollowTheFormula(String ruleset) throws IOException {
        Settings settings =
                ServerValuesTest.withAreas(withAward(ruleset, "30 * cr + level", "party-size=1"), "a 1 1 1 600");
        // With the usual foe, a carrier of level 2 fights CR 2 in both rulesets.
        Evaluator evaluator =
                new Evaluator(settings.assign(ruleset.equals("simple-xp") ? List.of() : List.of("foe-choice=usual")));
        assertThat(Stream.of(
                        "awards[5,CR 1/3]",
                        "references[2,simple_xp]",
                        "party-size[4,xp_each]",
                        "power-levelling[1,carrier 2]",
                        "campaign[1,xp]",
                        "area-xp[a,level 2]"))
                .map(cell -> Fixtures.number(evaluator, cell))
                .containsExactly(15.0, 62.0, 310.0, 61.0 / 31, 12 * 4 + 100.0, 6 * 32.0);
        Files.writeString(
                Path.of(at("p.json")),
                PresetWriter.text(Preset.defaults(settings.ruleset()).with(settings)));
        CommandRun.of("export", at("p.json"), "--as", "2da", "--out", at("xptable.2da"));
        assertThat(TwoDa.read(Files.readAllBytes(Path.of(at("xptable.2da"))))
                        .xpTable()
                        .get(2)
                        .get(7))
                .isEqualByComparingTo("213");
        assertThat(CommandRun.of("export", at("p.json"), "--as", "nss", "--out", at("lw_xp.nss"))
                        .err())
                .contains("Simple XP alone");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "100 / (level - 5) | division by zero",
                "cr * | cannot be computed",
                "crr | crr",
                "\"much\" | gives no number"
            })
    void aFormulaWithoutAnAnswerIsAnErrorAndNeverASilentZero(String formula, String cause) {
        Settings settings = withAward("simple-xp", formula);
        assertThat(Fixtures.cell(new Evaluator(settings), "awards[5,CR 5]").content())
                .isEqualTo(Content.Empty.ERROR);
        assertThat(notices(settings))
                .anyMatch(notice -> notice.contains(cause) && notice.contains("count such kills as nothing"));
        assertThat(notices(Fixtures.settings("simple-xp", "award-rule=formula")))
                .anyMatch(notice -> notice.contains("no formula named award"));
    }

    @Test
    void anyScriptsConstantsBecomeInputsAndOnlyThoseThatChangedGoBack() throws IOException {
        CommandRun run = importing(OWN_SCRIPT);
        assertThat(run.out()).contains("arithmetic is yours to write", "not read: HALF");
        assertThat(run.err()).contains("Left out", "LEVEL");
        assertThat(ScriptInputs.numbers(Fixtures.settings(at("p.json")).values())
                        .entrySet())
                .map(each -> each.getKey() + "=" + each.getValue())
                .containsExactlyInAnyOrder("BASE=7.5", "CAP=100.0", "GAP=-2.0", "B_PAY_DEAD=0.0");
        assertThat(patching().err()).contains("will not pay what is on screen");
        assertThat(Path.of(at("new.nss"))).hasSameBinaryContentAs(Path.of(at("xp.nss")));
        patching("inputs.BASE.value=12", "inputs.CAP.value=255", "inputs.B_PAY_DEAD.value=on");
        assertThat(Files.readString(Path.of(at("new.nss"))))
                .isEqualTo(OWN_SCRIPT
                        .replace("7.50f", "12.0f")
                        .replace("0x64", "0xFF")
                        .replace("FALSE", "TRUE"));
        assertThat(patching("inputs.GAP.value=1.5").err()).contains("line 3: GAP is an int");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple-xp", "xp-and-classes"})
    void aPwfxpScriptBringsItsRuleAndTakesItsLevelModifiersBack(String ruleset) throws IOException {
        assertThat(importing(PWFXP, "--into", ruleset, "--set", "party-size=1").out())
                .contains("PWFXP 1.7");
        // CR 3 × 2 ÷ a share of 2 × 6 for level 2 × 3 for the killer.
        assertThat(Fixtures.number(Fixtures.evaluator(at("p.json")), "awards[2,CR 3]"))
                .isEqualTo(54);
        assertThat(Fixtures.number(Fixtures.evaluator(at("p.json")), "awards[4,CR 4]"))
                .as("past the string, the least award")
                .isEqualTo(1);
        assertThat(patching("data.PWFXP_LEVEL_MODIFIERS.3.modifier=1.5").err()).doesNotContain("on screen", "inputs");
        assertThat(Files.readString(Path.of(at("new.nss")))).isEqualTo(PWFXP.replace("00.850", "01.500"));
        assertThat(patching("data.PWFXP_LEVEL_MODIFIERS.3.modifier=100").err()).contains("six characters");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "11.000| # 1.000| # entry for level 1",
                "PWFXP_SCALAR # PWFXP_OTHER # not version 1.7",
                "= 500; # = 1,000; # has a comma",
                "= 500; # = 500 # lacks a semicolon",
                "float PWFXP_CR_MAX # float\u00a0PWFXP_CR_MAX # no-break space",
                "PWFXP_DEBUG # PWFXP_SCALAR # already declared on line 1"
            })
    void aScriptThatWouldBeMisreadIsNamed(String sound, String damaged, String words) throws IOException {
        assertThat(importing(PWFXP.replace(sound, damaged)).err()).contains(words);
    }

    @Test
    void aDamagedScriptIsRefusedOrPatchesBackUnchanged() {
        Random random = new Random(21);
        int read = 0;
        for (int trial = 0; trial < 3000; trial++) {
            byte[] damaged = Fixtures.damaged((trial % 2 == 0 ? OWN_SCRIPT : PWFXP).getBytes(UTF_8), random);
            try {
                ScriptConstants script = new ScriptConstants(damaged);
                script.text(Pwfxp.LEVEL_MODIFIERS).ifPresent(LevelModifiers::read);
                byte[] respelled = script.patched(
                        script.numbers().stream()
                                .collect(Collectors.toMap(
                                        ScriptConstants.Constant::name, ScriptConstants.Constant::value)),
                        Map.of());
                assertThat(new ScriptConstants(respelled).numbers())
                        .map(constant -> constant.value().doubleValue())
                        .isEqualTo(script.numbers().stream()
                                .map(constant -> constant.value().doubleValue())
                                .toList());
                read++;
            } catch (BadInputException e) {
                assertThat(e.reason()).isNotBlank();
            }
        }
        assertThat(read).isGreaterThan(300);
    }

    @Test
    void theFormulaBarTakesTheSelectedRowAsALevelOnlyWhereItIsOne() {
        Evaluator pwfxp = Fixtures.evaluator("simple-xp-pwfxp");
        FormulaActions actions =
                pwfxp.settings().ruleset().capability(FormulaActions.class).orElseThrow();
        int award = pwfxp.values().entries(actions.list()).stream()
                .map(ListParameter::nameOf)
                .toList()
                .indexOf("award");
        assertThat(actions.preview(pwfxp, award, new CellReference("pacing", 10, "award"))
                        .orElseThrow()
                        .text())
                .endsWith("at level 10, cr 10");
        assertThat(actions.preview(pwfxp, award, new CellReference("party-size", 4, "share_of_solo"))
                        .orElseThrow()
                        .text())
                .endsWith("at level 1, cr 1");
    }

    @Test
    void aMistakeInTheAwardFormulaIsNotAlsoCalledALevelNeverReached() {
        Evaluator broken = Fixtures.evaluator("simple-xp-pwfxp", "formulas.award.formula=ROX(1)");
        assertThat(broken.settings().ruleset().notices(broken, broken.views()))
                .extracting(Diagnostic::text)
                .noneMatch(text -> text.contains("never reached"))
                .anyMatch(text -> text.contains("Totals count such kills as nothing"));
    }
}

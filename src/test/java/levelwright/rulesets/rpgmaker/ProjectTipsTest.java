package levelwright.rulesets.rpgmaker;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import levelwright.Fixtures;
import levelwright.analysis.checks.TableTips;
import levelwright.cli.CommandRun;
import levelwright.ruleset.Evaluator;
import levelwright.table.Cell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectTipsTest {
    @TempDir
    Path folder;

    private TestProject marsh;

    @BeforeEach
    void copy() {
        marsh = TestProject.copy("marsh-road", folder);
    }

    @Test
    void aSoundProjectGetsNoFalseTips() {
        Evaluator evaluator = marsh.evaluator();
        assertThat(TableTips.withRulesetsOwn(evaluator))
                .extracting(tip -> tip.id() + " " + tip.cell().row())
                .containsExactlyInAnyOrder("zero-formula 10", "danger-jump Marsh");
    }

    @Test
    void aFightThatNobodyWinsIsFound() {
        marsh.set("Enemies", "/6/params/0", "24000");
        assertThat(marsh.tips("hopeless-fight")).singleElement().asString().contains("`Fen king`", "where it is met");
    }

    @Test
    void aStatPastTheEnginesCapIsFound() {
        marsh.set("Enemies", "/6/params/6", "1500");
        assertThat(marsh.tips("past-the-cap")).singleElement().asString().contains("`Fen king`", "1,500", "999");
    }

    @Test
    void sensitivityLeavesTheDatabaseOutOfASimulatedNumber() {
        CommandRun run = CommandRun.of("sensitivity", folder.toString(), "journey[Village,hours]", "--set", "runs=1");
        assertThat(run.out()).contains("stage-seconds").doesNotContain("data.");
        assertThat(run.err()).contains("the data tables hold too many numbers");
    }

    @Test
    void formulasThatDoNothingAreFound() {
        marsh.set("Skills", "/5/damage/formula", "'a.level * 9'")
                .set("Skills", "/3/damage/formula", "'a.hp - 1; a.mat * 3'")
                .set("Skills", "/7/damage/formula", "'a.mhp - a.hp'");
        assertThat(marsh.tips("zero-formula"))
                .satisfiesExactly(
                        tip -> assertThat(tip).contains("`Venom bite`", "An enemy has no level"),
                        tip -> assertThat(tip).contains("`Misprint`", "`a.atk`"));
        assertThat(marsh.tips("unused-formula-part")).singleElement().asString().contains("`Ember`");
    }

    @Test
    void enemiesThatCannotHitOrBeHurtAreFound() {
        marsh.set("Enemies", "/1/traits", "[]")
                .set("Enemies", "/6/params/3", "900")
                .set("Enemies", "/6/params/5", "900")
                .set("Classes", "/1/learnings", "[]");
        assertThat(marsh.tips("cannot-hit"))
                .singleElement()
                .asString()
                .contains("`Newt`", "no trait gives it a hit rate");
        assertThat(marsh.tips("cannot-be-hurt")).singleElement().asString().contains("`Fen king`");
    }

    @Test
    void badPricesAreFound() {
        marsh.set("Weapons", "/2/price", "850").set("Map002", "/events/1/pages/0/list/3/parameters", "[2,2,1,199]");
        assertThat(marsh.tips("worse-gear"))
                .singleElement()
                .asString()
                .contains("`Ash spear` costs 850", "`Steel spear`, which costs 800");
        assertThat(marsh.tips("sells-for-more"))
                .singleElement()
                .asString()
                .contains("`Mail` costs 199 and sells for 200");
    }

    @Test
    void aMapThatNoTransferLeadsToIsNamed() {
        marsh.set("Map003", "/events/2", "null");
        assertThat(marsh.tips("maps-left-out")).singleElement().asString().contains("Cave (map 1)");
    }

    @Test
    void aMapWithAFightAtEveryStepIsNamed() {
        marsh.set("Map003", "/encounterStep", "1");
        assertThat(marsh.tips("fight-at-every-step")).singleElement().asString().contains("every step in Marsh.");
    }

    @Test
    void aBossIsTunedByItsHpAndAttackAlone() {
        Path tuned = folder.resolve("tuned.json");
        CommandRun run = CommandRun.of(
                "solve",
                folder.toString(),
                "--set",
                "runs=300",
                "--goal",
                "tune-boss",
                "--answer",
                "troop=6",
                "chance=70",
                "--out",
                tuned.toString());
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        assertThat(run.out().lines().filter(line -> line.startsWith("data.")).map(line -> line.split(" ", 2)[0]))
                .containsExactly("data.enemies.6.max_hp", "data.enemies.6.attack");
        Evaluator otherLuck = new Evaluator(Fixtures.settings(tuned.toString(), "runs=600"));
        Cell met = IntStream.rangeClosed(1, 12)
                .mapToObj(level -> Fixtures.cell(otherLuck, "win-chance[6," + level + "]"))
                .filter(cell -> !cell.marks().isEmpty())
                .findFirst()
                .orElseThrow();
        assertThat(met.number().orElseThrow()).isBetween(0.63, 0.77);
    }

    @Test
    void theFinalLevelIsSetByExpAlone() {
        Path tuned = folder.resolve("tuned.json");
        CommandRun run = CommandRun.of(
                "solve",
                folder.toString(),
                "--set",
                "runs=60",
                "--goal",
                "final-level",
                "--answer",
                "level=20",
                "--out",
                tuned.toString());
        assertThat(run.out()).startsWith("exp-scale = ");
        assertThat(Fixtures.number(new Evaluator(Fixtures.settings(tuned.toString())), "journey[Cave,level]"))
                .isEqualTo(20);
    }
}

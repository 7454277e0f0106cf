package levelwright.rulesets.xpandclasses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.cli.CommandRun;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.rulesets.ParameterVariations;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.Hunt;
import levelwright.rulesets.xpandclasses.views.ProgressSource;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Mark;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XpAndClassesTest {
    private static final String[] REDUCED = {"foe-choice=usual", "fights-take-time=false", "rest-seconds=0"};
    private static final List<String> CLASSES = List.of("Warrior", "Survivor", "Wizard");

    /**
     * A fight with no chance in it. The Warrior of level 1 deals 20 with each swing to a foe of 100 vitality, and takes 3
     * from each swing of the foe's. It has 60 vitality and 30 mana.
     */
    private static final String[] CERTAIN = {
        "foe-choice=usual",
        "use-spells=false",
        "weapon-damage=20",
        "weapon-spread=0",
        "classes.Warrior.damage-per-str=0",
        "hit-max=100",
        "hit-min=100",
        "be-hit-max=100",
        "be-hit-min=100",
        "foe-vitality=100",
        "foe-damage=3",
        "foe-spread=0",
        "foe-fire-damage=0",
        "armour=0",
        "meteorstrike-spread=0",
        "kills-per-hour=60",
        "rest-seconds=100"
    };

    private static Evaluator with(String[] base, String... more) {
        return Fixtures.evaluator(
                "xp-and-classes",
                Stream.concat(Stream.of(base), Stream.of(more)).toArray(String[]::new));
    }

    private static double number(Evaluator evaluator, String cell) {
        return Fixtures.number(evaluator, cell);
    }

    private static List<String> marks(Evaluator evaluator, String cell) {
        return Fixtures.cell(evaluator, cell).marks().stream().map(Mark::label).toList();
    }

    private static List<String> notices(Evaluator evaluator) {
        return evaluator.settings().ruleset().notices(evaluator, List.of()).stream()
                .map(Diagnostic::text)
                .toList();
    }

    @Test
    void itReducesToSimpleXpsWorkedValues() {
        Evaluator evaluator = with(REDUCED);
        List<List<String>> awards = Fixtures.values("simple-xp-awards-default.csv");
        for (List<String> row : awards.subList(1, awards.size())) {
            for (int column = 1; column < row.size(); column++) {
                assertThat(number(
                                evaluator,
                                "awards[" + row.get(0) + "," + awards.get(0).get(column) + "]"))
                        .isEqualTo(Double.parseDouble(row.get(column)));
            }
        }
        List<List<String>> pacing = Fixtures.values("simple-xp-pacing-default.csv");
        assertThat(pacing).hasSize(40);
        for (List<String> row : pacing.subList(1, pacing.size())) {
            for (String name : CLASSES) {
                for (String measure : List.of("kills", "hours", "total_hours")) {
                    assertThat(number(evaluator, "pacing[" + row.get(0) + "," + name + " " + measure + "]"))
                            .isCloseTo(Double.parseDouble(row.get(pacing.get(0).indexOf(measure))), within(5e-7));
                }
            }
        }
    }

    @Test
    void itReducesToSimpleXpUnderAnyOfItsSettings() {
        Random random = new Random(16);
        for (int trial = 0; trial < 40; trial++) {
            Settings shaken = ParameterVariations.shaken(Fixtures.furnished("simple-xp"), random, false);
            Evaluator simple = new Evaluator(shaken);
            Settings reduced = with(REDUCED, "safety=0").settings();
            Evaluator combined = new Evaluator(reduced.with(reduced.values().withSharedFrom(shaken.values())));
            assertThat(contents(combined.table("awards"))).isEqualTo(contents(simple.table("awards")));
            for (String name : CLASSES) {
                for (String measure : List.of("kills", "hours", "total_hours")) {
                    assertThat(column(combined.table("pacing"), name + " " + measure))
                            .as("%s", shaken)
                            .isEqualTo(column(simple.table("pacing"), measure));
                }
            }
        }
    }

    private static List<Content> contents(Table table) {
        return table.rows().stream()
                .flatMap(row -> row.cells().stream())
                .map(Cell::content)
                .toList();
    }

    private static List<Content> column(Table table, String id) {
        return table.rows().stream()
                .map(row -> row.cells().get(table.column(id)).content())
                .toList();
    }

    /** The last figure is the seconds for each kill. A solo level 1 gets 47 XP, and each of two gets 24. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                // 60 s to find it, 5 swings, and a rest for 15 of 60 vitality
                "party-size=1|22|90",
                "party-size=2|42|75",
                "fights-take-time=false|22|85",
                // Two casts of 50 take 2 s, and cost 6 of 60 vitality and 4 of 30 mana
                "use-spells=true;meteorstrike-damage=50|22|75.33333333",
                // Two casts of 50 would take all the mana, and so a whole rest
                "use-spells=true;meteorstrike-damage=50;meteorstrike-mana=15|22|90",
                // The mana pays for one cast, and three swings take the other 50
                "use-spells=true;meteorstrike-damage=50;meteorstrike-mana=20;rest-seconds=0|22|64",
                // CR 2 pays 64, and has 200 vitality and 6 damage: 10 swings, and all the hero's vitality
                "cr-offset=1;toughness-per-cr=2|16|170",
                // 47 × 0.5 is 23, rounded down
                "classes.Warrior.xp-gain=0.5|44|90",
                "classes.Warrior.xp-multiplier=1/3|8|90",
                // 90 s of 400 quest XP an hour add 10 to each kill
                "quest-xp-per-hour=400|18|90"
            })
    void aKillTakesTheTimeToFindTheFoeAndThePartysShareOfFightAndRest(String settings, int kills, double seconds) {
        Evaluator evaluator = with(CERTAIN, settings.split(";"));
        assertThat(number(evaluator, "pacing[2,Warrior kills]")).isEqualTo(kills);
        assertThat(number(evaluator, "pacing[2,Warrior hours]")).isCloseTo(kills * seconds / 3600, within(1e-8));
    }

    @Test
    void theBestFoePaysTheMostAnHourOfAllThatAreSafe() {
        Random random = new Random(5);
        for (int trial = 0; trial < 12; trial++) {
            Settings settings = (trial == 0
                            ? Fixtures.settings("xp-and-classes-default")
                            : ParameterVariations.shaken(Fixtures.settings("xp-and-classes"), random, false))
                    .assign(List.of("foe-choice=best", "highest-cr=30", "level-cap=40"));
            for (ClassProgress progress : new ProgressSource().all(new Evaluator(settings))) {
                for (int level = 1 + trial % 5; level <= 40; level += 5) {
                    int at = level;
                    List<Hunt> all = IntStream.rangeClosed(1, 30)
                            .mapToObj(cr -> progress.hunt(at, cr))
                            .toList();
                    List<Hunt> safe = all.stream().filter(Hunt::safe).toList();
                    assertThat(safe).isEqualTo(all.subList(0, progress.toughestSafe(level)));
                    if (safe.isEmpty()) {
                        assertThat(progress.chosen(level).cost().ratio())
                                .isEqualTo(all.stream()
                                        .mapToDouble(hunt -> hunt.cost().ratio())
                                        .max()
                                        .orElseThrow());
                    } else {
                        assertThat(progress.chosen(level))
                                .isEqualTo(Collections.max(safe, Comparator.comparingDouble(Hunt::xpPerHour)));
                    }
                }
            }
        }
    }

    /** At CR 1 the Warrior lasts 20 swings and needs 5. At CR 2 it lasts 10 and needs 10. */
    @Test
    void theTableOutlinesTheChosenFoeAndDimsTheUnsafeOnesAndSaysWhy() {
        Evaluator evaluator = with(CERTAIN, "foe-choice=best", "toughness-per-cr=2");
        assertThat(marks(evaluator, "awards[1,CR 1]")).containsExactly("best safe foe");
        assertThat(marks(evaluator, "awards[1,CR 2]")).containsExactly("not safe");
        assertThat(number(evaluator, "xp-per-hour[1,CR 1]")).isEqualTo(47 * 40);
        assertThat(Fixtures.cell(evaluator, "awards[1,CR 1]")
                        .explanation()
                        .steps()
                        .toString())
                .contains("It pays 1,880 XP an hour, the most of any safe foe. CR 2 and above are not safe.");
    }

    @Test
    void withNoSafeFoeAClassTakesItsSafestAndTheCellsAreMarked() {
        Evaluator evaluator = with(CERTAIN, "foe-choice=best", "safety=5");
        assertThat(number(evaluator, "pacing[2,Warrior cr]")).isEqualTo(1);
        assertThat(marks(evaluator, "pacing[2,Warrior hours]")).containsExactly("fights a foe that is not safe");
        assertThat(marks(evaluator, "awards[1,CR 1]")).contains("fought, but not safe");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "classes.Wizard.vitality-per-con=0;quest-xp-per-hour=500|Wizard can win no fight at level 1. The hero has no vitality.",
                "classes.Wizard.xp-gain=0|Its XP gained rounds every award down to 0.",
                "pack-weight=100000|The hero carries too much to move. It never reaches level 2. 2 other classes get stuck too.",
                "foe-choice=usual;cr-offset=40;toughness-per-cr=10|over our limit of 100,000"
            })
    void aClassThatGetsNowhereNeverLevelsAndTheDesignerIsToldWhy(String settings, String reason) {
        Evaluator evaluator = Fixtures.evaluator("xp-and-classes", settings.split(";"));
        assertThat(Fixtures.cell(evaluator, "pacing[2,Wizard total_hours]").content())
                .isEqualTo(new Content.Empty("never"));
        assertThat(Fixtures.cell(evaluator, "class-gap[20,gap]").number()).isEmpty();
        assertThat(notices(evaluator)).singleElement().asString().contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "encounters-per-level=42",
                "cr-penalty=30",
                "member-weight=50",
                "classes.Warrior.damage-per-str=0.8",
                "classes.Wizard.mana-per-int=3"
            })
    void eachKindOfSliderMovesSomeClassOfTheFirstScreenByFivePercent(String change) {
        Evaluator before = Fixtures.evaluator("xp-and-classes-default");
        Evaluator after = Fixtures.evaluator("xp-and-classes-default", change);
        assertThat(CLASSES)
                .map(name -> "pacing[20," + name + " total_hours]")
                .anyMatch(cell -> Math.abs(number(after, cell) / number(before, cell) - 1) >= 0.05);
    }

    @Test
    void noClassOfTheFirstScreenSitsOnTheAwardCap() {
        for (String name : CLASSES) {
            Table awards = Fixtures.evaluator("xp-and-classes-default", "shown-class=" + name)
                    .table("awards");
            assertThat(awards.rows().stream()
                            .flatMap(row -> row.cells().stream())
                            .map(cell -> cell.marks().stream().map(Mark::label).toList())
                            .filter(marks -> marks.contains("best safe foe")))
                    .hasSize(40)
                    .noneMatch(marks -> marks.contains("capped"));
        }
    }

    private static void assertLevel(Evaluator evaluator) {
        for (int level : List.of(10, 20, 40)) {
            DoubleSummaryStatistics hours = ClassParameters.classes(evaluator.values()).stream()
                    .mapToDouble(each -> number(evaluator, "pacing[" + level + "," + each.name() + " total_hours]"))
                    .summaryStatistics();
            assertThat(hours.getMax() / hours.getMin()).isLessThanOrEqualTo(1.1);
        }
    }

    @Test
    void theReadyMadeSolveBringsTheClassesLevel(@TempDir Path folder) {
        String out = folder.resolve("level.json").toString();
        assertThat(CommandRun.of(
                                "solve",
                                "xp-and-classes-default",
                                "--set",
                                "classes.Survivor.xp-multiplier=7",
                                "--goal",
                                "level-classes",
                                "--out",
                                out)
                        .status())
                .isZero();
        assertLevel(Fixtures.evaluator(out));
        assertThat(CommandRun.of(
                                "solve",
                                "xp-and-classes-default",
                                "--set",
                                "classes.Wizard.xp-gain=0",
                                "--goal",
                                "level-classes",
                                "--out",
                                out)
                        .err())
                .contains("`Wizard` never reaches level 10");
    }

    @Test
    void inClassesSpellsAreOffUntilSwitchedOnAndThenManaMatters() {
        String hours = "pacing[20,Wizard total_hours]";
        String noMana = "classes.Wizard.mana-per-int=0";
        double sword = number(Fixtures.evaluator("classes", "meteorstrike-rank=3"), hours);
        assertThat(number(Fixtures.evaluator("classes", "meteorstrike-rank=3", noMana), hours))
                .isEqualTo(sword);
        assertThat(number(Fixtures.evaluator("classes", "meteorstrike-rank=3", "use-spells=true"), hours))
                .isLessThan(0.95 * sword);
        assertThat(number(Fixtures.evaluator("classes", "meteorstrike-rank=3", "use-spells=true", noMana), hours))
                .isEqualTo(sword);
    }

    @Test
    void aScriptExportSaysWhatItCannotCarry(@TempDir Path folder) throws IOException {
        Path script = folder.resolve("lw_xp.nss");
        CommandRun run = CommandRun.of(
                "export",
                "xp-and-classes-even",
                "--set",
                "encounters-per-level=77",
                "--as",
                "nss",
                "--out",
                script.toString());
        assertThat(Files.readString(script)).containsPattern("N_ENCOUNTERS_PER_LEVEL\\s*=\\s*77");
        assertThat(run.err())
                .contains("cannot carry the class multipliers", "`XP needed` was not written (Warrior 1.01")
                .doesNotContain("`XP gained`");
    }

    @Test
    void aPresetOfEitherRulesetCarriesOverWithItsSettings(@TempDir Path folder) {
        String out = folder.resolve("mine.json").toString();
        assertThat(CommandRun.of("save", "simple-xp-persistent-world", "--carry-over", "xp-and-classes", "--out", out)
                        .status())
                .isZero();
        assertThat(contents(Fixtures.evaluator(out).table("awards")))
                .isEqualTo(contents(
                        Fixtures.evaluator("simple-xp-persistent-world").table("awards")));

        CommandRun run = CommandRun.of("save", "classes-rpgwatch", "--carry-over", "xp-and-classes", "--out", out);
        assertThat(run.err()).contains("`XP curve: size`", "`XP for a kill at level 1`");
        assertThat(contents(Fixtures.evaluator(out).table("attributes")))
                .isEqualTo(contents(Fixtures.evaluator("classes-rpgwatch").table("attributes")));
        assertThat(Fixtures.LIBRARY.find(out).checks())
                .isEqualTo(Fixtures.LIBRARY.find("classes-rpgwatch").checks());

        assertThat(CommandRun.of("save", "simple-xp-default", "--carry-over", "xp-and-classes", "--out", out)
                        .err())
                .contains("These checks were left behind");
        assertThat(CommandRun.of("save", "skill-check", "--carry-over", "xp-and-classes", "--out", out)
                        .err())
                .contains("is not built on it");
    }
}

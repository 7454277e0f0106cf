package levelwright.rpgmaker.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import levelwright.rpgmaker.battle.Battler;
import levelwright.rpgmaker.battle.Dice;
import levelwright.rpgmaker.battle.Games;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Outfit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The recorded values are from the engine's own {@code eval} under Node, with Marsh Road's first actor and an enemy. */
class DamageFormulaTest {
    private static final Game GAME = Games.marshRoad(Engine.MZ_ROUNDS);
    private static final Actor WARDEN = GAME.actors().get(1);
    private static final Enemy BEAST = GAME.troops().get(2).enemies().get(0);

    private final Battler actor =
            new Battler(GAME, WARDEN, Outfit.starting(GAME, WARDEN).at(1), new Dice(0));
    private final Battler enemy = new Battler(GAME, BEAST, BEAST.build(), new Dice(0));

    @Test
    void generatedFormulasGiveTheEnginesValues() throws IOException {
        List<String[]> rows = recorded();
        assertThat(rows).hasSizeGreaterThan(50);
        for (String[] row : rows) {
            assertThat(List.of(value(row[0], actor, enemy), value(row[0], enemy, enemy), value(row[0], enemy, actor)))
                    .as(row[0])
                    .containsExactly(Double.valueOf(row[1]), Double.valueOf(row[2]), Double.valueOf(row[3]));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            10 - 2 * 3 - 1 # 3
            2 ** 3 ** 2 # 512
            6 ^ 2 # 4
            9 + -7 % 4 # 6
            9 + Math.round(-2.5) # 7
            1 / Math.round(-0.2) # 0
            0 || 5 && 7 # 7
            3 > 2 > 1 # 0
            3; 4 # 4
            3; if (0) 4 # 0
            a.level + 5 # 0
            a.level == b.level ? 2 : 3 # 2
            a.level + atk * 100 # 0
            Math.max(true) === 1 # 1
            5\u3000+\u00a02 # 7
            """)
    void arithmeticIsJavaScriptsAndAnErrorOrNoNumberGivesZero(String text, double value) {
        assertThat(value(text, enemy, enemy)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.addState(13); a.mat * 7",
                "CombatFunctions.regularDamage(a, b)",
                "a.hp = 1",
                "v[1]++",
                "010",
                "-2 ** 2",
                "a.atk *",
                "'5' + 5",
                "(a.hp > 1 ? true : 1) === true",
                "(a.level || a._actorId) == b.level"
            })
    void whatCouldChangeTheFightOrWouldBeMisreadIsRefused(String text) {
        assertThat(formula(text).isKnown()).isFalse();
        assertThat(formula(text).problem()).startsWith("it ");
    }

    @Test
    void hugeOrDeepFormulasAreRefusedByTheirLimits() {
        for (String text : List.of(
                "1+".repeat(5000) + "1",
                "(".repeat(900) + "1" + ")".repeat(900),
                "!".repeat(1900) + "1",
                "{".repeat(1900),
                "if(1)".repeat(390))) {
            assertThat(formula(text).problem()).contains("limit");
        }
        assertThat(value("1+".repeat(999) + "1", actor, enemy)).isEqualTo(1000);
    }

    @Test
    void aDamagedFormulaIsRefusedWithAReasonOrGivesANumberOfZeroOrMore() throws IOException {
        List<String[]> rows = recorded();
        String junk = "()[]{}+-*/.,;:?!<>=&|^%$_'\"\\ \n0e9ab\u0000é\ud83d";
        Random random = new Random(32);
        int known = 0;
        for (int run = 0; run < 3000; run++) {
            StringBuilder text = new StringBuilder(rows.get(random.nextInt(rows.size()))[0]);
            for (int cuts = 1 + random.nextInt(2); cuts > 0; cuts--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        at + random.nextInt(3),
                        random.nextBoolean() ? "" : String.valueOf(junk.charAt(random.nextInt(junk.length()))));
            }
            DamageFormula formula = formula(text.toString());
            if (formula.isKnown()) {
                known++;
                assertThat(formula.value(actor, enemy, () -> 0.5))
                        .as(formula.text())
                        .isNotNaN()
                        .isNotNegative();
                assertThat(formula.filledIn(actor, enemy)).isNotNull();
            } else {
                assertThat(formula.problem()).as(formula.text()).startsWith("it ");
            }
        }
        assertThat(known).isBetween(100, 2900);
    }

    @Test
    void aFormulaIsShownWithTheNumbersThatItReads() {
        assertThat(formula("a.level * v[1] - (b.isActor() ? b.level : b.hpRate())")
                        .filledIn(actor, enemy))
                .isEqualTo("1 * 7 - (false ? undefined : 1)");
    }

    private static List<String[]> recorded() throws IOException {
        return Files.readAllLines(Games.FOLDER.resolve("generated/formulas.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static double value(String text, Battler user, Battler target) {
        assertThat(formula(text).problem()).as(text).isEmpty();
        return formula(text).value(user, target, () -> 0.375);
    }

    private static DamageFormula formula(String text) {
        return new DamageFormula(text, variable -> variable == 1 ? 7 : variable == 2 ? -2.5 : 0);
    }
}

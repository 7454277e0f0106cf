package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.value.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Expected distributions come from trying every face of every die. */
class DiceTest {
    private static Map<Double, Double> enumerated(List<Integer> sides, ToDoubleFunction<int[]> result) {
        Map<Double, Double> chances = new TreeMap<>();
        int ways = sides.stream().reduce(1, (a, b) -> a * b);
        for (int way = 0; way < ways; way++) {
            int[] faces = new int[sides.size()];
            int rest = way;
            for (int die = 0; die < faces.length; die++) {
                faces[die] = 1 + rest % sides.get(die);
                rest /= sides.get(die);
            }
            chances.merge(result.applyAsDouble(faces) + 0.0, 1.0 / ways, Double::sum);
        }
        return chances;
    }

    private static void assertRolls(SourceBuilder draft, Map<Double, Double> expected) {
        assertRolls(draft, 0, expected);
    }

    private static void assertRolls(SourceBuilder draft, int row, Map<Double, Double> expected) {
        Outcome outcome = draft.computed().cell(row, 0);
        String formulas = draft.source().formulas().toString();
        List<Outcome.Possibility> found = outcome instanceof Outcome.Rolled rolled
                ? rolled.possibilities().get()
                : List.of(new Outcome.Possibility(outcome, 1));
        assertThat(found)
                .as(formulas)
                .map(each -> SourceBuilder.number(each.outcome()))
                .containsExactlyElementsOf(expected.keySet());
        found.forEach(each -> assertThat(each.chance())
                .as(formulas)
                .isCloseTo(expected.get(SourceBuilder.number(each.outcome())), within(1e-12)));
    }

    @Test
    void everySmallPoolMatchesItsEnumeration() {
        for (int sides : List.of(1, 2, 3, 6)) {
            for (int count = 1; count <= 5; count++) {
                List<Integer> dice = Collections.nCopies(count, sides);
                assertRolls(
                        SourceBuilder.of(count + "d" + sides),
                        enumerated(dice, faces -> IntStream.of(faces).sum()));
                for (int keep = 0; keep <= count; keep++) {
                    int kept = keep;
                    String arguments = "(" + keep + ", " + count + ", " + sides + ")";
                    assertRolls(
                            SourceBuilder.of("HIGHEST" + arguments),
                            enumerated(
                                    dice,
                                    faces -> IntStream.of(faces)
                                            .sorted()
                                            .skip((long) faces.length - kept)
                                            .sum()));
                    assertRolls(
                            SourceBuilder.of("LOWEST" + arguments),
                            enumerated(
                                    dice,
                                    faces -> IntStream.of(faces)
                                            .sorted()
                                            .limit(kept)
                                            .sum()));
                }
            }
        }
    }

    @Test
    void aNamedRollIsOneRollAndEachWrittenRollIsAnother() {
        assertRolls(SourceBuilder.of("r - r").formula("r", "1d6"), Map.of(0.0, 1.0));
        assertRolls(SourceBuilder.of("1d6 - d6"), enumerated(List.of(6, 6), d -> d[0] - d[1]));
        assertRolls(
                SourceBuilder.of("IF(attack = 20, 4d6 + 3, IF(attack + 5 >= 15, 2d6 + 3, 0))")
                        .formula("attack", "1d20"),
                enumerated(
                        List.of(20, 6, 6, 6, 6),
                        d -> d[0] == 20 ? d[1] + d[2] + d[3] + d[4] + 3 : d[0] >= 10 ? d[1] + d[2] + 3 : 0));
    }

    @Test
    void rollsMayChooseDiceCellsAndBranches() {
        assertRolls(
                SourceBuilder.of("DICE(1d3, 4)"),
                enumerated(
                        List.of(3, 4, 4, 4),
                        d -> IntStream.of(d).skip(1).limit(d[0]).sum()));
        assertRolls(
                SourceBuilder.of("class[r,hp] + CHOOSE(r, 1d4, 100)")
                        .formula("r", "1d2")
                        .classes(10),
                enumerated(List.of(2, 4), d -> d[0] == 1 ? 10 + d[1] : 106));
        assertRolls(
                SourceBuilder.of("IFS(r = 1, 0, r < 4, r, 1d2 = 1, 10, TRUE, 20)")
                        .formula("r", "1d6"),
                enumerated(List.of(6, 2), d -> d[0] == 1 ? 0 : d[0] < 4 ? d[0] : 10 * d[1]));
        assertRolls(
                SourceBuilder.of("IF(r = 0, -1, 6 / r) + IFERROR(2 / r, 0)").formula("r", "1d3 - 1"),
                enumerated(List.of(3), d -> d[0] == 1 ? -1 : 8.0 / (d[0] - 1)));
    }

    @Test
    void eachRowRollsAnew() {
        Map<Double, Double> threeDice = enumerated(List.of(6, 6, 6), d -> d[0] + d[1] + d[2]);
        assertRolls(SourceBuilder.of("PREVIOUS(f, 0) + r").formula("r", "1d6"), 2, threeDice);
        SourceBuilder rounds = SourceBuilder.of(
                        "CHOOSE(level, SUM(u[*,r]), COUNTIF(u[*,r], \">=5\"), MAX(u[*,r]) - u[1,r])")
                .formula("r", "1d6")
                .table("u", "n = 1..3", "r");
        assertRolls(rounds, 0, threeDice);
        assertRolls(rounds, 1, enumerated(List.of(6, 6, 6), d ->
                (double) IntStream.of(d).filter(face -> face >= 5).count()));
        assertRolls(
                rounds,
                2,
                enumerated(List.of(6, 6, 6), d -> IntStream.of(d).max().orElseThrow() - d[0]));
    }

    private record Term(String text, ToDoubleFunction<int[]> value) {}

    @Test
    void randomFormulasOverSharedRollsMatchTheirEnumeration() {
        Random random = new Random(5);
        for (int trial = 0; trial < 200; trial++) {
            SourceBuilder draft = new SourceBuilder().table("t", "n = 1", "f4");
            List<Integer> sides = new ArrayList<>();
            List<Term> named = new ArrayList<>();
            for (int i = 0; i <= 4; i++) {
                Term term = randomTerm(random, i == 0 ? 0 : 2, sides, named);
                draft.formula("f" + i, term.text());
                named.add(new Term("f" + i, term.value()));
            }
            assertRolls(draft, enumerated(sides, named.get(4).value()));
        }
    }

    private static Term randomTerm(Random random, int depth, List<Integer> sides, List<Term> named) {
        if (depth == 0) {
            if (!named.isEmpty() && (sides.size() == 5 || random.nextInt(3) > 0)) {
                return named.get(random.nextInt(named.size()));
            }
            int die = sides.size();
            sides.add(2 + random.nextInt(2));
            return new Term("1d" + sides.get(die), faces -> faces[die]);
        }
        Term a = randomTerm(random, random.nextInt(depth), sides, named);
        Term b = randomTerm(random, random.nextInt(depth), sides, named);
        Term c = randomTerm(random, 0, sides, named);
        ToDoubleFunction<int[]> x = a.value();
        ToDoubleFunction<int[]> y = b.value();
        ToDoubleFunction<int[]> z = c.value();
        return switch (random.nextInt(4)) {
            case 0 ->
                new Term(
                        "(%s + %s - %s)".formatted(a.text(), b.text(), c.text()),
                        d -> x.applyAsDouble(d) + y.applyAsDouble(d) - z.applyAsDouble(d));
            case 1 ->
                new Term(
                        "MOD(%s * %s + %s, 7)".formatted(a.text(), b.text(), c.text()),
                        d -> Math.floorMod((int) (x.applyAsDouble(d) * y.applyAsDouble(d) + z.applyAsDouble(d)), 7));
            case 2 ->
                new Term(
                        "MAX(%s, %s, %s)".formatted(a.text(), b.text(), c.text()),
                        d -> Math.max(x.applyAsDouble(d), Math.max(y.applyAsDouble(d), z.applyAsDouble(d))));
            default ->
                new Term(
                        "IF(%s >= 2, %s, %s)".formatted(a.text(), b.text(), c.text()),
                        d -> (x.applyAsDouble(d) >= 2 ? y : z).applyAsDouble(d));
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MEAN(HIGHEST(3, 4, 6))                  | 15869 | 1296
            CHANCE(2d6 >= 10)                       | 1     | 6
            MEAN(100d6)                             | 350   | 1
            MEAN(HIGHEST(1, 2, 20))                 | 553   | 40
            PERCENTILE(2d6, 0.5)                    | 7     | 1
            PERCENTILE(2d6, 1/36)                   | 2     | 1
            PERCENTILE(2d6, 0.03)                   | 3     | 1
            PERCENTILE(100d6, 1)                    | 600   | 1
            MEAN(4) + CHANCE(1 < 2)                 | 5     | 1
            CHANCE(IF(1d4 = 4, "Crit", "Hit") = "crit") | 1 | 4
            """)
    void aRollBecomesANumber(String formula, double numerator, double denominator) {
        assertThat(SourceBuilder.number(SourceBuilder.of(formula).computed().cell(0, 0)))
                .isCloseTo(numerator / denominator, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DICE(1.5, 6)              | not whole
            HIGHEST(5, 4, 6)          | fewer than those kept
            1 / (1d6 - 1)             | division by zero
            MEAN(IF(1d2 = 1, "a", 1)) | gives text
            SUM(t[1..1d2,level])      | a roll where a fixed value belongs
            """)
    void aRollThatCannotBeWorkedOutSaysWhyInItsCell(String formula, String words) {
        ComputedTable computed = new SourceBuilder()
                .formula("f", formula)
                .table("t", "level = 1..3", "f, level")
                .computed();
        assertThat(computed.cell(0, 0))
                .isInstanceOfSatisfying(
                        Outcome.Fault.class,
                        fault -> assertThat(fault.message()).contains(words, "in `f`"));
        assertThat(SourceBuilder.column(computed, 1)).containsExactly(1.0, 2.0, 3.0);
    }

    @Test
    void everyColumnOfRollsHoldsItsOwnRowsResult() {
        ComputedTable computed = new SourceBuilder()
                .formula("r", "1d6 + n")
                .formula("mean", "MEAN(r)")
                .formula("read", "t[n,mean]")
                .table("t", "n = 1..3", "n, r, mean, read")
                .computed();
        assertThat(SourceBuilder.column(computed, 2))
                .containsExactly(4.5, 5.5, 6.5)
                .isEqualTo(SourceBuilder.column(computed, 3));
    }
}

package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import levelwright.formula.editing.CaretContext;
import levelwright.formula.editing.NameRewriter;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.formula.evaluation.Trace;
import levelwright.formula.value.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaProblemsTest {
    private static void assertPointsAt(SourceBuilder draft, String field, String text, String part, String words) {
        assertThat(draft.program().problems()).singleElement().satisfies(problem -> {
            assertThat(problem.location().field()).isEqualTo(field);
            assertThat(text.substring(problem.from(), problem.to())).isEqualTo(part);
            assertThat(problem.message()).contains(words);
            assertThat(draft.computed().blockers()).containsExactly(problem);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 + * 2            | *            | a value is missing
            1 +                | +            | a value is missing
            2 * (1 + 2         | (            | never closed
            1 + 2)             | )            | closes nothing
            2 level            | level        | an operator is missing
            level % 2          | 2            | MOD
            level == 2         | ==           | write `=`
            1,5                | ,            | decimals with a point
            MAX(0,5; 1)        | ;            | decimals with a point
            MIN(1,000, level)  | 1,000        | looks like one number
            1e999              | 1e999        | too large
            1 + levl           | levl         | did you mean `level`?
            ROUDN(1)           | ROUDN        | did you mean `ROUND`?
            1 + MOD(1)         | MOD(1)       | takes 2 values, not 1
            sqrt + 1           | sqrt         | is a function
            bonus + 1          | bonus        | is a lookup
            LOOKUP(3, 1)       | 3            | name of a lookup
            LOOKUP(bonsu, 1)   | bonsu        | did you mean `bonus`?
            class              | class        | name of a column
            class.hq           | hq           | did you mean `hp`?
            class.warior.hp    | warior       | did you mean `Warrior`?
            PREVIOUS(1, f)     | f            | f → f
            t[1]               | t[1]         | a row and a column
            clas[1,hp]         | clas         | did you mean `class`?
            class[1,hq]        | hq           | did you mean `hp`?
            1 + class[*,hp]    | class[*,hp]  | where one value belongs
            COUNTIF(3, 1)      | 3            | needs a range
            1 & "open          | "open        | never closed
            2d0                | 2d0          | cannot be rolled
            """)
    void aMistakeInAFormulaPointsAtItsPlace(String formula, String part, String words) {
        assertPointsAt(SourceBuilder.of(formula).lookup("bonus", "1: 2").classes(1), "formula", formula, part, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1..50             | 1..50             | is not an axis
            x = 5..1          | x = 5..1          | swap the ends
            x = 1..5 step 0   | x = 1..5 step 0   | step of 0
            x = 1..5 by 2     | by                | step 5
            x = 1...5         | .5                | two dots
            x = 1..1/0        | 1/0               | division by zero
            x = 1, 2, 1.0     | 1.0               | twice
            x = 1..f          | f                 | is not an input
            x = 1..1e9        | x = 1..1e9        | 1,000,000
            f = 1..3          | f                 | already the name of a formula
            """)
    void aMistakeInAnAxisPointsAtItsPlace(String axis, String part, String words) {
        assertPointsAt(new SourceBuilder().formula("f", "1").table("t", axis, "f"), "rows", axis, part, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1: 0; 10: 5; 1: 9 | 1 | each once
            1: 0; 1: 5        | 1 | each once
            1: 1,000          | , | no comma
            1: x              | x | a number is missing
            """)
    void aMistakeInALookupPointsAtItsPlace(String points, String part, String words) {
        assertPointsAt(SourceBuilder.of("LOOKUP(bonus, 1)").lookup("bonus", points), "points", points, part, words);
    }

    @Test
    void onlyANameThatAnInputCouldHaveIsOfferedAsOne() {
        assertThat(SourceBuilder.of("Growth + max + a.b + LOOKUP(gone, 1)")
                        .program()
                        .problems())
                .extracting(problem -> problem.unknownName().orElse(""))
                .containsExactly("Growth", "max", "", "");
    }

    @Test
    void aCycleIsNamedInEachOfItsFormulas() {
        assertThat(new SourceBuilder()
                        .formula("a", "b")
                        .formula("b", "a + 1")
                        .program()
                        .problems())
                .satisfiesExactly(
                        first -> assertThat(first.message()).contains("a → b → a"),
                        second -> assertThat(second.message()).contains("b → a → b"));
    }

    @Test
    void anInputAndAFormulaCannotShareAName() {
        Program program = SourceBuilder.of("rate")
                .input("rate", 1)
                .input("Max", 1)
                .formula("RATE", "2")
                .program();
        assertThat(program.problems())
                .extracting(FormulaProblem::location)
                .containsExactly(new SourceLocation(SourceLocation.Kind.FORMULA, 1, "name"));
        assertThat(SourceBuilder.table(program, 0).blockers())
                .containsExactly(program.problems().get(0));
    }

    @Test
    void aFunctionIsKnownByItsBracketSoNoNameIsReserved() {
        Program program = SourceBuilder.of("MAX(max, exp) + ROUND(round) + EXP(0) + true * TRUE() + FALSE")
                .input("max", 20)
                .input("true", 300)
                .formula("exp", "3")
                .formula("round", "4.4")
                .program();
        assertThat(SourceBuilder.table(program, 0).cell(0, 0)).isEqualTo(new Outcome.Value(20 + 4 + 1 + 300));
    }

    @Test
    void aTableThatLacksAnAxisSaysWhichFormulaNeedsIt() {
        assertPointsAt(
                SourceBuilder.of("award").formula("award", "cr * 2").table("other", "cr = 1..2", "award"),
                "columns",
                "f",
                "f",
                "`award` uses `cr`, but this table has no axis `cr`");
    }

    @Test
    void aBrokenFormulaLeavesItsTableItsShapeAndOtherTablesTheirValues() {
        Program program = SourceBuilder.of("1 +")
                .formula("g", "level")
                .table("other", "level = 1..2", "g")
                .program();
        assertThat(SourceBuilder.table(program, 0).rowKeys()).containsExactly("1", "2", "3");
        assertThat(SourceBuilder.table(program, 0).cell(0, 0)).isInstanceOf(Outcome.Fault.class);
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 1), 0)).containsExactly(1.0, 2.0);
    }

    @Test
    void damagedTextGivesMistakesInsideItOrATableAndNeverThrows() {
        List<String> sound = List.of(
                "=IF(level >= 2, PREVIOUS(f, 0) + class.hp, -LOOKUP(bonus, top) ^ 50%)",
                "ROUND(MOD(class.warrior.int, 1.5e1) / level; 2)",
                "level = 1..top step 0.5",
                "class",
                "f",
                "g, top",
                "1: 0; 10: -5%",
                "cr = 1, 2",
                "SUM(b[1..level,g], class.hp) & \"x\" & class[\"Red Mage\",int] & COUNTIF(c[*,*], \">=2\")",
                "IFS(r >= 5, 2d6 + r, CHANCE(r = 1) > 0, HIGHEST(1, 2, 4), TRUE, b[level,h]) + class[1d2,hp]",
                "IFERROR(INDEX(class[*,hp..int], MATCH(3, class[*,int], 0), 1), MEDIAN(a[level,*])) + d6");
        Random random = new Random(1);
        for (int run = 0; run < 2_500; run++) {
            List<String> texts = new ArrayList<>(sound);
            int victim = random.nextInt(texts.size());
            texts.set(victim, damaged(texts.get(victim), random));
            ProgramSource source = new SourceBuilder()
                    .input("top", 3)
                    .classes(10)
                    .lookup("bonus", texts.get(6))
                    .formula("f", texts.get(0))
                    .formula("g", texts.get(1))
                    .formula("h", texts.get(8))
                    .formula("k", texts.get(9))
                    .formula("r", texts.get(10))
                    .grid("a", texts.get(2), texts.get(3), texts.get(4))
                    .table("b", "level = 1..2", texts.get(5))
                    .table("c", texts.get(7), "top")
                    .table("e", "level = 1..2", "h, k, r")
                    .override("a", "2", "class Warrior", 5)
                    .source();
            Program program = Program.of(source);
            int longest = texts.stream().mapToInt(String::length).max().orElseThrow();
            for (FormulaProblem problem : program.problems()) {
                assertThat(problem.from()).as(texts.get(victim)).isBetween(0, problem.to());
                assertThat(problem.to()).isLessThanOrEqualTo(Math.max(longest, "class Warrior".length()));
                assertThat(problem.message()).matches("(?s)[a-z`].*; .*");
            }
            for (int table = 0; table < 4; table++) {
                ComputedTable computed = SourceBuilder.table(program, table);
                assertThat(computed.rows().isPresent() || !computed.blockers().isEmpty())
                        .isTrue();
                if (computed.rows().isPresent()) {
                    int row = random.nextInt(computed.rowKeys().size());
                    int column = random.nextInt(computed.columnIds().size());
                    Trace trace = computed.trace(row, column);
                    assertThat(SourceBuilder.shown(trace.outcome()))
                            .isEqualTo(SourceBuilder.shown(computed.cell(row, column)));
                    assertThat(trace.uses().get())
                            .allSatisfy(used -> assertThat(used.uses().get()).doesNotContainNull());
                }
            }
            CaretContext.of(texts.get(victim), random.nextInt(texts.get(victim).length() + 1));
            assertThat(NameRewriter.value(texts.get(victim), "absent", "other", program.tables()::hasColumn))
                    .isEqualTo(texts.get(victim));
        }
    }

    private static String damaged(String text, Random random) {
        String debris = "[][]&d()(),;.:%^*/+-=<> e019f_\"\n\0é\ud83d";
        StringBuilder result = new StringBuilder(text);
        for (int cuts = 1 + random.nextInt(3); cuts > 0; cuts--) {
            int at = random.nextInt(result.length() + 1);
            result.replace(
                    at,
                    at + random.nextInt(4),
                    random.nextBoolean() ? "" : String.valueOf(debris.charAt(random.nextInt(debris.length()))));
        }
        return result.toString();
    }
}

package levelwright.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.Fixtures;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.SolveObjective;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.cli.CommandRun;
import levelwright.core.ProgressMonitor;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.table.CellReference;
import levelwright.table.Table;
import levelwright.workbook.TestWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

public class WorkbookTargetsTest {
    private static final List<String> FOES = List.of("Rat", "Orc", "Troll");

    /**
     * Wave n is in row n + 4, with 10 + n foes that drop 20 gold each. Its income is that times the bonus, which is 1.5, and the
     * purse adds each income to the starting gold. Its threat is the count times the health of the foe, which is looked up.
     */
    public static TestWorkbook waves() {
        TestWorkbook book = new TestWorkbook()
                .sheet("Foes")
                .rows("A1", "Foe|Health|Speed", "Rat|10|3", "Orc|40|2", "Troll|90|1")
                .sheet("Waves")
                .rows("A1", "Starting gold|500", "Bonus|1.5")
                .rows("A4", "Wave|Foe|Count|Drop|Income|Purse|Threat");
        for (int wave = 1; wave <= 30; wave++) {
            int row = wave + 4;
            book.rows(
                    "A" + row,
                    String.join(
                            "|",
                            Integer.toString(wave),
                            FOES.get((wave - 1) % 3),
                            Integer.toString(10 + wave),
                            "20",
                            "=C%d*D%<d*$B$2".formatted(row),
                            "=" + (wave == 1 ? "B1" : "F" + (row - 1)) + "+E" + row,
                            "=C%d*VLOOKUP(B%<d,Foes!$A$2:$C$4,2,FALSE)".formatted(row)));
        }
        return book;
    }

    private static List<String> offered(String cells) {
        Evaluator evaluator = new Evaluator(waves().preset().settings());
        return evaluator
                .settings()
                .ruleset()
                .capability(SheetEditing.class)
                .orElseThrow()
                .inputsBehind(evaluator, CellResolver.range(cells, evaluator))
                .orElseThrow()
                .stream()
                .map(inputs -> inputs.title().replaceAll(".*\\((.*)\\)", "$1") + (inputs.perResult() ? " own" : ""))
                .toList();
    }

    @Test
    void aWaveOffersItsOwnNumbersFirstAndTheStartingGoldLate() {
        List<String> offered = offered("Waves[25,F]");
        assertThat(offered).startsWith("C25 own", "D25 own", "B2", "C24", "D24");
        assertThat(offered).containsSubsequence("C8", "B1").doesNotContain("C26", "A25");
    }

    @Test
    void aColumnOfResultsOffersColumnsOfInputs() {
        assertThat(offered("Waves[25..32,E]")).containsExactly("C25:C32 own", "D25:D32 own", "B2");
    }

    /** Wave 21 has Trolls, and so has wave 3. */
    @Test
    void aLookupOffersOnlyTheNumberThatItFindsAndThatIsNoWavesOwn() {
        assertThat(offered("Waves[25,G]")).containsExactly("C25 own", "Foes!B4");
    }

    /** The purse holds 500 + 30 × (11 + … + 30) = 12,800 after wave 20, and each foe then adds 30. */
    @Test
    void aRunningTotalIsMetRowByRowAndNothingBeforeItMoves() {
        Settings start = waves().preset().settings();
        Table table = new Evaluator(start).table("Waves");
        List<CellReference> purses = IntStream.rangeClosed(25, 32)
                .mapToObj(row -> new CellReference("Waves", row, "F"))
                .toList();
        Solution solution = new Solver(
                        new SolveRequest(
                                start,
                                IntStream.rangeClosed(25, 32)
                                        .mapToObj(row -> SearchVariable.named("Waves!C" + row, start))
                                        .toList(),
                                SolveObjective.typed(purses, table, "15800..26300")
                                        .targets(),
                                List.of(),
                                0.001),
                        SearchBudget.THOROUGH,
                        ProgressMonitor.NONE)
                .solve(early -> {});
        assertThat(solution.isMet()).isTrue();
        assertThat(solution.moves())
                .map(move -> move.variable().show(move.to()))
                .containsExactly("100", "50", "50", "50", "50", "50", "50", "50");
        assertThat(Fixtures.number(solution.after(), "Waves[24,F]")).isEqualTo(12_800);
    }

    @Test
    void theCommandVariesTheTypedNumbersOfARange(@TempDir Path folder) {
        String book = waves().write(folder.resolve("waves.xlsx")).toString();
        String out = folder.resolve("out.json").toString();
        Function<String, CommandRun> vary = range ->
                CommandRun.of("solve", book, "--vary", range, "--target", "Waves[25..32,E]=3000", "--out", out);
        assertThat(vary.apply("Waves!C25:C32").status()).isZero();
        assertThat(Fixtures.number(Fixtures.evaluator(out), "Waves[32,C]")).isCloseTo(100, within(1e-9));
        assertThat(vary.apply("Waves!E25:E32").err()).contains("holds no typed number");
    }
}

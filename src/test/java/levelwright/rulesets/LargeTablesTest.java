package levelwright.rulesets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import levelwright.Fixtures;
import levelwright.analysis.compare.ChangeMode;
import levelwright.bench.LargePresets;
import levelwright.chart.Curve;
import levelwright.ruleset.Evaluator;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large table stores its cells in another way than a small one, and must give the same. */
class LargeTablesTest {
    private static Evaluator evaluator(String json) {
        return new Evaluator(Fixtures.LIBRARY
                .reader()
                .read(json, "large")
                .requireComplete("large")
                .settings());
    }

    @ParameterizedTest
    @ValueSource(strings = {"combat", "attributes", "growth", "pacing"})
    void aClassHasTheSameCellsAmongManyAsAmongFew(String view) {
        Table few = evaluator(LargePresets.classes(3)).table(view);
        Table many = evaluator(LargePresets.classes(260)).table(view);
        assertThat(many.isLarge()).isTrue();

        for (Column column : few.columns().stream()
                .filter(each -> each.id().startsWith("C2 ") || each.id().equals("total_hours"))
                .toList()) {
            for (int row : List.of(0, 17, few.rows().size() - 1)) {
                assertSame(many.cell(row, many.column(column.id())), few.cell(row, few.column(column.id())));
            }
        }
    }

    private static void assertSame(Cell actual, Cell expected) {
        assertThat(actual.content()).isEqualTo(expected.content());
        assertThat(actual.marks()).isEqualTo(expected.marks());
        assertThat(actual.explanation().steps())
                .isEqualTo(expected.explanation().steps());
    }

    @Test
    void aMillionCellsAreComparedAndExplained() {
        Evaluator was = evaluator(LargePresets.millionCells());
        Evaluator now = new Evaluator(was.settings().assign(List.of("inputs.base.value=41")));

        // At level 4 and CR 4, g is base × 8. The rows above add base × 1 ÷ 4, × 2.83 ÷ 3 and × 5.2 ÷ 2, each rounded.
        assertThat(was.table("t").cell(3, 3).number()).hasValue(10 + 38 + 104 + 320);
        Cell change = ChangeMode.DIFFERENCE.between(was, now, now.view("t")).cell(3, 3);
        assertThat(change.number()).hasValue(0 + 1 + 3 + 8);
        assertThat(change.explanation().steps())
                .last()
                .extracting(Step::outcome)
                .isEqualTo("12");
    }

    @Test
    void aLongCampaignsCurveKeepsEveryLevelUpAndTheSelectedLine() {
        Evaluator evaluator = evaluator(LargePresets.campaign(10_000));
        Table table = evaluator.table("campaign");
        List<Curve.Point> points = evaluator
                .view("campaign")
                .charts(evaluator, new Position(4321, 0))
                .get(0)
                .curves()
                .get(0)
                .points();

        assertThat(points).hasSizeLessThan(700).anyMatch(point -> point.x() == 4322);
        int column = table.column("level");
        int point = 0;
        for (int line = 1; line <= 10_000; line++) {
            point += points.get(point + 1).x() == line ? 1 : 0;
            assertThat(points.get(point).y())
                    .isEqualTo(table.cell(line - 1, column).number());
        }
    }
}

package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import levelwright.Fixtures;
import levelwright.ruleset.Evaluator;
import levelwright.table.CellReference;
import levelwright.ui.document.SimulationEdits;
import org.junit.jupiter.api.Test;

class SimulationWindowTest extends WindowFixture {
    @Override
    List<String> presets() {
        return List.of("custom-blank");
    }

    private void addTemplate(int index) {
        interact(() -> {
            SimulationEdits simulations = SimulationEdits.of(document());
            simulations.add(simulations.editing().templates().get(index));
        });
    }

    @Test
    void theResultsFollowAFormulaAsItIsTyped() {
        addTemplate(6);
        showsCell("1", "mean", "35");

        clickOn(placeOf("1", "next")).write("total + tur", 0);
        sees("There is no slider or formula called “tur”");
        write("n", 0);
        showsCell("1", "mean", "55");

        type(KeyCode.ENTER, KeyCode.HOME).write("sum", 0).type(KeyCode.ENTER);
        showsCell("1", "next", "sum + turn");
        clickOn("#close-list");
        showsCell("sum", "median", "55");

        interact(() -> {
            document().undo();
            document().undo();
        });
        showsCell("total", "mean", "35");
    }

    @Test
    void aRoughResultGivesWayToTheOneFromAllRuns() {
        addTemplate(4);
        interact(() -> document()
                .edit(
                        "runs",
                        document()
                                .settings()
                                .assign(List.of(
                                        "simulations.economy.runs=20000", "simulations.economy.method=sampled"))));
        interact(() -> document().viewModel().show("economy"));
        sees("20,000 runs", "Margin of error", "A typical run");
        Evaluator full = new Evaluator(fx(() -> document().settings()));
        assertThat(fx(() -> grid().table()
                        .find(new CellReference("", 30, "purse"))
                        .orElseThrow()
                        .content()))
                .isEqualTo(Fixtures.cell(full, "economy[30,purse]").content());
    }
}

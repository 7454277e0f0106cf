package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import levelwright.Fixtures;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.sensitivity.SettingMove;
import levelwright.core.ProgressMonitor;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import org.junit.jupiter.api.Test;

/** The tables that are computed ahead for a slider's next step. */
class PrefetchTest extends ServicesFixture {
    private SettingMove move(String id, int value) {
        document.move(
                id,
                SearchVariable.named(id, document.settings()).address(),
                document.settings().assign(List.of(id + "=" + value)));
        return document.lastMove().orElseThrow();
    }

    private Evaluator moveAndRest(int encounters) {
        document.viewModel()
                .tablesForNextStep(move("encounters-per-level", encounters))
                .accept(ProgressMonitor.NONE);
        return document.viewModel().evaluator();
    }

    /** Level 1 spans 1,000 XP, which one player earns in that many even fights. */
    private double evenFightAtLevelOne() {
        return document.viewModel()
                .evaluator()
                .cell(new CellReference("awards", "1", "CR 1"))
                .number()
                .orElseThrow();
    }

    @Test
    void aStepInEitherDirectionAndAJumpShowTheirOwnNumbers() {
        document.edit("", Fixtures.settings("simple-xp"));
        moveAndRest(10);
        assertThat(evenFightAtLevelOne()).isEqualTo(100);
        moveAndRest(9);
        assertThat(evenFightAtLevelOne()).isEqualTo(111);
        moveAndRest(10);
        moveAndRest(11);
        assertThat(evenFightAtLevelOne()).isEqualTo(90);
        moveAndRest(50);
        assertThat(evenFightAtLevelOne()).isEqualTo(20);
    }

    @Test
    void aStepBackReusesItsTablesUntilTheyAreReleased() {
        Evaluator atTen = moveAndRest(10);
        moveAndRest(11);
        assertThat(moveAndRest(10)).isSameAs(atTen);
        moveAndRest(11);
        document.viewModel().releaseTables();
        assertThat(moveAndRest(10)).isNotSameAs(atTen);
    }

    @Test
    void thereIsNoStepPastTheLowestValue() {
        Settings two = document.settings().assign(List.of("encounters-per-level=2"));
        assertThat(move("encounters-per-level", 1).nextSteps()).containsExactly(two);
    }
}

package levelwright.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import levelwright.Fixtures;
import levelwright.ruleset.Evaluator;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;

class ChangeModeTest {
    private static Cell change(
            ChangeMode mode, Evaluator before, Evaluator after, String view, String row, String column) {
        Table table = mode.between(before, after, after.view(view));
        return table.cell(table.locate(new CellReference(view, row, column)));
    }

    @Test
    void aChangeIsTheSecondLessTheFirst() {
        Evaluator usual = Fixtures.evaluator("simple-xp");
        Evaluator dmg = Fixtures.evaluator("simple-xp-dmg");
        assertThat(change(ChangeMode.DIFFERENCE, usual, dmg, "awards", "1", "CR 1")
                        .number())
                .hasValue(76 - 47);
        assertThat(change(ChangeMode.PERCENTAGE, usual, dmg, "awards", "1", "CR 1")
                        .number())
                .hasValueCloseTo(61.70, within(0.005));
    }

    @Test
    void whatOnlyOneSideHasIsEmptyAndNeverZero() {
        Evaluator usual = Fixtures.evaluator("simple-xp");
        Evaluator unpaid = Fixtures.evaluator("simple-xp", "module-xp-scale=0");
        Evaluator renamed = Fixtures.evaluator("simple-xp", "members.1.name=Knight");
        assertThat(change(ChangeMode.DIFFERENCE, usual, unpaid, "pacing", "2", "kills")
                        .content())
                .isEqualTo(new Content.Empty("now never"));
        assertThat(change(ChangeMode.DIFFERENCE, usual, renamed, "party", "Knight", "xp")
                        .content())
                .isEqualTo(new Content.Empty("new"));
        assertThat(change(ChangeMode.DIFFERENCE, usual, renamed, "party", "Fighter", "xp")
                        .content())
                .isEqualTo(new Content.Empty("gone"));
        assertThat(change(ChangeMode.PERCENTAGE, unpaid, usual, "awards", "2", "CR 1")
                        .content())
                .isEqualTo(new Content.Empty("was 0"));
    }

    @Test
    void whatAViewLooksAtIsNoChangeInBalance() {
        Evaluator wizard = Fixtures.evaluator("classes", "builds-class=Wizard", "builds-level=30");
        assertThat(change(ChangeMode.DIFFERENCE, Fixtures.evaluator("classes"), wizard, "builds", "40", "agi 30")
                        .number())
                .hasValue(0);
        assertThat(change(
                                ChangeMode.DIFFERENCE,
                                Fixtures.evaluator("classes", "classes.3.name=Monk"),
                                wizard,
                                "builds",
                                "40",
                                "agi 30")
                        .number())
                .isEmpty();
        assertThat(change(
                                ChangeMode.DIFFERENCE,
                                Fixtures.evaluator("simple-xp"),
                                Fixtures.evaluator("simple-xp", "focus-level=30"),
                                "party-size",
                                "1",
                                "xp_each")
                        .number())
                .hasValue(0);
    }

    @Test
    void aDifferenceCarriesNoBinaryNoise() {
        assertThat(ChangeMode.minus(0.8, 0.7)).isEqualTo(0.1);
        assertThat(ChangeMode.minus(0.1 + 0.2, 0.3)).isZero();
    }

    @Test
    void listEntriesAreComparedFieldByField() {
        assertThat(DifferenceFinder.among(List.of(
                        Fixtures.settings("simple-xp"),
                        Fixtures.settings("simple-xp", "members.wizard.level=9", "encounters.2.count=3"))))
                .extracting(SettingDifference::path)
                .containsExactly("members.wizard.level", "encounters.2.count");
    }
}

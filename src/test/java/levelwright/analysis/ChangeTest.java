package levelwright.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import levelwright.Fixtures;
import levelwright.model.Cell;
import levelwright.model.CellReference;
import levelwright.model.Content;
import levelwright.model.Results;
import levelwright.model.Table;
import org.junit.jupiter.api.Test;

class ChangeTest {
    private static Cell change(Change way, Results before, Results after, String view, String row, String column) {
        Table table = way.between(before, after, after.view(view));
        return table.cell(table.locate(new CellReference(view, row, column)));
    }

    @Test
    void aChangeIsTheSecondLessTheFirst() {
        Results usual = Fixtures.results("simple-xp");
        Results dmg = Fixtures.results("simple-xp-dmg");
        assertThat(change(Change.DIFFERENCE, usual, dmg, "awards", "1", "CR 1").number())
                .hasValue(76 - 47);
        assertThat(change(Change.PERCENTAGE, usual, dmg, "awards", "1", "CR 1").number())
                .hasValueCloseTo(61.70, within(0.005));
    }

    @Test
    void whatOnlyOneSideHasIsEmptyAndNeverZero() {
        Results usual = Fixtures.results("simple-xp");
        Results unpaid = Fixtures.results("simple-xp", "module-xp-scale=0");
        Results renamed = Fixtures.results("simple-xp", "members.1.name=Knight");
        assertThat(change(Change.DIFFERENCE, usual, unpaid, "pacing", "2", "kills")
                        .content())
                .isEqualTo(new Content.Empty("now never"));
        assertThat(change(Change.DIFFERENCE, usual, renamed, "party", "Knight", "xp")
                        .content())
                .isEqualTo(new Content.Empty("new"));
        assertThat(change(Change.DIFFERENCE, usual, renamed, "party", "Fighter", "xp")
                        .content())
                .isEqualTo(new Content.Empty("gone"));
        assertThat(change(Change.PERCENTAGE, unpaid, usual, "awards", "2", "CR 1")
                        .content())
                .isEqualTo(new Content.Empty("was 0"));
    }

    @Test
    void whatAViewLooksAtIsNoChangeInBalance() {
        Results wizard = Fixtures.results("classes", "builds-class=Wizard", "builds-level=30");
        assertThat(change(Change.DIFFERENCE, Fixtures.results("classes"), wizard, "builds", "40", "agi 30")
                        .number())
                .hasValue(0);
        assertThat(change(
                                Change.DIFFERENCE,
                                Fixtures.results("classes", "classes.3.name=Monk"),
                                wizard,
                                "builds",
                                "40",
                                "agi 30")
                        .number())
                .isEmpty();
        assertThat(change(
                                Change.DIFFERENCE,
                                Fixtures.results("simple-xp"),
                                Fixtures.results("simple-xp", "focus-level=30"),
                                "party-size",
                                "1",
                                "xp_each")
                        .number())
                .hasValue(0);
    }

    @Test
    void aDifferenceCarriesNoBinaryNoise() {
        assertThat(Change.minus(0.8, 0.7)).isEqualTo(0.1);
        assertThat(Change.minus(0.1 + 0.2, 0.3)).isZero();
    }

    @Test
    void listEntriesAreComparedFieldByField() {
        assertThat(Differences.among(List.of(
                        Fixtures.settings("simple-xp"),
                        Fixtures.settings("simple-xp", "members.wizard.level=9", "encounters.2.count=3"))))
                .extracting(Difference::path)
                .containsExactly("members.wizard.level", "encounters.2.count");
    }
}

package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;

import levelwright.Fixtures;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.formula.evaluation.Trace;
import levelwright.formula.value.Outcome;
import levelwright.ruleset.Evaluator;
import org.junit.jupiter.api.Test;

class DataOverridesTest {
    /** The Warrior has 10 hit points, and 40 by hand. The Red Mage has 6. */
    private static SourceBuilder withOverride(SourceBuilder source) {
        return source.classes(10).table("stats", "class", "class.hp").override("stats", "Warrior", "class.hp", 40);
    }

    @Test
    void aRowReadByNameSeesItsOverride() {
        Evaluator evaluator = Fixtures.evaluator("src/test/resources/cases/formulas/override.json");
        assertThat(Fixtures.number(evaluator, "t[Wolf,x]")).isEqualTo(1);
        assertThat(Fixtures.number(evaluator, "t[Cave Spider,x]")).isEqualTo(233.0 / 880);
    }

    @Test
    void aTableWithOtherAxesSeesIt() {
        ComputedTable table = withOverride(SourceBuilder.of("level * class.warrior.hp + class.warrior.int"))
                .computed();
        assertThat(SourceBuilder.column(table, 0)).containsExactly(43.0, 83.0, 123.0);
        assertThat(table.trace(0, 0).uses().get()).extracting(Trace::overridden).containsExactly(false, true, false);
    }

    @Test
    void anAxisOfAnotherNameSeesIt() {
        assertThat(SourceBuilder.column(
                        withOverride(new SourceBuilder().table("t", "foe = class", "foe.hp"))
                                .computed(),
                        0))
                .containsExactly(40.0, 6.0);
    }

    @Test
    void theEndOfAnAxisSeesIt() {
        assertThat(withOverride(new SourceBuilder().table("t", "hp = 1..class.warrior.hp", "hp"))
                        .computed()
                        .rowKeys())
                .hasSize(40);
    }

    @Test
    void anOverrideAtOneLevelHoldsOnlyAtThatLevel() {
        Program program = SourceBuilder.of("class.warrior.hp")
                .classes(10)
                .grid("g", "level = 1..3", "class", "class.hp")
                .override("g", "2", "class Warrior", 40)
                .program();
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 0), 0)).containsExactly(10.0, 40.0, 10.0);
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 1), 0)).containsExactly(10.0, 40.0, 10.0);
        assertThat(SourceBuilder.column(SourceBuilder.table(program, 1), 1)).containsOnly(6.0);
    }

    @Test
    void anOverrideOfARowReadByNameReachesTheAxis() {
        ComputedTable table = new SourceBuilder()
                .classes(10)
                .grid("g", "level = 1..3", "class", "class.hp")
                .table("t", "level = 1..3", "class.warrior.hp")
                .override("t", "3", "class.warrior.hp", 40)
                .computed();
        assertThat(SourceBuilder.column(table, 0)).containsExactly(10.0, 10.0, 40.0);
    }

    @Test
    void twoOverridesOfOneCellThatDisagreeGiveNoNumber() {
        Program program = withOverride(SourceBuilder.of("class.warrior.hp"))
                .table("foes", "foe = class", "foe.hp")
                .override("foes", "Warrior", "foe.hp", 50)
                .program();
        assertThat(program.problems()).anyMatch(problem -> problem.message().contains("same cell another value"));
        assertThat(SourceBuilder.table(program, 0).cell(0, 0)).isInstanceOf(Outcome.Fault.class);
    }
}

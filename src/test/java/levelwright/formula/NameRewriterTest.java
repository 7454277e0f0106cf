package levelwright.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import levelwright.formula.editing.NameRewriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameRewriterTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp   | HP + hp_max*hp - max_hp     | life + hp_max*life - max_hp
            hp   | class.hp + hp.x + (hp       | class.hp + life.x + (life
            hp   | hp $ "" 2hp class. hp       | life $ "" 2life class. hp
            min  | MIN (min, 1)                | MIN (life, 1)
            e3   | 1e3 + e3                    | 1e3 + life
            top  | level = 1..top              | level = 1..life
            step | x = step..step step step    | x = life..life step life
            hp   | loot[hp,hp] + grid[1,hp]    | loot[life,hp] + grid[1,life]
            hp   | hp[1,x] & "hp"              | life[1,x] & "hp"
            xp   | xp, total_xp,xp             | life, total_xp,life
            """)
    void aNameChangesOnlyWhereItIsThatName(String name, String before, String after) {
        assertThat(NameRewriter.table(
                        NameRewriter.value(before, name, "life", (table, column) -> table.equals("loot")),
                        name,
                        "life",
                        column -> true))
                .isEqualTo(after);
    }

    @Test
    void aColumnOrRowChangesOnlyInItsOwnTable() {
        List<String> names = NameRewriter.namesOf("class", List.of("c = Class"));
        String text = "hp + c.hp + class.hp.hp + monster.hp";
        assertThat(NameRewriter.field(text, names, "hp", "life")).isEqualTo("hp + c.life + class.hp.life + monster.hp");
        assertThat(NameRewriter.row(text, "class", "hp", "orc")).isEqualTo("hp + c.hp + class.orc.hp + monster.hp");
    }
}

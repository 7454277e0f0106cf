package levelwright.games.nwn.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TwoDaTest {
    private static final String AWARDS = "2DA V2.0\n\n  Level C0 C1\n\n0 1 20 157.5\n1 2 18 48\n   \n";
    private static final String LEVELS = "2DA V2.0\n\n Level XP\n0 1 0\n1 2 1000\n2 3 0xBB8\n3 4 0xFFFFFFFF\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                AWARDS,
                "2DA\tV2.0 \r\n\r\n\tLevel\tC0\tC1\r\n7\t1\t20\t157.5\r\n7\t2\t18\t48",
                "2DA V2.0\nlevel c0 c1\n0 1 \"20\" 157.5\n\n1 2 18 48\n2 **** **** ****\n",
                "\u00ef\u00bb\u00bf2DA V2.0\nDEFAULT: 0\nLabel Level C0 C1\n0 \"d\u00e9j\u00e0 vu\" 1 20 157.5\n1 **** 2 18 48\n"
            })
    void theQuirksOfRealFilesChangeNothing(String text) {
        TwoDa table = read(text);
        assertThat(table.isXpTable()).isTrue();
        assertThat(table.xpTable()).hasToString("[[20, 157.5], [18, 48]]");
        assertThat(table.notes()).isEmpty();
    }

    @Test
    void positionCountsAndOddRowsAreNoted() {
        TwoDa table = read("2DA V2.0\n\nLevel C0\n0 1 20 note\n1 3 18\n");
        assertThat(table.xpTable()).hasToString("[[20], [18]]");
        assertThat(table.notes()).hasSize(2);
        assertThat(table.notes().get(0)).contains("line 5", "read as level 2");
        assertThat(table.notes().get(1)).contains("line 4", "more cells");
    }

    @Test
    void thresholdsStopBeforeNoFurtherLevel() {
        assertThat(read(LEVELS).thresholds()).containsExactly(0L, 1000L, 3000L);
        assertThat(read(LEVELS).notes()).isEmpty();
        TwoDa capped = read(LEVELS + "4 5 10000\n");
        assertThat(capped.thresholds()).hasSize(3);
        assertThat(capped.notes()).singleElement().asString().contains("line 8", "end at 3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Level C0 C1~0 1 20 **** | line 4, column C1: the cell is empty",
                "Level C0 C1~0 1 20 | line 4, column C1: the cell is empty",
                "Level C0~0 **** ****~1 2 5 | line 4, column C0: the cell is empty",
                "Level C0~0 1 1,5 | line 4, column C0: the cell holds `1,5`",
                "Level C0~0 1 -1 | holds `-1`",
                "Level C0~0 1 1e999999999 | holds `1e999999999`",
                "Level C0 C2~0 1 2 3 | `C2` stands where C1 should",
                "Level C0 | no levels",
                "Level XP~0 1 0~1 2 many | line 5, column XP: the cell holds `many`",
                "Level XP~0 1 0~1 2 900~2 3 800 | line 6, column XP",
                "Label Speed~0 a 1 | its columns are `Label`, `Speed`"
            })
    void aBadTableIsRefusedByLineAndColumn(String body, String words) {
        assertThatThrownBy(() -> use(read("2DA V2.0\n\n" + body.replace('~', '\n'))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    @Test
    void theWrongFileSaysWhatItIs() {
        assertThatThrownBy(() -> read("level,xp\n1,0")).hasMessageContaining("not a 2DA table");

        assertThatThrownBy(() -> read(AWARDS + "0 ".repeat(1_000_000))).hasMessageContaining("million cells");
    }

    @Test
    void aWrittenTableHasTheStockLayoutAndReadsBack() {
        String text = XpTableText.of(List.of(List.of(0, 47), List.of(2_000_000_000, 82)));
        assertThat(text.replaceAll(" +", " ")).isEqualTo("2DA V2.0\n\n Level C0 C1\n\n0 1 0 47\n1 2 2000000000 82\n");
        assertThat(read(text).xpTable()).hasToString("[[0, 47], [2000000000, 82]]");
    }

    @Test
    void aDamagedTableIsReadOrRefused() {
        Random random = new Random(4);
        for (int trial = 0; trial < 4000; trial++) {
            try {
                use(TwoDa.read(Fixtures.damaged((trial % 2 == 0 ? AWARDS : LEVELS).getBytes(ISO_8859_1), random)));
            } catch (BadInputException e) {
                assertThat(e.reason()).isNotBlank();
            }
        }
    }

    private static void use(TwoDa table) {
        assertThat(table.notes()).hasSizeLessThan(4);
        if (!table.isXpTable()) {
            assertThat(table.thresholds()).isNotEmpty().isSorted();
        } else {
            assertThat(table.xpTable()).isNotEmpty();
        }
    }

    private static TwoDa read(String text) {
        return TwoDa.read(text.getBytes(ISO_8859_1));
    }
}

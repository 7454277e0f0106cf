package levelwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import levelwright.Fixtures;
import levelwright.bench.JavaCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    @TempDir
    Path folder;

    @Test
    void aTableIsTheWorkedCsvByteForByte() {
        assertThat(CommandRun.of("table", "simple-xp-dmg", "awards"))
                .isEqualTo(new CommandRun(
                        0, Fixtures.resource("values/simple-xp-awards-dmg.csv").replaceAll("\r?\n", "\r\n"), ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "references|level,simple_xp,simple_xp_fights,dmg,dmg_fights,bioware,bioware_fights",
                "pacing|level,xp,award,kills,total_kills,hours,total_hours",
                "party|member,level,table_award,divisor,xp,reason",
                "party-size|players,xp_each,share_of_solo,xp_total",
                "equivalence|level,one_higher,mixed_pair",
                "power-levelling|level,carrier 2,carrier 3",
                "campaign|line,name,cr,count,xp,level,dmg_xp,dmg_level"
            })
    void headersNeverChange(String view, String header) {
        assertThat(CommandRun.of("table", "simple-xp", view).out()).startsWith(header);
    }

    @Test
    void theLocaleChangesNoNumberButTheOptionsDo() {
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(CommandRun.of("table", "SIMPLE-XP", "PACING").out())
                    .contains("\r\n3,3000,82,24,46,0.8,1.53333333333\r\n");
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(CommandRun.of("table", "simple-xp", "pacing", "--bom", "--semicolons")
                        .out())
                .startsWith("\uFEFFlevel;xp;")
                .contains("3;3000;82;24;46;0,8;");
    }

    @Test
    void usersTextStaysTextInEveryFormat() throws IOException {
        String set = "members.1.name==1+1, \"<b>|";
        assertThat(Fixtures.csv(CommandRun.of("table", "simple-xp", "party", "--set", set)
                                .out())
                        .get(1)
                        .get(0))
                .isEqualTo("'=1+1, \"<b>|");
        assertThat(CommandRun.of("table", "simple-xp", "party", "--set", set, "--format", "md")
                        .out())
                .contains("| =1+1, \"\\<b\\>\\| | 8 |");
        JsonNode row = new ObjectMapper()
                .readTree(CommandRun.of("table", "simple-xp", "party", "--set", set, "--format", "json")
                        .out())
                .at("/rows/0");
        assertThat(row.get("member").textValue()).isEqualTo("=1+1, \"<b>|");
        assertThat(row.get("level").intValue()).isEqualTo(8);
    }

    @Test
    void aSavedPresetComparesByWhatWasSet() {
        String file = folder.resolve("a.json").toString();
        assertThat(CommandRun.of("save", "simple-xp", "--set", "cr-offset=-2", "--name", "Mine", "--out", file)
                        .status())
                .isZero();
        assertThat(CommandRun.of("compare", "simple-xp", file).out())
                .isEqualTo("parameter,Simple XP,Mine\r\ncr-offset,0,-2\r\n");
        assertThat(CommandRun.of("compare", "simple-xp-dmg", "simple-xp", "--view", "awards")
                        .out())
                .contains("\r\n1,-24,-24,-24,-25,-26,-29,");
    }

    @Test
    void theOtherCommandsSayWhatTheyShould() {
        assertThat(CommandRun.of("list").out()).contains("simple-xp-persistent-world");
        assertThat(CommandRun.of("describe", "simple-xp-dmg").out())
                .contains("cr-penalty = 10", "0 to 79", "power-levelling", "Our assumption");
        assertThat(CommandRun.of("explain", "simple-xp", "awards[10,cr 10]").out())
                .contains("50.7", "awards[10,CR 10] = 197");
        assertThat(CommandRun.of("--version").out()).contains("9.9");
        assertThat(CommandRun.of("table", "--help").out()).contains("--set", "PRESET VIEW");
        assertThat(CommandRun.of("table", "simple-xp-persistent-world", "power-levelling")
                        .err())
                .contains("warning", "not protected");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tabel|did you mean `table`?",
                "table simple-xp|VIEW",
                "table simple-xp award|did you mean `awards`?",
                "table simple-xp-dgm awards|did you mean `simple-xp-dmg`?",
                "table none.json awards|none.json: there is no such file",
                "table simple-xp awards --formt md|did you mean `--format`?",
                "table simple-xp awards --format pdf|choose from",
                "explain simple-xp pacing[41,xp]|no row `41`",
                "explain simple-xp pacing|VIEW[ROW,COLUMN]",
                "save simple-xp|--out"
            })
    void badInputGetsOneLineAndStatusTwo(String command, String message) {
        CommandRun run = CommandRun.of(command.split(" "));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(message);
    }

    @Test
    void aTableNeverReplacesAPreset() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "{\"ruleset\": \"simple-xp\"}");
        assertThat(CommandRun.of("table", "simple-xp", "awards", "--out", file.toString())
                        .status())
                .isEqualTo(2);
        assertThat(file).hasContent("{\"ruleset\": \"simple-xp\"}");
    }

    @Test
    void aCommandLoadsNoJavaFx() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        JavaCommand.of("-verbose:class", "levelwright.Levelwright", "table", "simple-xp", "pacing"))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("total_hours")
                .doesNotContain("] javafx.");
        assertThat(process.waitFor()).isZero();
    }
}

package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import levelwright.Fixtures;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataCommandsTest {
    @TempDir
    Path folder;

    private Path enemies;
    private String preset;

    @BeforeEach
    void importTheEnemies() throws IOException {
        enemies = Files.writeString(folder.resolve("Enemies.json"), Fixtures.resource("cases/data/enemies.json"));
        preset = folder.resolve("tuning.json").toString();
        assertThat(CommandRun.of("import", enemies.toString(), "--into", "custom-blank", "--data", "t", "--out", preset)
                        .status())
                .isZero();
    }

    private CommandRun export(String... more) {
        return CommandRun.of(Stream.concat(Stream.of("export", preset, "--as", "data"), Stream.of(more))
                .toArray(String[]::new));
    }

    @Test
    void aFormulaRepricesAColumnAndOnlyThoseValuesAreWritten() throws IOException {
        CommandRun run = export(
                "--view",
                "t",
                "--patch",
                enemies.toString(),
                "--out",
                enemies.toString(),
                "--set",
                "formulas.xp_next.formula=ROUND(params_0 / 4)",
                "--set",
                "formulas.xp_next.view=t",
                "--set",
                "formulas.xp_next.writes-to=exp",
                "--set",
                "tables.curve.columns=base");
        assertThat(run.out()).as(run.err()).contains("Moth, exp: 6 -> 8", "2 values changed");
        assertThat(enemies)
                .hasContent(Fixtures.resource("cases/data/enemies.json")
                        .replace("\"exp\": 6", "\"exp\": 8")
                        .replace("\"exp\": 14", "\"exp\": 20"));
    }

    @Test
    void anOwnTableIsMatchedByItsRowsAndColumns() throws IOException {
        Path curve = Files.writeString(folder.resolve("curve.csv"), "xp_next,level\n1,2\n1,1\n");
        CommandRun run = export(
                "--view",
                "curve",
                "--patch",
                curve.toString(),
                "--out",
                curve.toString(),
                "--set",
                "tables.curve.rows=level = 1..2");
        assertThat(curve).as(run.err()).hasContent("xp_next,level\n200,2\n100,1\n");
    }

    @Test
    void aRefusedPatchLeavesTheFileUntouched() throws IOException {
        byte[] before = Files.readAllBytes(enemies);
        CommandRun decimals =
                export("--patch", enemies.toString(), "--out", enemies.toString(), "--set", "data.t.moth.exp=6.5");
        assertThat(decimals.status()).isEqualTo(2);
        assertThat(decimals.err()).contains("Moth, exp is 6.5", "--decimals round");
        assertThat(export("--out", enemies.toString()).err()).contains("all else in it would be lost");
        assertThat(enemies).hasBinaryContent(before);

        Path fewer = Files.writeString(folder.resolve("fewer.json"), "[{\"name\":\"Moth\",\"exp\":1}]");
        assertThat(export("--patch", fewer.toString(), "--out", fewer.toString())
                        .err())
                .contains("the file has no row `Boar`");
        assertThat(fewer).hasContent("[{\"name\":\"Moth\",\"exp\":1}]");
        assertThat(export("--patch", fewer.toString(), "--out", fewer.toString(), "--skip-missing", "--overwrite")
                        .err())
                .contains("skipped: the file has no row `Boar`");
        assertThat(fewer).hasContent("[{\"name\":\"Moth\",\"exp\":6}]");
    }

    @Test
    void withoutPatchItWritesPlainJsonOrCsv() {
        export("--out", folder.resolve("new.json").toString());
        export("--out", folder.resolve("new.csv").toString());
        assertThat(folder.resolve("new.json"))
                .content()
                .startsWith("[\n  {\"name\":\"Moth\",\"id\":1,\"exp\":6,\"gold\":2,\"params_0\":30,");
        assertThat(folder.resolve("new.csv")).content().contains("name,id,exp,gold,params_0", "Boar,2,14,5,80");
    }

    @Test
    void aCastleDbFileGivesItsFirstSheetAndNamesTheOthers() throws IOException {
        Path file = Files.writeString(folder.resolve("foes.cdb"), Fixtures.resource("cases/data/foes.cdb"));
        CommandRun run =
                CommandRun.of("import", file.toString(), "--into", "custom-blank", "--data", "t", "--out", preset);

        assertThat(run.err()).contains("`--sheet` chooses another: `ware`");
        assertThat(Fixtures.number(Fixtures.evaluator(preset), "t[Heron,exp]")).isEqualTo(15);
    }

    @Test
    void aFolderWithNoDataNamesTheEndingsThatAreReadThere() throws IOException {
        Path notes = Files.createDirectory(folder.resolve("notes"));
        Files.writeString(notes.resolve("readme.txt"), "name,hp\nRat,3\n");

        assertThat(CommandRun.of("import", notes.toString(), "--into", "custom-blank", "--data", "t", "--out", preset)
                        .err())
                .contains("holds no data file", ".tres", ".xlsx")
                .doesNotContain(".txt");
    }

    @Test
    void severalListsAreAskedAboutAndColumnsCanBeChosen() throws IOException {
        String file = Files.writeString(
                        folder.resolve("db.json"),
                        "{\"foes\":[{\"name\":\"Rat\",\"hp\":1}],\"items\":[{\"name\":\"Axe\",\"cost\":5,\"p\":[1,2]}]}")
                .toString();
        assertThat(CommandRun.of("import", file, "--into", "custom-blank", "--data", "t", "--out", preset)
                        .err())
                .contains("several lists: `foes`, `items`; choose one with `--sheet`");
        assertThat(CommandRun.of(
                                "import",
                                file,
                                "--into",
                                "custom-blank",
                                "--data",
                                "t",
                                "--out",
                                preset,
                                "--sheet",
                                "items",
                                "--columns",
                                "p_*")
                        .err())
                .contains("Left out: column `cost`");
        assertThat(CommandRun.of("table", preset, "t").out()).isEqualToNormalizingNewlines("name,p_0,p_1\nAxe,1,2\n");
    }

    @Test
    void aReportHoldsTheDataButNotThePathOfItsFile() {
        Path report = folder.resolve("report.html");
        CommandRun.of("report", preset, "--out", report.toString());
        assertThat(report).content().contains("Boar", "params_0").doesNotContain("Enemies.json");
    }

    /** The file is imported, changed by someone else, and patched with nothing tuned. A vertical bar ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
    a.csv  ~ --turn        ~ type,fire,ice|fire,1,2|ice,3,4      ~ ~ No value changed
    a.csv  ~ --keep-totals ~ name,hp,xp|Rat,10,3|Bat,20,4|Orc,30,7 ~ ~ No value changed
    a.json ~ --sheet=list  ~ [{"name":"A","hp":1}] ~ [{"name":"A","hp":1},{"name":"","hp":5}] ~ No value changed
    a.json ~ --sheet=a     ~ {"a":[{"id":1,"hp":5}],"b":[{"id":1,"hp":500}]} ~ {"a":[{"id":1,"max":5}],"b":[{"id":1,"hp":500}]} ~ nothing in `a` has
    a.json ~ --sheet=list  ~ [{"hp":5},{"hp":50}] ~ [{"hp":1},{"hp":5},{"hp":50}] ~ told apart only by their places
    a.json ~ --sheet=s[0].rows ~ {"s":[{"name":"foes","rows":[{"id":1,"hp":5}]}]} ~ ~ No value changed
    """)
    void noValueGoesIntoAnotherRowOrList(String name, String option, String imported, String later, String said)
            throws IOException {
        Path file = Files.writeString(folder.resolve(name), imported.replace('|', '\n'));
        assertThat(CommandRun.of(
                                "import",
                                file.toString(),
                                "--into",
                                "custom-blank",
                                "--data",
                                "t",
                                "--out",
                                preset,
                                option)
                        .status())
                .isZero();
        String now = (later == null ? imported : later).replace('|', '\n');
        Files.writeString(file, now);
        CommandRun run = export("--patch", file.toString(), "--out", file.toString());
        assertThat(run.out() + run.err()).contains(said);
        assertThat(file).hasContent(now);
    }
}

package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.Names;
import levelwright.files.data.TableFile;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.ListParameter;
import levelwright.reports.CsvFolder;
import levelwright.reports.Report;
import levelwright.reports.Xlsx;
import levelwright.ruleset.Settings;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Shading;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables as people really save them, through the command line. */
class TableImportTest {
    private static final String HOURS = "pacing[*,total_hours]";

    @TempDir
    Path folder;

    private static String sample(String name) {
        return Path.of("src/test/resources/cases/sheets", name).toString();
    }

    private String out() {
        return folder.resolve("out.json").toString();
    }

    private CommandRun run(String file, String... options) {
        return CommandRun.of(Stream.concat(Stream.of("import", file, "--out", out()), Stream.of(options))
                .toArray(String[]::new));
    }

    private List<String> entries(String list) {
        Settings settings = Fixtures.settings(out());
        ListParameter parameter = Names.require("list", list, settings.ruleset().lists(), ListParameter::id);
        return settings.values().entries(parameter).stream()
                .map(entry -> parameter.fields().stream()
                        .filter(field -> !field.info().optional())
                        .map(entry::text)
                        .collect(Collectors.joining("|")))
                .toList();
    }

    private List<String> points() {
        return Fixtures.LIBRARY.find(out()).overlays().get(0).points().stream()
                .map(point -> point.key() + "=" + point.value())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "totals-row.csv; Rats|1|12|100,Ogres|3|10|0; as a total of other rows: row 4",
                "never-calculated.xlsx; Ogres|3|10|300,Rats|1|4|70; D2 is `300`",
                "shared-formula.xlsx; Ogres|3|10|300,Rats|1|4|70; ''",
                "strict.xlsx; Ogres|3|10|500; ''",
                "quoted-word.tsv; \"Mad\" Dog|3|10|0,Rat|1|2|0; ''"
            })
    void aCampaignGetsTheRowsThatTheSheetMeans(String file, String rows, String warning) {
        assertThat(run(sample(file)).err()).contains(warning);
        assertThat(entries("encounters")).containsExactly(rows.split(","));
    }

    @Test
    void aTotalCanBeKept() {
        run(sample("totals-row.csv"), "--keep-totals");
        assertThat(entries("encounters")).hasSize(3);
    }

    @Test
    void theVisibleSheetIsRead() {
        CommandRun run = run(sample("hidden-first.xlsx"));
        assertThat(entries("encounters").get(0)).startsWith("Ogres|3|");
        assertThat(run.err()).contains("only the sheet");
    }

    @ParameterizedTest
    @CsvSource({"durations-whole.xlsx, 5=4 10=38", "durations.xlsx, 5=4.5 10=38", "hours-first.csv, 5=4.5 10=14"})
    void anOverlayGetsHoursByLevel(String file, String expected) {
        run(sample(file), "--into", "simple-xp", "--overlay", HOURS);
        assertThat(points()).containsExactly(expected.split(" "));
    }

    @Test
    void levelsOutsideTheViewAreNamed() {
        CommandRun run = run(sample("no-such-level.csv"), "--into", "simple-xp", "--overlay", HOURS);
        assertThat(run.status()).isEqualTo(CommandRunner.BAD_INPUT);
        assertThat(run.err()).contains("level 500, 1000 are outside the view");
    }

    @Test
    void aChanceIsReadFromAPercentageAndQuestionedAboveOne() {
        run(sample("chance-percent.csv"), "--into", "skill-check", "--overlay", "quality[*,success]");
        assertThat(points()).containsExactly("40=0.25", "60=0.8");
        assertThat(run(sample("chance-bare.csv"), "--into", "skill-check", "--overlay", "quality[*,success]")
                        .err())
                .contains("cell B2", "Is 25% meant?");
    }

    @Test
    void aJapaneseDateIsNamedAsADate() {
        assertThat(run(sample("japanese-date.xlsx"), "--data", "t").err())
                .contains("cell B2", "2026-01-02", "looks like a date");
    }

    @Test
    void aCodePageIsReadWhenNamedAndNeverGarbledInSilence() throws IOException {
        assertThat(run(sample("windows-1251.csv")).err()).contains("read as Windows-1252", "--encoding");
        assertThat(run(sample("windows-1251.csv"), "--encoding", "windows-1251").err())
                .doesNotContain("Windows-1252");
        assertThat(entries("encounters")).containsExactly("Пещерный волк|2|6|0");
        Path japanese = Files.write(
                folder.resolve("j.csv"), "name,cr\nドラゴン,2\n".replace("ン", "ンー").getBytes("Shift_JIS"));
        assertThat(run(japanese.toString()).err()).contains("--encoding").doesNotContain("damaged");
    }

    @Test
    void targetsLeaveOutRemarksAndTakeAnEncoding() throws IOException {
        Path cyrillic =
                Files.write(folder.resolve("t.csv"), "level,total_hours,Заметки\n5,6.5,да\n".getBytes("windows-1251"));
        for (List<String> each :
                List.of(List.of(sample("target-remarks.csv"), "Remarks"), List.of(cyrillic.toString(), "Заметки"))) {
            CommandRun run = CommandRun.of(
                    "solve",
                    "simple-xp",
                    "--vary",
                    "kills-per-hour",
                    "--target-file",
                    each.get(0),
                    "--view",
                    "pacing",
                    "--encoding",
                    "windows-1251",
                    "--out",
                    out());
            assertThat(run.status()).isNotEqualTo(CommandRunner.BAD_INPUT);
            assertThat(run.err()).contains("Left out: column C (`" + each.get(1) + "`)");
        }
    }

    @Test
    void namesAndValuesBecomeSlidersBesideThoseThatAreThere() throws IOException {
        run(sample("inputs.csv"), "--into", "custom-blank");
        assertThat(entries("inputs")).hasSize(2).last().isEqualTo("crit_chance|0.05|0|1|0.01|");
        assertThat(entries("overrides")).isEmpty();
        run(Files.writeString(folder.resolve("i.csv"), "name,value\nBase,120\n").toString(), "--into", out());
        assertThat(entries("inputs")).hasSize(2).first().asString().startsWith("base|120|10|500|5|");
        run(sample("inputs.csv"), "--into", out(), "--replace");
        assertThat(entries("inputs")).hasSize(1);
    }

    @Test
    void importingOverAPresetWithoutIntoWarnsAndNamesIt() {
        assertThat(run(sample("totals-row.csv")).err()).doesNotContain("--into");
        assertThat(run(sample("totals-row.csv")).err()).contains("was there already", "`--into`");
        assertThat(run(sample("totals-row.csv"), "--into", out()).err()).doesNotContain("--into");
    }

    @Test
    void exportsAvoidWhatExcelAndWindowsReject() throws IOException {
        String preset = Files.writeString(folder.resolve("p.json"), """
{"ruleset": "custom", "settings": {"tables": [{"name": "con", "columns": "xp_next"}, {"name": "con_2", "columns": "xp_next"}]}}
""").toString();
        assertThat(CsvFolder.files(Fixtures.settings(preset), folder))
                .map(file -> file.getFileName().toString())
                .contains("con_3.csv", "con_2.csv")
                .doesNotContain("con.csv");
        Table table = new Table(
                new Column("name", "", "", Format.TEXT),
                List.of(),
                List.of(new Table.Row("x".repeat(40_000), List.of())),
                Shading.NONE);
        Sheet sheet = TableFile.read(
                        Files.write(
                                folder.resolve("h.xlsx"), Xlsx.of(List.of(Report.Part.plain("History", "", table)))),
                        Optional.empty())
                .sheets()
                .get(0);
        assertThat(sheet.name()).isEqualTo("History 2");
        assertThat(sheet.lines().get(1).get(0).text()).hasSize(32_767).contains("Cut from 40,000 characters");
    }
}

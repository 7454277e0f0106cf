package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A command does what it was asked, or says what it left undone. */
class NothingInSilenceTest {
    @TempDir
    Path folder;

    private String at(String name) {
        return folder.resolve(name).toString();
    }

    private String file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private static void assertRefused(CommandRun run, String... words) {
        assertThat(run.status()).isEqualTo(CommandRunner.BAD_INPUT);
        assertThat(run.err()).contains(words);
    }

    @Test
    void aPresetIsNotWrittenOverJustBecauseItHasASlip() throws IOException {
        String slip = file("slip.json", "{ \"ruleset\": \"simple-xp\" \"name\": \"Mine\" }");
        assertRefused(CommandRun.of("table", "simple-xp", "pacing", "--out", slip), "would be lost");
        String newer = file("newer.json", "{ \"format\": 2.0, \"ruleset\": \"simple-xp\" }");
        assertRefused(CommandRun.of("save", "simple-xp", "--out", newer), "newer Levelwright");
        file("pacing.csv", "{ \"ruleset\": \"simple-xp\" }");
        assertRefused(CommandRun.of("tables", "simple-xp", "--out", folder.toString()), "would be lost");
    }

    @Test
    void theOtherSheetsOfAWorkbookAreOwnedUpTo() throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("two.xlsx"));
                Workbook book = new Workbook(out, "test", "1.0")) {
            for (String name : List.of("May", "June")) {
                Worksheet sheet = book.newWorksheet(name);
                sheet.value(0, 0, "level");
                sheet.value(0, 1, "total_hours");
                sheet.value(1, 0, 20);
                sheet.value(1, 1, 50);
            }
        }
        String book = at("two.xlsx");
        assertThat(List.of(
                        CommandRun.of("import", book, "--data", "hours", "--out", at("a.json")),
                        CommandRun.of("import", book, "--overlay", "pacing[*,total_hours]", "--out", at("b.json")),
                        CommandRun.of(
                                "solve",
                                "simple-xp",
                                "--vary",
                                "encounters-per-level",
                                "--target-file",
                                book,
                                "--view",
                                "pacing",
                                "--out",
                                at("c.json"))))
                .allSatisfy(run -> assertThat(run.err()).contains("only the", "`May`"));
    }

    @Test
    void aDataTableIsReplacedWhateverTheSpacesRoundItsName() throws IOException {
        CommandRun.of("import", file("a.csv", "name,hp\nRat,1\n"), "--data", "foe", "--out", at("a.json"));
        CommandRun.of(
                "import",
                file("b.csv", "name,hp\nRat,2\n"),
                "--into",
                at("a.json"),
                "--data",
                "Foe ",
                "--out",
                at("a.json"));
        assertThat(folder.resolve("a.json")).content().contains("[\"Rat\", 2]");
    }

    @Test
    void aCheckFollowsARenamingThatIsMadeWithAnImport() throws IOException {
        String start = file(
                "a.json",
                "{ \"ruleset\": \"custom\", \"checks\": [ { \"cells\": \"curve[1,xp_next]\", \"min\": 1 } ] }");
        CommandRun.of(
                "import",
                file("a.csv", "name,hp\nRat,1\n"),
                "--into",
                start,
                "--data",
                "foe",
                "--set",
                "tables.curve.name=levels",
                "--out",
                start);
        assertThat(folder.resolve("a.json")).content().contains("levels[1,xp_next]");
    }

    @Test
    void patchNotesAreOnlyMarkdownAndMakeUpNoPace() {
        assertRefused(
                CommandRun.of("compare", "simple-xp", "simple-xp-dmg", "--notes", "--out", at("n.xlsx")), "Markdown");
        assertThat(CommandRun.of("compare", "simple-xp", "custom", "--notes").out())
                .contains("cannot be compared")
                .doesNotContain("out of reach");
    }

    @Test
    void aPacingWithAMistakeIsNotCompared() {
        CommandRun.of(
                "save",
                "custom",
                "--set",
                "tables.curve.name=pacing",
                "--set",
                "formulas.xp_next.name=total_hours",
                "--set",
                "formulas.total_hours.formula=bse",
                "--out",
                at("a.json"));
        assertRefused(CommandRun.of("compare", "simple-xp", at("a.json")), "did you mean `base`");
    }

    @Test
    void aTableTooWideForAWorkbookIsRefusedByItsLimit() {
        assertRefused(
                CommandRun.of(
                        "table",
                        "custom",
                        "curve",
                        "--set",
                        "tables.curve.rows=level = 1",
                        "--set",
                        "tables.curve.columns=",
                        "--set",
                        "tables.curve.across=x = 1..16384",
                        "--set",
                        "tables.curve.cell=x",
                        "--out",
                        at("wide.xlsx")),
                "at most 16,384");
    }

    @Test
    void aPatchedIniWarnsOfALineThatTheGameWillMisread() throws IOException {
        String ini = file("a.ini", "[Recruitment Settings]\nMERCS_GROWTH_MODIFIERS_ENABLED = FALSE ; off\n");
        assertThat(CommandRun.of(
                                "export",
                                "learn-by-doing",
                                "--set",
                                "growth-modifiers=on",
                                "--as",
                                "ini",
                                "--patch",
                                ini,
                                "--out",
                                at("b.ini"))
                        .err())
                .contains("line 2", "with a comment after it");
    }
}

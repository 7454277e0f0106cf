package levelwright.files.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import levelwright.Fixtures;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.files.data.TableFile;
import levelwright.parameter.Value;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Table;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
    private static final Settings SIMPLE = Fixtures.settings("simple-xp");
    private static final Table PACING = new Evaluator(SIMPLE).table("pacing");
    private static final String CLEAN = "name,cr,count,quest-xp\n\"Rats, giant\",1/2,12,0\nOgres,3,10,1500\n";

    private static ColumnMapping match(List<Sheet> sheets) {
        return ColumnMapping.best(sheets, SIMPLE.ruleset(), SIMPLE.ruleset().lists());
    }

    private static List<String> rows(List<Sheet> sheets) {
        ListImport rows = ListImport.of(match(sheets));
        return rows.into(SIMPLE, ListImport.Mode.REPLACE).values().entries(rows.list()).stream()
                .map(entry -> rows.list().fields().stream().map(entry::text).collect(joining("|")))
                .toList();
    }

    private static List<String> rows(String text) {
        return rows(List.of(DelimitedText.read(text)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "Name;CR;Count;Quest XP\r\nRats, giant;0,5;12;\r\nOgres;3;10;1.500\r\n",
                "Chapter one\n\nQUEST_XP\tCreature\tChallenge rating\tQty\n0\tRats, giant\t½\t12\n\t\t\t\n1,500\tOgres\tCR 3\t10",
                "sep=;\n;name;cr;count;quest xp (each);notes\n;Rats, giant;0.50;12.0;0;easy\n;Ogres ;3;10;1 500;\n",
                "name,cr,count,quest xp\r\"Rats, giant\",.5,12,0\rOgres,3,10,\"1,500\"\r",
                "\"Rats, giant\",1/2,12,0\nOgres,3,10,1500\n"
            })
    void ordinaryVariationsGiveTheSameRows(String text) {
        assertThat(rows(text)).containsExactly("Rats, giant|1/2|12|0", "Ogres|3|10|1500");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Rats,02-Jan,12,0|cell B3 (CR): `02-Jan` looks like a date",
                "Rats,1/2/2026,12,0|looks like a date",
                "Rats,1 1/2,12,0|cell B3 (CR): `1 1/2` is not a number",
                "Rats,1,2.5,0|cell C3 (Count): `2.5` is not whole",
                "Rats,1,2,1.000|cell D3 (Quest XP): `1.000` could mean 1000 or 1",
                "Total,,22,1500|cell B3 (CR): the cell is empty",
                "Rats,0,5,12,100|cell E3: the row has more cells than the header",
                "\"Rats,1,2,3|row 3: a quotation mark"
            })
    void whatIsUnclearIsRefusedByItsCell(String row, String message) {
        assertThatThrownBy(() -> rows("name,cr,count,quest-xp\n\n" + row + "\n"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void whatIsLeftOutOrFilledInIsSaid() {
        assertThat(ListImport.of(match(List.of(DelimitedText.read("name,cr,quest xp,loot\nRats,1,,gold\n"))))
                        .notes())
                .extracting(Sheet.Note::text)
                .satisfiesExactly(
                        note -> assertThat(note).contains("D (`loot`)"),
                        note -> assertThat(note).contains("Count (1)"),
                        note -> assertThat(note).contains("Quest XP is empty in 1 row"));
    }

    @Test
    void aWorkbookIsReadByItsValuesAndADateIsCaught(@TempDir Path folder) throws IOException {
        assertThat(rows(TableFile.read(workbook(folder, "# ?/?", 1 / 3.0), Optional.empty())
                        .sheets()))
                .containsExactly("Rats|1/3|1500|0");
        assertThatThrownBy(() -> rows(TableFile.read(workbook(folder, "d-mmm", 46024), Optional.empty())
                        .sheets()))
                .hasMessageContainingAll("cell B2", "2026-01-02", "looks like a date");
    }

    @Test
    void aDamagedWorkbookIsReadOrRefused(@TempDir Path folder) throws IOException {
        byte[] whole = Files.readAllBytes(workbook(folder, "General", 2));
        Random random = new Random(5);
        for (int trial = 0; trial < 150; trial++) {
            Path file = Files.write(folder.resolve("hurt.xlsx"), Fixtures.damaged(whole, random));
            readOrRefuse(() -> assertThat(
                            rows(TableFile.read(file, Optional.empty()).sheets()))
                    .isNotEmpty());
        }
    }

    @Property(seed = "6", tries = 2000)
    void damagedTextIsReadOrRefused(@ForAll long seed) {
        String text = new String(Fixtures.damaged(CLEAN.getBytes(UTF_8), new Random(seed)), UTF_8);

        readOrRefuse(() -> assertThat(rows(text)).isNotEmpty());
        readOrRefuse(() -> assertThat(overlay(text).points()).isNotEmpty());
    }

    private static ListImport activities(String text) {
        Ruleset ruleset = Fixtures.settings("learn-by-doing").ruleset();
        return ListImport.of(ColumnMapping.best(List.of(DelimitedText.read(text)), ruleset, ruleset.lists()));
    }

    private static Overlay overlay(String text) {
        return OverlayImport.guess(DelimitedText.read(text), PACING, PACING.columnWith("total_hours"))
                .read(PACING, new Overlay.Target("pacing", "total_hours"))
                .overlay();
    }

    @Test
    void aFixedListIsHeldToTheSameRulesAsAnyOther() {
        assertThat(activities("name,per-day\nfire-gun,2,5\n").problems())
                .singleElement()
                .asString()
                .contains("cell C2: the row has more cells");
        assertThat(activities("name,per-day,per-day\nfire-gun,2,5\n").problems())
                .singleElement()
                .asString()
                .contains("columns B and C both fill");
        assertThat(activities("name,per-day,loot\nfire-gun,2,5\n").notes())
                .extracting(Sheet.Note::text)
                .contains("Left out: column C (`loot`)");
        assertThat(activities("name,cost-minutes\nexploit-replant-bomb,0.333333333333\n")
                        .entries()
                        .get(0)
                        .byId())
                .containsEntry("cost-minutes", new Value.Amount(Rational.of(1, 3)));
    }

    @Test
    void aDataTableTakesBackAThirdButLeavesALargeNumberAlone() {

        assertThat(DataTableImport.guess(DelimitedText.read("name,a,b\nx,0.333333333333333,123456789012.5\n"))
                        .read()
                        .dataTable()
                        .rows()
                        .get(0)
                        .numbers())
                .containsExactly(Rational.of(1, 3), Rational.of(246_913_578_025L, 2));
    }

    @Test
    void anOverlayFindsItsHeaderAboveGapsAndAmongNumbers() {
        Overlay.Point point = new Overlay.Point(Rational.of(5), Rational.of(4));
        assertThat(overlay("level,deaths,total hours\n1,,\n5,9,4\n").points()).containsExactly(point);
        assertThat(overlay("Level,2025,2026\n5,4,9\n").points()).containsExactly(point);
        assertThatThrownBy(() -> overlay("level,hours\n5,4,5\n"))
                .hasMessageContaining("cell C2: the row has more cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"500\n1,500\n3,000\n", "Hours\n4,5\n10,2\n"})
    void aPastedColumnIsNotCutAtTheCommasOfItsNumbers(String text) {
        CellRange from = CellResolver.range("pacing[5,kills]", new Evaluator(SIMPLE));
        assertThatThrownBy(() -> TargetImport.pasted(DelimitedText.read(text), from, note -> {}))
                .hasMessageContainingAll("row 2", "could be one figure");
        assertThat(TargetImport.pasted(DelimitedText.read("level,kills\n4,5\n"), from, note -> {}))
                .containsExactly(new Target(new CellReference("pacing", 4, "kills"), 5));
    }

    @Test
    void aWorkbooksPercentageMeansWhatItShows(@TempDir Path folder) throws IOException {
        Sheet sheet = TableFile.read(workbook(folder, "0%", 1), Optional.empty())
                .sheets()
                .get(1);
        SheetNumbers numbers = new SheetNumbers(sheet, sheet.under(0), List.of(1));
        Sheet.Field hundredPercent = sheet.lines().get(1).get(1);
        assertThat(numbers.read(hundredPercent, 1, new NumberUnit("%", true, false, Optional.empty())))
                .isEqualTo(Rational.of(100));
        assertThat(numbers.read(hundredPercent, 1, NumberUnit.PLAIN)).isEqualTo(Rational.ONE);
        assertThat(rows(List.of(sheet))).containsExactly("Rats|1|1500|0");
    }

    private static void readOrRefuse(Runnable read) {
        try {
            read.run();
        } catch (BadInputException e) {
            assertThat(e.reason()).isNotBlank().doesNotContain("Exception");
        }
    }

    private static Path workbook(Path folder, String crFormat, double cr) throws IOException {
        Path file = folder.resolve("book.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            book.newWorksheet("Cover").value(0, 0, "My module");
            Worksheet sheet = book.newWorksheet("Fights");
            List<String> header = List.of("Name", "CR", "Count");
            IntStream.range(0, 3).forEach(column -> sheet.value(0, column, header.get(column)));
            sheet.value(1, 0, "Rats");
            sheet.value(1, 1, cr);
            sheet.style(1, 1).format(crFormat).set();
            sheet.value(1, 2, 1500);
        }
        return file;
    }
}

package levelwright.files.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import levelwright.Fixtures;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.NumberReader;
import levelwright.core.Rational;
import levelwright.files.data.TableFile;
import levelwright.ruleset.capability.Target;
import levelwright.table.Table;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules that every kind of import shares. In the samples, a slash between spaces ends a row. */
class TableReaderTest {

    private static final Table PACING = Fixtures.evaluator("simple-xp").table("pacing");

    @TempDir
    Path folder;

    private static Sheet sheet(String rows) {
        return DelimitedText.read(rows.replace(" / ", "\n"));
    }

    private static DataTableImport.Result data(Sheet sheet) {
        return DataTableImport.guess(sheet).read();
    }

    private static List<Double> targets(String rows, Table table) {
        return TargetImport.shapedAs(sheet(rows), "view", table, note -> {}).stream()
                .map(Target::value)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,a,b / Rat,1,12 / Ogre,3,10 / Kokku,4,22",
                "name,a,b / Rat,1,12 / Ogre,3,10 / Итого,2,22",
                "name,a / Rat,1 / Ogre,3 / ,4",
                "name,a / Total,4 / Rat,1 / Ogre,3",
                "name,a,b / Rat,1,12 / Subtotal,1,12 / Ogre,3,10 / Subtotal,3,10 / Grand total,4,22",
                "name,a,b / Rat,1,12 / Ogre,3,10 / Total,4,22 / Average,2,11",
                "name;a;b / Rat;0,5;1.200 / Ogre;3;1.000 / Kokku;3,5;2.200",
                "name,a / Rat,1:30 / Ogre,2:45 / Sum,4:15",
                "Bestiary,May / name,a / Rat,1 / name,a / Ogre,3"
            })
    void rowsThatSumUpOthersAreLeftOutAndNamed(String rows) {
        DataTableImport.Result read = data(sheet(rows));
        assertThat(read.dataTable().rowNames()).containsExactly("Rat", "Ogre");
        assertThat(read.notes()).extracting(Sheet.Note::text).anyMatch(note -> note.startsWith("Left out"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,a / Rat,1 / Wolf,2 / Ogre,3",
                "name,a,b / Rat,1,10 / Wolf,2,20 / Ogre,3,30",
                "name,hp,xp / Rat,10,5 / Wolf,20,12 / Bear,30,17",
                "name,a,b / Rat,1,12 / Wolf,2,5 / Ogre,3,10 / Iomlan,6,27",
                "level,a,b / 1,1,5 / 2,2,7 / 3,3,12",
                "name,a,b / Rat,1,2 / Total war,1,4 / Mean rat,1,3",
                "name,a,b / Rat,2,2 / Wolf,2,2 / Ogre,2,2",
                "name,a,b / Rat,1,5 / Wolf,3,7 / Total recall,9,9"
            })
    void aRowThatIsASumByChanceIsKept(String rows) {
        assertThat(data(sheet(rows)).dataTable().rows()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "time|4:30|4.5",
                "time|38:00:00|38",
                "time|4h 30m|4.5",
                "time|4h30|4.5",
                "minutes|4:30|4.5",
                "minutes|1:30:00|90",
                "Cast (s)|1:30|90",
                "crit|25%|0.25",
                "crit|12,5 %|0.125"
            })
    void timesAndPercentagesAreConvertedAndTheConversionIsShown(String heading, String cell, String expected) {
        DataTableImport.Result read = data(sheet("name;" + heading + " / Rat;" + cell));
        assertThat(read.dataTable().rows().get(0).numbers()).containsExactly(NumberReader.read(expected));
        assertThat(read.notes())
                .extracting(Sheet.Note::text)
                .anyMatch(note -> note.contains("was read as " + expected));
    }

    @Test
    void targetsFollowTheSameRules() {
        assertThat(targets("Playtest,May / Notes,Total hours,lvl / slow,4:30,5 / ,90 min,2 / Sum,6:00,", PACING))
                .containsExactly(4.5, 1.5);
        Table quality = Fixtures.evaluator("skill-check").table("quality");
        assertThat(targets("skill,success / 40,25%", quality)).containsExactly(0.25);
        assertThat(targets("skill,success (%) / 40,25", quality)).containsExactly(0.25);
        assertThatThrownBy(() -> targets("skill,success / 40,25", quality)).hasMessageContaining("Is 25% meant?");
        assertThatThrownBy(() -> targets("level,kills / 5,4:30", PACING)).hasMessageContaining("is a time");
        assertThatThrownBy(() -> targets("level,kills,total_huors / 5,4,9", PACING))
                .hasMessageContaining("did you mean `total_hours`");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "level,minutes / 5,270 / 500,9",
                "x,y / 4.5,5",
                "level,played / -,min / 5,270",
                "```csv / level,hours / ５,４．５ / ```",
                "level,hours / Level 5,4.5 h",
                "date,Player level,played / 2026-01-02,5,4.5"
            })
    void anOverlayFindsItsColumnsAndUnits(String rows) {
        assertThat(OverlayImport.guess(sheet(rows), PACING, PACING.columnWith("total_hours"))
                        .read(PACING, new Overlay.Target("pacing", "total_hours"))
                        .overlay()
                        .points())
                .containsExactly(new Overlay.Point(Rational.of(5), Rational.of(9, 2)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\t", ",", ";"})
    void aQuotedWordKeepsItsMarksBesideQuotedCells(String separator) {
        assertThat(DelimitedText.read("\"Mad\" Dog|\"a|\n\"\"b\"\" c\"|3\nRat|x|1\n".replace("|", separator))
                        .lines()
                        .get(0)
                        .entries())
                .map(Sheet.Field::text)
                .containsExactly("\"Mad\" Dog", "a" + separator + "\n\"b\" c", "3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[h]:mm|1.5|36:00:00",
                "mm:ss|0.003125|0:04:30",
                "h:mm AM/PM|0.5|12:00",
                "mmm|46024|2026-01-02",
                "0.0 \"days\"|1.5|1.5",
                "[Red]0.0%|0.125|12.5%",
                "#,##0_);(#,##0)|1500|1500",
                "0.00E+00|1500|1500"
            })
    void aWorkbooksFormatSaysWhatItsNumberIs(String format, double stored, String expected) throws IOException {
        Path file = workbook(sheet -> {
            sheet.value(1, 1, stored);
            sheet.style(1, 1).format(format).set();
        });
        assertThat(TableFile.read(file, Optional.empty())
                        .sheets()
                        .get(0)
                        .lines()
                        .get(1)
                        .get(1)
                        .text())
                .isEqualTo(expected);
    }

    @Test
    void aNumberWithAWordIsNotCalledADate() {
        assertThat(data(sheet("name,a / Rat,12 gold / Bat,3")).notes())
                .extracting(Sheet.Note::text)
                .singleElement()
                .asString()
                .contains("Kept as text: `12 gold`");
        assertThat(data(sheet("name,a / Rat,02. Mrz")).notes())
                .extracting(Sheet.Note::text)
                .singleElement()
                .asString()
                .contains("looks like a date");
        assertThatThrownBy(() -> data(sheet("name,a / Rat,02. Mrz / Bat,3"))).hasMessageContaining("looks like a date");
    }

    @Test
    void aCoverSheetIsPassedOverAndANameIsPutOnOneLine() {
        assertThat(data(Sheet.firstTable(List.of(sheet("My game,by me"), sheet("name,a / \"Giant\nrat\",1"))))
                        .dataTable()
                        .rowNames())
                .containsExactly("Giant rat");
    }

    @Test
    void hiddenRowsAreMentionedAndCanBeLeftOut() throws IOException {
        Sheet sheet = TableFile.read(
                        workbook(rows -> {
                            rows.value(1, 1, 5);
                            rows.value(2, 0, "Old");
                            rows.value(2, 1, 9);
                            rows.hideRow(2);
                        }),
                        Optional.empty())
                .sheets()
                .get(0);
        assertThat(data(sheet).notes())
                .extracting(Sheet.Note::text)
                .containsExactly("Hidden in the workbook, but imported: row 3 (`Old`)");
        assertThat(data(sheet.with(Set.of(Sheet.Option.SKIP_HIDDEN_ROWS)))
                        .dataTable()
                        .rowNames())
                .containsExactly("Rat");
    }

    @Test
    void aFormulaThatCannotBeCalculatedIsRefusedByItsCell() throws IOException {
        Path file = workbook(sheet -> sheet.formula(1, 1, "NOSUCH(1)"));
        assertThatThrownBy(() ->
                        data(TableFile.read(file, Optional.empty()).sheets().get(0)))
                .hasMessageContainingAll("cell B2", "has no saved result");
    }

    @Test
    void aScriptsPlaceholderOfZeroIsCalculated() throws IOException {
        Path file = rewritten(
                Path.of("src/test/resources/cases/sheets/never-calculated.xlsx"),
                xml -> xml.replace("<v></v>", "<v>0</v>"));
        assertThat(TableFile.read(file, Optional.empty())
                        .sheets()
                        .get(0)
                        .lines()
                        .get(1)
                        .get(3)
                        .text())
                .isEqualTo("300");
    }

    @Test
    void aWorkbookWithDamagedXmlIsReadOrRefusedAndNeverLeftOpen() throws IOException {
        Random random = new Random(17);
        for (int trial = 0; trial < 100; trial++) {
            Path file = rewritten(
                    Path.of("src/test/resources/cases/sheets/durations.xlsx"),
                    xml -> random.nextInt(4) > 0
                            ? xml
                            : new String(Fixtures.damaged(xml.getBytes(UTF_8), random), UTF_8));
            try {
                assertThat(TableFile.read(file, Optional.empty()).sheets()).isNotEmpty();
            } catch (BadInputException e) {
                assertThat(e.reason()).doesNotContain("Exception");
            }
        }
        Path descriptors = Path.of("/proc/self/fd");
        assumeTrue(Files.isDirectory(descriptors));
        try (Stream<Path> open = Files.list(descriptors)) {
            for (Path descriptor : open.toList()) {
                assertThat(descriptor.toFile().getCanonicalPath())
                        .doesNotStartWith(folder.toRealPath().toString());
            }
        }
    }

    @Test
    void otherKindsOfFileAreNamedAndNotCalledDamaged() throws IOException {
        Path file = folder.resolve("book.ods");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("content.xml"));
        }
        assertThatThrownBy(() -> TableFile.read(file, Optional.empty()).sheets())
                .hasMessageContaining("OpenDocument")
                .hasMessageNotContaining("damaged");
    }

    private Path rewritten(Path original, UnaryOperator<String> change) throws IOException {
        Path file = folder.resolve("changed.xlsx");
        try (ZipInputStream in = new ZipInputStream(Files.newInputStream(original));
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                out.putNextEntry(new ZipEntry(entry.getName()));
                out.write(change.apply(new String(in.readAllBytes(), UTF_8)).getBytes(UTF_8));
            }
        }
        return file;
    }

    /** A header, and a row called Rat whose number is up to the caller. */
    private Path workbook(Consumer<Worksheet> fill) throws IOException {
        Path file = folder.resolve("book.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("Foes");
            sheet.value(0, 0, "name");
            sheet.value(0, 1, "hp");
            sheet.value(1, 0, "Rat");
            fill.accept(sheet);
        }
        return file;
    }
}

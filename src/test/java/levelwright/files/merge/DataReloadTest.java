package levelwright.files.merge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import levelwright.Fixtures;
import levelwright.core.Lazy;
import levelwright.core.Merge;
import levelwright.files.data.DataImportTest;
import levelwright.files.data.TableFile;
import levelwright.files.importing.DataDestination;
import levelwright.files.sheets.DataTableImport;
import levelwright.parameter.Value;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A table and its file take turns to change, as they do in the window. A vertical bar ends a line. */
class DataReloadTest {
    private Settings settings = Fixtures.settings("custom-blank");
    private final DataTables tables = DataTables.of(settings.ruleset());
    private String disk = "";

    private TableFile file() {
        return DataImportTest.file("a.txt", disk.replace('|', '\n'));
    }

    private void importing(String text) {
        disk = text;
        DataTableImport reading = DataTableImport.guess(file().sheets().get(0));
        DataTables.Source source = DataTables.Source.NONE.in("a.txt", "");
        settings = new DataDestination(
                        Preset.defaults(settings.ruleset()), false, source, "", reading, new Lazy<>(reading::read))
                .plan("m")
                .result()
                .settings();
    }

    private void set(String... assignments) {
        settings = settings.assign(List.of(assignments));
    }

    private void cutPrices() {
        set(
                "formulas.xp_next.formula=ROUND(price * base / 100)",
                "inputs.base.value=80",
                "formulas.xp_next.view=m",
                "formulas.xp_next.writes-to=price",
                "tables.curve.columns=base");
    }

    private LinkedTable table() {
        return LinkedTable.of(new Evaluator(settings), "m");
    }

    private String write() {
        DataPatch patch = new DataPatch(table(), file(), DataPatch.Choices.NONE);
        assertThat(patch.conflicts()).isEmpty();
        disk = new String(patch.patched().bytes(), StandardCharsets.UTF_8).replace('\n', '|');
        settings = settings.with(tables.update(settings.values(), "m", table().data(), patch.sourceAfterWriting()));
        return disk;
    }

    private DataReload reload(Merge onConflict) {
        DataReload reload = DataReload.of(table(), file(), onConflict);
        settings = settings.with(tables.update(settings.values(), "m", reload.table(), reload.source()));
        assertThat(DataReload.of(table(), file(), onConflict).fileChanged()).isFalse();
        return reload;
    }

    private static Value.DataTable tableOf(String text) {
        return DataImportTest.read(DataImportTest.file("a.txt", text.replace('|', '\n')))
                .dataTable();
    }

    @ParameterizedTest
    @CsvSource({"MINE, 10", "THEIRS, 2"})
    void aReloadKeepsBothSidesChangesAndNamesAConflict(Merge choice, int xp) {
        importing("name,hp,xp|Rat,5,1|Bat,3,2|Orc,9,4");
        set("data.m.Rat.xp=10", "data.m.Bat.xp=20");
        disk = "name,xp,hp|Imp,4,8|Rat,2,6|Bat,2,30";
        DataReload reload = reload(choice);
        assertThat(reload.table()).isEqualTo(tableOf("name,hp,xp|Imp,8,4|Rat,6," + xp + "|Bat,30,20"));
        assertThat(reload.conflicts()).singleElement().asString().contains("Rat, xp");
        assertThat(reload.notes()).containsExactly("No longer in the file, and removed: `Orc`");
        assertThat(write()).isEqualTo("name,xp,hp|Imp,4,8|Rat," + xp + ",6|Bat,20,30");
    }

    @Test
    void ourOwnWriteIsNoChangeOfTheFileAndCanBeTakenBack() {
        importing("name,hp|Rat,5|Bat,3");
        set("data.m.Rat.hp=6");
        write();
        assertThat(DataReload.of(table(), file(), Merge.CONFLICT).fileChanged()).isFalse();
        set("data.m.Rat.hp=5");
        assertThat(write()).isEqualTo("name,hp|Rat,5|Bat,3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
        name,price,weight|Axe,720,4|Longbow,400,2
        name,price,weight|Hatchet,720,3|Bow,400,2
        name,price,weight|Bow,400,2|Hatchet,720,4
        """)
    void aPriceIsNotCutTwiceThoughRowsAreRenamed(String later) {
        importing("name,price,weight|Axe,900,4|Bow,500,2");
        cutPrices();
        assertThat(write()).isEqualTo("name,price,weight|Axe,720,4|Bow,400,2");
        disk = later;
        set("inputs.base.value=50");
        assertThat(reload(Merge.CONFLICT).conflicts()).isEmpty();
        assertThat(write()).isEqualTo(later.replace("720", "450").replace("400", "250"));
    }

    @Test
    void aWriteThatThePresetDoesNotRememberIsRecognisedByItsResults() {
        importing("name,price|Axe,900|Bow,500");
        cutPrices();
        disk = "name,price|Hatchet,720|Bow,400";
        assertThat(reload(Merge.CONFLICT).conflicts()).isEmpty();
        assertThat(write()).isEqualTo("name,price|Hatchet,720|Bow,400");
    }

    @Test
    void aResultThatWasRoundedOnItsWayIntoTheFileIsOurOwnToo() {
        importing("name,price|Axe,901|Bow,500");
        cutPrices();
        set("formulas.xp_next.formula=price * 0.8");
        disk = "name,price|Axe,721|Bow,400";
        assertThat(reload(Merge.THEIRS).table()).isEqualTo(tableOf("name,price|Axe,901|Bow,500"));
    }

    @Test
    void aFileThatIsPutBackIsWrittenAgainAfterAReload() {
        importing("name,price|Axe,900|Bow,500");
        cutPrices();
        write();
        disk = "name,price|Axe,900|Bow,500";
        DataReload reload = reload(Merge.CONFLICT);
        assertThat(reload.fileChanged()).isTrue();
        assertThat(reload.conflicts()).isEmpty();
        assertThat(write()).isEqualTo("name,price|Axe,720|Bow,400");
    }

    @ParameterizedTest
    @CsvSource({"MINE, 720", "THEIRS, 800"})
    void aColleaguesNewPriceFeedsTheFormulaOnlyIfTheDesignerSaysSo(Merge choice, int price) {
        importing("name,price|Axe,900|Bow,500");
        cutPrices();
        write();
        disk = "name,price|Axe,1000|Bow,400";
        assertThat(write()).isEqualTo("name,price|Axe,1000|Bow,400");
        assertThat(reload(choice).conflicts()).hasSize(1);
        assertThat(write()).isEqualTo("name,price|Axe," + price + "|Bow,400");
    }

    @Test
    void onceTheFormulaIsGoneAReloadBringsInItsResults() {
        importing("name,price|Axe,900|Bow,500");
        cutPrices();
        write();
        set("formulas.xp_next.writes-to=");
        assertThat(write()).isEqualTo("name,price|Axe,720|Bow,400");
        assertThat(reload(Merge.CONFLICT).table()).isEqualTo(tableOf("name,price|Axe,720|Bow,400"));
    }

    @Test
    void aChangeFollowsARowThatHasOnlyItsPlace() {
        importing("[{\"hp\":5,\"xp\":1},{\"hp\":50,\"xp\":9}]");
        set("data.m.2.xp=12");
        disk = "[{\"hp\":50,\"xp\":9},{\"hp\":6,\"xp\":1}]";
        assertThat(reload(Merge.CONFLICT).table()).isEqualTo(tableOf("[{\"hp\":50,\"xp\":12},{\"hp\":6,\"xp\":1}]"));
    }
}

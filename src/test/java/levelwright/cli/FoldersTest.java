package levelwright.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import levelwright.core.Merge;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileStamp;
import levelwright.files.VersionStore;
import levelwright.files.data.TableFile;
import levelwright.files.merge.DataReload;
import levelwright.files.merge.LinkedTable;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.DataCellText;
import levelwright.parameter.Value;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Table;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder of files is one table, and so is each list inside its records. In the samples, an apostrophe is a double quote. */
class FoldersTest {
    private static final String HERON =
            "{'title':'Heron','life':40,'exp':15,'spoils':[{'item':'quill','odds':0.5},{'item':'egg','odds':0.1}]}";
    private static final String NEWT = "{'title':'Newt','life':12,'exp':4,'traits':{'might':1,'wits':2}}";

    @TempDir
    Path home;

    private Path game() {
        return home.resolve("game");
    }

    private String preset() {
        return home.resolve("preset.json").toString();
    }

    private Path write(String name, String text) throws IOException {
        Path file = game().resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text.replace('\'', '"'));
    }

    private String read(String name) throws IOException {
        return Files.readString(game().resolve(name)).replace('"', '\'');
    }

    private CommandRun run(List<String> first, String... more) {
        return CommandRun.withHome(
                home.resolve("own"),
                Stream.concat(first.stream(), Stream.of(more)).toArray(String[]::new));
    }

    private static CommandRun succeeds(CommandRun run) {
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    private CommandRun imports(Path source, String... options) {
        return succeeds(run(
                List.of("import", source.toString(), "--into", "custom-blank", "--data", "t", "--out", preset()),
                options));
    }

    private Settings settings() {
        return Fixtures.LIBRARY.find(preset()).settings();
    }

    /** The header and the rows, with a vertical bar between them. */
    private String table() {
        return text(LinkedTable.of(new Evaluator(settings()), "t").data());
    }

    private static String text(Value.DataTable table) {
        Stream<String> rows = table.rows().stream()
                .map(row -> row.name() + " "
                        + row.cells().stream().map(DataCellText::of).collect(joining(" ")));
        return Stream.concat(Stream.of(table.key() + " " + String.join(" ", table.columns())), rows)
                .collect(joining("|"))
                .replace("(absent)", "_");
    }

    private CommandRun patch(Path target, String... more) {
        return run(
                List.of("export", preset(), "--as", "data", "--patch", target.toString(), "--out", target.toString()),
                more);
    }

    private DataReload reload() {
        LinkedTable table = LinkedTable.of(new Evaluator(settings()), "t");
        return DataReload.of(table, table.readWhole(game(), ProgressMonitor.NONE), Merge.CONFLICT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
        {'title':'Newt','life':12,'traits':{'might':1,'wits':2}} ~ ~ file title life traits_might traits_wits|a Newt 12 1 2
        {'name':'Newt','life':12,'exp':4} ~ ~ file name life exp|a Newt 12 4
        {'name':'Newt','stats':{'hp':3,'mp':1}} ~ ~ file name stats_hp stats_mp|a Newt 3 1
        {'life':40,'exp':15,'odds':[{'of':1},2]} ~ ~ file life exp odds_1 odds_0_of|a 40 15 2 1
        {'fire':2,'ice':3} ~ ~ key value|fire 2|ice 3
        {'herbs':{'label':'H','wares':{'mint':{'price':3},'sage':{'price':5}}},'tools':{'label':'T','wares':{'awl':{'price':9}}}} ~ ~ entry category price|mint herbs 3|sage herbs 5|awl tools 9
        {'herbs':{'mint':{'price':3},'sage':{'price':5}},'tools':{'awl':{'price':9},'axe':{'price':7}}} ~ ~ entry category price|mint herbs 3|sage herbs 5|awl tools 9|axe tools 7
        {'plank':{'needs':{'log':1},'makes':2},'stool':{'needs':{'plank':3,'peg':4},'makes':1}} ~ needs ~ entry owner key value|plank/log plank log 1|stool/plank stool plank 3|stool/peg stool peg 4
        [{'name':'Hero','xp':[0,30]},{'name':'Mage','xp':[0,45]}] ~ xp ~ entry owner index value|Hero/0 Hero 0 0|Hero/1 Hero 1 30|Mage/0 Mage 0 0|Mage/1 Mage 1 45
        [{'name':'Cave','hp':1,'waves':[{'delay':2,'foes':[{'id':'bat','count':3}]}]}] ~ waves.foes ~ entry owner index count id|Cave/#0/bat Cave/#0 0 3 bat
        """)
    void aFileIsOneRecordOrHoldsTablesAtAnyDepth(String text, @Nullable String sheet, String expected)
            throws IOException {
        imports(write("a.json", text), sheet == null ? new String[0] : new String[] {"--sheet", sheet});
        assertThat(table()).isEqualTo(expected);
    }

    @Test
    void fieldsBesideAListAreNamed() throws IOException {
        CommandRun run = imports(write("a.json", "{'cap':50,'foes':[{'name':'Rat','hp':5},{'name':'Bat','hp':3}]}"));
        assertThat(table()).isEqualTo("name hp|Rat 5|Bat 3");
        assertThat(run.err()).contains("Left out", "`cap`");
    }

    @Test
    void namesakesInACsvFileAreNumberedAndWrittenBack() throws IOException {
        Path file = write("a.csv", "name,hp\nRat,20\nRat,55\nKing,900\nTotal,975\n");
        imports(file);
        assertThat(table()).isEqualTo("row name hp|1 Rat 20|2 Rat 55|3 King 900");
        succeeds(patch(file, "--set", "data.t.2.hp=60"));
        assertThat(read("a.csv")).isEqualTo("name,hp\nRat,20\nRat,60\nKing,900\nTotal,975\n");
    }

    @Test
    void theLargestKindIsTheDefaultAndNamesakesGetTheirSubfolders() throws IOException {
        write("foes/cave/rat.json", "{'life':5,'exp':1}");
        write("foes/town/rat.json", "{'life':6,'exp':2}");
        write("foes/bat.json", "{'life':3,'exp':4}");
        write("arms/axe.json", "{'name':'Axe','price':30}");
        write("arms/bow.json", "{'name':'Bow','price':45}");
        write("curve.csv", "level,xp\n1,0\n2,300\n");
        assertThat(imports(game()).err()).contains("`arms`", "`curve`");
        assertThat(table()).isEqualTo("file life exp|bat 3 4|cave/rat 5 1|town/rat 6 2");
        imports(game(), "--sheet", "curve");
        succeeds(patch(game(), "--set", "data.t.2.xp=250"));
        assertThat(read("curve.csv")).isEqualTo("level,xp\n1,0\n2,250\n");
        imports(game(), "--sheet", "arms");
        assertThat(table()).isEqualTo("file name price|axe Axe 30|bow Bow 45");
    }

    @Test
    void likeListsInSeveralFilesAreOneTable() throws IOException {
        write("cave.json", "{'foes':[{'name':'Rat','hp':5}]}");
        write("town.json", "{'foes':[{'name':'Cat','hp':7},{'name':'Dog','hp':9}]}");
        imports(game());
        assertThat(table()).isEqualTo("name hp file|Rat 5 cave|Cat 7 town|Dog 9 town");
        succeeds(patch(game(), "--set", "data.t.Dog.hp=11"));
        assertThat(read("town.json")).isEqualTo("{'foes':[{'name':'Cat','hp':7},{'name':'Dog','hp':11}]}");
    }

    @Test
    void twoListsOfOneFileKeepTheirInnerListsApart() throws IOException {
        write(
                "world.json",
                "{'foes':[{'name':'Rat','hp':5,'drops':[1]}],'chests':[{'name':'Box','locks':2,'drops':[7]}]}");
        imports(game(), "--sheet", "world.chests.drops");
        assertThat(table()).isEqualTo("entry owner index value|Box/0 Box 0 7");
        succeeds(patch(game(), "--set", "data.t.Box/0.value=8"));
        assertThat(read("world.json")).contains("[1]", "[8]");
    }

    @Test
    void aDamagedFileIsNamedAndAnEnginesOwnFoldersArePassedOver() throws IOException {
        write("Assets/Library/newt.json", NEWT);
        write("Assets/Library/heron.json", "{'title':'Heron','life':");
        write("Library/cached.json", NEWT);
        write(".git/kept.json", NEWT);
        assertThat(imports(game(), "--columns", "life").err()).contains("Assets/Library/heron.json: line 1");
        assertThat(table()).isEqualTo("file life|newt 12");
        assertThat(imports(game(), "--sheet", "traits").err()).contains("heron.json: line 1");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkThatLeavesTheFolderIsNotFollowed() throws IOException {
        write("newt.json", NEWT);
        Path outside = Files.createDirectory(home.resolve("outside"));
        Files.createSymbolicLink(
                game().resolve("heron.json"),
                Files.writeString(outside.resolve("heron.json"), HERON.replace('\'', '"')));
        Files.createSymbolicLink(game().resolve("more"), outside);
        Files.createSymbolicLink(game().resolve("again"), game());
        assertThat(imports(game(), "--columns", "life").err())
                .contains("heron.json: this link leaves", "more: this link leaves");
        assertThat(table()).isEqualTo("file life|newt 12");
    }

    @Test
    void onlyTheChangedFilesAreWrittenByTheThreeWayRule() throws IOException {
        Path heron = write("birds/heron.json", HERON);
        write("newt.json", NEWT);
        imports(game());
        write("newt.json", NEWT.replace("12", "13"));
        Path copy = home.resolve("copy");
        succeeds(run(List.of(
                "export",
                preset(),
                "--as",
                "data",
                "--set",
                "data.t.heron.exp=20",
                "--patch",
                game().toString(),
                "--out",
                copy.toString())));
        assertThat(copy.resolve("birds/heron.json"))
                .hasContent(HERON.replace("15", "20").replace('\'', '"'));
        assertThat(copy.resolve("newt.json")).doesNotExist();

        assertThat(patch(game(), "--set", "data.t.heron.exp=20", "--set", "data.t.newt.life=14")
                        .err())
                .contains("--conflicts");
        assertThat(read("birds/heron.json")).isEqualTo(HERON);

        succeeds(patch(game(), "--set", "data.t.heron.exp=20"));
        assertThat(read("birds/heron.json")).isEqualTo(HERON.replace("15", "20"));
        assertThat(read("newt.json")).isEqualTo(NEWT.replace("12", "13"));
        assertThat(new VersionStore(home.resolve("own")).of(heron).get(0).copy())
                .hasContent(HERON.replace('\'', '"'));
        assertThat(succeeds(patch(game(), "--set", "data.t.heron.exp=20")).out())
                .contains("No value changed");
    }

    @Test
    void ifOneFileCannotBeWrittenNoneIs() throws IOException {
        write("heron.json", HERON);
        assertThat(write("newt.json", NEWT).toFile().setReadOnly()).isTrue();
        imports(game());
        CommandRun run = patch(game(), "--set", "data.t.heron.exp=20", "--set", "data.t.newt.exp=5");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("newt.json", "read-only");
        assertThat(read("heron.json")).isEqualTo(HERON);
        assertThat(game().toFile().list()).containsExactlyInAnyOrder("heron.json", "newt.json");
        assertThat(game().resolve("newt.json").toFile().setWritable(true)).isTrue();
    }

    @Test
    void aFileThatCannotBeReplacedAtTheLastMomentPutsTheEarlierOnesBack() throws IOException {
        Path first = write("a.json", "old");
        Path blocked = game().resolve("b.json");
        Map<Path, byte[]> files = new LinkedHashMap<>();
        List.of(first, blocked, game().resolve("c.json")).forEach(file -> files.put(file, new byte[] {'x'}));
        // A folder takes the second file's place once its new content has been prepared.
        Map<Path, byte[]> overtaken = new AbstractMap<>() {
            @Override
            public Set<Map.Entry<Path, byte[]>> entrySet() {
                return new AbstractSet<>() {
                    @Override
                    public Iterator<Map.Entry<Path, byte[]>> iterator() {
                        return files.entrySet().stream()
                                .peek(file -> {
                                    if (file.getKey().endsWith("c.json")) {
                                        assertThat(blocked.resolve("inside")
                                                        .toFile()
                                                        .mkdirs())
                                                .isTrue();
                                    }
                                })
                                .iterator();
                    }

                    @Override
                    public int size() {
                        return files.size();
                    }
                };
            }
        };
        assertThatThrownBy(() -> AtomicFile.writeAll(overtaken))
                .hasMessageContaining("b.json")
                .hasMessageContaining("Nothing was changed");
        assertThat(first).hasContent("old");
        assertThat(game().toFile().list()).containsExactlyInAnyOrder("a.json", "b.json");
    }

    @Test
    void aFolderOfDataIsNotTakenForAModule() throws IOException {
        write("newt.json", NEWT);
        assertThat(run(List.of("import", game().toString(), "--out", preset())).err())
                .contains("--data NAME");
    }

    @Test
    void aReloadTakesNewAndChangedFilesButDropsNoRowWhoseFileIsDamaged() throws IOException {
        write("heron.json", HERON);
        write("newt.json", NEWT);
        imports(game(), "--columns", "life");
        assertThat(reload().fileChanged()).isFalse();
        String stamp = FileStamp.of(game());
        write("deep/otter.json", "{'title':'Otter','life':70,'exp':30}");
        write("newt.json", NEWT.replace("12", "13"));
        assertThat(FileStamp.of(game())).isNotEqualTo(stamp);
        assertThat(text(reload().table())).isEqualTo("file life|otter 70|heron 40|newt 13");
        write("heron.json", "{'title':");
        assertThatThrownBy(this::reload).hasMessageContaining("heron.json: line 1");
        assertThat(patch(game(), "--set", "data.t.heron.life=1").err())
                .contains("heron.json: line 1", "--skip-missing");
    }

    /** The first item's count is set to 9, after the file's list has changed. With no result, the write is refused. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
        quill ~ {'item':'quill','count':1},{'item':'egg','count':1} ~ {'item':'egg','count':1},{'item':'quill','count':1} ~ {'item':'egg','count':1},{'item':'quill','count':9}
        #0 ~ {'id':7,'count':1},{'id':8,'count':1} ~ {'id':8,'count':1},{'id':7,'count':1} ~ {'id':8,'count':1},{'id':7,'count':9}
        #0 ~ {'id':7,'count':1} ~ {'id':6,'count':1},{'id':7,'count':1} ~ {'id':6,'count':1},{'id':7,'count':9}
        #0 ~ {'id':7,'count':1},{'id':8,'count':1} ~ {'id':8,'count':1} ~
        """)
    void anInnerListsItemIsWrittenWhereverItHasMoved(
            String key, String imported, String later, @Nullable String expected) throws IOException {
        String around = "{'title':'Heron','life':40,'drops':[%s]}";
        write("heron.json", around.formatted(imported));
        write("newt.json", NEWT);
        imports(game(), "--sheet", "drops", "--columns", "count");
        write("heron.json", around.formatted(later));
        assertThat(patch(game(), "--set", "data.t.heron/" + key + ".count=9").status())
                .isEqualTo(expected == null ? 2 : 0);
        assertThat(read("heron.json")).isEqualTo(around.formatted(expected == null ? later : expected));
    }

    @Test
    void aColumnSumsEachOwnersItems() throws IOException {
        write("heron.json", HERON);
        write("newt.json", NEWT);
        imports(game());
        succeeds(run(List.of(
                "import",
                game().toString(),
                "--sheet",
                "spoils",
                "--into",
                preset(),
                "--data",
                "drops",
                "--out",
                preset(),
                "--set=formulas.xp_next.formula=SUMIF(drops[*,owner], file, drops[*,odds])",
                "--set=formulas.xp_next.view=t",
                "--set=tables.curve.columns=base")));
        assertThat(Fixtures.number(new Evaluator(settings()), "t[heron,xp_next]"))
                .isCloseTo(0.6, within(1e-9));
        assertThat(Fixtures.number(new Evaluator(settings()), "t[newt,xp_next]"))
                .isZero();
    }

    @Test
    void aGodotValueThatWasLeftAtItsDefaultGetsItsLine() throws IOException {
        String start =
                "[gd_resource type='Resource' format=3]\n\n[ext_resource type='Script' path='res://foe.gd' id='1']\n\n[resource]\nscript = ExtResource('1')\n";
        write("project.godot", "");
        write("foe.gd", "class_name Foe\nextends Resource\n@export var life := 10\n");
        write("foes/heron.tres", start + "life = 40\n");
        write("foes/newt.tres", start);
        imports(game(), "--sheet", "Foe");
        assertThat(table()).isEqualTo("file life|heron 40|newt 10");
        succeeds(patch(game(), "--set", "data.t.newt.life=12"));
        assertThat(read("foes/newt.tres")).isEqualTo(start + "life = 12\n");
    }

    @Test
    void everySheetOfADamagedFileIsReadOrRefused() {
        Random random = new Random(31);
        int sheets = 0;
        for (String text : List.of(
                HERON,
                "[" + HERON + "," + NEWT + "]",
                "{'a':{'w':{'x':{'p':1,'l':[[1,2],[3]]}}},'b':{'w':{'y':{'p':2}}}}")) {
            for (int trial = 0; trial < 400; trial++) {
                byte[] bytes = Fixtures.damaged(text.replace('\'', '"').getBytes(StandardCharsets.UTF_8), random);
                try {
                    for (Sheet sheet : TableFile.of(Path.of("a.json"), bytes, Optional.empty())
                            .sheets()) {
                        assertThat(DataTableImport.guess(sheet).read().lines()).isNotEmpty();
                        sheets++;
                    }
                } catch (BadInputException e) {
                    assertThat(e.reason()).doesNotContain("Exception");
                }
            }
        }
        assertThat(sheets).isGreaterThan(100);
    }

    @Test
    void anItemsOwnerCannotBeWritten() throws IOException {
        write("heron.json", HERON);
        imports(game(), "--sheet", "spoils");
        assertThat(patch(game(), "--set", "data.t.heron/egg.owner=newt").err()).contains("where the entry stands");
        succeeds(patch(game(), "--set", "data.t.heron/egg.item=claw"));
        assertThat(read("heron.json")).isEqualTo(HERON.replace("egg", "claw"));
    }

    /** A log is 8, so two planks are 8, ten pegs are 4, and a stool is 3 * 4 + 4 * 0.4. A bow costs 24, and is worth 52. */
    @Test
    void theCraftingPresetCostsEveryRecipeAndCatchesAProfit() {
        Evaluator evaluator =
                new Evaluator(Fixtures.LIBRARY.shipped("custom-crafting").settings());
        Map.of("Plank", 4.0, "Peg", 0.4, "Stool", 13.6)
                .forEach((item, cost) -> assertThat(Fixtures.number(evaluator, "items[" + item + ",craft_cost]"))
                        .isCloseTo(cost, within(1e-9)));
        succeeds(run(List.of("check", "custom-crafting", "--set", "inputs.shops_pay.value=46")));
        CommandRun profit = run(List.of("check", "custom-crafting", "--set", "inputs.shops_pay.value=47"));
        assertThat(profit.status()).isEqualTo(1);
        assertThat(profit.out()).contains("Bow");
    }

    @Test
    void theFieldsThatMatterComeFirstAndAreTheFirstChart() throws IOException {
        write(
                "a.json",
                "{'sprite':{'x':1,'y':9},'typeId':4,'layers':1,'maxHealth':10,'goldDrop':3,'speed':2,'name':'Rat'}");
        write(
                "b.json",
                "{'sprite':{'x':5,'y':2},'typeId':6,'layers':1,'maxHealth':30,'goldDrop':8,'speed':3,'name':'Orc'}");
        imports(game());
        assertThat(table()).startsWith("file name maxHealth goldDrop speed typeId layers sprite_x sprite_y|");
        Evaluator evaluator = new Evaluator(settings());
        Table table = evaluator.table("t");
        String selected = table.columns()
                .get(evaluator.view("t").initialSelection(table).column())
                .id();
        assertThat(selected).isEqualTo("goldDrop");
        assertThat(DataTables.of(settings().ruleset()).against(evaluator, new CellReference("t", "a", selected)))
                .map(Column::id)
                .contains("maxHealth");
    }
}

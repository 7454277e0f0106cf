package levelwright.files.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.DataCellText;
import levelwright.parameter.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the samples, a vertical bar ends a line. */
public class DataImportTest {
    public static TableFile file(String name, String text) {
        return TableFile.of(Path.of(name), text.getBytes(UTF_8), Optional.empty());
    }

    public static DataTableImport.Result read(TableFile file) {
        return DataTableImport.guess(Sheet.firstTable(file.sheets())).read();
    }

    static String cells(Value.DataTable table) {
        return Stream.concat(
                        Stream.of(table.key() + " " + String.join(" ", table.columns())),
                        table.rows().stream()
                                .map(row -> row.name() + " "
                                        + row.cells().stream()
                                                .map(DataCellText::of)
                                                .map(text -> text.isEmpty() ? "_" : text)
                                                .collect(joining(" "))))
                .collect(joining("|"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
        enemies.json       ~ name id exp gold params_0 params_1 params_2 params_3|Moth 1 6 2 30 0 9 4|Boar 2 14 5 80 0 15 8
        curve.yml          ~ Level Exp|1 300|2 800
        curve-bare.txt     ~ row value|1 300|2 800|3 1500
        curve-pairs.txt    ~ key value|1 0|2 300|3 1100
        dice-column.csv    ~ name kind dice hp xp|Moth insect 2d6 7 10|Boar beast 3d8 13 50
        blank-cell.csv     ~ name hp boss_xp|Rat 20 _|King 900 400
        same-name.csv      ~ id name hp xp|11 Rat 20 3|12 Rat 55 9
        three-decimals.tsv ~ name mult hp|Slime 1.125 20|Ogre 2.375 4
        """)
    void theKnownCasesAreRead(String name, String expected) {
        assertThat(cells(read(TableFile.read(Path.of("src/test/resources/cases/data", name), Optional.empty()))
                        .dataTable()))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
        a.json ~ {"version":2,"data":{"monsters":[{"name":"Rat","hp":5},{"name":"Bat","hp":3}]}} ~ name hp|Rat 5|Bat 3
        a.json ~ {"rat":{"hp":5,"ac":{"base":9}},"bat":{"hp":3}} ~ key hp ac_base|rat 5 9|bat 3 (absent)
        a.json ~ [null,{"id":1,"name":"","hp":1},{"id":2,"name":"","hp":2}] ~ id name hp|1 _ 1|2 _ 2
        a.json ~ [{"name":"Rat","cr":"1/4","code":"007","boss":false},{"name":"Orc","cr":"2","code":"12","boss":true}] ~ name cr code boss|Rat 0.25 '007 false|Orc 2 '12 true
        a.json ~ [{"name":"A","x":1},{"name":"B","x":2},{"name":"Total","x":3}] ~ name x|A 1|B 2|Total 3
        a.json ~ {"xp":[0,300,900]} ~ row xp index|1 0 0|2 300 1|3 900 2
        a.txt  ~ ```json|[{"name":"Rat","hp":5}]|``` ~ name hp|Rat 5
        a.json ~ [["name","hp"],["Rat",1.500],["Bat",2e2]] ~ name hp|Rat 1.5|Bat 200
        a.json ~ [{"hp":5,"xp":1},{"hp":5,"xp":2}] ~ row hp xp|1 5 1|2 5 2
        a.txt  ~ {"name":"Rat","hp":5}|{"name":"Bat","hp":3} ~ name hp|Rat 5|Bat 3
        a.yml  ~ Header:|  Version: 3|Body:|  - {Id: 7, Name: No, Exp: 010}|Footer:|  Imports:|  - Path: x ~ Name Id Exp|No 7 '010
        a.yml  ~ base: &b {hp: 5, xp: &x 2}|list:|- {<<: *b, name: Rat}|- {<<: *b, name: Orc, hp: 9, gold: *x} ~ name hp xp gold|Rat 5 2 (absent)|Orc 9 2 2
        a.yml  ~ - !!java.io.File {name: Rat, hp: !custom 5, xp: 1}|- {name: Bat, xp: 3} ~ name hp xp|Rat 5 1|Bat (absent) 3
        a.txt  ~ XP|300|  800 # late|1500 ~ row XP|1 300|2 800|3 1500
        a.txt  ~ 300, 800, 1500 ~ row value|1 300|2 800|3 1500
        a.txt  ~ [xp]|; levels|one = 0|two = 300 ; note ~ key value|one 0|two 300
        a.txt  ~ level=1,0|level=2,300 ~ key value|1 0|2 300
        a.txt  ~ name=Zombie|stat=hp,30|stat=aim,70 ~ key value|name Zombie|stat hp 30|stat aim 70
        a.txt  ~ 0,100,300 ~ row value|1 0|2 100|3 300
        a.json ~ {"$schema":"x","imp":{"hp":1},"orc":{"hp":2}} ~ key hp|imp 1|orc 2
        a.csv  ~ name,Crit,Crit %|Rat,1,2 ~ name Crit crit_2|Rat 1 2
        a.csv  ~ Monsters|id;name;hp|1;Rat;2,5|2;Rat;4|;Total;6,5 ~ id name hp|1 Rat 2.5|2 Rat 4
        """)
    void aTableIsFoundHoweverTheFileHoldsIt(String name, String text, String expected) {
        String lines = text.replace('|', '\n');
        String wanted = expected.replaceFirst("^Name ", "name ");
        assertThat(cells(read(file(name, lines)).dataTable())).isEqualTo(wanted);
        assertThat(cells(read(TableFile.of(
                                Path.of(name),
                                ("\uFEFF" + lines.replace("\n", "\r\n") + "\r\n\r\n")
                                        .getBytes(StandardCharsets.UTF_16LE),
                                Optional.empty()))
                        .dataTable()))
                .isEqualTo(wanted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
        a.txt  ~ INSERT INTO `level_xp` VALUES|(1,300); ~ this is SQL, which Levelwright does not read; export the table as CSV
        a.json ~ [{"name":"Rat",|"hp":1,"hp":2}] ~ line 2: the key `hp` is given twice
        a.yml  ~ - name: Rat|  hp: 1|  hp: 2 ~ line 3: the key `hp` is given twice
        a.txt  ~ 1=0|2=5|1=9 ~ line 3: the key `1` is given twice
        a.csv  ~ level,xp|1,0|1,20 ~ cell A3: two rows are called `1`
        a.json ~ [{"name":"Rat","hp":1},7] ~ mixes entries with other values
        a.json ~ [{"name":"Rat","hp":1} ~ the file ends too soon
        a.json ~ {"title":"x"} ~ holds no list
        a.yml  ~ - a: 1| b: [ ~ line 2: this is not valid YAML
        a.yml  ~ a: &a [*a] ~ has no finished anchor
        a.tsv  ~ name\thp|Rat\t1.500|Bat\t250 ~ could mean 1500 or 1.5
        a.csv  ~ name,cr|Rat,02-Jan|Orc,2 ~ looks like a date
        """)
    void whatCannotBeReadIsNamed(String name, String text, String cause) {
        assertThatThrownBy(() -> read(file(name, text.replace('|', '\n'))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aliasBombsAndDeepNestingAreRefused() {
        String bomb = "a0: &a0 [1,1,1,1,1,1,1,1,1]\n"
                + IntStream.range(1, 30)
                        .mapToObj(n -> "a" + n + ": &a" + n + " [" + ("*a" + (n - 1) + ",").repeat(9) + "1]\n")
                        .collect(joining());
        assertThatThrownBy(() -> file("a.yml", bomb)).hasMessageContaining("the aliases expand to more than the limit");
        String chain = "a0: &a0 [1]\n"
                + IntStream.range(1, 2000)
                        .mapToObj(n -> "a" + n + ": &a" + n + " [*a" + (n - 1) + "]\n")
                        .collect(joining());
        assertThatThrownBy(() -> file("a.yml", chain)).hasMessageContaining("nested deeper than the limit of 64");
        for (String name : List.of("a.yml", "a.json")) {
            assertThatThrownBy(() -> file(name, "[".repeat(100_000)))
                    .hasMessageContaining("nested deeper than the limit of 64");
        }
    }

    @Test
    void aMixedColumnIsNamedAndKept() {
        DataTableImport.Result read = read(file("a.csv", "name,hp\nRat,5\nGhost,n/a\n"));
        assertThat(cells(read.dataTable())).isEqualTo("name hp|Rat 5|Ghost n/a");
        assertThat(read.notes())
                .extracting(Sheet.Note::text)
                .containsExactly("The column `hp` mixes numbers and text. Kept as text: `n/a` in cell B3");
    }

    @Test
    void aBlockIsTakenEitherWayRoundAndItsCellsKeepTheirAddresses() {
        Sheet sheet = file("a.csv", "notes,,,\n,name,Rat,Bat\n,hp,5,x\n,,,\n,other,1,2\n")
                .sheets()
                .get(0);
        DataTableImport.Result read =
                DataTableImport.guess(sheet.block("b2:D3").transposed()).read();
        assertThat(cells(read.dataTable())).isEqualTo("name hp|Rat 5|Bat x");
        assertThat(read.notes())
                .extracting(Sheet.Note::text)
                .singleElement()
                .asString()
                .endsWith("in cell D3");
    }

    @Test
    void damagedFilesAreReadOrRefusedButNeverCrash() {
        Random random = new Random(20);
        for (String name :
                List.of("enemies.json", "curve.yml", "curve-bare.txt", "curve-pairs.txt", "dice-column.csv")) {
            byte[] whole = Fixtures.resource("cases/data/" + name).getBytes(UTF_8);
            int refused = 0;
            for (int trial = 0; trial < 400; trial++) {
                try {
                    assertThat(read(TableFile.of(Path.of(name), Fixtures.damaged(whole, random), Optional.empty()))
                                    .dataTable()
                                    .rows())
                            .isNotEmpty();
                } catch (BadInputException e) {
                    assertThat(e.reason()).doesNotContain("Exception");
                    refused++;
                }
            }
            assertThat(refused).as(name).isBetween(1, 399);
        }
    }
}

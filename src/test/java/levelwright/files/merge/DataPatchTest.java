package levelwright.files.merge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.Merge;
import levelwright.files.data.DataImportTest;
import levelwright.files.data.TableFile;
import levelwright.files.sheets.DataTableImport;
import levelwright.parameter.DataCellText;
import levelwright.parameter.Value;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.ruleset.source.Patch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataPatchTest {
    private static final List<String> NAMES = List.of("Rat", "Señor Orc", "Wolf, \"Grey\"", "竜 🐉", "Bat");

    private static Value.DataTable tableOf(TableFile file) {
        return DataImportTest.read(file).dataTable();
    }

    private static DataPatch patch(TableFile file, Value.DataTable table, Patch.Decimals decimals) {
        Settings blank = Fixtures.settings("custom-blank");
        DataTables tables = DataTables.of(blank.ruleset());
        Settings settings = blank.with(tables.put(blank.values(), "t", table, DataTables.Source.NONE));
        return new DataPatch(
                LinkedTable.of(new Evaluator(settings), "t"),
                file,
                new DataPatch.Choices(decimals, Merge.CONFLICT, false));
    }

    private static String patched(String name, String text, int row, String column, String typed) {
        TableFile file = DataImportTest.file(name, text);
        Value.DataTable table = tableOf(file);
        return new String(
                patch(file, table.with(row, table.column(column), DataCellText.read(typed)), Patch.Decimals.KEEP)
                        .patched()
                        .bytes(),
                UTF_8);
    }

    /** The layout depends on the seed alone, so two calls differ only where their numbers do. */
    private static byte[] written(String kind, long seed, int[][] numbers) {
        Random random = new Random(seed);
        String end = random.nextBoolean() ? "\n" : "\r\n";
        Supplier<String> gap = () -> " ".repeat(random.nextInt(3));
        String separator = List.of(",", ";", "\t").get(random.nextInt(3));
        StringJoiner text = switch (kind) {
            case "json" -> new StringJoiner("," + end, "// mine" + end + "{\"list\": [null," + end, end + "]}");
            case "yml" -> new StringJoiner(end, "# mine 🐉" + end + "Body:" + end, end);
            case "txt" -> new StringJoiner(end, "# mine" + end, "");
            default ->
                new StringJoiner(
                        end, String.join(separator, "name", "hp", "xp") + end, random.nextBoolean() ? end : "");
        };
        for (int row = 0; row < numbers.length; row++) {
            String name = NAMES.get(row);
            int[] own = numbers[row];
            text.add(
                    switch (kind) {
                        case "json" ->
                            "{" + gap.get() + "\"name\":" + gap.get() + "\"" + name.replace("\"", "\\\"")
                                    + "\", \"stats\": [" + gap.get() + own[0] + gap.get() + "], \"xp\": {\"base\":"
                                    + gap.get() + own[1] + "}}";
                        case "yml" ->
                            "  - name: '" + name + "'" + end + "    hp: " + gap.get() + own[0] + " # why" + end
                                    + "    xp: " + own[1];
                        case "txt" -> (row + 1) + gap.get() + "=" + gap.get() + own[0];
                        default ->
                            "\"" + name.replace("\"", "\"\"") + "\"" + separator + gap.get() + own[0] + separator
                                    + (random.nextBoolean() ? own[1] : "\"" + own[1] + "\"")
                                    + (random.nextInt(4) == 0 ? end : "");
                    });
        }
        return switch (random.nextInt(3)) {
            case 0 -> text.toString().getBytes(UTF_8);
            case 1 -> ("\uFEFF" + text).getBytes(UTF_8);
            default -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE);
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv", "yml", "txt"})
    void nothingChangedGivesTheSameBytesAndOneValueChangedAltersOnlyThatValue(String kind) {
        Random random = new Random(7);
        for (int trial = 0; trial < 100; trial++) {
            int[][] numbers = Stream.generate(() -> random.ints(2, -50, 100_000).toArray())
                    .limit(2L + random.nextInt(4))
                    .toArray(int[][]::new);
            long seed = random.nextLong();
            byte[] original = written(kind, seed, numbers);
            TableFile file = TableFile.of(Path.of("a." + kind), original, Optional.empty());
            Value.DataTable table = tableOf(file);
            assertThat(patch(file, table, Patch.Decimals.REFUSE).patched().bytes())
                    .isEqualTo(original);

            int row = random.nextInt(numbers.length);
            int column = random.nextInt(table.columns().size());
            numbers[row][column] += 1 + random.nextInt(5000);
            DataPatch patch =
                    patch(file, table.with(row, column, Value.of(numbers[row][column])), Patch.Decimals.REFUSE);
            assertThat(patch.changes()).hasSize(1);
            assertThat(patch.patched().bytes()).as("trial %d", trial).isEqualTo(written(kind, seed, numbers));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '^', textBlock = """
        a.json ~ [{"name":"A","v":2.0},{"name":"B","v":1.5}] ~ 3 ~ [{"name":"A","v":3.0},{"name":"B","v":1.5}]
        a.json ~ [{"name":"A","v":"12"}] ~ 13 ~ [{"name":"A","v":"13"}]
        a.json ~ [{"name":"A","v":null,"w":1}] ~ 4 ~ [{"name":"A","v":4,"w":1}]
        a.json ~ [{"name":"A","v":"x\\u00e9","w":1}] ~ say "hi" ~ [{"name":"A","v":"say \\"hi\\"","w":1}]
        a.json ~ [{"name":"A","v":false,"w":1}] ~ true ~ [{"name":"A","v":true,"w":1}]
        a.csv  ~ name;v|A;1,5|B;2 ~ 1.125 ~ name;v|A;1,1250|B;2
        a.csv  ~ name;v|A;0.125|B;0.375 ~ 0.25 ~ name;v|A;0.25|B;0.375
        a.csv  ~ name,w,v|A,1,1d6 ~ +1d8 ~ name,w,v|A,1,+1d8
        a.csv  ~ stage,v|1.1,10|1.2,20|1.10,900 ~ 11 ~ stage,v|1.1,11|1.2,20|1.10,900
        a.json ~ [{"name":"A","v":true,"w":1}] ~ FALSE ~ [{"name":"A","v":false,"w":1}]
        a.csv  ~ name,v|A,5%|B,10% ~ 0.075 ~ name,v|A,7.5%|B,10%
        a.csv  ~ name,w,x,v|A,1|B,2,3,4 ~ 9 ~ name,w,x,v|A,1,,9|B,2,3,4
        a.csv  ~ name,w,v|A,1,x ~ =1+1, ok ~ name,w,v|A,1,"'=1+1, ok"
        a.csv  ~ Title|name,v|A,1|B,2|C,4|Total,7 ~ 5 ~ Title|name,v|A,5|B,2|C,4|Total,7
        a.json ~ [{"name":"A","v":1.000},{"name":"B","v":2.000}] ~ 2.5 ~ [{"name":"A","v":2.5},{"name":"B","v":2.000}]
        a.json ~ [{"name":"A","v":1e3}] ~ 3 ~ [{"name":"A","v":3.0}]
        a.json ~ [{"name":"A","v":null},{"name":"B","v":1.5}] ~ 3 ~ [{"name":"A","v":3.0},{"name":"B","v":1.5}]
        a.json ~ [{"name":"A","v":"1/4"}] ~ 0.5 ~ [{"name":"A","v":"1/2"}]
        a.json ~ [{"name":"A","v":"Tail","w":1}] ~ 5 ~ [{"name":"A","v":"5","w":1}]
        a.json ~ [{"name":"A","v":"n/a"},{"name":"B","v":2}] ~ 5 ~ [{"name":"A","v":5},{"name":"B","v":2}]
        a.json ~ [{"name":"A","v":true,"w":1}] ~ no ~ [{"name":"A","v":false,"w":1}]
        a.json ~ [{"name":"A","v":true,"w":1}] ~ 0 ~ [{"name":"A","v":false,"w":1}]
        a.json ~ [{"name":"A","v":"true","w":1}] ~ false ~ [{"name":"A","v":"false","w":1}]
        a.json ~ [{"name":"A","v":null,"w":1}] ~ no ~ [{"name":"A","v":"no","w":1}]
        a.yml  ~ - {name: A, v: Yes, w: 1} ~ false ~ - {name: A, v: No, w: 1}
        a.yml  ~ - {name: A, v: off, w: 1} ~ 1 ~ - {name: A, v: on, w: 1}
        a.yml  ~ - {name: A, v: Tail, w: 1} ~ no ~ - {name: A, v: "no", w: 1}
        a.yml  ~ - {name: A, v: Tail, w: 1} ~ a, b: c ~ - {name: A, v: "a, b: c", w: 1}
        a.yml  ~ - {name: A, v: 1d6, w: 1} ~ 2d6+1 ~ - {name: A, v: 2d6+1, w: 1}
        a.yml  ~ - {name: 🐉, v: 'Tail', w: 1} ~ Rat's ~ - {name: 🐉, v: 'Rat''s', w: 1}
        a.yml  ~ - {name: A, v: "12", w: 1} ~ 13 ~ - {name: A, v: "13", w: 1}
        a.yml  ~ - {name: A, v: 1.250} ~ 3 ~ - {name: A, v: 3.0}
        a.csv  ~ name,v|A,1.250|B,0.5 ~ 3 ~ name,v|A,3.0|B,0.5
        a.csv  ~ name,v|A,"1,250"|B,"2,000,000" ~ 3 ~ name,v|A,"3"|B,"2,000,000"
        a.csv  ~ name,w,v|A,1,TRUE ~ 0 ~ name,w,v|A,1,FALSE
        a.csv  ~ name,w,v|A,1,Tail ~ Меч ~ name,w,v|A,1,Меч
        """)
    void aValueIsWrittenTheWayTheFileWritesIt(String name, String text, String typed, String expected) {
        assertThat(patched(name, text.replace('|', '\n'), 0, "v", typed)).isEqualTo(expected.replace('|', '\n'));
    }

    @Test
    void yamlThatCannotBePatchedSafelyIsSaidSo() {
        assertThatThrownBy(() -> patched("a.yml", "- {name: A, v: &x 1}\n- {name: B, v: *x}\n", 1, "v", "2"))
                .hasMessageContaining("B, v: this YAML value is empty, tagged");
    }

    @Test
    void aNumberOrABooleanDoesNotBecomeText() {
        assertThatThrownBy(() -> patched("a.json", "[{\"name\":\"A\",\"v\":10}]", 0, "v", "1o"))
                .hasMessageContaining("A, v: the file has a number here");
        assertThatThrownBy(() -> patched("a.yml", "- {name: A, v: yes, w: 1}", 0, "v", "maybe"))
                .hasMessageContaining("A, v: the file has a boolean here");
    }

    @Test
    void decimalsInAWholeColumnAndMissingRowsAreNamed() {
        TableFile file = DataImportTest.file("a.json", "[{\"name\":\"A\",\"v\":1},{\"name\":\"B\"}]");
        Value.DataTable table = tableOf(DataImportTest.file("a.csv", "name,v\nA,2.5\nB,3\nGone,4\n"));
        DataPatch patch = patch(file, table, Patch.Decimals.ROUND);
        assertThat(patch.notWhole()).hasValueSatisfying(text -> assertThat(text).contains("A, v is 2.5"));
        assertThat(patch.missing()).contains("the file has no row `Gone`, and the file has no field for `B, v`");
        assertThat(patch.patched().bytes()).asString().isEqualTo("[{\"name\":\"A\",\"v\":3},{\"name\":\"B\"}]");
    }

    @Test
    void aTableWhoseEntriesRunAcrossIsPatchedInPlace() {
        TableFile file = DataImportTest.file("a.csv", "name,Rat,Bat\nhp,5,3\nxp,1,2\n");
        Value.DataTable table =
                DataTableImport.guess(file.sheets().get(0).transposed()).read().dataTable();
        assertThat(patch(file, table.with(1, 0, Value.of(30)), Patch.Decimals.REFUSE)
                        .patched()
                        .bytes())
                .asString()
                .isEqualTo("name,Rat,Bat\nhp,5,30\nxp,1,2\n");
    }
}

package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.files.importing.TablePresets;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.DataTables;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.table.CellReference;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFileAsPresetTest {
    private static final String ITEMS =
            "[{\"name\":\"Axe\",\"price\":9,\"rate\":2},\n{\"name\":\"Bow\",\"price\":5},\n{\"name\":\"Net\",\"price\":1,\"rate\":3}]";

    @TempDir
    Path folder;

    private String file = "";
    private String preset = "";

    @BeforeEach
    void writeTheFile() throws IOException {
        file = Files.writeString(folder.resolve("Items.json"), ITEMS).toString();
        preset = folder.resolve("preset.json").toString();
    }

    @Test
    void itOpensAsItselfAndSurvivesASave() {
        assertThat(CommandRun.of("save", file, "--out", preset).status()).isZero();
        Evaluator saved = Fixtures.evaluator(preset);
        assertThat(saved.views()).extracting(View::id).containsExactly("items");
        assertThat(saved.headlines()).isEmpty();
        assertThat(saved.values().entries(CustomParameters.INPUTS)).isEmpty();
        assertThat(saved.values().entries(CustomParameters.FORMULAS)).isEmpty();
        assertThat(Fixtures.number(saved, "items[Bow,price]")).isEqualTo(5);
    }

    @Test
    void aPresetThatLacksItsRulesetIsNotTakenForATable() throws IOException {
        Files.writeString(Path.of(preset), "{\"checks\": [{\"name\": \"Short\", \"max\": 1}]}");
        CommandRun run = CommandRun.of("check", preset);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("names no `ruleset`");
    }

    @Test
    void onlyAPatchMayReplaceIt() throws IOException {
        Path csv = Files.writeString(folder.resolve("foes.csv"), "name;hp\nRat;3\n");
        assertThat(CommandRun.of("tables", csv.toString(), "--out", folder.toString())
                        .err())
                .contains("your own data file");
        assertThat(CommandRun.of("save", file, "--out", file).err()).contains("your own data file");
        assertThat(CommandRun.of("table", file, "items", "--out", file).err()).contains("your own data file");
        assertThat(Path.of(file)).hasContent(ITEMS);
        CommandRun.of(
                "export", file, "--set", "data.items.bow.price=6", "--as", "data", "--patch", file, "--out", file);
        assertThat(Path.of(file)).hasContent(ITEMS.replace('5', '6'));
    }

    /** As an earlier release saved it: with a blank where the file has no field. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        10 + rate                      | 10 | 12 | 5  | 13 | Bow, price
        SUM(items[*,rate])             | 5  | 9  | 5  | 1  | Axe, price
        IF(ISBLANK(rate), 7, rate)     | 7  | 2  | 7  | 3  |
        """)
    void anOlderPresetKeepsItsResultsButWritesNoneThatCountsAnAbsentFieldAsZero(
            String formula, int onScreen, int axe, int bow, int net, @Nullable String named) throws IOException {
        Preset opened = TablePresets.open(Fixtures.LIBRARY, Path.of(file), note -> {});
        DataTables tables = DataTables.of(opened.ruleset());
        Values values =
                tables.withFormulaFor(new Evaluator(opened.settings()), new CellReference("items", "Axe", "price"));
        Value.DataTable blank = tables.data(values, "items").with(1, 1, Value.DataTable.BLANK);
        values = tables.update(
                values, "items", blank, tables.source(values, "items").holding(blank, Value.DataTable.EMPTY));
        Settings old = opened.settings().with(values).assign(List.of("formulas.new_price.formula=" + formula));
        Files.write(Path.of(preset), PresetWriter.bytes(opened.with(old)));
        assertThat(Fixtures.number(Fixtures.evaluator(preset), "items[Bow,new_price]"))
                .isEqualTo(onScreen);

        CommandRun run = CommandRun.of("export", preset, "--as", "data", "--patch", file, "--out", file);
        assertThat(run.status()).as(run.err()).isZero();
        Evaluator written = new Evaluator(
                TablePresets.open(Fixtures.LIBRARY, Path.of(file), note -> {}).settings());
        assertThat(Stream.of("Axe", "Bow", "Net")
                        .map(row -> (int) Fixtures.number(written, "items[" + row + ",price]")))
                .containsExactly(axe, bow, net);
        if (named == null) {
            assertThat(run.err()).doesNotContain("Not written");
        } else {
            assertThat(run.err()).contains("Not written", named, "needs rate");
        }
    }
}

package levelwright.rulesets.custom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.DataTables;
import levelwright.rulesets.custom.data.Trend;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Table;
import levelwright.ui.document.DataTableEdits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataTablesTest {
    private static final Settings BESTIARY = Fixtures.settings("custom-bestiary");
    private static final DataTables TABLES = DataTables.of(BESTIARY.ruleset());

    private static Settings withData(String table) {
        Settings blank = Fixtures.settings("custom-blank");
        return blank.with(TABLES.put(blank.values(), "t", Value.DataTable.EMPTY, DataTables.Source.NONE))
                .assign(List.of("data.t.table=" + table.replace(' ', '\t').replace('|', '\n')));
    }

    @Test
    void aFormulaColumnReadsItsRowAndOtherTablesReadIt() {
        Evaluator evaluator = new Evaluator(BESTIARY);
        // The two monsters of tier 1 pay 5 and 7.
        assertThat(Fixtures.number(evaluator, "monsters[Ember drake,new_xp]"))
                .isEqualTo(Math.rint(0.33 * Math.pow(240, 1.22)));
        assertThat(Fixtures.number(evaluator, "levels[1,typical_award]")).isEqualTo(6);
        assertThat(Fixtures.cell(evaluator, "monsters[Ash moth,damage]").content())
                .isEqualTo(new Content.Text("1d3"));
        assertThat(Fixtures.cell(evaluator, "monsters[Ash moth,drop]").content())
                .isEqualTo(new Content.Empty(""));
    }

    @Test
    void textThatLooksLikeANumberBlanksAndTheKeySurviveASave() {
        Settings settings = withData("id name code note|11 Rat '007 |12 Rat ''x a\\tb\\nc");
        Preset saved = Fixtures.LIBRARY
                .reader()
                .read(PresetWriter.text(Preset.defaults(settings.ruleset()).with(settings)), "")
                .requireComplete("");
        assertThat(saved.settings()).isEqualTo(settings);
        Table table = new Evaluator(saved.settings()).table("t");
        assertThat(table.key().id()).isEqualTo("id");
        assertThat(table.rows()).map(Table.Row::label).containsExactly("Rat (11)", "Rat (12)");
        assertThat(List.of(table.show(0, 1), table.show(0, 2), table.show(1, 1), table.show(1, 2)))
                .containsExactly("007", "", "'x", "a\tb\nc");
        assertThat(table.findRow("2")).isEmpty();
    }

    @Test
    void twoBossesDoNotSendTheTrendOffTheChart() {
        double[] hp = {90, 230, 200, 380, 2200, 420, 360, 540, 460, 8000};
        double[] exp = {14, 30, 48, 90, 800, 140, 170, 300, 290, 3000};
        assertThat(Trend.fit(hp, exp).orElseThrow().at(8000)).isBetween(1000.0, 15_000.0);
    }

    @Test
    void theTwoMispricedMonstersGetTips() {
        assertThat(BESTIARY.ruleset().advice(new Evaluator(BESTIARY)).stream()
                        .filter(tip -> tip.cell().column().equals("xp")))
                .map(tip -> tip.cell().row())
                .containsExactlyInAnyOrder("Gilded beetle", "Salt golem");
    }

    @ParameterizedTest
    @CsvSource({
        "LINEAR, 5, 3, 8 11 14 17 20 23 260",
        "POWER, 3, 2, 3 12 27 48 75 108 20",
        "EXPONENTIAL, 5, 2, 10 20 40 80 160 320 6400"
    })
    void aTrendFindsItsCurveDespiteOneOddPoint(Trend.Shape shape, double a, double b, String ys) {
        double[] up = Stream.of(ys.split(" ")).mapToDouble(Double::parseDouble).toArray();
        Trend trend = Trend.fit(new double[] {1, 2, 3, 4, 5, 6, 7}, up).orElseThrow();
        assertThat(trend.shape()).isEqualTo(shape);
        assertThat(new double[] {trend.a(), trend.b()}).containsExactly(new double[] {a, b}, within(1e-9));
        assertThat(IntStream.range(0, 7).filter(i -> trend.isFar(i + 1, up[i]))).containsExactly(6);
    }

    @Test
    void aTrendBecomesAFormulaWithSlidersThatIsWrittenToItsColumn() {
        Settings data = withData("name hp exp|A 1 3|B 2 12|C 3 27|D 4 48|E 5 75|F 6 108|G 7 900|Unused 1 0|Ghost  33");
        Settings tuned = data.with(TABLES.withTrendFormula(new Evaluator(data), new CellReference("t", "A", "exp")));
        assertThat(Fixtures.number(new Evaluator(tuned), "t[G,new_exp]")).isEqualTo(147);
        Table file = TABLES.forFile(new Evaluator(tuned.assign(List.of("inputs.exp_scale.value=4"))), "t");
        assertThat(file.columns()).map(Column::id).containsExactly("hp", "exp");
        assertThat(file.cell(6, 1).number()).hasValue(196);
        assertThat(file.cell(7, 1).number()).hasValue(0);
        assertThat(file.cell(8, 1).number()).hasValue(33);
    }

    @Test
    void renamingTheTableOrAColumnKeepsItsFormulasWorking() {
        Address.Field field = TABLES.find(BESTIARY.values(), "monsters").orElseThrow();
        Settings renamed = BESTIARY.with(
                        field,
                        DataTableEdits.withColumnName((Value.DataTable) field.read(BESTIARY.values()), 2, "health"))
                .assign(List.of("data.monsters.name=foes", "formulas.new_xp.name=award"));
        assertThat(Fixtures.number(new Evaluator(renamed), "foes[Cellar rat,award]"))
                .isEqualTo(7);
        assertThat(Fixtures.number(new Evaluator(renamed), "levels[1,typical_award]"))
                .isEqualTo(6);
        assertThat(new Evaluator(renamed).headlines()).hasSize(3);
    }

    @Test
    void aDataTableThatSharesItsNameWithATableHasAViewOfItsOwn() {
        assertThat(withData("name hp|A 1")
                        .assign(List.of("tables.curve.name=t"))
                        .views())
                .map(View::id)
                .containsExactly("t", "t_data");
    }

    @Test
    void theFrozenSampleOpensWhole() {
        String text = Fixtures.resource("formats/format-1-data.json");
        Preset preset = Fixtures.LIBRARY.reader().read(text, "").requireComplete("");
        assertThat(PresetWriter.text(preset)).isEqualToNormalizingNewlines(text);
        assertThat(Fixtures.number(new Evaluator(preset.settings()), "foes[Moth,exp]"))
                .isEqualTo(7);
        assertThat(TABLES.source(preset.settings().values(), "foes").imported().cell(0, 1))
                .isEqualTo(Value.of(6));
    }
}

package levelwright.rulesets.custom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import levelwright.Fixtures;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.parameter.Address;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.SimulationEditing;
import levelwright.table.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationEditingTest {
    private static final String JOURNEY = "src/test/resources/simulations/journey.json";

    private static List<SimulationEditing.Template> templates(Settings settings) {
        return settings.ruleset()
                .capability(SimulationEditing.class)
                .orElseThrow()
                .templates();
    }

    private static String text(Settings settings, String path) {
        Address address = Address.parse(path, settings.ruleset().parameters(), settings.values());
        return address.parameter().text(address.read(settings.values()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"custom-blank", "simple-xp-default", "custom-d20-duel"})
    void everyTemplateCanBeAddedTwiceAndChangesNoOtherNumber(String preset) {
        Settings start = Fixtures.settings(preset);
        Settings settings = start;
        for (SimulationEditing.Template template : Lists.concat(templates(start), templates(start))) {
            settings = template.addTo().apply(settings);
        }
        Evaluator before = new Evaluator(start, ComputationRunner.upTo(0));
        Evaluator after = new Evaluator(settings, ComputationRunner.upTo(0));
        assertThat(after.headlines())
                .extracting(Headline::show)
                .isEqualTo(before.headlines().stream().map(Headline::show).toList());
        List<View> added =
                after.views().stream().filter(view -> !before.has(view.id())).toList();
        assertThat(added).hasSize(2 * (templates(start).size() + 1));
        assertThat(added)
                .allSatisfy(view -> assertThat(
                                after.table(view).requireValid().cell(0, 0).number())
                        .isPresent());
    }

    /** A set of 12 takes 12 times the twelfth harmonic number. */
    @Test
    void theSetToCollectTakesAsLongAsItShould() {
        Settings blank = Fixtures.settings("custom-blank");
        assertThat(Fixtures.number(
                        new Evaluator(templates(blank).get(2).addTo().apply(blank)), "collection[turns,mean]"))
                .isCloseTo(86021.0 / 2310, within(1e-9));
    }

    @Test
    void aValuesNewNameReachesEveryFormulaThatReadsIt() {
        Settings renamed = Fixtures.settings(
                JOURNEY,
                "simulations.journey.sword.name=blade",
                "simulations.journey.xp.name=lore",
                "simulations.fight.name=bout",
                "data.area.name=zone");
        assertThat(text(renamed, "simulations.bout.foe.next")).isEqualTo("foe - (1d6 + level + 3 * blade)");
        assertThat(text(renamed, "simulations.journey.won.next")).isEqualTo("bout.foe <= 0");
        assertThat(text(renamed, "simulations.journey.lore.next")).isEqualTo("lore + won * zone.xp");
        assertThat(text(renamed, "simulations.journey.stages")).isEqualTo("zone");
        assertThat(text(renamed, "formulas.level.formula")).isEqualTo("1 + INT(lore / 60)");
        assertThat(text(renamed, "formulas.armed_for_crypt.formula")).isEqualTo("CHANCE(journey[\"Woods\",blade] = 1)");
        assertThat(text(renamed, "formulas.mean_xp.formula")).isEqualTo("MEAN(journey.lore)");
    }

    @Test
    void aSlidersNewNameReachesTheSimulations() {
        assertThat(text(Fixtures.settings(JOURNEY, "inputs.sword_price.name=cost"), "simulations.journey.purse.next"))
                .isEqualTo("purse + income - buys * cost");
    }

    @Test
    void aValueThatHidesASliderLeavesTheSliderItsName() {
        Settings renamed = Fixtures.settings(
                "src/test/resources/simulations/collection.json",
                "simulations.hunt.values=prizes\tprizes\tprizes - 1",
                "simulations.hunt.until=prizes = 0",
                "simulations.hunt.prizes.name=left");
        assertThat(text(renamed, "simulations.hunt.values")).isEqualTo("left\tprizes\tleft - 1");
        assertThat(Fixtures.number(new Evaluator(renamed), "answers[1,mean_tries]"))
                .isEqualTo(50);
    }

    @ParameterizedTest
    @CsvSource({
        "sword_price, already means something else",
        "turns, counts `turns` by itself",
        "income, already a value called",
        "xp_p10, a column of the results"
    })
    void aNameThatIsTakenIsRefused(String name, String words) {
        assertThatThrownBy(() -> Fixtures.settings(JOURNEY, "simulations.journey.purse.name=" + name))
                .hasMessageContaining(words);
    }

    @Test
    void onlyTheViewsThatRestOnASimulationAreRoughAtFirst() {
        Settings duel = Fixtures.settings("custom-d20-duel");
        assertThat(duel.views().stream()
                        .filter(ProgressiveView.class::isInstance)
                        .map(View::id))
                .containsExactly("duel", "fight");
    }

    @Test
    void aBaselinesBandLiesBesideThePresentOne() {
        Evaluator now = new Evaluator(Fixtures.settings(JOURNEY, "simulations.journey.runs=200"));
        Evaluator was = new Evaluator(
                Fixtures.settings(JOURNEY, "simulations.journey.runs=200", "inputs.sword_price.value=20"));
        Position purse = new Position(1, now.table("journey").column("purse"));
        List<Chart> charts =
                ViewCharts.of(now, now.view("journey"), purse, List.of(new ComparedPreset("Cheap", was)), List.of());
        assertThat(charts.get(0).curves().stream()
                        .filter(curve -> curve.role() == Curve.Role.BAND)
                        .map(Curve::points)
                        .distinct())
                .hasSize(2);
        assertThat(charts.get(1).curves())
                .extracting(Curve::name)
                .contains("Median: " + now.table("journey").show(1, purse.column() + 2));
    }
}

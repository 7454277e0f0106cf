package levelwright.rulesets.custom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.checks.ReferenceRenamer;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartImage;
import levelwright.chart.render.PlotBounds;
import levelwright.cli.CommandRun;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Mark;
import levelwright.ui.document.DataTableEdits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Labels, formats, headlines, charts, switches and choices, on the presets that teach them. */
class PresentationTest {
    private static final String LOOT = "custom-loot-table";
    private static final String DUEL = "custom-d20-duel";
    private static final String BUDGET = "custom-encounter-budget";

    private static List<Chart> charts(Evaluator evaluator, String cell) {
        CellReference reference = CellResolver.cell(cell, evaluator);
        return evaluator
                .view(reference.view())
                .charts(evaluator, evaluator.table(reference.view()).locate(reference));
    }

    private static List<String> headlines(Evaluator evaluator) {
        return evaluator.headlines().stream()
                .map(headline -> headline.title() + ": " + headline.show())
                .toList();
    }

    @Test
    void theLootTableGivesItsGoldAndItsChances() {
        double gold = (30 * 12 + 14 * 40 + 5 * 250 + 1200) / 100.0;
        assertThat(Fixtures.number(Fixtures.evaluator(LOOT), "kills[10,gold_so_far]"))
                .isCloseTo(10 * gold, within(1e-9));
        assertThat(Fixtures.number(Fixtures.evaluator(LOOT, "inputs.wanted.value=gem"), "kills[20,at_least_one]"))
                .isCloseTo(1 - Math.pow(0.95, 20), within(1e-12));
        assertThat(headlines(Fixtures.evaluator(LOOT, "inputs.pity.value=on")))
                .containsExactly(
                        "A kill is worth: 33.70", "Wanted drop by kill 50: 39.5%", "Wanted drop by kill 200: 100%");
    }

    @Test
    void theDuelAgreesWithFollowingBothSidesHitPoints() {
        double[] blow = attack(10, 2, 6, 3);
        double[] answer = attack(11, 1, 8, 2);
        double[][] standing = new double[31][31];
        standing[30][30] = 1;
        double won = 0;
        for (int turn = 1; turn <= 15; turn++) {
            double[][] next = new double[31][31];
            for (int hero = 1; hero <= 30; hero++) {
                for (int foe = 1; foe <= 30; foe++) {
                    for (int dealt = 0; dealt < blow.length; dealt++) {
                        won += dealt >= foe ? standing[hero][foe] * blow[dealt] : 0;
                        for (int taken = 0; dealt < foe && taken < Math.min(hero, answer.length); taken++) {
                            next[hero - taken][foe - dealt] += standing[hero][foe] * blow[dealt] * answer[taken];
                        }
                    }
                }
            }
            standing = next;
        }
        Evaluator duel = Fixtures.evaluator(DUEL);
        assertThat(Fixtures.number(duel, "duel[15,has_won]")).isCloseTo(won, within(1e-12));
        assertThat(Fixtures.number(duel, "duel[1,damage]")).isCloseTo(5.85, within(1e-12));
        assertThat(Fixtures.number(Fixtures.evaluator(DUEL, "inputs.advantage.value=true"), "armour[16,hit_chance]"))
                .isCloseTo(0.75, within(1e-12));
    }

    /** The chance of each amount of damage, by trying every face. A 20 doubles the dice. */
    private static double[] attack(int hitsFrom, int dice, int sides, int bonus) {
        double[] chances = new double[2 * dice * sides + bonus + 1];
        for (int face = 1; face <= 20; face++) {
            int rolled = face == 20 ? 2 * dice : dice;
            int ways = (int) Math.pow(sides, rolled);
            for (int way = 0; way < ways; way++) {
                int sum = IntStream.iterate(way, rest -> rest / sides)
                        .limit(rolled)
                        .map(rest -> 1 + rest % sides)
                        .sum();
                chances[face >= hitsFrom ? sum + bonus : 0] += 0.05 / ways;
            }
        }
        return chances;
    }

    @Test
    void theBudgetRatesEachFightInWords() {
        // At level 1 a fair fight is 200 XP, and the rats are 6 × 25 × 1.8 = 270.
        Evaluator low = Fixtures.evaluator(BUDGET, "inputs.party_level.value=1");
        assertThat(Fixtures.cell(low, "day[Rats,rating]").content()).isEqualTo(new Content.Text("Fair"));
        assertThat(headlines(low))
                .containsExactly("The day is: Overwhelming", "Budget spent: 280.7%", "Deadly fights: 4");
    }

    @Test
    void aNameShowsInPlainWordsUntilItHasALabelAndFilesKeepTheName() {
        assertThat(Fixtures.evaluator("custom-console-rpg")
                        .table("pacing")
                        .columnWith("total_hours")
                        .title())
                .isEqualTo("Total hours");
        assertThat(headlines(Fixtures.evaluator("custom-console-rpg"))).contains("Total XP at level 50: 793,882");
        String[] dressed = {
            "formulas.xp_next.label=Cost",
            "formulas.xp_next.unit=of a level",
            "formulas.xp_next.format=percent",
            "formulas.xp_next.formula=level / 1000",
            "tables.curve.label=Costs"
        };
        Evaluator evaluator = Fixtures.evaluator("custom", dressed);
        assertThat(evaluator.view("curve").heading().title()).isEqualTo("Costs");
        assertThat(evaluator.table("curve").columns().get(0).title()).isEqualTo("Cost (of a level)");
        assertThat(evaluator.table("curve").show(5, 0)).isEqualTo("0.6%");
        assertThat(Fixtures.csv(CommandRun.of(Stream.concat(
                                        Stream.of("table", "custom", "curve"),
                                        Stream.of(dressed).flatMap(each -> Stream.of("--set", each)))
                                .toArray(String[]::new))
                        .out()))
                .startsWith(List.of("level", "xp_next"), List.of("1", "0.001"));
    }

    @Test
    void aRollShowsItsMarkedMeanAndChartsItsDistribution() {
        Evaluator evaluator = Fixtures.evaluator("custom", "formulas.xp_next.formula=2d6");
        assertThat(Fixtures.cell(evaluator, "curve[1,xp_next]").marks())
                .map(Mark::label)
                .containsExactly("the mean of a roll");
        Chart chart = charts(evaluator, "curve[1,xp_next]").get(0);
        assertThat(chart.style()).isEqualTo(Chart.Style.BARS);
        assertThat(chart.curves().get(0).points())
                .hasSize(11)
                .allSatisfy(point -> assertThat(point.y().orElseThrow())
                        .isCloseTo(100 * (6 - Math.abs(point.x() - 7)) / 36, within(1e-9)));
        Evaluator words = Fixtures.evaluator("custom", "formulas.xp_next.formula=IF(1d20 > 5, \"Hit\", \"Miss\")");
        assertThat(words.table("curve").show(0, 0)).isEqualTo("Hit (75.0%)");
        assertThat(charts(words, "curve[1,xp_next]").get(0).x().names()).containsExactlyInAnyOrder("Hit", "Miss");
    }

    @Test
    void namedRowsAreBarsOrAScatterAndNeverALine() {
        for (String kind : List.of("automatic", "lines", "bars", "scatter")) {
            assertThat(charts(Fixtures.evaluator(LOOT, "tables.drops.chart=" + kind), "drops[Gem,expected_gold]"))
                    .isNotEmpty()
                    .noneMatch(chart -> chart.style() == Chart.Style.LINES);
        }
        Chart scatter = charts(
                        Fixtures.evaluator(
                                LOOT, "tables.drops.chart=scatter", "tables.drops.chart-columns=weight, loot.gold"),
                        "drops[Gem,weight]")
                .get(0);
        assertThat(scatter.curves().get(0).points())
                .extracting(point -> point.x() + " " + point.y().orElseThrow())
                .contains("5.0 250.0", "30.0 12.0");
        assertThat(ChartImage.of(scatter, PlotBounds.around(scatter)).png()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tables.kills.chart-columns=at_least_on | did you mean `at_least_one`?
            headlines.1.row=900                    | headline `A kill is worth`: there is no row `900`
            """)
    void aChartOrHeadlineThatNamesNothingIsTold(String assignment, String words) {
        assertThat(CommandRun.of("table", LOOT, "kills", "--set", assignment).err())
                .contains(words);
    }

    @Test
    void aChoiceAndASwitchTakeOnlyTheirOwnValues() {
        assertThatThrownBy(() -> Fixtures.settings(LOOT, "inputs.wanted.value=Axe"))
                .hasMessageContaining("Potion or Gem or Rare sword");
        assertThatThrownBy(() -> Fixtures.settings(LOOT, "inputs.pity.value=2"))
                .hasMessageContaining("neither on nor off");
        assertThat(Fixtures.number(Fixtures.evaluator(DUEL, "inputs.sides.value=12"), "duel[1,damage]"))
                .isCloseTo(0.5 * 16 + 0.05 * 29, within(1e-12));
        Evaluator reordered = Fixtures.evaluator(LOOT, "inputs.wanted.options=Rare sword, Gem, Potion");
        assertThat(Fixtures.number(reordered, "kills[1,at_least_one]")).isCloseTo(0.01, within(1e-12));
    }

    @Test
    void renamingFollowsThroughReferencesHeadlinesChartsAndChecks() {
        Preset preset = Fixtures.LIBRARY.find(LOOT);
        Preset renamed = preset;
        for (String assignment : List.of(
                "tables.drops.name=items",
                "formulas.weight.name=odds",
                "formulas.at_least_one.name=got_it",
                "tables.kills.name=hunt",
                "data.loot.name=prize",
                "inputs.wanted.name=goal")) {
            renamed = ReferenceRenamer.applyRenames(renamed, renamed.settings().assign(List.of(assignment)));
        }
        Address grid = Address.parse(
                "data.prize.table",
                preset.ruleset().parameters(),
                renamed.settings().values());
        renamed = renamed.with(renamed.settings()
                .with(
                        grid,
                        DataTableEdits.withRowName(
                                (Value.DataTable) grid.read(renamed.settings().values()), 0, "Dust")));
        assertThat(PresetWriter.text(renamed))
                .contains(
                        "odds / SUM(items[*,odds])",
                        "IF(prize = \\\"Dust\\\", prize.weight, prize.weight * luck)",
                        "items[goal,drop_chance]",
                        "hunt[200,got_it]",
                        "\"got_it, at_least_two\"");
        assertThat(headlines(new Evaluator(renamed.settings()))).isEqualTo(headlines(new Evaluator(preset.settings())));
    }

    @Test
    void theFrozenSampleOfAllThisStillOpensWhole() {
        String text = Fixtures.resource("formats/format-1-formulas.json");
        Preset preset = Fixtures.LIBRARY.reader().read(text, "").requireComplete("");
        assertThat(PresetWriter.text(preset))
                .contains(
                        "\"unlocked-settings\"", "\"kind\": \"choice\"", "\"chart\": \"bars\"", "\"view\": \"pacing\"");
        Evaluator evaluator = new Evaluator(preset.settings());
        assertThat(Fixtures.number(evaluator, "pacing[20,weeks]"))
                .isCloseTo(Fixtures.number(evaluator, "pacing[20,total_hours]") / 12, within(1e-9));
        assertThat(headlines(evaluator)).last().isEqualTo("Pace: Keen");
    }
}

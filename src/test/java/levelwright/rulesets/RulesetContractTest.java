package levelwright.rulesets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.Levelwright;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.PacingComparison;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.chart.render.PlotBounds;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.RosterList;
import levelwright.parameter.Value;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.Target;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What the window and the command line rely on, for every registered ruleset. */
@ParameterizedClass
@MethodSource("ids")
class RulesetContractTest {
    /** Held in the search for dead parameters: a value too rare to be met by chance, and a short simulation. */
    private static final Map<String, List<String>> HELD =
            Map.of("learn-by-doing", List.of("activities.exertion.breath-cost=10", "days=4"));

    /** These shape sliders and one-step edits, or only name things, so no table shows them. Their rulesets' own tests cover them. */
    private static final Set<String> BESIDE_THE_TABLES = Set.of(
            "placements",
            "overrides",
            "inputs.name",
            "inputs.min",
            "inputs.max",
            "inputs.step",
            "inputs.help",
            "formulas.name",
            "tables.name",
            "data.name",
            "lookups.name");

    private final Settings defaults;
    private final Ruleset ruleset;

    RulesetContractTest(String id) {
        defaults = Fixtures.furnished(id);
        ruleset = defaults.ruleset();
    }

    static Stream<String> ids() {
        return Levelwright.rulesets().stream().map(Ruleset::id);
    }

    @Test
    void defaultsAreLegalAndEverySettingIsDescribed() {
        ruleset.parameters().forEach(parameter -> parameter.check(parameter.defaultValue()));
        assertThat(ruleset.parameters()).extracting(Parameter::id).doesNotHaveDuplicates();
        assertThat(ruleset.parameters()).extracting(Parameter::label).doesNotHaveDuplicates();
        assertThat(defaults.views()).extracting(View::id).doesNotHaveDuplicates();
        assertThat(ParameterVariations.of(defaults))
                .extracting(address -> address.parameter().info())
                .allSatisfy(info -> {
                    assertThat(info.id()).matches("[a-z0-9]+(-[a-z0-9]+)*");
                    assertThat(info.label()).isNotBlank();
                    assertThat(info.help()).endsWith(".");
                });
    }

    @Test
    void itsPacingCanBeSetBesideAnyOtherRulesets() {
        ComparedPreset compared = new ComparedPreset("", new Evaluator(defaults, ComputationRunner.upTo(0)));
        assertThat(new PacingComparison(List.of(compared))
                        .table()
                        .cell(0, 0)
                        .number()
                        .orElseThrow())
                .isPositive();
    }

    @Test
    void shippedPresetsAreDescribedAndListEverySetting() {
        assertThat(ruleset.shippedPresets()).isNotEmpty().allSatisfy(name -> {
            Preset preset = Fixtures.LIBRARY.shipped(name);
            assertThat(preset.ruleset().id()).isEqualTo(ruleset.id());
            assertThat(preset.description()).isNotBlank();
            assertThat(PresetWriter.text(preset))
                    .isEqualToNormalizingNewlines(Fixtures.resource("presets/" + name + ".json"));
        });
    }

    @Test
    void shippedPresetsCarryChecksAndPassThem() {
        assertThat(ruleset.shippedPresets())
                .map(Fixtures.LIBRARY::shipped)
                .allSatisfy(preset -> assertThat(CheckResult.of(preset.checks(), new Evaluator(preset.settings())))
                        .isNotEmpty()
                        .allMatch(checkResult -> checkResult.status() == CheckResult.Status.PASSES));
    }

    @Test
    void whatStartsUnlockedExistsAndMovesTheLevelUpCurve() {
        List<SearchVariable> variables = SearchVariable.all(defaults).stream()
                .filter(variable -> SearchVariable.startsUnlocked(variable.address(), ruleset))
                .toList();
        assertThat(variables.stream()
                        .map(variable -> variable.address().parameter().id())
                        .distinct())
                .hasSameSizeAs(ruleset.unlocked());
        CellReference cell = new CellReference("pacing", defaults.computations().isEmpty() ? 10 : 4, "total_hours");
        double wanted = 1.5 * new Evaluator(defaults).cell(cell).number().orElseThrow();
        Settings pulled = new Solver(
                        SolveRequest.forDrag(defaults, variables, new Target(cell, wanted)),
                        SearchBudget.LIVE,
                        ProgressMonitor.NONE)
                .settings();
        assertThat(new Evaluator(pulled).cell(cell).number().orElseThrow()).isBetween(0.96 * wanted, 1.04 * wanted);
    }

    @Test
    void anySettingsSurviveASave() {
        Random random = new Random(1);
        for (int trial = 0; trial < 40; trial++) {
            Preset preset = Preset.defaults(ruleset).with(ParameterVariations.shaken(defaults, random, trial % 2 == 0));
            assertThat(Fixtures.LIBRARY
                            .reader()
                            .read(PresetWriter.text(preset), "")
                            .requireComplete(""))
                    .isEqualTo(preset);
        }
    }

    @Test
    void everyViewComputesAtBothEndsOfEveryRange() {
        // A catalogue's entries do not bear on each other's ranges, so their namesake fields are turned together.
        Map<String, List<Address>> alike = ParameterVariations.of(defaults).stream()
                .collect(Collectors.groupingBy(address ->
                        (address instanceof Address.Field field ? field.list().id() + "." : "")
                                + address.parameter().id()));
        for (List<Address> addresses : alike.values()) {
            for (int end = 0;
                    end < ParameterVariations.ends(addresses.get(0).parameter()).size();
                    end++) {
                Settings turned = defaults;
                for (Address address : addresses) {
                    List<Value> ends = ParameterVariations.ends(address.parameter());
                    turned = ParameterVariations.turned(turned, address, ends.get(end % ends.size()));
                }
                examine(turned, 41);
            }
        }
    }

    @Test
    void everyViewComputesWithManySettingsAtTheirEndsAtOnce() {
        Random random = new Random(2);
        IntStream.range(0, 40).forEach(trial -> examine(ParameterVariations.shaken(defaults, random, true), 41));
    }

    @Test
    void everyViewComputesWithTheShortestLists() {
        Settings shortest = defaults;
        for (Parameter parameter : ruleset.parameters()) {
            if (parameter instanceof ListParameter list && !(list instanceof CatalogueList)) {
                shortest = shortest.with(
                        list,
                        new Value.Entries(list.initial()
                                .subList(
                                        0,
                                        list instanceof RosterList || list.id().equals("tables") ? 1 : 0)));
            }
        }
        examine(shortest, 7);
    }

    @Test
    void everyExplanationEndsInItsCellsValue() {
        ruleset.shippedPresets().forEach(name -> examine(Fixtures.settings(name), 1));
        Random random = new Random(3);
        IntStream.range(0, 10).forEach(trial -> examine(ParameterVariations.shaken(defaults, random, false), 3));
    }

    @Test
    void noParameterIsDead() {
        Random random = new Random(4);
        List<Address> unproven = new ArrayList<>(ParameterVariations.of(defaults));
        unproven.removeIf(address -> BESIDE_THE_TABLES.contains(address.path(defaults.values())
                .replaceFirst("\\..*\\.", ".")
                .replaceFirst("^(placements|overrides)\\..*", "$1")));
        for (int trial = 0; trial < 300 && !unproven.isEmpty(); trial++) {
            Settings start = (trial == 0 ? defaults : ParameterVariations.shaken(defaults, random, false))
                    .assign(HELD.getOrDefault(ruleset.id(), List.of()));
            List<List<?>> before = output(start).toList();
            unproven.removeIf(address -> ParameterVariations.trials(start, address).stream()
                    .map(value -> ParameterVariations.turned(start, address, value))
                    .anyMatch(turned -> !turned.equals(start) && differs(turned, before)));
        }
        assertThat(unproven)
                .extracting(address -> (address instanceof Address.Field field ? field.index() + 1 + "." : "")
                        + address.parameter().id())
                .isEmpty();
    }

    private boolean differs(Settings settings, List<List<?>> before) {
        Iterator<List<?>> earlier = before.iterator();
        return output(settings).anyMatch(part -> !part.equals(earlier.next()));
    }

    /** All that a designer can get out, a view at a time, without the explanations, which may quote a setting that does nothing. */
    private Stream<List<?>> output(Settings settings) {
        Evaluator evaluator = new Evaluator(settings, ComputationRunner.upTo(0));
        return Stream.concat(
                evaluator.views().stream()
                        .map(view -> evaluator.table(view).rows().stream()
                                .flatMap(row -> Stream.concat(
                                        Stream.of(new Content.Text(row.key())),
                                        row.cells().stream().map(Cell::content)))
                                .toList()),
                Stream.of(evaluator)
                        .map(all -> List.of(
                                all.headlines().stream().map(Headline::show).toList(),
                                evaluator.views().stream()
                                        .flatMap(view -> view.charts(all, new Position(0, 0)).stream())
                                        .flatMap(chart -> chart.curves().stream())
                                        .map(Curve::colour)
                                        .toList())));
    }

    /** Messages have their backticks turned into quotes, but an explanation is shown just as it is written. */
    private static boolean hasBacktick(List<Step> steps, int depth) {
        return steps.stream()
                .anyMatch(step -> step.toString().contains("`")
                        || (depth > 0
                                && step.inside()
                                        .filter(inside -> hasBacktick(inside.steps(), depth - 1))
                                        .isPresent()));
    }

    /** A cell cannot hold NaN or infinity, so computing it is the check. One explanation in {@code every} is read too. */
    private void examine(Settings settings, int every) {
        Evaluator evaluator = new Evaluator(settings, ComputationRunner.upTo(0));
        assertThat(evaluator.headlines())
                .isNotEmpty()
                .allSatisfy(
                        headline -> assertThat(evaluator.cell(headline.cell())).isNotNull());
        ruleset.notices(evaluator, evaluator.views())
                .forEach(notice -> assertThat(evaluator.cell(notice.cell())).isNotNull());
        ruleset.advice(evaluator)
                .forEach(advice -> assertThat(evaluator.cell(advice.cell())).isNotNull());
        for (View view : evaluator.views()) {
            Table table = evaluator.table(view);
            assertThat(table.columns())
                    .extracting(column -> Names.fold(column.id()))
                    .doesNotHaveDuplicates();
            for (Chart chart : view.charts(
                    evaluator, table.rows().isEmpty() ? new Position(0, 0) : view.initialSelection(table))) {
                PlotBounds bounds = PlotBounds.around(chart);
                assertThat(bounds.x().high() - bounds.x().low()).isPositive().isFinite();
                assertThat(bounds.y().high() - bounds.y().low()).isPositive().isFinite();
            }
            int width = table.columns().size();
            for (int index = 0; index < table.rows().size() * width; index += every) {
                Position place = new Position(index / width, index % width);
                Cell cell = table.cell(place);
                List<Step> steps = cell.explanation().steps();
                String expected = cell.content() instanceof Content.Quantity quantity
                        ? Numbers.forExplanation(quantity.value())
                        : cell.content().show(Format.TEXT);
                if (!steps.get(steps.size() - 1).outcome().equals(expected.isEmpty() ? "empty" : expected)
                        || steps.toString().matches("(?s).*(NaN|Infinity).*")
                        || hasBacktick(steps, 1)) {
                    throw new AssertionError(table.reference(view.id(), place) + " is " + expected + ", explained as "
                            + steps + " under " + settings);
                }
            }
        }
    }
}

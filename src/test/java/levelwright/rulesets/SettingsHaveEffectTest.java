package levelwright.rulesets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.chart.Curve;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Position;
import levelwright.table.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** Every setting of every registered ruleset changes something that a designer sees. */
@ParameterizedClass
@MethodSource("levelwright.rulesets.RulesetContractTest#ids")
class SettingsHaveEffectTest {
    /** Held in the search for dead parameters: a value too rare to be met by chance, a short simulation and few fights. */
    private static final Map<String, List<String>> HELD = Map.of(
            "learn-by-doing",
            List.of("activities.exertion.breath-cost=10", "days=4"),
            "xp-and-classes",
            RulesetContractTest.FEW_FIGHTS);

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

    /** Stands for the list of views, the headlines and the colours, among the ids of the views. */
    private static final String BESIDE = "";

    /** Most settings leave a simulation as it was, so each distinct one is run once. */
    private final ComputationRunner firstBatch = ComputationRunner.upTo(0).cached();

    private final Settings defaults;
    private final Ruleset ruleset;

    SettingsHaveEffectTest(String id) {
        defaults = Fixtures.furnished(id);
        ruleset = defaults.ruleset();
    }

    @Test
    void noParameterIsDead() {
        Random random = new Random(4);
        List<Address> unproven = new ArrayList<>(ParameterVariations.of(defaults));
        // Labels, units and formats change no number. PresentationTest covers them.
        unproven.removeIf(address -> address.parameter().info().optional());
        unproven.removeIf(address -> BESIDE_THE_TABLES.contains(address.path(defaults.values())
                .replaceFirst("\\..*\\.", ".")
                .replaceFirst("^(placements|overrides)\\..*", "$1")));
        for (int trial = 0; trial < 300 && !unproven.isEmpty(); trial++) {
            Settings start = (trial == 0 ? defaults : ParameterVariations.shaken(defaults, random, false))
                    .assign(HELD.getOrDefault(ruleset.id(), List.of()));
            Evaluator before = new Evaluator(start, firstBatch);
            Map<Address, Value> turns = new LinkedHashMap<>();
            for (Address address : unproven) {
                List<Value> values = ParameterVariations.trials(start, address).stream()
                        .filter(value -> !value.equals(address.read(start.values())))
                        .toList();
                turns.put(address, values.get(trial % values.size()));
            }
            unproven.removeAll(alive(turns, before));
        }
        assertThat(unproven)
                .extracting(address -> (address instanceof Address.Field field ? field.index() + 1 + "." : "")
                        + address.parameter().id())
                .isEmpty();
    }

    /**
     * Those of the settings that change something, each alone. Turning a whole group at once first shows which views are
     * worth computing for its settings.
     */
    private List<Address> alive(Map<Address, Value> turns, Evaluator before) {
        Settings start = before.settings();
        Map<String, Object> outputs = new HashMap<>();
        BiPredicate<Evaluator, String> differs = (after, part) ->
                !output(after, part).equals(outputs.computeIfAbsent(part, key -> output(before, part)));
        List<String> parts = Stream.concat(before.views().stream().map(View::id), Stream.of(BESIDE))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Address> alive = new ArrayList<>();
        for (List<Address> group : turns.keySet().stream()
                .collect(Collectors.groupingBy(
                        address -> address.parameter().info().group()))
                .values()) {
            Settings together = start;
            for (Address address : group) {
                together = ParameterVariations.turned(together, address, turns.get(address));
            }
            Evaluator all = new Evaluator(together, firstBatch);
            Map<String, Boolean> changedByGroup = new HashMap<>();
            for (Address address : group) {
                Evaluator after =
                        new Evaluator(ParameterVariations.turned(start, address, turns.get(address)), firstBatch);
                parts.stream()
                        .filter(part -> group.size() == 1
                                || changedByGroup.computeIfAbsent(part, key -> differs.test(all, part)))
                        .filter(part -> differs.test(after, part))
                        .findFirst()
                        .ifPresent(part -> {
                            alive.add(address);
                            // Neighbouring settings mostly change the same view.
                            parts.remove(part);
                            parts.add(0, part);
                        });
            }
        }
        return alive;
    }

    private static Object output(Evaluator evaluator, String part) {
        if (part.equals(BESIDE)) {
            return besideTheTables(evaluator);
        }
        return evaluator.has(part) ? cells(evaluator.table(part)) : "absent";
    }

    /** Without the explanations, which may quote a setting that does nothing. */
    private static List<Content> cells(Table table) {
        return table.rows().stream()
                .flatMap(row -> Stream.concat(
                        Stream.of(new Content.Text(row.key())),
                        row.cells().stream().map(Cell::content)))
                .toList();
    }

    private static List<List<?>> besideTheTables(Evaluator evaluator) {
        return List.of(
                evaluator.views().stream().map(View::id).toList(),
                evaluator.headlines().stream().map(Headline::show).toList(),
                evaluator.views().stream()
                        .flatMap(view -> view.charts(evaluator, new Position(0, 0)).stream())
                        .flatMap(chart -> chart.curves().stream())
                        .map(Curve::colour)
                        .toList());
    }
}

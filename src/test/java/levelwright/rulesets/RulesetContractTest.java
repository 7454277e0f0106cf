package levelwright.rulesets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import levelwright.chart.render.PlotBounds;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.RosterList;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.BuiltOn;
import levelwright.ruleset.capability.Target;
import levelwright.rulesets.StepArithmetic.Verdict;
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
    /** XP and classes plays a fight for each class, level and CR, so fewer of those save most of its time. */
    static final List<String> FEW_FIGHTS = List.of("level-cap=12", "highest-cr=12");

    /** The range ends that no other settings can make legal, each with the rule that its refusal must name. */
    private static final Map<String, String> UNREACHABLE_ENDS = Map.of(
            // A ramp starts strictly below its end, and both have the same range.
            "tier-\\d-ramp-start=300|tier-\\d-ramp-end=-150",
            "a ramp must start before it ends|a better tier's ramp is never below a worse one's",
            // The godlike tier needs strictly more skill than the tiers below it.
            "tier-[456]-needs-skill=160|tier-7-needs-skill=0",
            "the godlike tier cannot open before the masterful one|a better tier's gate is never below a worse one's",
            "inputs\\.\\w+\\.(min=\\d+|max=-\\d+)",
            "`min` \\(.*\\) must be below its `max`",
            // Formulas use these names, so they cannot hold punctuation.
            "(inputs|formulas|tables|data|lookups)\\.\\w+\\.name=.*",
            "cannot be a name",
            "data\\.\\w+\\.defaults=.+",
            "is not a column and its default");

    /** How many different steps of its shipped presets must be worked out, so that a rewording cannot end the check. */
    private static final int MIN_STEPS_CHECKED = 1400;

    /** A workbook's steps put labels between the numbers, so only its plainest can be worked out from their text. */
    private static final int MIN_WORKBOOK_STEPS_CHECKED = 80;

    private static final int MAX_IN_A_BATCH = 10;

    /** The verdict on each step met so far, by its text. Many cells share steps. */
    private final Map<String, Verdict> verdicts = new HashMap<>();

    /** Most settings leave a simulation as it was, so each distinct one is run once. */
    private final ComputationRunner firstBatch = ComputationRunner.upTo(0).cached();

    private final List<Settings> batches = new ArrayList<>();

    private final Settings defaults;
    private final Ruleset ruleset;

    RulesetContractTest(String id) {
        defaults = Fixtures.furnished(id);
        ruleset = defaults.ruleset();
    }

    /** An RPG Maker project has {@link RpgMakerContractTest}. */
    static Stream<String> ids() {
        return Levelwright.rulesets().stream().map(Ruleset::id).filter(id -> !id.equals("rpg-maker"));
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
                        .map(variable -> variable.address() instanceof Address.Keyed cell
                                ? cell.list().id()
                                : variable.address().parameter().id())
                        .distinct())
                .hasSameSizeAs(ruleset.unlocked());
        CellReference cell = new CellReference("pacing", defaults.computations().isEmpty() ? 10 : 4, "total_hours");
        Settings start = defaults.computations().isEmpty() ? defaults : defaults.assign(List.of("runs=40"));
        double wanted = 1.5 * new Evaluator(start).cell(cell).number().orElseThrow();
        Settings pulled = new Solver(
                        SolveRequest.forDrag(start, variables, new Target(cell, wanted)),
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
        assertThat(ruleset.lists())
                .filteredOn(list -> !list.info().optional())
                .as("a list needs an entry for its fields to be tested")
                .allSatisfy(list -> assertThat(defaults.values().entries(list))
                        .as(list.id())
                        .isNotEmpty());
        CompanionSettings companions = new CompanionSettings(defaults);
        Map<String, List<Address>> namesakes = ParameterVariations.of(defaults).stream()
                .collect(Collectors.groupingBy(address ->
                        (address instanceof Address.Field field ? field.list().id() + "." : "")
                                + address.parameter().id()));
        for (List<Address> addresses : namesakes.values()) {
            if (addresses.size() > 1) {
                examineEndsTogether(addresses);
            } else {
                ParameterVariations.ends(addresses.get(0).parameter())
                        .forEach(end -> examineEnd(addresses.get(0), end, companions));
            }
        }
        batches.forEach(batch -> examine(withFewFights(batch), 41));
    }

    /**
     * A ruleset that is built on others is slow to compute, and their settings reach each end alone in their own tests.
     * So here several of them go to their ends at once.
     */
    private void examineSoon(Settings reached) {
        List<Parameter> moved = moved(reached);
        if (!BuiltOn.rulesetIdsOf(ruleset).stream()
                .flatMap(id -> Fixtures.LIBRARY.ruleset(id).parameters().stream())
                .map(Parameter::id)
                .toList()
                .containsAll(moved.stream().map(Parameter::id).toList())) {
            examine(reached, 41);
            return;
        }
        for (int index = 0; index < batches.size(); index++) {
            Values together = batches.get(index).values();
            for (Parameter parameter : moved) {
                together = together.with(parameter, reached.values().get(parameter));
            }
            List<Parameter> taken = moved(batches.get(index));
            if (taken.size() < MAX_IN_A_BATCH && Collections.disjoint(taken, moved) && defaults.allows(together)) {
                batches.set(index, defaults.with(together));
                return;
            }
        }
        batches.add(reached);
    }

    /** Unless the number of levels or of CRs is what has been moved. */
    private Settings withFewFights(Settings settings) {
        if (BuiltOn.rulesetIdsOf(ruleset).isEmpty()) {
            return settings;
        }
        List<String> moved = moved(settings).stream().map(Parameter::id).toList();
        return settings.assign(FEW_FIGHTS.stream()
                .filter(few -> !moved.contains(few.replaceFirst("=.*", "")))
                .toList());
    }

    private List<Parameter> moved(Settings settings) {
        return ruleset.parameters().stream()
                .filter(parameter -> !settings.values()
                        .get(parameter)
                        .equals(defaults.values().get(parameter)))
                .toList();
    }

    /** A catalogue's entries do not limit each other, so to save time their fields of one name are set together. */
    private void examineEndsTogether(List<Address> addresses) {
        int most = addresses.stream()
                .mapToInt(
                        address -> ParameterVariations.ends(address.parameter()).size())
                .max()
                .orElseThrow();
        for (int end = 0; end < most; end++) {
            Settings changed = defaults;
            for (Address address : addresses) {
                List<Value> ends = ParameterVariations.ends(address.parameter());
                changed = changed.with(address, ends.get(end % ends.size()));
            }
            examine(changed, 41);
        }
    }

    /** Computes at this end. If it is unreachable, checks its refusal and computes at the nearest legal number. */
    private void examineEnd(Address address, Value end, CompanionSettings companions) {
        String assignment =
                address.path(defaults.values()) + "=" + address.parameter().text(end);
        Optional<String> rule = UNREACHABLE_ENDS.keySet().stream()
                .filter(assignment::matches)
                .findFirst()
                .map(UNREACHABLE_ENDS::get);
        Optional<Settings> reached = companions.with(address, end);
        assertThat(reached.isPresent()).as("%s can be set", assignment).isEqualTo(rule.isEmpty());
        if (reached.isPresent()) {
            assertThat(address.read(reached.get().values())).as(assignment).isEqualTo(end);
            examineSoon(reached.get());
            return;
        }
        Settings nearest = address.parameter() instanceof NumberParameter number
                ? companions.withNearest(
                        address, end.equals(new Value.Amount(number.range().max())))
                : defaults;
        examine(nearest, 41);
        assertThatThrownBy(() -> nearest.with(address, end), "%s", assignment)
                .isInstanceOf(BadInputException.class)
                .message()
                .containsPattern(rule.orElseThrow());
    }

    @Test
    void everyViewComputesWithManySettingsAtTheirEndsAtOnce() {
        Random random = new Random(2);
        IntStream.range(0, 12).forEach(trial -> examine(ParameterVariations.shaken(defaults, random, true), 41));
    }

    @Test
    void everyViewComputesWithTheShortestLists() {
        Settings shortest = defaults;
        for (Parameter parameter : ruleset.parameters()) {
            if (parameter instanceof ListParameter list
                    && !(list instanceof CatalogueList)
                    && !list.info().optional()) {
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
    void everyExplanationAddsUpAndEndsInItsCellsValue() {
        // Simple XP's tables are large, and its later presets differ from the first mostly in their numbers.
        List<String> presets = ruleset.shippedPresets();
        int later = BuiltOn.includes(ruleset, "simple-xp") ? 7 : 1;
        presets.forEach(name -> examine(Fixtures.settings(name), name.equals(presets.get(0)) ? 1 : later));
        assertThat(Collections.frequency(verdicts.values(), Verdict.RIGHT))
                .as("steps worked out")
                .isGreaterThanOrEqualTo(isWorkbook() ? MIN_WORKBOOK_STEPS_CHECKED : MIN_STEPS_CHECKED);
        Random random = new Random(3);
        IntStream.range(0, 5).forEach(trial -> examine(ParameterVariations.shaken(defaults, random, false), 7));
    }

    private boolean isWorkbook() {
        return ruleset.id().equals("workbook");
    }

    /** Many cells of a table share steps, so each is read once. A formula's step may hide other numbers under the same text, and is always read. */
    private Optional<Step> firstWrongStep(List<Step> steps, int depth, Set<String> read) {
        for (int index = 0; index < steps.size(); index++) {
            Step step = steps.get(index);
            String before = index > 0 && StepArithmetic.continues(step)
                    ? steps.get(index - 1).outcome()
                    : "";
            String text = before + " " + step.working() + " → " + step.outcome();
            if (!read.add(depth + step.title() + text) && !ruleset.id().equals("custom")) {
                continue;
            }
            // Messages have their backticks turned into quotes, but an explanation is shown just as it is written.
            boolean garbled = Stream.of("`", "NaN", "Infinity").anyMatch((step.title() + text)::contains);
            Optional<Step> wrong = garbled
                            || verdicts.computeIfAbsent(text, key -> StepArithmetic.check(step, before))
                                    == Verdict.WRONG
                    ? Optional.of(step)
                    : step.inside()
                            .filter(inside -> depth > 0)
                            .flatMap(inside -> firstWrongStep(inside.steps(), depth - 1, read));
            if (wrong.isPresent()) {
                return wrong;
            }
        }
        return Optional.empty();
    }

    /** A cell cannot hold NaN or infinity, so computing it is the check. One explanation in {@code every} is read too. */
    private void examine(Settings settings, int every) {
        Evaluator evaluator = new Evaluator(settings, firstBatch);
        // A workbook's headlines are the figures that its designer keeps, and there may be none.
        assertThat(evaluator.headlines().isEmpty() && !isWorkbook())
                .as("it lacks headlines")
                .isFalse();
        assertThat(evaluator.headlines())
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
            Set<String> read = new HashSet<>();
            for (int index = 0; index < table.rows().size() * width; index += every) {
                Position place = new Position(index / width, index % width);
                Cell cell = table.cell(place);
                List<Step> steps = cell.explanation().steps();
                String expected = cell.content() instanceof Content.Quantity quantity
                        ? Numbers.forExplanation(quantity.value())
                        : cell.content().show(Format.TEXT);
                if (!steps.get(steps.size() - 1).outcome().equals(expected.isEmpty() ? "empty" : expected)) {
                    throw new AssertionError(table.reference(view.id(), place) + " is " + expected + ", explained as "
                            + steps + " under " + settings);
                }
                Optional<Step> wrong = firstWrongStep(steps, 1, read);
                if (wrong.isPresent()) {
                    throw new AssertionError("the working is garbled, or does not give the outcome, in \"" + wrong.get()
                            + "\" of " + table.reference(view.id(), place) + " under " + settings);
                }
            }
        }
    }
}

package levelwright.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.FormulaActions;

/** A view to watch and a slider to drag. The budget is a multiple of the floor. */
record RedrawCase(
        String name,
        Settings settings,
        String view,
        String slider,
        boolean compared,
        double budget,
        List<Check> checks) {
    private static final double USUAL_BUDGET = 2.5;

    RedrawCase(String name, Settings settings, String view, String slider, boolean compared, boolean budgeted) {
        this(name, settings, view, slider, compared, budgeted ? USUAL_BUDGET : Double.POSITIVE_INFINITY, List.of());
    }

    /** Over five views, with two whole heat maps among them. */
    static List<Check> tenChecks() {
        return Stream.of(
                        "pacing[20,total_hours]",
                        "pacing[40,total_hours]",
                        "pacing[*,kills]",
                        "pacing[*,hours]",
                        "power-levelling[*,*]",
                        "awards[*,*]",
                        "awards[10,*]",
                        "party-size[1..4,share_of_solo]",
                        "references[*,simple_xp_fights]",
                        "pacing[2..10,award]")
                .map(cells -> Check.bounds("", cells, Optional.of(Rational.ZERO), Optional.of(Rational.of(60))))
                .toList();
    }

    static List<RedrawCase> all() {
        Settings simple = Presets.settings("simple-xp");
        Settings classes = Presets.settings("classes");
        Settings learning = Presets.settings("learn-by-doing");
        Settings checks = Presets.settings("skill-check");
        String pace = "encounters-per-level";
        return Stream.concat(
                        Stream.of(
                                workbook(1000, 2, false),
                                workbook(10_000, 4, false),
                                workbook(1000, 2, true),
                                workbook(10_000, 4, true),
                                new RedrawCase(
                                        "A formula column over 1,000 monsters",
                                        DataBenchmark.bestiary(1000),
                                        "monsters",
                                        "value",
                                        false,
                                        2,
                                        List.of()),
                                new RedrawCase("Simple XP, awards", simple, "awards", pace, false, true),
                                new RedrawCase(
                                        "Simple XP, awards with ten checks",
                                        simple,
                                        "awards",
                                        pace,
                                        false,
                                        USUAL_BUDGET,
                                        tenChecks()),
                                new RedrawCase(
                                        "Simple XP, awards in percent of a baseline",
                                        simple,
                                        "awards",
                                        pace,
                                        true,
                                        true),
                                new RedrawCase(
                                        "Simple XP, awards with an added column",
                                        withColumn(simple, "awards", "AVERAGE(awards[level,*]) * kills_per_hour"),
                                        "awards",
                                        pace,
                                        false,
                                        2,
                                        List.of()),
                                new RedrawCase(
                                        "Own formulas, d20 duel",
                                        Presets.settings("custom-d20-duel"),
                                        "duel",
                                        "value",
                                        false,
                                        false),
                                new RedrawCase(
                                        "Simulations, a heat map of 400 duels",
                                        FormulaSimulationBenchmark.heatMap(),
                                        "answers",
                                        "value",
                                        false,
                                        4,
                                        List.of()),
                                new RedrawCase(
                                        "Simulations, the playthrough's band",
                                        Presets.settings("custom-playthrough"),
                                        "journey",
                                        "value",
                                        false,
                                        false),
                                new RedrawCase("Simple XP, pacing", simple, "pacing", pace, false, true),
                                new RedrawCase(
                                        "Simple XP, power-levelling", simple, "power-levelling", pace, false, true),
                                new RedrawCase(
                                        "Simple XP, campaign of 10,000 lines",
                                        lengthened(simple, "encounters", 10_000),
                                        "campaign",
                                        pace,
                                        false,
                                        false),
                                new RedrawCase(
                                        "Simple XP, XP by area of 500 areas",
                                        ModuleBenchmark.imported(simple),
                                        "area-xp",
                                        pace,
                                        false,
                                        true),
                                new RedrawCase(
                                        "XP and 3 classes, XP by area of 500 areas",
                                        ModuleBenchmark.imported(Presets.settings("xp-and-classes-default"))
                                                .assign(List.of("foes=module")),
                                        "area-xp",
                                        pace,
                                        false,
                                        true),
                                new RedrawCase(
                                        "PWFXP, awards",
                                        Presets.settings("simple-xp-pwfxp"),
                                        "awards",
                                        "kills-per-hour",
                                        false,
                                        true),
                                new RedrawCase("3 classes, combat", classes, "combat", "damage-per-str", false, true),
                                new RedrawCase("3 classes, growth", classes, "growth", "damage-per-str", false, true),
                                new RedrawCase("3 classes, builds", classes, "builds", "damage-per-str", false, true),
                                new RedrawCase(
                                        "30 classes, combat",
                                        lengthened(classes, "classes", 30),
                                        "combat",
                                        "damage-per-str",
                                        false,
                                        false),
                                new RedrawCase("Learning, yield", learning, "yield", "reward-percent", false, true),
                                new RedrawCase(
                                        "Learning, activities", learning, "activities", "reward-percent", false, true),
                                new RedrawCase(
                                        "Learning, growth while simulating",
                                        learning,
                                        "growth",
                                        "reward-percent",
                                        false,
                                        false),
                                new RedrawCase(
                                        "Own formulas, 40 × 40 awards",
                                        Presets.settings("custom-group-server"),
                                        "awards",
                                        "value",
                                        false,
                                        true),
                                new RedrawCase("Skill check, quality", checks, "quality", "difficulty", false, true),
                                new RedrawCase("Skill check, odds", checks, "odds", "dex", false, true),
                                new RedrawCase(
                                        "Skill check, recipe of 200 steps",
                                        lengthened(checks, "steps", 200),
                                        "recipe",
                                        "stat-difficulty",
                                        false,
                                        false)),
                        combined())
                .toList();
    }

    /** The slider reaches every formula but one in five. */
    private static RedrawCase workbook(int formulas, double budget, boolean coloured) {
        int levels = formulas / ExampleWorkbook.FORMULAS_PER_LEVEL;
        Settings settings = Presets.LIBRARY
                .reader()
                .read(
                        Path.of("levels.xlsx"),
                        coloured ? ExampleWorkbook.coloured(levels) : ExampleWorkbook.bytes(levels, false))
                .preset()
                .settings()
                .assign(List.of("source="));
        return new RedrawCase(
                Numbers.fill("A workbook of {} formulas", formulas) + (coloured ? ", coloured" : ""),
                settings,
                "Levelling",
                "b4",
                false,
                budget,
                List.of());
    }

    /** The four kinds of slider on the first screen, with 3 classes and with 30 that all differ. */
    private static Stream<RedrawCase> combined() {
        Settings three = Presets.settings("xp-and-classes-default");
        return Stream.of(3, 30)
                .flatMap(size -> Stream.of("encounters-per-level", "cr-penalty", "member-weight", "damage-per-str")
                        .map(slider -> new RedrawCase(
                                "XP and " + size + " classes, " + slider,
                                size == 3 ? three : distinctClasses(three, size),
                                "awards",
                                slider,
                                false,
                                size == 3 ? 1.5 : 3,
                                Presets.LIBRARY.first().checks())));
    }

    private static Settings withColumn(Settings settings, String view, String formula) {
        FormulaActions actions =
                settings.ruleset().capability(FormulaActions.class).orElseThrow();
        return settings.with(actions.shownIn(actions.withNew(settings.values()), 0, view))
                .assign(List.of("formulas.1.formula=" + formula));
    }

    static Settings distinctClasses(Settings settings, int size) {
        return lengthened(settings, "classes", size)
                .assign(IntStream.rangeClosed(4, size)
                        .mapToObj(index -> "classes." + index + ".vitality-per-con=" + (80 + index) + "/20")
                        .toList());
    }

    static Settings lengthened(Settings settings, String id, int size) {
        ListParameter list = (ListParameter)
                Names.<Parameter>require("list", id, settings.ruleset().parameters(), Parameter::id);
        List<Values> own = settings.values().entries(list);
        List<Values> entries = new ArrayList<>();
        while (entries.size() < size) {
            entries.add(list.distinctFrom(entries, own.get(entries.size() % own.size())));
        }
        return settings.with(list, new Value.Entries(entries));
    }
}

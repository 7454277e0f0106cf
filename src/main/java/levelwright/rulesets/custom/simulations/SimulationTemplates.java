package levelwright.rulesets.custom.simulations;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.formula.editing.NameRewriter;
import levelwright.formula.syntax.Lexer;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.InputParameters;
import levelwright.rulesets.custom.parameters.SimulationParameters;

/** The simulations that a designer can start from. Their numbers are ours. */
final class SimulationTemplates {
    /** A slider is "name value min max step: help", and a value is "name | start | next". */
    record Template(
            String title, String name, List<String> sliders, String stages, String until, List<String> values) {}

    private static final String AREAS =
            "name\tfights\txp\tgold\nFields\t10\t12\t5\nWoods\t12\t25\t11\nCaves\t12\t50\t24\nCrypt\t8\t110\t50";
    private static final String AREA = "area";

    static final List<Template> ALL = List.of(
            new Template(
                    "A fight",
                    "fight",
                    List.of(
                            "hero_hp 30 1 100 1: What the hero can take.",
                            "foe_hp 30 1 100 1: What the foe can take.",
                            "hit_chance 0.65 0.05 1 0.05: The hero's chance to hit. The foe's is a half."),
                    "",
                    "OR(foe <= 0, hero <= 0)",
                    List.of(
                            "foe | foe_hp | MAX(0, foe - IF(HAPPENS(hit_chance), 1d8 + 2, 0))",
                            "hero | hero_hp | IF(foe = 0, hero, MAX(0, hero - IF(HAPPENS(0.5), 2d6, 0)))",
                            "won | | foe = 0")),
            new Template(
                    "A drop with a rising chance",
                    "drop",
                    List.of(
                            "first_chance 0.02 0 0.2 0.005: The chance at the first kill.",
                            "rise 0.005 0 0.05 0.001: What each kill without a drop adds to the chance."),
                    "",
                    "dropped",
                    List.of("dropped | | HAPPENS(MIN(1, first_chance + rise * (turn - 1)))")),
            new Template(
                    "A set to collect",
                    "collection",
                    List.of("pieces 12 1 100 1: How many different pieces there are. Each try gives any of them."),
                    "",
                    "owned >= pieces",
                    List.of("owned | | owned + HAPPENS(1 - owned / pieces)")),
            new Template(
                    "An upgrade that can slip back",
                    "upgrade",
                    List.of(
                            "success 0.6 0.3 1 0.05: The chance that a try gives +1. A failure takes 1 away.",
                            "goal 7 1 12 1: The plus that the player wants."),
                    "",
                    "plus >= goal",
                    List.of("plus | | IF(HAPPENS(success), plus + 1, MAX(0, plus - 1))")),
            new Template(
                    "An economy",
                    "economy",
                    List.of(
                            "wage 100 10 500 10: The most that a day pays at the first tier.",
                            "tier_price 300 50 2000 50: The price of the second tier. Later ones cost more."),
                    "day = 1..30",
                    "",
                    List.of(
                            "income | | tier * RANDBETWEEN(wage / 2, wage)",
                            "buys | | purse + income >= tier_price * tier ^ 2",
                            "purse | | purse + income - buys * tier_price * tier ^ 2",
                            "tier | 1 | tier + buys")),
            new Template(
                    "A journey",
                    "journey",
                    List.of(
                            "win_chance 0.8 0 1 0.05: The chance of winning a fight.",
                            "sword_price 150 0 1000 10: The player buys it as soon as they can. It is then always a win."),
                    AREA,
                    "turn >= area.fights",
                    List.of(
                            "won | | OR(sword, HAPPENS(win_chance))",
                            "xp | | xp + won * area.xp",
                            "income | | won * RANDBETWEEN(0, 2 * area.gold)",
                            "buys | | AND(NOT(sword), purse + income >= sword_price)",
                            "sword | | sword + buys",
                            "purse | | purse + income - buys * sword_price")),
            new Template("An empty one", "simulation", List.of(), "", "turn = 10", List.of("total | | total + 1d6")));

    private SimulationTemplates() {}

    /** {@code taken} has the folded names that the preset declares or reads, which a new one must not hide. */
    static Values add(Template template, Values preset, Set<String> taken) {
        Map<String, String> names = new LinkedHashMap<>();
        Consumer<String> reserve = name -> names.put(name, Names.unused(name, "_", taken));
        Values changed = preset;
        for (String slider : template.sliders()) {
            String[] parts = slider.split(":? ", 6);
            reserve.accept(parts[0]);
            Values input = InputParameters.slider(
                    requireNonNull(names.get(parts[0])),
                    new BigDecimal(parts[1]),
                    new BigDecimal(parts[2]),
                    new BigDecimal(parts[3]),
                    new BigDecimal(parts[4]));
            changed = changed.appended(CustomParameters.INPUTS, input.with(InputParameters.HELP, parts[5]));
        }
        if (!template.stages().isEmpty()) {
            reserve.accept(Lexer.first(template.stages()).text());
        }
        if (template.stages().equals(AREA)) {
            changed = changed.appended(
                    CustomParameters.DATA,
                    CustomParameters.named(CustomParameters.DATA, requireNonNull(names.get(AREA)))
                            .with(CustomParameters.NUMBERS, AREAS));
        }
        List<String[]> values = template.values().stream()
                .map(value -> value.split(" ?\\| ?", -1))
                .toList();
        values.forEach(value -> reserve.accept(value[0]));
        UnaryOperator<String> renamed = text -> NameRewriter.firstParts(text, names);
        String lines = values.stream()
                .map(value -> Stream.of(value).map(renamed).collect(joining("\t")))
                .collect(joining("\n"));
        return changed.appended(
                SimulationParameters.LIST,
                CustomParameters.named(SimulationParameters.LIST, Names.unused(template.name(), "_", taken))
                        .with(SimulationParameters.STAGES, renamed.apply(template.stages()))
                        .with(SimulationParameters.UNTIL, renamed.apply(template.until()))
                        .with(SimulationParameters.VALUES, lines));
    }
}

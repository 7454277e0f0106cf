package levelwright.rulesets.simplexp.award;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;

/** Version 1.7 of PWFXP, the kill-experience script by Knat and LasCivious, written in Levelwright's formulas. */
public final class Pwfxp {
    /** The script's string of a multiplier for each level, which is a data table here. */
    public static final String LEVEL_MODIFIERS = "PWFXP_LEVEL_MODIFIERS";

    /** Ours: no constant says who makes the kill. */
    public static final String KILLER = "made_the_kill";

    /** The sliders to keep in sight, as {@code --set} names them. */
    public static final List<String> STARRED = Stream.of("global_modifier", "groupbonus_modifier", "maximum_xp")
            .map(name -> "inputs.pwfxp_" + name + ".value")
            .toList();

    private record Setting(String name, String usual, ScriptInputs.Kind kind, String label, String help) {}

    private static final String PREFIX = "PWFXP_";

    /** The values are those that the script's comments give as its defaults, or else those that its public copies share. */
    private static final List<Setting> SETTINGS = List.of(
            decimal("GLOBAL_MODIFIER", "10", "XP for each CR", "What one point of CR pays, before everything else."),
            decimal("CR_MAX", "60", "Highest CR that counts", "A tougher creature counts as this CR."),
            decimal("GROUPBONUS_MODIFIER", "0.1", "Group bonus", "Added for each player after the first: 0.1 is 10%."),
            decimal(
                    "KILLINGBLOW_MODIFIER",
                    "0.1",
                    "Killer's bonus",
                    "Added for the player who makes the kill: 0.1 is 10%."),
            decimal(
                    "CR_LESSTHAN_PCLEVEL_REDUCTION",
                    "3",
                    "Weak foe: less from",
                    "The award starts to fall for a CR this far below the level."),
            decimal(
                    "CR_LESSTHAN_PCLEVEL_NOXP",
                    "10",
                    "Weak foe: none from",
                    "A CR this far below the level pays only the least award."),
            decimal(
                    "CR_GREATERTHAN_PCLEVEL_REDUCTION",
                    "20",
                    "Tough foe: less from",
                    "The award starts to fall for a CR this far above the level."),
            decimal(
                    "CR_GREATERTHAN_PCLEVEL_NOXP",
                    "30",
                    "Tough foe: none from",
                    "A CR this far above the level pays only the least award."),
            decimal(
                    "APL_REDUCTION",
                    "3",
                    "Off the average: less from",
                    "The award starts to fall this many levels from the party's average."),
            decimal(
                    "APL_NOXP",
                    "6",
                    "Off the average: none from",
                    "This many levels from the party's average, a player gets only the least award."),
            decimal(
                    "SCALAR",
                    "1",
                    "Depth of the fall-offs",
                    "At 1, each of the three falls in a straight line to nothing. At 0.5 it falls to half, and then drops."),
            new Setting(PREFIX + "MINIMUM_XP", "1", ScriptInputs.Kind.WHOLE, "Least award", "No kill pays less."),
            new Setting(
                    PREFIX + "MAXIMUM_XP",
                    "1000",
                    ScriptInputs.Kind.WHOLE,
                    "Greatest award",
                    "No kill pays more. Servers' copies differ, so the preset's 1,000 is our choice."),
            decimal("XP_DIVISOR_PC", "1", "Share of a player", "What each player adds to the divisor."),
            decimal("XP_DIVISOR_HENCHMAN", "0.5", "Share of a henchman", "What each henchman adds to the divisor."),
            decimal(
                    "XP_DIVISOR_SUMMONED",
                    "0.3",
                    "Share of a summon",
                    "What each summon adds to the divisor. We count every associate as a summon."));

    private static final List<BigDecimal> USUAL_LEVELS = Stream.of(
                    ("11 6 4 3 2 1 1 1 1 1 0.85 0.85 0.8 0.8 0.75 0.75 0.7 0.7 0.65 0.65 "
                                    + "0.6 0.55 0.5 0.45 0.4 0.35 0.3 0.2 0.1 0.09 0.09 0.08 0.08 0.07 0.07 0.06 0.06 0.05 0.04 0.04")
                            .split(" ", -1))
            .map(BigDecimal::new)
            .toList();

    /** 32-bit on purpose, and in the script's own order, down to adding summons one by one: 89.99999 pays 89 in the game. */
    private static final List<Map.Entry<String, String>> FORMULAS = List.of(
            Map.entry(
                    AwardFormula.NAME,
                    "IF(earned < PWFXP_MINIMUM_XP, PWFXP_MINIMUM_XP, MIN(earned, PWFXP_MAXIMUM_XP))"),
            Map.entry(
                    "earned",
                    "FLOAT32(counted_cr * PWFXP_GLOBAL_MODIFIER / shares * (level_factor * average_factor * cr_factor * killer_factor * group_factor))"),
            Map.entry("counted_cr", "MIN(cr, PWFXP_CR_MAX)"),
            Map.entry(
                    "shares",
                    "FLOAT32(players * PWFXP_XP_DIVISOR_PC + henchmen * PWFXP_XP_DIVISOR_HENCHMAN + (associates > 0) * PWFXP_XP_DIVISOR_SUMMONED + (associates > 1) * PWFXP_XP_DIVISOR_SUMMONED + (associates > 2) * PWFXP_XP_DIVISOR_SUMMONED + MAX(associates - 3, 0) * PWFXP_XP_DIVISOR_SUMMONED)"),
            Map.entry("level_factor", "IFERROR(PWFXP_LEVEL_MODIFIERS[level,modifier], 0)"),
            Map.entry("group_factor", "FLOAT32(1 + (players - 1) * PWFXP_GROUPBONUS_MODIFIER)"),
            Map.entry("killer_factor", "FLOAT32(1 + made_the_kill * PWFXP_KILLINGBLOW_MODIFIER)"),
            Map.entry("average_factor", fallOff("off_average", "APL")),
            Map.entry("cr_factor", "IF(counted_cr < level, weak_foe_factor, tough_foe_factor)"),
            Map.entry("weak_foe_factor", fallOff("off_level", "CR_LESSTHAN_PCLEVEL")),
            Map.entry("tough_foe_factor", fallOff("off_level", "CR_GREATERTHAN_PCLEVEL")),
            Map.entry("off_average", "FLOAT32(ABS(level - average_level))"),
            Map.entry("off_level", "FLOAT32(ABS(level - counted_cr))"));

    private Pwfxp() {}

    /** The number constants that the formulas read. */
    public static List<String> constants() {
        return SETTINGS.stream().map(Setting::name).toList();
    }

    /** With PWFXP as the award rule. {@code numbers} has each of {@link #constants}, and {@code levels} starts at level 1. */
    public static Values with(Values values, Map<String, BigDecimal> numbers, List<BigDecimal> levels) {
        Values changed = ScriptInputs.with(
                values,
                SETTINGS.stream()
                        .map(setting -> new ScriptInputs.Constant(
                                setting.name(),
                                requireNonNull(numbers.get(setting.name())),
                                setting.kind(),
                                setting.help()))
                        .toList());

        for (Setting setting : SETTINGS) {
            changed = AwardFormula.withEntry(
                    changed,
                    CustomParameters.INPUTS,
                    setting.name(),
                    input -> input.text(IdentifierList.LABEL).isEmpty()
                            ? input.with(IdentifierList.LABEL, setting.label())
                            : input);
        }
        if (!CustomParameters.isDeclared(KILLER, changed)) {
            changed = ScriptInputs.with(
                    changed,
                    List.of(
                            new ScriptInputs.Constant(
                                    KILLER,
                                    BigDecimal.ONE,
                                    ScriptInputs.Kind.SWITCH,
                                    "Our assumption, and no constant of the script: whether the player who is shown makes the kill.")));
        }
        Value table = CustomParameters.NUMBERS.of(IntStream.rangeClosed(0, levels.size())
                .mapToObj(level -> level == 0
                        ? List.of("level", "modifier")
                        : List.of(Integer.toString(level), levels.get(level - 1).toPlainString()))
                .toList());
        changed = AwardFormula.withEntry(
                changed, CustomParameters.DATA, LEVEL_MODIFIERS, entry -> entry.with(CustomParameters.NUMBERS, table));
        for (Map.Entry<String, String> formula : FORMULAS) {
            changed = AwardFormula.withFormula(changed, formula.getKey(), formula.getValue());
        }
        return changed.with(ServerParameters.AWARD_RULE, ServerParameters.FORMULA);
    }

    /** The preset's multiplier for each level from 1, if it has that table. */
    public static Optional<List<Rational>> levels(Values values) {
        return CustomParameters.find(LEVEL_MODIFIERS, CustomParameters.DATA, values)
                .map(entry -> entry.dataTable(CustomParameters.NUMBERS))
                .map(table -> {
                    if (table.columns().size() != 1
                            || table.numbersIn(0).count() != table.rows().size()
                            || IntStream.range(0, table.rows().size())
                                    .anyMatch(row -> !table.rows()
                                            .get(row)
                                            .name()
                                            .strip()
                                            .equals(Integer.toString(row + 1)))) {
                        throw new BadInputException("the data table " + Names.quote(LEVEL_MODIFIERS)
                                + " needs one column of numbers, and rows named 1, 2, 3 and so on");
                    }
                    return table.numbersIn(0).toList();
                });
    }

    /** Whether the preset's formulas are still these. */
    public static boolean isUnchangedIn(Values values) {
        return FORMULAS.stream()
                .allMatch(formula -> CustomParameters.find(formula.getKey(), CustomParameters.FORMULAS, values)
                        .filter(entry -> entry.text(CustomParameters.FORMULA).equals(formula.getValue()))
                        .isPresent());
    }

    /** Constants that the preset already has as inputs keep their values. */
    static Values withDefaults(Values values) {
        Map<String, BigDecimal> own = ScriptInputs.numbers(values);
        return with(
                values,
                SETTINGS.stream()
                        .collect(Collectors.toMap(
                                Setting::name,
                                setting -> own.getOrDefault(setting.name(), new BigDecimal(setting.usual())))),
                USUAL_LEVELS);
    }

    private static Setting decimal(String name, String usual, String label, String help) {
        return new Setting(PREFIX + name, usual, ScriptInputs.Kind.DECIMAL, label, help);
    }

    private static String fallOff(String distance, String constants) {
        return "FLOAT32(IF({d} >= {c}_NOXP, 0, IF({d} <= {c}_REDUCTION, 1, 1 - ({d} - {c}_REDUCTION) * (PWFXP_SCALAR / ({c}_NOXP - {c}_REDUCTION)))))"
                .replace("{d}", distance)
                .replace("{c}", PREFIX + constants);
    }
}

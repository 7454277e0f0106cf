package levelwright.rulesets.simplexp.award;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.InputParameters;
import levelwright.rulesets.custom.parameters.ProgramSources;

/** A script's constants as a preset's inputs of the same names. */
public final class ScriptInputs {
    /** {@code help} is what its slider says of it. */
    public record Constant(String name, BigDecimal value, Kind kind, String help) {}

    public enum Kind {
        WHOLE,
        SWITCH,
        DECIMAL
    }

    /** A 32-bit float holds no more. */
    private static final MathContext FLOAT_DIGITS = new MathContext(9);

    private ScriptInputs() {}

    /** False for a name that means something else to a formula, or that differs from an earlier one only in letter case. */
    public static Predicate<String> usableNames(Values values) {
        Set<String> taken = new HashSet<>(AwardFormula.ARGUMENTS);
        taken.add(AwardFormula.NAME);
        Stream.of(CustomParameters.FORMULAS, CustomParameters.DATA, CustomParameters.LOOKUPS)
                .flatMap(list -> values.entries(list).stream())
                .forEach(entry -> taken.add(Names.fold(ListParameter.nameOf(entry))));
        return name -> Names.isWord(name) && taken.add(Names.fold(name));
    }

    /** An input that is there already keeps its slider, and takes the value. */
    public static Values with(Values values, List<Constant> constants) {
        Map<String, Values> inputs = new LinkedHashMap<>();
        values.entries(CustomParameters.INPUTS)
                .forEach(input -> inputs.put(Names.fold(ListParameter.nameOf(input)), input));
        for (Constant constant : constants) {
            Values added = input(constant);
            inputs.merge(
                    Names.fold(constant.name()),
                    added,
                    (old, fresh) -> old.text(InputParameters.KIND).equals(fresh.text(InputParameters.KIND))
                            ? old.with(InputParameters.VALUE, fresh.get(InputParameters.VALUE))
                            : fresh);
        }
        return values.with(CustomParameters.INPUTS, new Value.Entries(List.copyOf(inputs.values())));
    }

    /** The inputs that formulas read as numbers, by name in any letter case. */
    public static Map<String, BigDecimal> numbers(Values values) {
        Map<String, BigDecimal> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        ProgramSources.inputs(values).stream()
                .filter(input -> input.text().isEmpty())
                .forEach(input -> numbers.put(input.name(), BigDecimal.valueOf(input.value())));
        return numbers;
    }

    /** As a script's float can hold it. */
    public static BigDecimal asFloat(BigDecimal value) {
        return value.round(FLOAT_DIGITS);
    }

    private static Values input(Constant constant) {
        BigDecimal size = constant.value().abs();
        boolean whole = constant.kind() != Kind.DECIMAL;
        BigDecimal end = size.multiply(BigDecimal.valueOf(3))
                .max(whole ? BigDecimal.TEN : BigDecimal.ONE)
                .min(BigDecimal.TEN.pow(12))
                .setScale(0, RoundingMode.CEILING);
        int decimals = whole
                ? 0
                : Math.min(6, Math.max(size.stripTrailingZeros().scale(), size.compareTo(BigDecimal.ONE) <= 0 ? 2 : 1));
        BigDecimal start = constant.value().signum() < 0 ? end.negate() : BigDecimal.ZERO;
        return InputParameters.slider(
                        constant.name(), constant.value(), start, end, BigDecimal.ONE.movePointLeft(decimals))
                .with(InputParameters.KIND, constant.kind() == Kind.SWITCH ? "switch" : "slider")
                .with(InputParameters.HELP, constant.help());
    }
}

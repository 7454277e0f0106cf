package levelwright.games.nwn;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.games.ImportResult.ImportOption;
import levelwright.games.nwn.text.LevelModifiers;
import levelwright.games.nwn.text.ScriptConstants;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.award.Pwfxp;
import levelwright.rulesets.simplexp.award.ScriptInputs;

/** The constants of a script that is not Simple XP, as inputs. PWFXP brings its formulas too. */
final class ConstantsImport {
    private static final int MAX_NAMED = 6;

    private ConstantsImport() {}

    static ImportOption of(String fileName, ScriptConstants script) {
        if (script.numbers().isEmpty()) {
            throw new BadInputException(
                    "this script sets none of Simple XP's constants, and no other to a plain number; choose the script that holds them, which is often an include");
        }
        Map<String, BigDecimal> numbers = script.numbers().stream()
                .collect(Collectors.toMap(ScriptConstants.Constant::name, ScriptConstants.Constant::value));
        List<String> lacking = Stream.concat(
                        Pwfxp.constants().stream().filter(name -> !numbers.containsKey(name)),
                        Stream.of(Pwfxp.LEVEL_MODIFIERS)
                                .filter(name -> script.text(name).isEmpty()))
                .toList();
        if (script.isPwfxp() && lacking.isEmpty()) {
            return pwfxp(fileName, script, numbers);
        }
        List<String> names =
                script.numbers().stream().map(ScriptConstants.Constant::name).toList();
        List<String> summary = new ArrayList<>();
        summary.add(Numbers.count(names.size(), "constant becomes an input", "constants become inputs")
                + " of the same name: " + brief(names));
        summary.add(
                "Only constants are read from a script. Its arithmetic is yours to write, as a formula named award, with `Award rule` set to your own formula");
        if (!script.computed().isEmpty()) {
            summary.add("Not plain numbers, so not read: " + brief(script.computed()));
        }
        List<String> otherVersion = script.isPwfxp()
                ? List.of("This is not version 1.7 of PWFXP, whose arithmetic we know: it has no plain value for "
                        + brief(lacking))
                : List.of();
        return new ImportOption(
                "The constants of " + fileName,
                List.of(fileName, "script"),
                summary,
                values -> Lists.concat(unusable(names, values), otherVersion),
                values -> withInputs(values, script, "A constant of " + fileName + "."));
    }

    private static Values withInputs(Values values, ScriptConstants script, String help) {
        Predicate<String> usable = ScriptInputs.usableNames(values);
        List<ScriptInputs.Constant> inputs = script.numbers().stream()
                .filter(constant -> usable.test(constant.name()))
                .map(constant -> new ScriptInputs.Constant(constant.name(), constant.value(), constant.kind(), help))
                .toList();
        return ScriptInputs.with(values, inputs);
    }

    /** The first few, and how many more. */
    static String brief(List<String> names) {
        return Names.brief(names, MAX_NAMED);
    }

    private static List<String> unusable(List<String> constants, Values values) {
        List<String> names = constants.stream()
                .filter(ScriptInputs.usableNames(values).negate())
                .toList();
        return names.isEmpty()
                ? List.of()
                : List.of("Left out, since formulas know something else by that name: " + brief(names));
    }

    private static ImportOption pwfxp(String fileName, ScriptConstants script, Map<String, BigDecimal> numbers) {
        String modifiers = script.text(Pwfxp.LEVEL_MODIFIERS).orElseThrow();
        List<BigDecimal> levels =
                BadInputException.withPlace(Pwfxp.LEVEL_MODIFIERS, () -> LevelModifiers.read(modifiers));
        List<String> summary = List.of(
                "Award rule: your own formula, which is PWFXP 1.7's arithmetic with "
                        + Pwfxp.constants().size()
                        + " of these constants as inputs, and the modifiers of "
                        + Numbers.count(levels.size(), "level", "levels"),
                "Only constants are read from a script. If your server has changed PWFXP's arithmetic, change the formulas to match",
                "Subraces, the range, and the shares of familiars, companions and dominated creatures are not modelled");
        UnaryOperator<Values> change = values -> Pwfxp.with(values, numbers, levels);
        return new ImportOption(
                        "PWFXP, from " + fileName, List.of(fileName, "script"), summary, values -> List.of(), change)
                .starring(Pwfxp.STARRED);
    }
}

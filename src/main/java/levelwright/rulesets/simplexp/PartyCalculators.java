package levelwright.rulesets.simplexp;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.Calculator;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.rulesets.simplexp.game.UnevenClasses;
import levelwright.rulesets.simplexp.parameters.PlayParameters;

/** Helps to fill in a party member from their character sheet. */
final class PartyCalculators {
    private static final Group SHEET = new Group("Character sheet", "");
    private static final int MAX_CLASSES = 5;
    private static final String HIGHEST = "highest";

    private static final NumberParameter XP = SHEET.display("xp", "Experience", "The XP that the character holds.")
            .count("XP", 10_000, 780_000, 2_000_000_000);
    private static final List<NumberParameter> CLASS_LEVELS = IntStream.rangeClosed(1, MAX_CLASSES)
            .mapToObj(n -> SHEET.display(
                            "class-" + n,
                            "Class " + n,
                            "Levels in this class. Leave prestige classes out, and unused classes at 0.")
                    .whole("levels", n == 1 ? 1 : 0, 0, Levels.HIGHEST))
            .toList();
    private static final ChoiceParameter FAVOURED = new ChoiceParameter(
            SHEET.display(
                    "favoured", "Favoured class", "The class that the character's race favours. It never counts."),
            Stream.concat(
                            Stream.of(
                                    new Option(HIGHEST, "The highest (human, half-elf)"),
                                    new Option("none", "None of these")),
                            CLASS_LEVELS.stream().map(level -> new Option(level.id(), level.label())))
                    .toList());

    static final Calculator LEVEL_FROM_XP =
            new Calculator("Level from XP", List.of(PlayParameters.MEMBER_LEVEL), List.of(XP), PartyCalculators::level);
    static final Calculator UNEVEN_CLASSES = new Calculator(
            "Uneven classes, leaving out prestige classes",
            List.of(PlayParameters.MEMBER_UNEVEN, PlayParameters.UNEVEN),
            Lists.concat(CLASS_LEVELS, List.of(FAVOURED)),
            PartyCalculators::uneven);

    private PartyCalculators() {}

    private static Calculator.Answer level(Values sheet) {
        int level = Thresholds.STOCK.reachedWith(sheet.whole(XP));
        return new Calculator.Answer(
                level,
                level == Levels.HIGHEST
                        ? "Level 40 is the highest."
                        : Numbers.fill(
                                "Level {} needs {} XP, and level {} needs {}.",
                                level,
                                Levels.xpFor(level),
                                level + 1,
                                Levels.xpFor(level + 1)));
    }

    private static Calculator.Answer uneven(Values sheet) {
        String favoured = sheet.text(FAVOURED);
        List<Integer> counted = CLASS_LEVELS.stream()
                .filter(level -> !level.id().equals(favoured))
                .map(sheet::whole)
                .filter(level -> level > 0)
                .sorted(Comparator.reverseOrder())
                .skip(favoured.equals(HIGHEST) ? 1 : 0)
                .toList();
        int uneven = UnevenClasses.among(counted);
        return new Calculator.Answer(
                uneven,
                counted.size() < 2
                        ? "Fewer than two classes count, so none is uneven."
                        : "Of the levels that count ("
                                + counted.stream().map(String::valueOf).collect(joining(", ")) + "), " + uneven
                                + (uneven == 1 ? " is" : " are") + " more than one below the highest.");
    }
}

package levelwright.rulesets.classes.parameters;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.Group;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.WorldRules;

/** What the Builds view and the headline figures look at. */
public final class DisplayParameters {
    public static final Group BUILDS = new Group("Builds view", "");

    private static final Group HEADLINES = new Group("Headline figures", "");

    public static final EntryParameter CLASS = new EntryParameter(
            BUILDS.display(
                    "builds-class",
                    "Class in the Builds view",
                    "Whose builds the table shows. The charts show every class."),
            ClassParameters.CLASSES);
    public static final NumberParameter LEVEL = BUILDS.display(
                    "builds-level", "Level in the Builds view", "The level at which builds are compared.")
            .level(20, WorldRules.HIGHEST_LEVEL);
    public static final NumberParameter EARLY = HEADLINES
            .display("early-level", "Early level", "Where the first three figures compare the classes.")
            .level(10, WorldRules.HIGHEST_LEVEL);
    public static final NumberParameter LATE = HEADLINES
            .display("late-level", "Late level", "Where the last three figures compare the classes.")
            .level(40, WorldRules.HIGHEST_LEVEL);

    private static final ChoiceParameter ROWS = choice("builds-rows", "Attribute down the side", Attribute.STR);
    private static final ChoiceParameter COLUMNS = choice("builds-columns", "Attribute across the top", Attribute.AGI);

    public static final List<Parameter> FOR_BUILDS = List.of(CLASS, LEVEL, ROWS, COLUMNS);
    public static final List<Parameter> ALL = Lists.concat(FOR_BUILDS, List.of(EARLY, LATE));

    private DisplayParameters() {}

    public static Attribute rows(Values values) {
        return Attribute.valueOf(values.text(ROWS).toUpperCase(Locale.ROOT));
    }

    public static Attribute columns(Values values) {
        return Attribute.valueOf(values.text(COLUMNS).toUpperCase(Locale.ROOT));
    }

    public static void check(Values values) {
        if (rows(values) == columns(values)) {
            throw new BadInputException(
                    "the Builds view would have " + Names.fold(rows(values).label())
                            + " both down the side and across the top; choose two different attributes");
        }
    }

    private static ChoiceParameter choice(String id, String label, Attribute first) {
        return new ChoiceParameter(
                BUILDS.display(id, label, "Its share of new points runs from 0 to 100%."),
                Stream.concat(Stream.of(first), Stream.of(Attribute.values()))
                        .distinct()
                        .map(attribute -> new Option(attribute.id(), attribute.label()))
                        .toList());
    }
}

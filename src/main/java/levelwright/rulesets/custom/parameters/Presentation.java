package levelwright.rulesets.custom.parameters;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.Group;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Values;
import levelwright.table.Format;

/** The label, unit and number format of an input, a formula or a table. The format is empty until one is chosen. */
public record Presentation(String label, String unit, Optional<Format> format) {
    private record FormatOption(String id, String label, Format format) {}

    private static final Group NO_GROUP = new Group("", "");
    private static final List<FormatOption> FORMATS = List.of(
            new FormatOption("whole", "Whole numbers", Format.WHOLE),
            new FormatOption("1-decimal", "One decimal", Format.TENTHS),
            new FormatOption("2-decimals", "Two decimals", Format.HUNDREDTHS),
            new FormatOption("6-decimals", "Up to six decimals", Format.EXACT),
            new FormatOption("percent", "Percent: 0.25 is 25%", Format.CHANCE),
            new FormatOption("hours", "Hours: 4.5 h", Format.HOURS),
            new FormatOption("times", "Times: 1.50×", Format.RATIO));

    public static final TextParameter UNIT = new TextParameter(
            NO_GROUP.display("unit", "Unit", "Shown with its numbers, such as gold or rounds.")
                    .asOptional(),
            "");
    public static final ChoiceParameter FORMAT = new ChoiceParameter(
            NO_GROUP.display(
                            "format",
                            "Number format",
                            "How the window shows its numbers. Files and formulas get the full number.")
                    .asOptional(),
            Stream.concat(
                            Stream.of(new ChoiceParameter.Option("automatic", "Automatic")),
                            FORMATS.stream().map(each -> new ChoiceParameter.Option(each.id(), each.label())))
                    .toList());

    static final List<Scalar> FIELDS = List.of(IdentifierList.LABEL, UNIT, FORMAT);

    public static Presentation of(ListParameter list, Values entry) {
        return new Presentation(list.title(entry), entry.text(UNIT).strip(), formatOf(entry));
    }

    /** That of the formula or input with this name. Any other name is put into plain words. */
    public static Presentation ofName(String name, Values values) {
        return Stream.of(CustomParameters.FORMULAS, CustomParameters.INPUTS)
                .flatMap(list -> CustomParameters.find(name, list, values).map(entry -> of(list, entry)).stream())
                .findFirst()
                .orElseGet(() ->
                        new Presentation(Names.asLabel(name.substring(name.indexOf('.') + 1)), "", Optional.empty()));
    }

    static Optional<Format> formatOf(Values entry) {
        return Names.find(entry.text(FORMAT), FORMATS, FormatOption::id).map(FormatOption::format);
    }

    /** With the other's unit and format wherever it has none. */
    public Presentation orElse(Presentation other) {
        return new Presentation(label, unit.isEmpty() ? other.unit : unit, format.or(other::format));
    }

    public String title() {
        return unit.isEmpty() ? label : label + " (" + unit + ")";
    }
}

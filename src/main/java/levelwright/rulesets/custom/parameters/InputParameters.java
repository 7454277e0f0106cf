package levelwright.rulesets.custom.parameters;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.formula.ProgramSource;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.EntrySchema;
import levelwright.parameter.Group;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.Scalar;
import levelwright.parameter.SliderList;
import levelwright.parameter.TextParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.table.Format;
import levelwright.workbook.structure.SliderRange;

/** The fields of an input, which is a slider, a switch or a choice. Its value is always held as a number. */
public final class InputParameters {
    static final Range LEGAL = Range.of(-1_000_000_000_000L, 1_000_000_000_000L);
    private static final Group GROUP = new Group("Inputs", "");

    public static final NumberParameter VALUE =
            GROUP.own("value", "Value", "One of your own sliders.").exact("", "1", Range.of(0, 100), LEGAL, "1");
    public static final NumberParameter MIN = NumberParameter.withoutSlider(
            GROUP.display("min", "Slider from", "The slider's left end. A typed value may go past it."),
            Rational.ZERO,
            LEGAL);
    public static final NumberParameter MAX = NumberParameter.withoutSlider(
            GROUP.display("max", "Slider to", "The slider's right end. A typed value may go past it."),
            Rational.of(100),
            LEGAL);
    public static final NumberParameter STEP = NumberParameter.withoutSlider(
            GROUP.display("step", "Step", "The slider, and the solver, stop at multiples of this."),
            Rational.ONE,
            new Range(Rational.of(1, 1_000_000), LEGAL.max()));
    public static final TextParameter HELP = new TextParameter(
            GROUP.display("help", "Help", "A sentence on what this input means. It is shown with its slider."), "");
    public static final ChoiceParameter KIND = ChoiceParameter.of(
            GROUP.display(
                            "kind",
                            "Kind",
                            "In a formula, a switch is 1 when on and 0 when off. A choice is the text or the number that is chosen.")
                    .asOptional(),
            List.of("slider", "switch", "choice"));
    public static final TextParameter OPTIONS = new TextParameter(
            GROUP.display("options", "Options", "A choice's options, with commas between them: Easy, Normal, Hard.")
                    .asOptional(),
            "");

    private InputParameters() {}

    static IdentifierList list() {
        List<Scalar> fields = Lists.concat(
                List.of(ListParameter.NAME, VALUE, MIN, MAX, STEP, HELP, KIND, OPTIONS), Presentation.FIELDS);
        return new IdentifierList(
                GROUP.own("inputs", "Inputs", "Your own sliders, switches and choices, which formulas use by name.")
                        .asOptional(),
                new EntrySchema("input", fields, InputParameters::summary, InputParameters::check),
                List.of(),
                Optional.of(new SliderList(VALUE, InputParameters::control, InputParameters::applies)));
    }

    private static String summary(Values input) {
        return isSlider(input) ? input.text(MIN) + " to " + input.text(MAX) : input.text(KIND);
    }

    /** A new input. */
    public static Values slider(String name, BigDecimal value, BigDecimal min, BigDecimal max, BigDecimal step) {
        return CustomParameters.named(CustomParameters.INPUTS, name)
                .with(VALUE, new Value.Amount(Rational.of(value)))
                .with(MIN, new Value.Amount(Rational.of(min)))
                .with(MAX, new Value.Amount(Rational.of(max)))
                .with(STEP, new Value.Amount(Rational.of(step)));
    }

    public static SliderRange range(Values input) {
        return new SliderRange(new Range(input.exact(MIN), input.exact(MAX)), input.exact(STEP));
    }

    public static Values withRange(Values input, SliderRange slider) {
        return input.with(MIN, new Value.Amount(slider.range().min()))
                .with(MAX, new Value.Amount(slider.range().max()))
                .with(STEP, new Value.Amount(slider.step()));
    }

    private static boolean isSlider(Values input) {
        return input.text(KIND).equals("slider");
    }

    public static boolean isChoice(Values input) {
        return input.text(KIND).equals("choice");
    }

    public static List<String> options(Values input) {
        return Stream.of(input.text(OPTIONS).split("[,;]", -1))
                .map(String::strip)
                .filter(option -> !option.isEmpty())
                .toList();
    }

    private static boolean applies(Values input, Scalar field) {
        List<Scalar> ofSliders = List.of(MIN, MAX, STEP, Presentation.UNIT, Presentation.FORMAT);
        return field.equals(OPTIONS) ? isChoice(input) : isSlider(input) || !ofSliders.contains(field);
    }

    /** What formulas read. */
    static ProgramSource.Input read(Values input) {
        String name = ListParameter.nameOf(input);
        if (!isChoice(input) || !control(input).range().contains(input.exact(VALUE))) {
            return new ProgramSource.Input(name, input.exact(VALUE).toDouble());
        }
        String option = control(input).text(input.get(VALUE));
        return option.matches("-?\\d{1,15}(\\.\\d+)?")
                ? new ProgramSource.Input(name, Double.parseDouble(option))
                : new ProgramSource.Input(name, 0, option);
    }

    /** The parameter behind an input's own control. */
    public static NumberParameter control(Values input) {
        String help = input.text(HELP).strip();
        String sentence = help.isEmpty() ? VALUE.info().help() : help.matches("(?s).*[.?!]") ? help : help + ".";
        ParameterInfo info = GROUP.own(
                VALUE.id(), VALUE.label(), sentence + " In a formula, write " + ListParameter.nameOf(input) + ".");
        if (!isSlider(input)) {
            return isChoice(input) && !options(input).isEmpty()
                    ? NumberParameter.ofChoice(info, options(input))
                    : NumberParameter.ofSwitch(info);
        }
        Optional<Format> format = Presentation.formatOf(input);
        String unit = input.text(Presentation.UNIT).isBlank()
                ? format.map(Format::unit).orElse("")
                : input.text(Presentation.UNIT).strip();
        Range ends = new Range(input.exact(MIN), input.exact(MAX));
        NumberParameter slider =
                new NumberParameter(info, unit, false, VALUE.initial(), ends, LEGAL, input.exact(STEP));
        return format.equals(Optional.of(Format.CHANCE)) ? slider.meaning("100", "{}%") : slider;
    }

    private static void check(Values input) {
        if (input.exact(MIN).compareTo(input.exact(MAX)) >= 0) {
            throw new BadInputException("the slider's `min` (" + input.text(MIN) + ") must be below its `max` ("
                    + input.text(MAX) + "); move the other end first");
        }
        List<String> options = options(input);
        if (isChoice(input) && options.stream().map(Names::fold).distinct().count() < Math.max(2, options.size())) {
            throw new BadInputException(
                    "a choice needs two or more different `options`; write them as `Easy, Normal, Hard`");
        }
        if (!isSlider(input)) {
            control(input).check(input.get(VALUE));
        }
    }
}

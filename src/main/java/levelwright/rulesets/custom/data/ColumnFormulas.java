package levelwright.rulesets.custom.data;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.InputParameters;
import levelwright.table.Column;
import levelwright.table.Table;

/** Makes the formula that takes the place of a data table's column when the table is written to a file. */
record ColumnFormulas(DataView view, Table table, Values values) {
    private static final MathContext FOUR_DIGITS = new MathContext(4);

    Values startingAs(int column) {
        return withFormula(values, column, reference(column));
    }

    Values followingTrend(Scatter scatter) {
        Trend trend = scatter.trend()
                .orElseThrow(() -> new BadInputException(
                        "there is no trend yet; it needs four rows or more whose numbers differ in both columns"));
        String up = table.columns().get(scatter.up()).id();
        String x = reference(scatter.across());
        Set<String> taken = takenNames(values);
        String a = Names.unused(up + (trend.shape() == Trend.Shape.POWER ? "_scale" : "_base"), "_", taken);
        String role = switch (trend.shape()) {
            case LINEAR -> "_slope";
            case POWER -> "_power";
            case EXPONENTIAL -> "_growth";
        };
        String b = Names.unused(up + role, "_", taken);
        String text = switch (trend.shape()) {
            case LINEAR -> a + " + " + b + " * " + x;
            case POWER -> a + " * " + x + " ^ " + b;
            case EXPONENTIAL -> a + " * " + b + " ^ " + x;
        };
        double[] ys = scatter.values(scatter.up());
        if (Arrays.stream(ys).noneMatch(value -> Math.abs(value % 1) > 0)) {
            text = "ROUND(" + text + ")";
        }
        // The trend leaves out the rows with a 0 or a blank, such as a game's unused slots, so the formula does too.
        String own = reference(scatter.up());
        List<String> tests = new ArrayList<>();
        if (Arrays.stream(ys).anyMatch(value -> value == 0 || Double.isNaN(value))) {
            tests.add(own + " = 0");
        }
        if (Arrays.stream(scatter.values(scatter.across())).anyMatch(Double::isNaN)) {
            tests.add("ISBLANK(" + x + ")");
        }
        if (!tests.isEmpty()) {
            String test = tests.size() == 1 ? tests.get(0) : "OR(" + String.join(", ", tests) + ")";
            text = "IF(" + test + ", " + own + ", " + text + ")";
        }
        String help = "From the trend of " + up + " against "
                + table.columns().get(scatter.across()).id() + ".";
        int neutral = trend.shape() == Trend.Shape.EXPONENTIAL ? 1 : 0;
        Values withSliders = withSlider(withSlider(values, a, trend.a(), 0, help), b, trend.b(), neutral, help);
        return withFormula(withSliders, scatter.up(), text);
    }

    /** The slider runs from the neutral value to twice as far from it as the fitted one. */
    private static Values withSlider(Values values, String name, double fitted, int neutral, String help) {
        BigDecimal offset = new BigDecimal(fitted - neutral).round(FOUR_DIGITS);
        int scale = Math.min(6, offset.scale());
        offset = offset.setScale(scale, RoundingMode.HALF_UP);
        BigDecimal start = BigDecimal.valueOf(neutral);
        BigDecimal end = start.add(
                offset.signum() == 0 ? BigDecimal.ONE : offset.add(offset).round(new MathContext(1, RoundingMode.UP)));
        BigDecimal step = BigDecimal.ONE.movePointLeft(offset.signum() == 0 ? 2 : Math.max(0, scale - 1));
        Values input = InputParameters.slider(name, start.add(offset), start.min(end), start.max(end), step);
        return values.appended(CustomParameters.INPUTS, input.with(InputParameters.HELP, help));
    }

    /** Only one formula is written to a column, so an earlier one stays as a plain column. */
    private Values withFormula(Values before, int column, String text) {
        Column target = table.columns().get(column);
        Values others = before.changed(
                CustomParameters.FORMULAS,
                old -> old.text(CustomParameters.VIEW).equalsIgnoreCase(view.id())
                                && old.text(CustomParameters.WRITES_TO).equalsIgnoreCase(target.id())
                        ? old.with(CustomParameters.WRITES_TO, "")
                        : old);
        String name = Names.unused("new_" + target.id(), "_", takenNames(before));
        Values formula = CustomParameters.named(CustomParameters.FORMULAS, name)
                .with(CustomParameters.FORMULA, text)
                .with(CustomParameters.VIEW, view.id())
                .with(CustomParameters.WRITES_TO, target.added() ? "" : target.id());
        return CustomParameters.replacingColumnsOf(view.id(), others).appended(CustomParameters.FORMULAS, formula);
    }

    /** The bare name, unless an input or a formula has it. */
    private String reference(int column) {
        Column header = table.columns().get(column);
        return header.added() || !CustomParameters.isDeclared(header.id(), values)
                ? header.id()
                : view.name() + "." + header.id();
    }

    private Set<String> takenNames(Values now) {
        Set<String> taken = new HashSet<>();
        CustomParameters.declared(now).forEach(entry -> taken.add(Names.fold(ListParameter.nameOf(entry))));
        table.columns().forEach(column -> taken.add(Names.fold(column.id())));
        return taken;
    }
}

package levelwright.rulesets.classes.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.parameter.Group;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;

/**
 * A pacing view with the same measures for every class: total hours, hours, kills and one of the ruleset's own.
 *
 * @param <T> one class on its way to one level
 */
public abstract class PacingByClass<T> implements View {
    protected static final String SUMMARY = "How long each class takes to reach each level. Deaths are not counted.";

    protected final ClassColumns<T> byClass;

    protected PacingByClass(
            Function<T, Cell> totalHours, Function<T, Cell> hours, Function<T, Cell> kills, Measure<T> own) {
        List<Measure<T>> measures = List.of(
                new Measure<>(Pacing.TOTAL_HOURS, "total hours", Format.HUNDREDTHS, totalHours),
                new Measure<>("hours", "hours this level", Format.HUNDREDTHS, hours),
                new Measure<>("kills", "kills this level", Format.WHOLE, kills),
                own);
        byClass = new ClassColumns<>(Pacing.ID, Pacing.LEVEL, measures, false);
    }

    public static CellReference totalHoursOf(String className, int level) {
        return new CellReference(Pacing.ID, level, className + " " + Pacing.TOTAL_HOURS);
    }

    /** The classes' columns, and then the first of them again as {@link Pacing#TOTAL_HOURS}. */
    protected List<Column> columns(Values values) {
        List<Column> columns = new ArrayList<>(byClass.columns(ClassParameters.classes(values)));
        columns.add(new Column(Pacing.TOTAL_HOURS, "First class", "total hours", Format.HUNDREDTHS));
        return columns;
    }

    /** Level against hours, with a curve for each class. */
    public Chart levelUpChart(Evaluator evaluator) {
        List<Curve> curves = byClass.curves(evaluator, byClass.measures().get(0)).stream()
                .map(curve -> Pacing.levelByHours(curve, 1))
                .toList();
        return Pacing.chart("Level-up curves", "Hours played", curves);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(levelUpChart(evaluator), byClass.secondChart(evaluator, selected, 1));
    }

    /** Each class's fights at each level take far longer than its cells. */
    @Override
    public long cost(Evaluator evaluator) {
        return 60L
                * evaluator.table(Pacing.ID).rows().size()
                * evaluator.values().entries(ClassParameters.CLASSES).size();
    }

    @Override
    public Optional<Group> entries() {
        return Optional.of(ClassParameters.GROUP);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return byClass.classAt(cell, evaluator.values());
    }
}

package levelwright.rulesets.classes.views;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;

/**
 * The columns of a view that gives the same measures for every class, and the chart of one measure.
 *
 * @param byClass a class's columns stand together; otherwise a measure's do, so that the classes are side by side
 */
public record ClassColumns<T>(String view, Column key, List<Measure<T>> measures, boolean byClass) {
    public static final Column LEVEL = new Column("level", "Level", "", Format.WHOLE);

    public List<Column> columns(List<HeroClass> classes) {
        return each(classes.stream().map(HeroClass::name).toList(), Measure::of);
    }

    public List<Cell> cells(List<T> states) {
        return each(states, (measure, state) -> measure.cell().apply(state));
    }

    /** The measure of a column; the first, for a column that is no class's. */
    public Measure<T> measureAt(Position cell, Values values) {
        int classes = values.entries(ClassParameters.CLASSES).size();
        return measures.get(
                cell.column() >= classes * measures.size()
                        ? 0
                        : byClass ? cell.column() % measures.size() : cell.column() / classes);
    }

    public OptionalInt classAt(Position cell, Values values) {
        int classes = values.entries(ClassParameters.CLASSES).size();
        return cell.column() >= classes * measures.size()
                ? OptionalInt.empty()
                : OptionalInt.of(byClass ? cell.column() / measures.size() : cell.column() % classes);
    }

    List<Curve> curves(Evaluator evaluator, Measure<T> measure) {
        List<Values> entries = evaluator.values().entries(ClassParameters.CLASSES);
        List<Integer> colours = ListParameter.colours(entries);
        return IntStream.range(0, entries.size())
                .mapToObj(index -> {
                    String name = ListParameter.nameOf(entries.get(index)).strip();
                    return Curve.ofColumn(
                            name,
                            colours.get(index),
                            evaluator.table(view),
                            view,
                            measure.of(name).id());
                })
                .toList();
    }

    /** Level against hours, with a curve for each class. */
    public Chart levelUpChart(Evaluator evaluator, Measure<T> totalHours) {
        return new Chart(
                "Level-up curves",
                Chart.Axis.linear("Hours played"),
                Chart.Axis.whole("Level"),
                curves(evaluator, totalHours).stream()
                        .map(curve -> curve.flipped().startingAt(0, 1))
                        .toList());
    }

    /** The columns for a view's classes, and then {@code total_hours} for the first class, by which rulesets are compared. */
    public List<Column> columnsWithFirstClass(List<HeroClass> classes) {
        return Stream.concat(
                        columns(classes).stream(),
                        Stream.of(new Column("total_hours", "First class", "hours in all", Format.HUNDREDTHS)))
                .toList();
    }

    /** The cells for {@link #columnsWithFirstClass}. The first measure must be the total hours. */
    public List<Cell> cellsWithFirstClass(List<T> states) {
        List<Cell> cells = new ArrayList<>(cells(states));
        cells.add(cells.get(0));
        return cells;
    }

    public Chart chart(Evaluator evaluator, Measure<T> measure) {
        return new Chart(
                measure.title(),
                Chart.Axis.whole(key.label()),
                new Chart.Axis(
                        measure.title() + (measure.format() == Format.PERCENT ? " (%)" : ""),
                        measure.format() == Format.WHOLE ? Chart.Scale.WHOLE : Chart.Scale.LINEAR),
                curves(evaluator, measure));
    }

    private <S, R> List<R> each(List<S> perClass, BiFunction<Measure<T>, S, R> make) {
        int classes = perClass.size();
        return IntStream.range(0, classes * measures.size())
                .mapToObj(i -> byClass
                        ? make.apply(measures.get(i % measures.size()), perClass.get(i / measures.size()))
                        : make.apply(measures.get(i / classes), perClass.get(i % classes)))
                .toList();
    }
}

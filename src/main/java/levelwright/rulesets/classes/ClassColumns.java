package levelwright.rulesets.classes;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.ListParameter;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Values;
import levelwright.rulesets.classes.game.HeroClass;

/**
 * The columns of a view that gives the same measures for every class, and the chart of one measure.
 *
 * @param byClass a class's columns stand together; otherwise a measure's do, so that the classes are side by side
 */
record ClassColumns<T>(String view, Column key, List<Measure<T>> measures, boolean byClass) {
    static final Column LEVEL = new Column("level", "Level", "", Format.WHOLE);

    List<Column> columns(List<HeroClass> classes) {
        return each(classes.stream().map(HeroClass::name).toList(), Measure::of);
    }

    List<Cell> cells(List<T> states) {
        return each(states, (measure, state) -> measure.cell().apply(state));
    }

    /** The measure of a column; the first, for a column that is no class's. */
    Measure<T> measureAt(Position cell, Values values) {
        int classes = values.entries(ClassParameters.CLASSES).size();
        return measures.get(
                cell.column() >= classes * measures.size()
                        ? 0
                        : byClass ? cell.column() % measures.size() : cell.column() / classes);
    }

    OptionalInt classAt(Position cell, Values values) {
        int classes = values.entries(ClassParameters.CLASSES).size();
        return cell.column() >= classes * measures.size()
                ? OptionalInt.empty()
                : OptionalInt.of(byClass ? cell.column() / measures.size() : cell.column() % classes);
    }

    List<Curve> curves(Results results, Measure<T> measure) {
        List<Values> entries = results.values().entries(ClassParameters.CLASSES);
        List<Integer> colours = ListParameter.colours(entries);
        return IntStream.range(0, entries.size())
                .mapToObj(index -> {
                    String name = ListParameter.nameOf(entries.get(index)).strip();
                    return Curve.ofColumn(
                            name,
                            colours.get(index),
                            results.table(view),
                            view,
                            measure.of(name).id());
                })
                .toList();
    }

    Chart chart(Results results, Measure<T> measure) {
        return new Chart(
                measure.title(),
                Chart.Axis.whole(key.label()),
                new Chart.Axis(
                        measure.title() + (measure.format() == Format.PERCENT ? " (%)" : ""),
                        measure.format() == Format.WHOLE ? Chart.Scale.WHOLE : Chart.Scale.LINEAR),
                curves(results, measure));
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

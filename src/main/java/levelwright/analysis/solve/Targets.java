package levelwright.analysis.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** Builds targets for a range of cells: from one value, from another preset or from other cells. */
public final class Targets {
    private Targets() {}

    /** One value for every cell of a range. */
    public static List<Target> allEqualTo(CellRange range, double value) {
        return each(range, at -> OptionalDouble.of(value));
    }

    /** The same cells as another preset has them. */
    public static List<Target> asIn(CellRange range, Evaluator other) {
        Table theirs = other.table(range.view());
        return each(range, at -> theirs.numberAt(range.table().reference(range.view(), at)));
    }

    /** The numbers of a reference: another range of the same size. */
    public static List<Target> like(CellRange range, CellRange reference) {
        int down = reference.first().row() - range.first().row();
        int across = reference.first().column() - range.first().column();
        if (reference.last().row() - range.last().row() != down
                || reference.last().column() - range.last().column() != across) {
            throw new BadInputException(Names.quote(range.toString()) + " and " + Names.quote(reference.toString())
                    + " differ in size; give each the same rows, as in `2..40`");
        }
        return each(
                range,
                at -> reference
                        .table()
                        .cell(at.row() + down, at.column() + across)
                        .number());
    }

    private static List<Target> each(CellRange range, Function<Position, OptionalDouble> wanted) {
        List<Target> targets = range.positions()
                .filter(at -> range.table().columnAt(at).format() != Format.TEXT)
                .flatMap(at -> wanted.apply(at).stream()
                        .mapToObj(value -> new Target(range.table().reference(range.view(), at), value)))
                .toList();
        if (targets.isEmpty()) {
            throw new BadInputException("there is no number to aim at in " + Names.quote(range.toString()));
        }
        return targets;
    }

    /** An overlay's figures, for the rows that its view has. Of several for one row it takes the median, which a few odd ones cannot move far. */
    public static List<Target> of(Overlay overlay, Evaluator evaluator) {
        Table table = evaluator.table(overlay.target().view()).requireValid();
        List<Target> targets = new ArrayList<>();
        overlay.byKey().forEach((key, figures) -> {
            CellReference cell = new CellReference(
                    overlay.target().view(), key.toString(), overlay.target().column());
            double[] sorted =
                    figures.stream().mapToDouble(Rational::toDouble).sorted().toArray();
            if (table.find(cell).isPresent()) {
                targets.add(new Target(cell, (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2));
            }
        });
        if (targets.isEmpty()) {
            throw new BadInputException("the overlay " + Names.quote(overlay.name()) + " has no figure for a row of "
                    + Names.quote(overlay.target().view()));
        }
        return targets;
    }
}

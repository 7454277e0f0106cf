package levelwright.chart.render;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import levelwright.table.Content;
import levelwright.table.Shading;
import levelwright.table.Table;

/**
 * Places a table's numbers on a heat map's colours. Amounts and ratios go by their logarithm, since awards double.
 *
 * @param spans one for the whole table, or one for each column
 */
public record HeatScale(Shading shading, List<Interval> spans) {
    public HeatScale {
        spans = List.copyOf(spans);
    }

    public static HeatScale of(Table table) {
        Shading shading = table.shading();
        int count = shading == Shading.CHANGE_BY_COLUMN ? table.columns().size() : 1;
        List<DoubleSummaryStatistics> seen =
                Stream.generate(DoubleSummaryStatistics::new).limit(count).toList();
        for (Table.Row row : shading == Shading.NONE ? List.<Table.Row>of() : table.rows()) {
            for (int column = 0; column < row.cells().size(); column++) {
                if (row.cells().get(column).content() instanceof Content.Quantity quantity
                        && table.isShaded(column)
                        && (shading != Shading.RATIO || quantity.value() > 0)) {
                    seen.get(column % count).accept(quantity.value());
                }
            }
        }
        return new HeatScale(
                shading, seen.stream().map(numbers -> span(shading, numbers)).toList());
    }

    /** From 0 to 1. During a drag the scale is frozen, and a number beyond it gets the colour of the nearer end. */
    public double place(int column, double value) {
        Interval span = spans.get(column % spans.size());
        double place = switch (shading) {
            case NONE -> 0;
            case AMOUNT ->
                span.high() == span.low()
                        ? 0.5
                        : (Math.log1p(Math.max(0, value)) - Math.log1p(span.low()))
                                / (Math.log1p(span.high()) - Math.log1p(span.low()));
            case RATIO -> value <= 0 ? 0 : 0.5 + Math.log(value) / Math.log(span.high()) / 2;
            case CHANGE, CHANGE_BY_COLUMN ->
                value == 0 ? 0.5 : 0.5 + Math.copySign(Math.sqrt(Math.abs(value) / span.high()), value) / 2;
        };
        return Math.max(0, Math.min(1, place));
    }

    private static Interval span(Shading shading, DoubleSummaryStatistics numbers) {
        double low = numbers.getCount() == 0 ? 0 : numbers.getMin();
        double high = numbers.getCount() == 0 ? 0 : numbers.getMax();
        if (shading == Shading.RATIO) {
            double reach = low == 0 ? 2 : Math.max(2, Math.max(high, 1 / low));
            return new Interval(1 / reach, reach);
        }
        double reach = Math.max(-low, high);
        return shading.isChange() ? new Interval(-reach, reach) : new Interval(Math.max(0, low), Math.max(0, high));
    }
}

package levelwright.rulesets.rpgmaker.views;

import java.util.List;
import levelwright.core.Numbers;
import levelwright.simulation.Band;
import levelwright.simulation.Margin;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Step;

/** Cells for figures that come from many players or fights, each with its margin of error. */
final class Sampled {
    private Sampled() {}

    static Cell percentile(Band band, int percent, int players, Explanation before, String title) {
        return Cell.worked(
                band.percentile(percent),
                percent == 50 ? before.then(() -> List.of(band.medianMargin().step())) : before,
                title,
                () -> Numbers.fill(
                        "Of {} players, sorted by this figure, the one {}% of the way up.", players, percent));
    }

    static Cell chance(long count, int of, Explanation before, String title) {
        return quotient((double) count, of, Margin.ofChance((double) count / of, of), Format.CHANCE, before, title);
    }

    static Cell mean(double sum, double sumOfSquares, int of, Explanation before, String title) {
        double deviation = Math.sqrt(Math.max(0, sumOfSquares / of - (sum / of) * (sum / of)));
        return quotient(sum, of, Margin.ofMean(sum / of, deviation, of), Format.TENTHS, before, title);
    }

    private static Cell quotient(double sum, int of, Margin margin, Format format, Explanation before, String title) {
        double value = sum / of;
        double reach = margin.reachFrom(value);
        return new Cell(
                new Content.Quantity(value, reach),
                List.of(),
                before.then(() -> List.of(
                        new Step("Margin of error", "with 95% confidence", format.showMargin(reach)),
                        new Step(title, Numbers.fill("{} ÷ {}", sum, of), value))));
    }
}

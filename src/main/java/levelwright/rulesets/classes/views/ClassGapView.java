package levelwright.rulesets.classes.views;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.table.Cell;
import levelwright.table.CellRange;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** Which class reaches each level first, which last, and how far apart they are. */
public record ClassGapView(PacingByClass<?> pacing) implements View {
    public static final String ID = "class-gap";
    public static final String AVERAGE_HOURS = "average_hours";
    public static final int HEADLINE_LEVEL = 20;

    private static final String GAP = "gap";

    private static final List<Column> COLUMNS = List.of(
            new Column("fastest", "Fastest", "class", Format.TEXT),
            new Column("fastest_hours", "Fastest", "total hours", Format.HUNDREDTHS),
            new Column("slowest", "Slowest", "class", Format.TEXT),
            new Column("slowest_hours", "Slowest", "total hours", Format.HUNDREDTHS),
            new Column(GAP, "Gap", "between them", Format.PERCENT),
            new Column(AVERAGE_HOURS, "Average class", "total hours", Format.HUNDREDTHS));

    /** One class, and its cell of total hours in Pacing. */
    private record Arrival(String name, Cell cell) {
        /** Infinite for a level that is never reached. */
        double hours() {
            return cell.number().orElse(Double.POSITIVE_INFINITY);
        }

        Step step(int level) {
            return cell.number().isPresent()
                    ? new Step(name, "hours to level " + level, hours())
                    : new Step(name, cell.explanation().steps().get(0).working(), "never");
        }
    }

    @Override
    public Heading heading() {
        return new Heading(ID, "Class gap", "How much longer the slowest class takes than the fastest.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Table hours = evaluator.table(Pacing.ID);
        int classes = evaluator.values().entries(ClassParameters.CLASSES).size();
        return Table.numberedOnDemand(
                Pacing.LEVEL,
                2,
                hours.rows().size() + 1,
                COLUMNS,
                Shading.NONE,
                // Pacing starts with each class's total hours.
                level -> row(
                        level,
                        IntStream.range(0, classes)
                                .mapToObj(column ->
                                        new Arrival(hours.columns().get(column).label(), hours.cell(level - 2, column)))
                                .toList()));
    }

    @Override
    public long cost(Evaluator evaluator) {
        return pacing.cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(
                pacing.levelUpChart(evaluator),
                new Chart(
                        "Gap between the classes",
                        Chart.Axis.whole("Level"),
                        Chart.Axis.linear("Gap (%)"),
                        List.of(evaluator.curve("Slowest against fastest", Curve.GREY, ID, GAP))));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(headlineLevel(table) - 2, table.column(GAP));
    }

    public static List<Headline> headlines(Evaluator evaluator) {
        int level = headlineLevel(evaluator.table(ID));
        return List.of(
                hoursHeadline("fastest", level, evaluator),
                hoursHeadline("slowest", level, evaluator),
                Headline.of("Gap at level " + level, evaluator, new CellReference(ID, level, GAP), Format.PERCENT, "")
                        .withMeaning("Extra time for the slowest class."));
    }

    /** The range of the gaps from one level to another. */
    public static String gaps(int first, int last) {
        return ID + "[" + first + CellRange.TO + last + "," + GAP + "]";
    }

    /** What a change does to the worst gap from this level up, as a sentence. */
    public static String worstGapChange(Evaluator before, Evaluator after, int from) {
        return "The worst gap between the classes " + (from > 2 ? "from level " + from : "at any level") + " was "
                + worstGap(before, from) + ", and would be " + worstGap(after, from) + ".";
    }

    private static String worstGap(Evaluator evaluator, int from) {
        Table table = evaluator.table(ID);
        int column = table.column(GAP);
        int level = IntStream.rangeClosed(from, table.rows().size() + 1)
                .boxed()
                .max(Comparator.comparingDouble(
                        each -> table.cell(each - 2, column).number().orElse(Double.POSITIVE_INFINITY)))
                .orElseThrow();
        return table.cell(level - 2, column).number().isPresent()
                ? table.show(level - 2, column) + " at level " + level
                : "a class that never reaches level " + level;
    }

    private static Headline hoursHeadline(String which, int level, Evaluator evaluator) {
        String name =
                evaluator.cell(new CellReference(ID, level, which)).content().show(Format.TEXT);
        return Headline.of(
                        Names.capitalised(which) + " to level " + level,
                        evaluator,
                        new CellReference(ID, level, which + "_hours"),
                        Format.HOURS,
                        name)
                .withAnnouncement("The " + which + " class now reaches level " + level + " in")
                .withMeaning("Hours of play, from level 1.");
    }

    private static List<Cell> row(int level, List<Arrival> classes) {
        Comparator<Arrival> byHours = Comparator.comparingDouble(Arrival::hours);
        Arrival fastest = Collections.min(classes, byHours);
        Arrival slowest = Collections.max(classes, byHours);
        Explanation all = () ->
                classes.stream().sorted(byHours).map(each -> each.step(level)).toList();
        boolean allArrive = Double.isFinite(slowest.hours());
        Cell stuck = Cell.unreached("one is stuck", all, "This needs every class to reach the level.");
        double sum = classes.stream().mapToDouble(Arrival::hours).sum();
        return List.of(
                name(fastest, "Fastest", all),
                hours(fastest, level, all),
                name(slowest, "Slowest", all),
                hours(slowest, level, all),
                allArrive ? ClassRanking.percentApart(slowest.hours(), fastest.hours(), all) : stuck,
                allArrive
                        ? Cell.worked(
                                sum / classes.size(),
                                all,
                                "Average",
                                () -> Numbers.fill("{} ÷ {} classes", sum, classes.size()))
                        : stuck);
    }

    private static Cell name(Arrival arrival, String title, Explanation all) {
        return Cell.of(
                arrival.name(),
                all.then(Explanation.of(title, "by total hours; in a tie, the first in the list", arrival.name())));
    }

    private static Cell hours(Arrival arrival, int level, Explanation all) {
        return Double.isFinite(arrival.hours())
                ? Cell.worked(arrival.hours(), all, "Total hours", () -> "as in Pacing")
                : Cell.empty("never", all, "This class never reaches level " + level + ".");
    }

    private static int headlineLevel(Table table) {
        return Math.min(HEADLINE_LEVEL, table.rows().size() + 1);
    }
}

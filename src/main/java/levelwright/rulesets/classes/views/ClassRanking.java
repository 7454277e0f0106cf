package levelwright.rulesets.classes.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Numbers;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;

/** Which class is ahead in a fight at one level, which is behind, and by how much. */
public final class ClassRanking {
    static final List<Column> COLUMNS = List.of(
            new Column("strongest", "Strongest", "in a fight", Format.TEXT),
            new Column("weakest", "Weakest", "in a fight", Format.TEXT),
            new Column("gap", "Gap", "between them", Format.PERCENT));

    private static final double DOMINANT_LEAD = 1.25;

    private ClassRanking() {}

    /** The class that leads the next by over a quarter at the most levels, if that is a fifth of them or more. */
    public static List<Diagnostic> dominance(Evaluator evaluator) {
        Table combat = evaluator.table(CombatView.ID);
        int classes = evaluator.values().entries(ClassParameters.CLASSES).size();
        List<List<Integer>> led =
                Stream.<List<Integer>>generate(ArrayList::new).limit(classes).toList();
        for (int row = 0; row < combat.rows().size() && classes > 1; row++) {
            // The ratios come first. A class that cannot be harmed has none, and leads any that can.
            double[] ratios = combat.rows().get(row).cells().stream()
                    .limit(classes)
                    .mapToDouble(cell -> cell.content().equals(new Content.Empty(FightExplainer.NEVER_LOSES))
                            ? Double.POSITIVE_INFINITY
                            : cell.number().orElse(0))
                    .toArray();
            List<Integer> ranked = IntStream.range(0, classes)
                    .boxed()
                    .sorted(Comparator.comparingDouble(index -> -ratios[index]))
                    .toList();
            if (ratios[ranked.get(0)] > DOMINANT_LEAD * ratios[ranked.get(1)]) {
                led.get(ranked.get(0)).add(row);
            }
        }
        int leader = IntStream.range(0, classes)
                .boxed()
                .max(Comparator.comparingInt(index -> led.get(index).size()))
                .orElseThrow();
        List<Integer> rows = led.get(leader);
        if (rows.isEmpty() || 5 * rows.size() < combat.rows().size()) {
            return List.of();
        }
        String lead =
                " is over 25% stronger in a fight than every other class at {} of {} levels, first at level {}. That is about who wins a fight, and not about who levels fastest.";
        return List.of(Diagnostic.advice(
                "dominant-class",
                combat.columns().get(leader).label()
                        + Numbers.fill(lead, rows.size(), combat.rows().size(), rows.get(0) + 1),
                combat.reference(CombatView.ID, new Position(rows.get(0), leader))));
    }

    static List<Cell> cells(List<Fight> fights) {
        DoubleSummaryStatistics ratios =
                fights.stream().mapToDouble(Fight::ratio).summaryStatistics();
        Explanation all = () -> fights.stream()
                .sorted(Comparator.comparingDouble(Fight::ratio).reversed())
                .map(fight -> new Step(
                        fight.hero().heroClass().name(),
                        "",
                        new FightExplainer(fight).ratio().content().show(Format.RATIO)))
                .toList();
        return List.of(
                holder(fights, ratios.getMax(), "Strongest", all),
                holder(fights, ratios.getMin(), "Weakest", all),
                gap(ratios.getMax(), ratios.getMin(), all));
    }

    public static List<Headline> headlines(Evaluator evaluator, int level) {
        return COLUMNS.stream()
                .map(column -> Headline.of(
                        column.label() + " at level " + level,
                        evaluator,
                        new CellReference(CombatView.ID, level, column.id()),
                        column.format(),
                        ""))
                .toList();
    }

    private static Cell holder(List<Fight> fights, double ratio, String title, Explanation all) {
        List<String> names = fights.stream()
                .filter(fight -> fight.ratio() == ratio)
                .map(fight -> fight.hero().heroClass().name())
                .toList();
        String text = names.size() == 1
                ? names.get(0)
                : names.size() == fights.size() ? "all alike" : names.get(0) + " and " + (names.size() - 1) + " more";
        return Cell.of(text, all.then(Explanation.of(title, "by safety margin", text)));
    }

    private static Cell gap(double most, double least, Explanation all) {
        if (least <= 0) {
            return Cell.unreached(
                    most <= 0 ? "none wins" : "one never wins",
                    all,
                    "A gap needs a safety margin above 0 for every class.");
        }
        if (Double.isInfinite(most)) {
            return Cell.unreached(
                    Double.isInfinite(least) ? "none loses" : "one never loses",
                    all,
                    "A class that cannot be harmed has no safety margin.");
        }
        return percentApart(most, least, all);
    }

    public static Cell percentApart(double most, double least, Explanation all) {
        double gap = 100 * (most / least - 1);
        return Cell.worked(gap, all, "Gap, in percent", () -> Numbers.fill("100 × ({} ÷ {} − 1)", most, least));
    }
}

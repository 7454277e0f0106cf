package levelwright.rulesets.classes;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import levelwright.model.Cell;
import levelwright.model.CellReference;
import levelwright.model.Column;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Headline;
import levelwright.model.Results;
import levelwright.model.Step;
import levelwright.rulesets.classes.game.Fight;

/** Which class is ahead in melee at one level, which is behind, and by how much. */
final class Standing {
    static final List<Column> COLUMNS = List.of(
            new Column("strongest", "Strongest", "in melee", Format.TEXT),
            new Column("weakest", "Weakest", "in melee", Format.TEXT),
            new Column("gap", "Gap", "between them", Format.PERCENT));

    private Standing() {}

    static List<Cell> cells(List<Fight> fights) {
        DoubleSummaryStatistics ratios =
                fights.stream().mapToDouble(Fight::ratio).summaryStatistics();
        Explanation all = () -> fights.stream()
                .sorted(Comparator.comparingDouble(Fight::ratio).reversed())
                .map(fight -> new Step(
                        fight.hero().heroClass().name(),
                        "",
                        new FightStory(fight).ratio().content().show(Format.RATIO)))
                .toList();
        return List.of(
                holder(fights, ratios.getMax(), "Strongest", all),
                holder(fights, ratios.getMin(), "Weakest", all),
                gap(ratios.getMax(), ratios.getMin(), all));
    }

    static List<Headline> headlines(Results results, int level) {
        return COLUMNS.stream()
                .map(column -> Headline.of(
                        column.label() + " at level " + level,
                        results,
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
        return Cell.of(text, all.then(Explanation.of(title, "by combat ratio", text)));
    }

    private static Cell gap(double most, double least, Explanation all) {
        if (least <= 0) {
            return Cell.empty(
                    most <= 0 ? "none wins" : "one never wins", all, "A gap needs a ratio above 0 for every class.");
        }
        if (Double.isInfinite(most)) {
            return Cell.empty(
                    Double.isInfinite(least) ? "none loses" : "one never loses",
                    all,
                    "A class that cannot be harmed has no ratio.");
        }
        double gap = 100 * (most / least - 1);
        return Cell.of(
                gap,
                all.then(() ->
                        List.of(new Step("Gap, in percent", Step.fill("100 × ({} ÷ {} − 1)", most, least), gap))));
    }
}

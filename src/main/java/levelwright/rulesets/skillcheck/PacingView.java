package levelwright.rulesets.skillcheck;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.skillcheck.game.Learning;
import levelwright.rulesets.skillcheck.game.Practice;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.Rules;
import levelwright.rulesets.skillcheck.game.Work;
import org.commonmark.node.Heading;

/** The checks, hours and tools that each point of skill takes. */
final class PacingView implements View {
    static final String ID = "pacing";

    private static final List<Column> COLUMNS = Stream.concat(
                    Stream.of(
                            new Column("checks", "Checks", "for this point", Format.TENTHS),
                            new Column("total_checks", "Checks", "in all", Format.TENTHS),
                            new Column("hours", "Hours", "for this point", Format.HUNDREDTHS),
                            new Column("total_hours", "Hours", "in all", Format.HUNDREDTHS),
                            new Column("tools", "Tools", "in all", Format.TENTHS)),
                    Stats.each((id, name) -> new Column(id + "_gain", name, "gained", Format.TENTHS)).stream())
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Pacing",
                "The way to grandmaster, on average, with the stats held still. The points are ours.",
                Optional.of(WorkParameters.LEARNING));
    }

    @Override
    public Table table(Values values) {
        Rules rules = CheckParameters.rules(values);
        Learning learning = WorkParameters.learning(values);
        Work work = WorkParameters.work(values, rules);
        List<Integer> stats = CheckParameters.stats(values);
        List<Practice> career = Practice.career(rules, learning, work, stats, values.whole(WorkParameters.OFFSET));
        double rate = learning.rate(stats.get(Rules.INT));
        return Table.numbered(QualityView.SKILL, 1, Practice.GRANDMASTER, COLUMNS, Shading.NONE, skill -> {
            Practice way = career.get(skill - 1);
            if (way.stuck().isPresent()) {
                return Collections.nCopies(
                        COLUMNS.size(), Cell.empty("never", whyStuck(way.stuck().get(), learning, rate)));
            }
            double points = 10.0 * learning.cost(10 * (skill - 1));
            Explanation checks = () -> List.of(
                    new Step(
                            "Points needed",
                            Numbers.fill("10 tenths × ({} + {})", learning.tenthCost(), skill - 1),
                            points),
                    new Step("Rate of learning", Numbers.fill("at intelligence {}", stats.get(Rules.INT)), rate),
                    new Step(
                            "Points a check",
                            Numbers.fill("{} × the rate, less for failures", learning.skillAward()),
                            points / way.checks()),
                    new Step("Checks", Numbers.fill("{} ÷ {}", points, points / way.checks()), way.checks()));
            Explanation hours = checks.then(() -> List.of(new Step(
                    "Hours", Numbers.fill("at {} s a check", way.hours() * 3600 / way.checks()), way.hours())));
            return Stream.concat(
                            Stream.of(
                                    Cell.of(way.checks(), checks),
                                    total(checks, "Checks in all", way.totalChecks()),
                                    Cell.of(way.hours(), hours),
                                    total(hours, "Hours in all", way.totalHours()),
                                    total(checks, "Tools in all", way.tools())),
                            IntStream.range(0, stats.size())
                                    .mapToObj(stat -> gain(
                                            learning, stats.get(stat), learning.statPoints(rules, stat), way.awards())))
                    .toList();
        });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(chart(results), toolsChart(results));
    }

    @Override
    public Position start(Table table) {
        return new Position(4, 3);
    }

    static Chart chart(Results results) {
        return new Chart(
                "The way to grandmaster",
                Chart.Axis.linear("Hours of work"),
                Chart.Axis.whole("Skill"),
                List.of(Curve.ofColumn("Skill", 0, results.table(ID), ID, "total_hours")
                        .flipped()
                        .startingAt(0, 0)));
    }

    static Chart toolsChart(Results results) {
        return new Chart(
                "Tools used up",
                Chart.Axis.whole("Skill"),
                Chart.Axis.linear("Tools"),
                List.of(Curve.ofColumn("Tools", 0, results.table(ID), ID, "tools")));
    }

    private static Cell total(Explanation before, String title, double value) {
        return Cell.worked(value, before, title, () -> "for this point and all before it");
    }

    private static Cell gain(Learning learning, int start, double perAward, double awards) {
        double gain = learning.gain(start, perAward * awards);
        return Cell.of(
                gain,
                () -> List.of(
                        new Step(
                                "Points earned",
                                Numbers.fill("{} full awards × this stat's {}", awards, perAward),
                                perAward * awards),
                        new Step(
                                "Gained",
                                Numbers.fill(
                                        "from {}, each tenth costing {} + the value, up to {}",
                                        start,
                                        learning.tenthCost(),
                                        learning.statCap()),
                                gain)));
    }

    private static String whyStuck(Quality quality, Learning learning, double rate) {
        if (quality.rules().staff() || learning.skillAward() == 0 || rate == 0) {
            return quality.rules().staff()
                    ? "Staff mode earns nothing."
                    : rate == 0 ? "At this intelligence the rate of learning is 0." : "The award is 0.";
        }
        return quality.isImpossible()
                ? "The practice task is impossible. " + new QualityStory(quality).gate(0)
                : learning.meanShare(quality) == 0
                        ? "Every check fails, and failures earn nothing."
                        : "A check needs more stamina than the crafter has.";
    }
}

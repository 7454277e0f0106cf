package levelwright.rulesets.skillcheck.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Practice;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.SkillGain;
import levelwright.rulesets.skillcheck.game.WorkCosts;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.rulesets.skillcheck.parameters.StatNames;
import levelwright.rulesets.skillcheck.parameters.WorkParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** The checks, hours and tools that each point of skill takes. */
public final class SkillPacingView implements View {

    private static final List<Column> COLUMNS = Lists.concat(
            List.of(
                    new Column("checks", "Checks", "for this point", Format.TENTHS),
                    new Column("total_checks", "Checks", "in total", Format.TENTHS),
                    new Column("hours", "Hours", "for this point", Format.HUNDREDTHS),
                    new Column(Pacing.TOTAL_HOURS, "Hours", "in total", Format.HUNDREDTHS),
                    new Column("tools", "Tools", "in total", Format.TENTHS)),
            StatNames.each((id, name) -> new Column(id + "_gain", name, "gained", Format.TENTHS)));

    @Override
    public Heading heading() {
        return Pacing.heading(
                "The average practice needed to reach skill 100 (grandmaster), if the stats do not change. We assumed the points awarded.",
                Optional.of(WorkParameters.LEARNING));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        CheckRules rules = CheckParameters.rules(values);
        SkillGain skillGain = WorkParameters.learning(values);
        WorkCosts work = WorkParameters.work(values, rules);
        List<Integer> stats = CheckParameters.stats(values);
        List<Practice> levels = Practice.allLevels(rules, skillGain, work, stats, values.whole(WorkParameters.OFFSET));
        double rate = skillGain.rate(stats.get(CheckRules.INT));
        return Table.numbered(QualityView.SKILL, 1, Practice.GRANDMASTER, COLUMNS, Shading.NONE, skill -> {
            Practice practice = levels.get(skill - 1);
            if (practice.stuck().isPresent()) {
                return Collections.nCopies(
                        COLUMNS.size(),
                        Cell.empty("never", whyStuck(practice.stuck().get(), skillGain, rate)));
            }
            double points = 10.0 * skillGain.cost(10 * (skill - 1));
            double each = points / practice.checks();
            Cell checks = Cell.worked(
                            points,
                            "Points needed",
                            () -> Numbers.fill("10 tenths × ({} + {})", skillGain.tenthCost(), skill - 1))
                    .then(rate, "Rate of learning", () -> "at intelligence " + stats.get(CheckRules.INT))
                    .then(
                            each,
                            "Points a check",
                            () -> Numbers.fill("{} × the rate, less for failures", skillGain.skillAward()))
                    .then(practice.checks(), "Checks", () -> Numbers.fill("{} ÷ {}", points, each));
            double seconds = practice.hours() * 3600 / practice.checks();
            Cell hours = checks.then(practice.hours(), "Hours", () -> Numbers.fill("at {} s a check", seconds));
            List<Cell> cells = new ArrayList<>(List.of(
                    checks,
                    total(checks, "Total checks", practice.totalChecks()),
                    hours,
                    total(hours, "Total hours", practice.totalHours()),
                    total(checks, "Total tools", practice.tools())));
            for (int stat = 0; stat < stats.size(); stat++) {
                cells.add(gain(skillGain, stats.get(stat), skillGain.statPoints(rules, stat), practice.awards()));
            }
            return cells;
        });
    }

    /** Each row adds up ten steps of practice. */
    @Override
    public long cost(Evaluator evaluator) {
        return 6 * View.super.cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(chart(evaluator), toolsChart(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(4, 3);
    }

    static Chart chart(Evaluator evaluator) {
        Curve skill = Pacing.levelByHours(evaluator.curve("Skill", 0, Pacing.ID, Pacing.TOTAL_HOURS), 0);
        return new Chart(
                "Hours to grandmaster", Chart.Axis.linear("Hours of work"), Chart.Axis.whole("Skill"), List.of(skill));
    }

    static Chart toolsChart(Evaluator evaluator) {
        return new Chart(
                "Tools used up",
                Chart.Axis.whole("Skill"),
                Chart.Axis.linear("Tools"),
                List.of(evaluator.curve("Tools", 0, Pacing.ID, "tools")));
    }

    private static Cell total(Cell before, String title, double value) {
        return before.then(value, title, () -> "for this point and all before it");
    }

    private static Cell gain(SkillGain skillGain, int start, double perAward, double awards) {
        double points = perAward * awards;
        String working = "from {}, each tenth costing {} + the value, up to {}";
        Supplier<String> costs = () -> Numbers.fill(working, start, skillGain.tenthCost(), skillGain.statCap());
        return Cell.worked(
                        points,
                        "Points earned",
                        () -> Numbers.fill("{} full awards × this stat's {}", awards, perAward))
                .then(skillGain.gain(start, points), "Gained", costs);
    }

    private static String whyStuck(Quality quality, SkillGain skillGain, double rate) {
        if (quality.rules().staff()) {
            return "Staff mode earns nothing.";
        }
        if (rate == 0 || skillGain.skillAward() == 0) {
            return rate == 0 ? "At this intelligence the rate of learning is 0." : "The award is 0.";
        }
        if (quality.isImpossible()) {
            return "The practice task is impossible. " + new QualityExplainer(quality).gate(0);
        }
        return skillGain.meanShare(quality) == 0
                ? "Every check fails, and failures earn nothing."
                : "A check needs more stamina than the crafter has.";
    }
}

package levelwright.rulesets.skillcheck.views;

import java.util.List;
import levelwright.chart.Chart;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.skillcheck.game.Attempt;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.rulesets.skillcheck.parameters.FastCheckParameters;
import levelwright.rulesets.skillcheck.parameters.Tenths;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** The pass-or-fail check under each challenge. */
public final class FastCheckView implements View {
    private static final String ID = "fast-check";
    private static final List<Column> COLUMNS = FastCheckParameters.CHALLENGES.stream()
            .map(name -> new Column(name, Names.capitalised(name), "", Format.CHANCE))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID, "Fast check", "The chance of passing a fast check at the task's difficulty. We assumed the odds.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        CheckRules rules = CheckParameters.rules(values);
        int difficulty = Tenths.of(values, CheckParameters.DIFFICULTY);
        return Table.numbered(QualityView.SKILL, 0, QualityView.HIGHEST_SKILL, COLUMNS, Shading.AMOUNT, skill -> {
            Attempt attempt = rules.attempt(10 * skill, difficulty, CheckParameters.stats(values));
            return FastCheckParameters.CHALLENGES.stream()
                    .map(name -> cell(rules, attempt, FastCheckParameters.challenge(values, name)))
                    .toList();
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(ChanceChart.ofColumns("Passing a fast check", "Skill", evaluator, ID, COLUMNS));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(60, 1);
    }

    private static Cell cell(CheckRules rules, Attempt attempt, double challenge) {
        double chance = rules.fastChance(attempt, challenge);
        return Cell.worked(
                chance,
                () -> plainChance(rules, attempt),
                "With the challenge",
                () -> Numbers.fill("× {}, at most 1", challenge));
    }

    private static List<Step> plainChance(CheckRules rules, Attempt attempt) {
        CheckRules.Fast fast = rules.fast();
        double margin = fast.margin(attempt, rules.statsOnly());
        String bonus = "+ {} × the stats' gap {}, which counts only as a bonus";
        String working =
                rules.statsOnly() ? "the stats' gap" : Numbers.fill(bonus, attempt.influence(), attempt.statGap());
        String line = Numbers.fill("{} + {} × {}, kept within 0 and 1", fast.base(), fast.slope(), margin);
        return List.of(
                QualityExplainer.gap(rules, attempt),
                new Step("Margin", working, margin),
                new Step("Plain chance", line, fast.plain(margin)));
    }
}

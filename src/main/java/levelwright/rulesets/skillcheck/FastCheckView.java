package levelwright.rulesets.skillcheck;

import java.util.List;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.skillcheck.game.Attempt;
import levelwright.rulesets.skillcheck.game.Rules;
import org.commonmark.node.Heading;

/** The pass-or-fail check under each challenge. */
final class FastCheckView implements View {
    private static final String ID = "fast-check";
    private static final List<Column> COLUMNS = FastParameters.CHALLENGES.stream()
            .map(name -> new Column(name, Names.capitalised(name), "", Format.CHANCE))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID, "Fast", "The chance of passing a fast check at the task's difficulty. The dice are ours.");
    }

    @Override
    public Table table(Values values) {
        Rules rules = CheckParameters.rules(values);
        int difficulty = Tenths.of(values, CheckParameters.DIFFICULTY);
        return Table.numbered(QualityView.SKILL, 0, QualityView.HIGHEST_SKILL, COLUMNS, Shading.AMOUNT, skill -> {
            Attempt attempt = rules.attempt(10 * skill, difficulty, CheckParameters.stats(values));
            return FastParameters.CHALLENGES.stream()
                    .map(name -> cell(rules, attempt, FastParameters.challenge(values, name)))
                    .toList();
        });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(ChanceChart.ofColumns("Passing a fast check", "Skill", results, ID, COLUMNS));
    }

    @Override
    public Position start(Table table) {
        return new Position(60, 1);
    }

    private static Cell cell(Rules rules, Attempt attempt, double challenge) {
        double chance = rules.fastChance(attempt, challenge);
        return Cell.of(chance, () -> {
            double margin = rules.fast().margin(attempt, rules.statsOnly());
            return List.of(
                    QualityStory.gap(rules, attempt),
                    new Step(
                            "Margin",
                            rules.statsOnly()
                                    ? "the stats' gap"
                                    : Numbers.fill(
                                            "+ {} × the stats' gap {}, which counts only as a bonus",
                                            attempt.influence(),
                                            attempt.statGap()),
                            margin),
                    new Step(
                            "Plain chance",
                            Numbers.fill(
                                    "{} + {} × {}, kept within 0 and 1",
                                    rules.fast().base(),
                                    rules.fast().slope(),
                                    margin),
                            rules.fast().plain(margin)),
                    new Step("With the challenge", Numbers.fill("× {}, at most 1", challenge), chance));
        });
    }
}

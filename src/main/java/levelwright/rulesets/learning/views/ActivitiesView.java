package levelwright.rulesets.learning.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.CharacterSetup;
import levelwright.rulesets.learning.game.ConfiguredActivity;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.parameters.ActivityParameters;
import levelwright.rulesets.learning.parameters.RuleParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** The chances that one action gives in each stat, with the inputs as they are set. */
public final class ActivitiesView implements View {
    private static final Cell NONE = Cell.empty("", "This activity gives no award in this stat.");
    private static final List<Column> COLUMNS = Stream.concat(
                    ChanceExplainer.statColumns("", Format.AS_NEEDED),
                    Stream.of(new Column("type", "Kind of chance", "", Format.TEXT)))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                "activities",
                "Activities",
                "The chances to learn that one action gives. Select a row to see its sliders. Only this view ignores the character's stats.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        CharacterSetup setup = RuleParameters.setup(evaluator.values());
        Stream<Table.Row> rows = setup.configuredActivities().stream().map(configured -> row(setup, configured));
        return new Table(ChanceExplainer.ACTIVITY, COLUMNS, rows.toList(), Shading.AMOUNT);
    }

    /** Each row works out a whole activity. */
    @Override
    public long cost(Evaluator evaluator) {
        return 4 * View.super.cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        CharacterSetup setup = RuleParameters.setup(evaluator.values());
        ConfiguredActivity configured = setup.configuredActivities().get(selected.row());
        List<Stat> trained =
                configured.awards(setup.rules()).stream().map(Award::stat).toList();
        Stat stat = trained.stream()
                .filter(each -> each.index() == selected.column())
                .findFirst()
                .orElse(trained.get(0));
        return List.of(HoursToRaise.chart(setup, configured, stat), AdvancementView.costChart(setup, stat));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, Stat.DEXTERITY.index());
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(cell.row());
    }

    private static Table.Row row(CharacterSetup setup, ConfiguredActivity configured) {
        List<Award> awards = configured.awards(setup.rules());
        String types =
                awards.stream().map(award -> award.type().id()).distinct().collect(joining(" and "));
        List<Cell> cells = new ArrayList<>();
        for (Stat stat : Stat.ALL) {
            List<Award> own =
                    awards.stream().filter(award -> award.stat() == stat).toList();
            cells.add(cell(setup, configured, own));
        }
        Explanation each = () -> awards.stream().map(ChanceExplainer::award).toList();
        cells.add(Cell.stated(types, "Kind of chance", "").after(each));
        return new Table.Row(configured.activity().id(), configured.activity().title(), cells);
    }

    private static Cell cell(CharacterSetup setup, ConfiguredActivity configured, List<Award> awards) {
        if (awards.isEmpty()) {
            return NONE;
        }
        int sum = awards.stream().mapToInt(Award::chances).sum();
        double mean = sum * configured.perMille() / 1000.0;
        Explanation explanation = () -> {
            List<Step> steps = new ArrayList<>(
                    forTheCharacter(setup, configured, awards.get(0).stat(), sum));
            awards.forEach(award -> steps.add(ChanceExplainer.award(award)));
            if (awards.size() > 1) {
                steps.add(new Step("Together", "", sum));
            }
            if (configured.perMille() < 1000) {
                steps.add(
                        new Step("On average", Numbers.fill("it pays {} times in 1,000", configured.perMille()), mean));
            }
            return steps;
        };
        return ChanceExplainer.marked(Cell.of(mean, explanation), awards);
    }

    /** What the other views count instead, where that differs. */
    private static List<Step> forTheCharacter(
            CharacterSetup setup, ConfiguredActivity configured, Stat stat, int asSet) {
        int own = configured.awards(setup.rules(), setup::value).stream()
                .filter(award -> award.stat() == stat)
                .mapToInt(Award::chances)
                .sum();
        return ChanceExplainer.replaced(configured, setup.rules(), setup::value).filter(text -> own != asSet).stream()
                .map(text -> new Step("In the other views", text, Numbers.count(own, "chance", "chances")))
                .toList();
    }
}

package levelwright.rulesets.learning;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.learning.game.Award;
import levelwright.rulesets.learning.game.Career;
import levelwright.rulesets.learning.game.Stat;
import levelwright.rulesets.learning.game.Task;
import org.commonmark.node.Heading;

/** The chances that one action gives in each stat, with the inputs as they are set. */
final class ActivitiesView implements View {
    private static final Cell NONE = Cell.empty("", "This activity gives no award in this stat.");
    private static final List<Column> COLUMNS = Stream.concat(
                    ChanceStory.statColumns("", Format.AS_NEEDED),
                    Stream.of(new Column("type", "Kind of chance", "", Format.TEXT)))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                "activities",
                "Activities",
                "Chances for one action, by its sliders; select a row to get them. Other views use the character's stats.",
                Optional.of(ActivityParameters.GROUP));
    }

    @Override
    public Table table(Values values) {
        Career career = RuleParameters.career(values);
        return new Table(
                ChanceStory.ACTIVITY,
                COLUMNS,
                career.tasks().stream()
                        .map(task -> row(career, task, task.awards(career.rules())))
                        .toList(),
                Shading.AMOUNT);
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        Career career = RuleParameters.career(results.values());
        Task task = career.tasks().get(selected.row());
        List<Stat> trained =
                task.awards(career.rules()).stream().map(Award::stat).toList();
        Stat stat = trained.stream()
                .filter(each -> each.index() == selected.column())
                .findFirst()
                .orElse(trained.get(0));
        return List.of(HoursToRaise.chart(career, task, stat), AdvancementView.costChart(career, stat));
    }

    @Override
    public Position start(Table table) {
        return new Position(0, Stat.DEXTERITY.index());
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        return OptionalInt.of(cell.row());
    }

    private static Table.Row row(Career career, Task task, List<Award> awards) {
        String types =
                awards.stream().map(award -> award.type().id()).distinct().collect(joining(" and "));
        Cell type = Cell.of(
                types,
                () -> Stream.concat(
                                awards.stream().map(ChanceStory::award),
                                Stream.of(new Step("Kind of chance", "", types)))
                        .toList());
        return new Table.Row(
                task.activity().id(),
                task.activity().title(),
                Stream.concat(
                                Stat.ALL.stream()
                                        .map(stat -> cell(
                                                career,
                                                task,
                                                awards.stream()
                                                        .filter(award -> award.stat() == stat)
                                                        .toList())),
                                Stream.of(type))
                        .toList());
    }

    private static Cell cell(Career career, Task task, List<Award> awards) {
        if (awards.isEmpty()) {
            return NONE;
        }
        int sum = awards.stream().mapToInt(Award::chances).sum();
        double mean = sum * task.perMille() / 1000.0;
        return ChanceStory.marked(
                Cell.of(mean, () -> {
                    List<Step> steps = new ArrayList<>(
                            forTheCharacter(career, task, awards.get(0).stat(), sum));
                    awards.forEach(award -> steps.add(ChanceStory.award(award)));
                    if (awards.size() > 1) {
                        steps.add(new Step("Together", "", sum));
                    }
                    if (task.perMille() < 1000) {
                        steps.add(new Step(
                                "On average", Numbers.fill("it pays {} times in 1,000", task.perMille()), mean));
                    }
                    return steps;
                }),
                awards);
    }

    /** What the other views count instead, where that differs. */
    private static List<Step> forTheCharacter(Career career, Task task, Stat stat, int asSet) {
        int own = task.awards(career.rules(), career::value).stream()
                .filter(award -> award.stat() == stat)
                .mapToInt(Award::chances)
                .sum();
        return ChanceStory.replaced(task, career.rules(), career::value).filter(words -> own != asSet).stream()
                .map(words -> new Step("In the other views", words, Numbers.count(own, "chance", "chances")))
                .toList();
    }
}

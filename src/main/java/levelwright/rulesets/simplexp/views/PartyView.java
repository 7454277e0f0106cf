package levelwright.rulesets.simplexp.views;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.AwardRule;
import levelwright.rulesets.simplexp.game.Player;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.game.TableAward;
import levelwright.rulesets.simplexp.game.Victim;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** What each member of the sample party gets for one kill, and why. */
public record PartyView(Function<Evaluator, Chart> levelUpChart) implements View {
    private static final Column MEMBER = new Column("member", "Member", "", Format.TEXT);
    private static final List<Column> COLUMNS = List.of(
            Pacing.LEVEL,
            new Column("table_award", "Table award", "XP", Format.WHOLE),
            new Column("divisor", "Divide by", "", Format.AS_NEEDED),
            new Column("xp", "Paid", "XP", Format.WHOLE),
            new Column("reason", "Reason", "", Format.TEXT));

    @Override
    public Heading heading() {
        return new Heading(
                "party",
                "Party",
                "What each member of the sample party gets for one kill.",
                Optional.of(PlayParameters.SAMPLE));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        AwardRule rule = PlaySource.of(evaluator).rule();
        List<Values> members = values.entries(PlayParameters.MEMBERS);
        List<Player> party = members.stream().map(PlayParameters::player).toList();
        Victim victim = new Victim(
                (float) values.exact(PlayParameters.VICTIM_CR).toDouble(), values.isOn(PlayParameters.VICTIM_SUMMONED));
        List<Table.Row> rows = IntStream.range(0, party.size())
                .mapToObj(index -> new Table.Row(
                        ListParameter.nameOf(members.get(index)),
                        cells(
                                party.get(index),
                                rule.pay(new AwardRule.Recipient(party.get(index), party))
                                        .apply(victim))))
                .toList();
        return new Table(MEMBER, COLUMNS, rows, Shading.NONE);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        List<Values> members = evaluator.values().entries(PlayParameters.MEMBERS);
        int level = members.get(Math.min(selected.row(), members.size() - 1)).whole(PlayParameters.MEMBER_LEVEL);
        return List.of(
                levelUpChart.apply(evaluator),
                AwardsView.rowChart(evaluator, Math.min(level, ServerParameters.levelCap(evaluator.values())) - 1));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, table.column("xp"));
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(cell.row());
    }

    private static List<Cell> cells(Player player, Award award) {
        String reason = AwardCells.reason(award);
        Explanation steps = () -> AwardCells.steps(award);
        Cell unused = Cell.empty("", "Only Simple XP works an award out in these steps.");
        return List.of(
                Cell.given(player.level(), "Level"),
                award instanceof PlayerAward simple ? tableAward(simple) : unused,
                award instanceof PlayerAward simple
                        ? Cell.of(
                                simple.party().divisor(),
                                () -> List.of(AwardExplainer.divisor(simple.script(), simple.party())))
                        : unused,
                AwardCells.cell(award),
                Cell.of(reason, steps.then(Explanation.of("In short", "", reason))));
    }

    private static Cell tableAward(PlayerAward award) {
        Explanation steps = () -> AwardExplainer.awardSteps(award);
        if (award.outcome() == PlayerAward.Outcome.NO_CR) {
            return Cell.empty("none", AwardCells.reason(award));
        }
        Cell cell = award.tableAward().rule() == TableAward.Rule.OVERFLOWED
                ? Cell.empty("overflow", steps, "The script holds no usable award, and pays 1 XP.")
                : Cell.of(award.tableAward().xp(), steps);
        return AwardExplainer.marked(cell, award.tableAward());
    }
}

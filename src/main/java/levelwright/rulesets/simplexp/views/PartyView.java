package levelwright.rulesets.simplexp.views;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.game.AwardRule;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.Party;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.TableAward;
import levelwright.rulesets.simplexp.game.Victim;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** What each member of the sample party gets for one kill, and why. */
public record PartyView(Function<Evaluator, Chart> levelUpChart) implements View {
    private static final Column MEMBER = new Column("member", "Member", "", Format.TEXT);
    private static final List<Column> COLUMNS = List.of(
            AwardsView.LEVEL,
            new Column("table_award", "Table award", "XP", Format.WHOLE),
            new Column("divisor", "Divisor", "", Format.AS_NEEDED),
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
        Script script = ScriptParameters.script(values);
        List<Values> members = values.entries(PlayParameters.MEMBERS);
        Party party =
                Party.of(script, members.stream().map(PlayParameters::player).toList());
        Victim victim = new Victim(
                (float) values.exact(PlayParameters.VICTIM_CR).toDouble(), values.isOn(PlayParameters.VICTIM_SUMMONED));
        Optional<EngineAwardRule> engine = EngineParameters.alsoPaying(values);
        int followers = members.stream()
                .map(PlayParameters::player)
                .filter(player -> player.isPresent(script))
                .mapToInt(player -> player.henchmen() + player.associates())
                .sum();
        List<Table.Row> rows = members.stream()
                .map(member -> new Table.Row(
                        ListParameter.nameOf(member),
                        cells(AwardRule.playerAward(script, party, PlayParameters.player(member), victim)
                                .plus(engine, followers))))
                .toList();
        return new Table(MEMBER, COLUMNS, rows, Shading.NONE);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        List<Values> members = evaluator.values().entries(PlayParameters.MEMBERS);
        int level = members.get(Math.min(selected.row(), members.size() - 1)).whole(PlayParameters.MEMBER_LEVEL);
        return List.of(levelUpChart.apply(evaluator), AwardsView.rowChart(evaluator, level - 1));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, table.column("xp"));
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(cell.row());
    }

    private static List<Cell> cells(PlayerAward playerAward) {
        String reason = AwardExplainer.reason(playerAward);
        Cell xp = AwardExplainer.cell(playerAward);
        return List.of(
                Cell.given(playerAward.player().level(), "Level"),
                tableAward(playerAward),
                Cell.of(
                        playerAward.party().divisor(),
                        () -> List.of(AwardExplainer.divisor(playerAward.script(), playerAward.party()))),
                xp,
                Cell.of(reason, xp.explanation().then(Explanation.of("In short", "", reason))));
    }

    private static Cell tableAward(PlayerAward playerAward) {
        Explanation steps = () -> AwardExplainer.awardSteps(playerAward);
        if (playerAward.outcome() == PlayerAward.Outcome.NO_CR) {
            return Cell.empty("none", AwardExplainer.reason(playerAward));
        }
        Cell cell = playerAward.tableAward().rule() == TableAward.Rule.OVERFLOWED
                ? Cell.empty("overflow", steps, "The script holds no usable award, and pays 1 XP.")
                : Cell.of(playerAward.tableAward().xp(), steps);
        return AwardExplainer.marked(cell, playerAward.tableAward());
    }
}

package levelwright.rulesets.simplexp.views;

import java.util.List;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** What grouping does to each player's award. */
public final class PartySizeView implements View {
    private static final String ID = "party-size";
    private static final Column PLAYERS = new Column("players", "Players", "", Format.WHOLE);
    private static final List<Column> COLUMNS = List.of(
            new Column("xp_each", "Each player", "XP per kill", Format.WHOLE),
            new Column("share_of_solo", "Each player", "against playing alone", Format.RATIO),
            new Column("xp_total", "Whole party", "XP per kill", Format.WHOLE));

    @Override
    public Heading heading() {
        return new Heading(ID, "Party size", "What an even fight pays as more players join.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        PlayAssumptions play = PlaySource.of(evaluator);
        int level = ServerParameters.level(PlayParameters.FOCUS_LEVEL, values);
        int solo = play.withPlayers(1).pay(level, level).xp();
        return Table.numbered(PLAYERS, 1, 8, COLUMNS, Shading.NONE, players -> {
            Award award = play.withPlayers(players).pay(level, level);
            Cell each = AwardCells.cell(award);
            return List.of(
                    each,
                    RatioCells.of(
                            award.xp(),
                            solo,
                            () -> AwardCells.steps(award),
                            "Against playing alone",
                            "A player alone gets nothing, so there is nothing to compare with."),
                    total(players, award, each));
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Chart.Axis players = Chart.Axis.whole("Players");
        return List.of(
                new Chart(
                        "An even fight at level "
                                + ServerParameters.level(PlayParameters.FOCUS_LEVEL, evaluator.values()),
                        players,
                        Chart.Axis.linear("XP per kill"),
                        List.of(
                                evaluator.curve("Each player", 0, ID, "xp_each"),
                                evaluator.curve("Whole party", 1, ID, "xp_total"))),
                new Chart(
                        "Against playing alone",
                        players,
                        Chart.Axis.linear("× the solo award"),
                        List.of(evaluator.curve("Each player", 0, ID, "share_of_solo"))));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(3, 0);
    }

    /** Only the shown player has uneven classes, so the others are paid without the multiclass penalty. */
    private static Cell total(int players, Award award, Cell each) {
        if (each.number().isEmpty()) {
            return each;
        }
        double others = award instanceof PlayerAward simple
                ? (double) simple.rounded() + simple.xp() - simple.scriptXp()
                : award.xp();
        double total = award.xp() + (players - 1.0) * others;
        return Cell.worked(
                total,
                each.explanation(),
                "The whole party",
                () -> award.xp() == others
                        ? Numbers.fill("{} × {}", players, award.xp())
                        : Numbers.fill(
                                "{} + {} × {} for players with no uneven class", award.xp(), players - 1, others));
    }
}

package levelwright.rulesets.simplexp;

import java.util.List;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.simplexp.game.Payment;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.UsualPlay;
import org.commonmark.node.Heading;

/** What grouping does to each player's award. */
final class PartySizeView implements View {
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
    public Table table(Values values) {
        Script script = ScriptParameters.script(values);
        UsualPlay play = PlayParameters.play(values);
        int level = values.whole(PlayParameters.FOCUS_LEVEL);
        int solo = play.withPlayers(1).pay(script, level, level).xp();
        return Table.numbered(PLAYERS, 1, 8, COLUMNS, Shading.NONE, players -> {
            Payment payment = play.withPlayers(players).pay(script, level, level);
            Cell each = PaymentStory.cell(payment);
            return List.of(
                    each,
                    Ratios.of(
                            payment.xp(),
                            solo,
                            each.explanation(),
                            "Against playing alone",
                            "A player alone gets nothing, so there is nothing to compare with."),
                    total(players, payment, each));
        });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        Chart.Axis players = Chart.Axis.whole("Players");
        return List.of(
                new Chart(
                        "An even fight at level " + results.values().whole(PlayParameters.FOCUS_LEVEL),
                        players,
                        Chart.Axis.linear("XP per kill"),
                        List.of(
                                Curve.ofColumn("Each player", 0, results.table(ID), ID, "xp_each"),
                                Curve.ofColumn("Whole party", 1, results.table(ID), ID, "xp_total"))),
                new Chart(
                        "Against playing alone",
                        players,
                        Chart.Axis.linear("× the solo award"),
                        List.of(Curve.ofColumn("Each player", 0, results.table(ID), ID, "share_of_solo"))));
    }

    @Override
    public Position start(Table table) {
        return new Position(3, 0);
    }

    /** Only the shown player has uneven classes, so the others are paid without the multiclass penalty. */
    private static Cell total(int players, Payment payment, Cell each) {
        double others = (double) payment.rounded() + payment.xp() - payment.scriptXp();
        double total = payment.xp() + (players - 1.0) * others;
        return Cell.worked(
                total,
                each.explanation(),
                "The whole party",
                () -> payment.xp() == others
                        ? Numbers.fill("{} × {}", players, payment.xp())
                        : Numbers.fill(
                                "{} + {} × {} for players with no uneven class", payment.xp(), players - 1, others));
    }
}

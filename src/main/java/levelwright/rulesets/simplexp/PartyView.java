package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.ListParameter;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.simplexp.game.Engine;
import levelwright.rulesets.simplexp.game.Party;
import levelwright.rulesets.simplexp.game.Payment;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.TableAward;
import levelwright.rulesets.simplexp.game.Victim;

/** What each member of the sample party gets for one kill, and why. */
final class PartyView implements View {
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
    public Table table(Values values) {
        Script script = ScriptParameters.script(values);
        List<Values> members = values.entries(PlayParameters.MEMBERS);
        Party party =
                Party.of(script, members.stream().map(PlayParameters::player).toList());
        Victim victim = new Victim(
                (float) values.exact(PlayParameters.VICTIM_CR).toDouble(), values.isOn(PlayParameters.VICTIM_SUMMONED));
        Optional<Engine> engine = EngineParameters.alsoPaying(values);
        int followers = members.stream()
                .map(PlayParameters::player)
                .filter(player -> player.isPresent(script))
                .mapToInt(player -> player.henchmen() + player.associates())
                .sum();
        List<Table.Row> rows = members.stream()
                .map(member -> new Table.Row(
                        ListParameter.nameOf(member),
                        cells(Payment.of(script, party, PlayParameters.player(member), victim)
                                .plus(engine, followers))))
                .toList();
        return new Table(MEMBER, COLUMNS, rows, Shading.NONE);
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        List<Values> members = results.values().entries(PlayParameters.MEMBERS);
        int level = members.get(Math.min(selected.row(), members.size() - 1)).whole(PlayParameters.MEMBER_LEVEL);
        return List.of(PacingView.levelUpChart(results), AwardsView.rowChart(results, level - 1));
    }

    @Override
    public Position start(Table table) {
        return new Position(0, table.column("xp"));
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        return OptionalInt.of(cell.row());
    }

    private static List<Cell> cells(Payment payment) {
        String reason = PaymentStory.reason(payment);
        Cell xp = PaymentStory.cell(payment);
        return List.of(
                Cell.given(payment.player().level(), "Level"),
                tableAward(payment),
                Cell.of(
                        payment.party().divisor(),
                        () -> List.of(PaymentStory.divisor(payment.script(), payment.party()))),
                xp,
                Cell.of(reason, xp.explanation().then(Explanation.of("In short", "", reason))));
    }

    private static Cell tableAward(Payment payment) {
        Explanation steps = () -> PaymentStory.awardSteps(payment);
        if (payment.outcome() == Payment.Outcome.NO_CR) {
            return Cell.empty("none", PaymentStory.reason(payment));
        }
        Cell cell = payment.award().rule() == TableAward.Rule.OVERFLOWED
                ? Cell.empty("overflow", steps, "The script holds no usable award, and pays 1 XP.")
                : Cell.of(payment.award().xp(), steps);
        return PaymentStory.marked(cell, payment.award());
    }
}

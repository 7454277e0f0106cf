package levelwright.rulesets.simplexp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Headline;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.simplexp.game.Carry;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Payment;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.UsualPlay;
import org.commonmark.node.Heading;

/** How much faster a low character levels beside a high one. */
final class PowerLevellingView implements View {
    static final String ID = "power-levelling";

    private static final int FIRST_CARRIER = 2;
    private static final Cell NOT_HIGHER = Cell.empty("", "Only a higher character can carry this one.");
    private static final List<Column> COLUMNS = IntStream.rangeClosed(FIRST_CARRIER, Levels.HIGHEST)
            .mapToObj(level -> new Column("carrier " + level, "Carrier", "level " + level, Format.RATIO))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(ID, "Power-levelling", "A carried player's best XP per kill, against their usual award.");
    }

    @Override
    public Table table(Values values) {
        Script script = ScriptParameters.script(values);
        UsualPlay play = PlayParameters.play(values);
        return Table.numbered(AwardsView.LEVEL, 1, Levels.HIGHEST - 1, COLUMNS, Shading.RATIO, level -> {
            Payment usual = play.pay(script, level, play.foeCr(level));
            return Stream.concat(
                            Collections.nCopies(level - 1, NOT_HIGHER).stream(),
                            Carry.of(script, play, level).stream().map(carry -> cell(carry, usual)))
                    .toList();
        });
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {

        return List.of(new Chart(
                        "Carrying a character of level " + (selected.row() + 1),
                        Chart.Axis.whole("Carrier's level"),
                        Chart.Axis.linear("× the usual award"),
                        List.of(Curve.ofRow(
                                "Best XP per kill",
                                0,
                                results.table(ID),
                                ID,
                                selected.row(),
                                column -> column + FIRST_CARRIER)))
                .withLine("Usual award", FIRST_CARRIER, Levels.HIGHEST, 1));
    }

    @Override
    public Position start(Table table) {
        return table.largest().orElse(new Position(0, 0));
    }

    static Headline worstCarry(Results results) {
        Table table = results.table(ID);
        Optional<Position> worst = table.largest();
        String detail = worst.map(at -> "level " + (at.row() + 1) + " beside " + (at.column() + FIRST_CARRIER))
                .orElse("");
        return Headline.of(
                        "Worst carry",
                        results,
                        table.reference(ID, worst.orElse(new Position(0, 0))),
                        Format.RATIO,
                        detail)
                .over(ID + "[*,*]");
    }

    private static Cell cell(Carry carry, Payment usual) {
        Payment best = carry.best();
        Explanation steps = () -> {
            List<Step> all = new ArrayList<>();
            if (best.isPaid()) {
                all.add(new Step(
                        "Best creature",
                        Numbers.fill(
                                "of CR 1 to {}, which a level {} carrier can take on",
                                carry.highestCr(),
                                carry.carrier()),
                        RatingColumns.name(best.victim().cr())));
            }
            all.addAll(PaymentStory.steps(best));
            all.add(new Step(
                    "Usual award",
                    "the usual party against "
                            + RatingColumns.name(usual.victim().cr()),
                    usual.xp()));
            return all;
        };
        return Ratios.of(
                best.xp(),
                usual.xp(),
                steps,
                "Against the usual award",
                "The usual foe pays nothing, so there is nothing to compare with.");
    }
}

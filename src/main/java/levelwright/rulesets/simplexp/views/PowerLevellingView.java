package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.core.Parallel;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.PlayerAward;
import levelwright.rulesets.simplexp.game.PowerLevelling;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** How much faster a low character levels beside a high one. */
public record PowerLevellingView(PaceSource pace) implements View {
    public static final String ID = "power-levelling";

    private static final int CARRIERS_IN_A_BAND = 5;
    private static final int FIRST_CARRIER = 2;
    private static final Cell NOT_HIGHER = Cell.empty("", "Only a higher character can carry this one.");
    private static final List<Column> COLUMNS = IntStream.rangeClosed(FIRST_CARRIER, Levels.HIGHEST_CAP)
            .mapToObj(level -> new Column("carrier " + level, "Carrier", "level " + level, Format.RATIO))
            .toList();

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Power-levelling",
                "How many times their usual XP a player can earn from one kill, when a higher level does the fighting.");
    }

    @Override
    public Table table(Evaluator evaluator) {

        PlayAssumptions play = PlaySource.of(evaluator);
        IntUnaryOperator toughest = pace.toughestFoe(evaluator);
        if (play.rule().prepares()) {
            prepare(play, toughest, evaluator.monitor().executor());
        }
        return Table.numbered(
                Pacing.LEVEL, 1, play.levelCap() - 1, COLUMNS.subList(0, play.levelCap() - 1), Shading.RATIO, level -> {
                    PaceSource.OwnAward usual = pace.ownAward(evaluator, level);
                    return Stream.concat(
                                    Collections.nCopies(level - 1, NOT_HIGHER).stream(),
                                    PowerLevelling.of(play, level, toughest).stream()
                                            .map(carry -> cell(carry, usual)))
                            .toList();
                });
    }

    /** An award formula is computed for some 25,000 kills. The carriers go in bands, the highest first, which share the cores. */
    private static void prepare(PlayAssumptions play, IntUnaryOperator toughest, Executor executor) {
        Parallel.map(executor, (play.levelCap() + CARRIERS_IN_A_BAND - 1) / CARRIERS_IN_A_BAND, band -> {
            int highest = play.levelCap() - band * CARRIERS_IN_A_BAND;
            int lowest = Math.max(FIRST_CARRIER, highest - CARRIERS_IN_A_BAND + 1);
            PowerLevelling.prepare(play, IntStream.rangeClosed(lowest, highest).toArray(), toughest);
            return band;
        });
    }

    @Override
    public long cost(Evaluator evaluator) {
        return View.super.cost(evaluator) + evaluator.view(Pacing.ID).cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {

        return List.of(new Chart(
                        "Carrying a character of level " + (selected.row() + 1),
                        Chart.Axis.whole("Carrier's level"),
                        Chart.Axis.linear("× the usual award"),
                        List.of(Curve.ofRow(
                                "Best XP per kill",
                                0,
                                evaluator.table(ID),
                                ID,
                                selected.row(),
                                column -> column + FIRST_CARRIER)))
                .withLine("Usual award", FIRST_CARRIER, ServerParameters.levelCap(evaluator.values()), 1));
    }

    @Override
    public Position initialSelection(Table table) {
        return table.largest().orElse(new Position(0, 0));
    }

    public static Headline worstCarry(Evaluator evaluator) {
        Table table = evaluator.table(ID);
        Optional<Position> worst = table.largest();
        String detail = worst.map(at -> "level " + (at.row() + 1) + " beside " + (at.column() + FIRST_CARRIER))
                .orElse("");
        return Headline.of(
                        "Worst carry",
                        evaluator,
                        table.reference(ID, worst.orElse(new Position(0, 0))),
                        Format.RATIO,
                        detail)
                .withCells(ID + "[*,*]")
                .withMeaning("XP boost from a stronger friend.");
    }

    private static Cell cell(PowerLevelling carry, PaceSource.OwnAward usual) {
        Award best = carry.best();
        Explanation steps = () -> {
            List<Step> all = new ArrayList<>();
            if (!(best instanceof PlayerAward simple) || simple.isPaid()) {
                all.add(new Step(
                        "Best creature",
                        Numbers.fill(
                                "of CR 1 to {}, which a level {} carrier can take on",
                                carry.highestCr(),
                                carry.carrier()),
                        RatingColumns.name(best.cr())));
            }
            all.addAll(AwardCells.steps(best));
            all.add(new Step("Usual award", usual.source().get(), usual.xp()));
            return all;
        };
        return RatioCells.of(
                best.xp(),
                usual.xp(),
                steps,
                "Against the usual award",
                "Their own kills pay nothing, so there is nothing to compare with.");
    }
}

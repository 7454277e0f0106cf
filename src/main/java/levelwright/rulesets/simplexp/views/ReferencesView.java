package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Even fights under the server's rule, the Dungeon Master's Guide and the game's own table. */
public final class ReferencesView implements View {
    public static final String ID = "references";
    private static final List<String> IDS = List.of("simple_xp", "dmg", "bioware");

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Even fights",
                "One character's award for an even fight: in your party, in a party of four in D&D 3.5, and alone by Bioware's table.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        PlayAssumptions play = PlaySource.of(evaluator);
        EngineAwardRule engine = EngineParameters.engine(values);
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < IDS.size(); i++) {
            columns.add(new Column(
                    IDS.get(i), names(evaluator).get(i), "XP per fight", i == 2 ? Format.TENTHS : Format.WHOLE));
            columns.add(new Column(IDS.get(i) + "_fights", names(evaluator).get(i), "fights per level", Format.TENTHS));
        }
        return Table.numbered(Pacing.LEVEL, 1, play.levelCap(), columns, Shading.NONE, level -> {
            Cell ours = AwardCells.cell(play.pay(level, level));
            Cell dmg = dmg(level);
            Cell bioware = engine.evenFight(level).stream()
                    .mapToObj(xp -> Cell.worked(
                            xp,
                            "Bioware's award",
                            () -> "from " + (engine.table().isEmpty() ? "the game's own table" : "your xptable.2da")
                                    + ", at an engine XP scale of 10"))
                    .findFirst()
                    .orElse(Cell.empty(
                            "",
                            engine.table().isEmpty()
                                    ? "The game's own table ends at level 40."
                                    : "Your xptable.2da has no row for this level."));
            boolean extended = level > DmgAward.LAST_PRINTED;
            return List.of(
                    ours,
                    fights(play.levels().span(level), ours),
                    dmg.markedIf(extended, DmgExplainer.EXTENSION),
                    fights(Levels.span(level), dmg).markedIf(extended, DmgExplainer.EXTENSION),
                    bioware,
                    biowareFights(level, engine.thresholds(), bioware));
        });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(
                chart(evaluator, "Even fights per level", "Fights", "_fights"),
                chart(evaluator, "Award for an even fight", "XP per character", ""));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.min(9, table.rows().size() - 1), 1);
    }

    private static Chart chart(Evaluator evaluator, String title, String unit, String suffix) {
        return new Chart(
                title,
                Chart.Axis.whole("Level"),
                Chart.Axis.linear(unit),
                IntStream.range(0, IDS.size())
                        .mapToObj(i -> evaluator.curve(names(evaluator).get(i), i, ID, IDS.get(i) + suffix))
                        .map(curve -> curve.colour() == 0 ? curve : curve.asReference())
                        .toList());
    }

    private static List<String> names(Evaluator evaluator) {
        return List.of(PlaySource.of(evaluator).rule().title(), DmgAward.NAME, "Bioware");
    }

    private static Cell dmg(int level) {
        double share = DmgAward.evenFightShare(level);
        Explanation party = () -> DmgExplainer.steps(DmgAward.of(level, Rational.of(level)));
        return Cell.worked(
                share,
                party,
                "One of a party of four",
                () -> Numbers.fill("{} ÷ {}", share * DmgAward.PARTY, DmgAward.PARTY));
    }

    private static Cell biowareFights(int level, Thresholds levels, Cell award) {
        if (award.number().isEmpty() || levels.equals(Thresholds.STOCK)) {
            return fights(Levels.span(level), award);
        }
        return level < levels.highest()
                ? fights(levels.xpFor(level + 1) - levels.xpFor(level), award)
                : Cell.empty("", "Your exptable.2da has no next level.");
    }

    private static Cell fights(double span, Cell award) {
        if (award.number().isEmpty()) {
            return award;
        }
        double xp = award.number().orElseThrow();
        if (xp == 0) {
            return Cell.empty(
                    "never", award.explanation(), "An even fight pays nothing, so no number of them gains a level.");
        }
        double fights = span / xp;
        return Cell.worked(
                fights, award.explanation(), "Fights to the next level", () -> Numbers.fill("{} XP ÷ {}", span, xp));
    }
}

package levelwright.rulesets.simplexp.pace;

import java.util.List;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.rulesets.simplexp.parameters.RosterParameters;

/** Draws the characters whose hours are known behind a level-up curve. */
public final class RosterPoints {
    /** More would hide the curve, and slow every slider. */
    private static final int MOST_DRAWN = 300;

    private RosterPoints() {}

    public static Chart behind(Chart levelUpChart, Evaluator evaluator) {
        List<Values> known = evaluator.values().entries(RosterParameters.ROSTER).stream()
                .filter(RosterParameters::hasHours)
                .toList();
        if (known.isEmpty()) {
            return levelUpChart;
        }
        Thresholds levels = PlaySource.of(evaluator).levels();
        int every = (known.size() + MOST_DRAWN - 1) / MOST_DRAWN;
        List<Curve.Point> points = IntStream.iterate(0, index -> index < known.size(), index -> index + every)
                .mapToObj(known::get)
                .map(character -> new Curve.Point(
                        character.exact(RosterParameters.HOURS).toDouble(),
                        progress(levels, character.whole(RosterParameters.XP))))
                .toList();
        return levelUpChart.plus(List.of(new Curve(
                every == 1 ? "Your players" : "Your players, 1 in " + every,
                Curve.Role.DOTS,
                ListParameter.COLOUR.options().size() - 1,
                false,
                points)));
    }

    /** The level, with the part of the way to the next. */
    private static double progress(Thresholds levels, double xp) {
        int level = levels.reachedWith(xp);
        return level == levels.highest() ? level : level + Math.max(0, xp - levels.xpFor(level)) / levels.span(level);
    }
}

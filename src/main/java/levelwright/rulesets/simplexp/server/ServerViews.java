package levelwright.rulesets.simplexp.server;

import java.util.List;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.core.Lists;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.Goal;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.RosterParameters;
import levelwright.table.Format;

/** The views of a real server, with the headline and the solve that go with them, for any ruleset that has a pace. */
public final class ServerViews {
    public static final List<String> OF_THE_MODULE =
            List.of(AreaXpView.ID, HuntingView.ID, AreasView.ID, CreaturesView.ID);
    public static final List<String> OF_THE_PLAYERS = List.of(RosterView.ID, RosterFitView.ID);

    private ServerViews() {}

    public static List<View> of(PaceSource pace, Function<Evaluator, Chart> levelUpChart) {
        return List.of(
                new HuntingView(pace, levelUpChart),
                new AreaXpView(pace, levelUpChart),
                new AreasView(pace),
                new CreaturesView(),
                new RosterView(pace, levelUpChart),
                new RosterFitView(pace, levelUpChart));
    }

    /** A ruleset's own headlines, and then the server's. Hours that do not follow an imported module say so. */
    public static List<Headline> headlines(List<Headline> own, Evaluator evaluator) {
        boolean ignoresModule = AreaParameters.ignoresModule(evaluator.values());
        return Lists.concat(
                own.stream()
                        .map(headline -> ignoresModule && headline.format() == Format.HOURS
                                ? headline.withRemark("not in your module")
                                : headline)
                        .toList(),
                evaluator.has(RosterFitView.ID) ? List.of(RosterFitView.headline(evaluator)) : List.of());
    }

    public static List<Goal> goals(Values values) {
        return RosterParameters.anyHours(values) ? List.of(RosterFitView.GOAL) : List.of();
    }
}

package levelwright.rulesets.learning;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.model.Advice;
import levelwright.model.DeclaredRuleset;
import levelwright.model.Headline;
import levelwright.model.Notice;
import levelwright.model.Parameter;
import levelwright.model.Results;
import levelwright.model.Scalar;
import levelwright.model.View;

/** The ruleset {@code learn-by-doing}. */
public final class LearnByDoing extends DeclaredRuleset {
    public LearnByDoing() {
        super(
                "learn-by-doing",
                "Learning by doing",
                "How fast a character of Jagged Alliance 2 improves at what it does, and what can be farmed.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Parameter.join(List.of(ActivityParameters.LIST), RuleParameters.ALL, FocusParameters.ALL);
    }

    @Override
    protected List<View> declareViews() {
        return List.of(
                new YieldView(),
                new ActivitiesView(),
                new AdvancementView(),
                new RoutineView(),
                new SimulatedGrowthView(),
                new SimulatedPacingView());
    }

    @Override
    public List<Headline> headlines(Results results) {
        return Stream.concat(BestLoop.headlines(results).stream(), Stream.of(RoutineView.headline(results)))
                .toList();
    }

    @Override
    public List<Advice> advice(Results results) {
        return BestLoop.farmable(results).stream().toList();
    }

    @Override
    public Set<String> unlocked() {
        return Set.of("level-subpoints", "training-rate-divisor");
    }

    @Override
    public List<String> shippedPresets() {
        return Stream.of("1.13", "vanilla-limits", "bugs-fixed", "sniper", "medic", "bomb-farmer")
                .map(name -> id() + "-" + name)
                .toList();
    }

    @Override
    public List<Notice> notices(Results results, List<View> views) {
        Simulation.Plan plan = Simulation.STUDY.job(results.values());
        return Stream.concat(
                        RoutineView.trouble(plan.career()).stream(),
                        plan.tooLarge().stream().map(why -> "Nothing is simulated. " + why))
                .map(text -> new Notice(text, RoutineView.HOURS))
                .toList();
    }

    /** The settings that describe one character. */
    public static List<Scalar> character() {
        return RuleParameters.character();
    }
}

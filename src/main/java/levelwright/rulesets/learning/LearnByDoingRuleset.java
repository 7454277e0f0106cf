package levelwright.rulesets.learning;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.ruleset.DeclaredRuleset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;
import levelwright.rulesets.learning.parameters.ActivityParameters;
import levelwright.rulesets.learning.parameters.DisplayParameters;
import levelwright.rulesets.learning.parameters.RuleParameters;
import levelwright.rulesets.learning.views.ActivitiesView;
import levelwright.rulesets.learning.views.AdvancementView;
import levelwright.rulesets.learning.views.RoutineView;
import levelwright.rulesets.learning.views.SimulatedGrowthView;
import levelwright.rulesets.learning.views.SimulatedPacingView;
import levelwright.rulesets.learning.views.Simulation;
import levelwright.rulesets.learning.views.YieldView;

/** The ruleset {@code learn-by-doing}. */
public final class LearnByDoingRuleset extends DeclaredRuleset {
    public LearnByDoingRuleset() {
        super(
                "learn-by-doing",
                "Learning by doing",
                "How fast a character of Jagged Alliance 2 improves at what it does, and what can be farmed.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Lists.concat(List.of(ActivityParameters.LIST), RuleParameters.ALL, DisplayParameters.ALL);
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
    public List<Headline> headlines(Evaluator evaluator) {
        return Lists.concat(FarmingAdvisor.headlines(evaluator), List.of(RoutineView.headline(evaluator)));
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        return FarmingAdvisor.farmable(evaluator);
    }

    @Override
    public List<String> starred() {
        return List.of("wisdom", "level-subpoints", "training-rate-divisor");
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
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        Simulation.Plan plan = Simulation.INSTANCE.job(evaluator.values());
        return Stream.concat(
                        RoutineView.problem(plan.setup()).stream(),
                        plan.tooLarge().stream().map(why -> "Nothing is simulated. " + why))
                .map(text -> Diagnostic.notice(text, RoutineView.HOURS))
                .toList();
    }

    /** The settings that describe one character. */
    public static List<Scalar> character() {
        return RuleParameters.character();
    }
}

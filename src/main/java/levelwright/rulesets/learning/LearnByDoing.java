package levelwright.rulesets.learning;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.model.Advice;
import levelwright.model.Format;
import levelwright.model.Headline;
import levelwright.model.Notice;
import levelwright.model.Parameter;
import levelwright.model.Results;
import levelwright.model.Ruleset;
import levelwright.model.Scalar;
import levelwright.model.Values;
import levelwright.model.View;

/** The ruleset {@code learn-by-doing}. */
public final class LearnByDoing implements Ruleset {
    @Override
    public String id() {
        return "learn-by-doing";
    }

    @Override
    public String title() {
        return "Learning by doing";
    }

    @Override
    public String summary() {
        return "How fast a character of Jagged Alliance 2 improves at what it does, and what can be farmed.";
    }

    @Override
    public List<Parameter> parameters() {
        return Declared.PARAMETERS;
    }

    @Override
    public List<View> views(Values values) {
        return Declared.VIEWS;
    }

    @Override
    public List<Headline> headlines(Results results) {
        return Stream.concat(
                        YieldView.headlines(results).stream(),
                        Stream.of(Headline.of("The routine", results, RoutineView.HOURS, Format.HOURS, "a day")))
                .toList();
    }

    @Override
    public List<Advice> advice(Results results) {
        return YieldView.farmable(results).stream().toList();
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

    /** Built on first use, so that listing the rulesets costs nothing. */
    private static final class Declared {
        static final List<Parameter> PARAMETERS = Stream.of(
                        List.<Parameter>of(ActivityParameters.LIST), RuleParameters.ALL, FocusParameters.ALL)
                .flatMap(List::stream)
                .toList();
        static final List<View> VIEWS = List.of(
                new YieldView(),
                new ActivitiesView(),
                new AdvancementView(),
                new RoutineView(),
                new SimulatedGrowthView(),
                new SimulatedPacingView());
    }
}

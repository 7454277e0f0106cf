package levelwright.rulesets.xpandclasses;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.DeclaredRuleset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.SettingGuide;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.BuiltOn;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.rulesets.classes.EvenClassesGoals;
import levelwright.rulesets.classes.parameters.ClassGuide;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.classes.parameters.DisplayParameters;
import levelwright.rulesets.classes.parameters.WorldParameters;
import levelwright.rulesets.classes.views.AttributesView;
import levelwright.rulesets.classes.views.BuildsView;
import levelwright.rulesets.classes.views.ClassGapView;
import levelwright.rulesets.classes.views.ClassRanking;
import levelwright.rulesets.classes.views.ClassWorld;
import levelwright.rulesets.classes.views.CombatView;
import levelwright.rulesets.classes.views.GrowthView;
import levelwright.rulesets.classes.views.PacingByClass;
import levelwright.rulesets.simplexp.SimpleXpAdvisor;
import levelwright.rulesets.simplexp.SimpleXpGoals;
import levelwright.rulesets.simplexp.SimpleXpNotes;
import levelwright.rulesets.simplexp.SimpleXpNotices;
import levelwright.rulesets.simplexp.SimpleXpRuleset;
import levelwright.rulesets.simplexp.pace.PaceGoal;
import levelwright.rulesets.simplexp.parameters.ScriptGuide;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.server.ServerViews;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.simplexp.views.CampaignView;
import levelwright.rulesets.simplexp.views.DmgAwardsView;
import levelwright.rulesets.simplexp.views.EngineAwardsView;
import levelwright.rulesets.simplexp.views.EquivalenceView;
import levelwright.rulesets.simplexp.views.PartySizeView;
import levelwright.rulesets.simplexp.views.PartyView;
import levelwright.rulesets.simplexp.views.PowerLevellingView;
import levelwright.rulesets.simplexp.views.ReferencesView;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.parameters.HuntingParameters;
import levelwright.rulesets.xpandclasses.views.ClassAwardsView;
import levelwright.rulesets.xpandclasses.views.HuntExplainer;
import levelwright.rulesets.xpandclasses.views.HuntingPacingView;
import levelwright.rulesets.xpandclasses.views.ProgressSource;
import levelwright.rulesets.xpandclasses.views.XpPerHourView;

/** The ruleset {@code xp-and-classes}. */
public final class XpAndClassesRuleset extends DeclaredRuleset {
    private static final int MAX_NAMED = 3;

    private final ProgressSource progress = new ProgressSource();
    private final ClassWorld world = new ClassWorld(HuntingParameters::world, ServerParameters::levelCap);

    public XpAndClassesRuleset() {
        super(
                "xp-and-classes",
                "XP and classes",
                "Simple XP says what a kill pays, and the class multipliers say how hard a kill each class can manage. Joining the two is our own model.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return HuntingParameters.ALL;
    }

    @Override
    protected List<View> declareViews() {

        HuntingPacingView pacing = new HuntingPacingView(progress);
        Function<Evaluator, Chart> levelUpChart = pacing::levelUpChart;
        List<View> own = List.of(
                new ClassAwardsView(progress),
                pacing,
                new XpPerHourView(progress),
                new ClassGapView(pacing),
                new CombatView(world),
                new GrowthView(world),
                new AttributesView(),
                new BuildsView(world),
                new PartySizeView(),
                new PartyView(levelUpChart),
                new PowerLevellingView(progress),
                new ReferencesView(),
                new DmgAwardsView(levelUpChart),
                new EquivalenceView(),
                new EngineAwardsView(false, levelUpChart),
                new EngineAwardsView(true, levelUpChart),
                new CampaignView());
        return Lists.concat(own, ServerViews.of(progress, levelUpChart));
    }

    @Override
    protected List<Capability> declareCapabilities() {
        GoalProvider pace = new PaceGoal(
                ClassGapView.ID,
                ClassGapView.AVERAGE_HOURS,
                " for the average class",
                (before, after) ->
                        List.of("No class's numbers change. " + ClassGapView.worstGapChange(before, after, 2)));
        GoalProvider even = new EvenClassesGoals(
                HuntingParameters.CLASSES, world, List.of(AwardsView.ID, Pacing.ID, ClassGapView.ID));
        GoalProvider goals =
                values -> Lists.concat(pace.goals(values), even.goals(values), SimpleXpGoals.withoutPacing(values));
        return SimpleXpRuleset.capabilitiesWith(
                Map.of(
                        "Pacing",
                        List.of(Pacing.ID, "xp-per-hour", ClassGapView.ID),
                        "Classes",
                        List.of("combat", "growth", "attributes", "builds"),
                        "More",
                        List.of(
                                "party-size",
                                "party",
                                PowerLevellingView.ID,
                                "campaign",
                                ReferencesView.ID,
                                "dmg-awards",
                                "equivalence",
                                EngineAwardsView.ID,
                                EngineAwardsView.DIFFERENCE_ID)),
                new BuiltOn(List.of("simple-xp", "classes"), XpAndClassesRuleset::exportWarnings),
                goals,
                (SettingGuide) XpAndClassesRuleset::meaningOfXpGain,
                new ClassGuide(
                        world.reader(),
                        world.levelCap(),
                        Set.of(HuntingParameters.XP_GAIN.id(), "damage-per-str", "vitality-per-con", "mana-per-int")),
                SimpleXpNotes.rules(HuntingParameters.XP_GAIN.id(), ClassParameters.XP_MULTIPLIER.id()));
    }

    @Override
    public void check(Values values) {
        ClassParameters.check(values);
        WorldParameters.check(values);
        DisplayParameters.check(values);
        ServerParameters.check(values);
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        return ServerViews.headlines(
                Lists.concat(ClassGapView.headlines(evaluator), List.of(PowerLevellingView.worstCarry(evaluator))),
                evaluator);
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("xp-and-classes-default", "xp-and-classes-even");
    }

    @Override
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        return Lists.concat(stuckClasses(evaluator), SimpleXpNotices.aboutTheScript(evaluator, views));
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        return Lists.concat(SimpleXpAdvisor.aboutAwards(evaluator, progress), ClassRanking.dominance(evaluator));
    }

    @Override
    public Set<String> unlocked() {
        return Set.of("classes." + HuntingParameters.XP_GAIN.id());
    }

    @Override
    public List<String> starred() {
        return ScriptGuide.MAIN;
    }

    private static String meaningOfXpGain(Address address, Values values) {
        if (!(address instanceof Address.Field field) || !field.parameter().equals(HuntingParameters.XP_GAIN)) {
            return "";
        }
        return ListParameter.nameOf(values.entries(field.list()).get(field.index())) + " gets "
                + ClassGuide.percent(field, values) + " of each award.";
    }

    /** One notice: why the first class that gets stuck does, and how many more do. */
    private List<Diagnostic> stuckClasses(Evaluator evaluator) {
        List<ClassProgress> stuck = progress.all(evaluator).stream()
                .filter(each -> each.lastLevelUp().stuckAt().isPresent())
                .toList();
        if (stuck.isEmpty()) {
            return List.of();
        }
        ClassProgress first = stuck.get(0);
        int level = first.lastLevelUp().stuckAt().getAsInt();
        String others = Numbers.count(stuck.size() - 1, "other class gets", "other classes get");
        return List.of(Diagnostic.notice(
                new HuntExplainer(first).whyStuck(level) + " It never reaches level " + (level + 1) + "."
                        + (stuck.size() == 1 ? "" : " " + others + " stuck too."),
                PacingByClass.totalHoursOf(first.heroClass().name(), level + 1)));
    }

    private static List<String> exportWarnings(Values values) {
        List<String> warnings = new ArrayList<>(
                List.of(
                        "The file holds the awards alone, which are the same for every class. It cannot carry the class multipliers, the choice of foe, rests or spells, so your game's own fights will decide each class's pace"));
        for (NumberParameter multiplier : List.of(HuntingParameters.XP_GAIN, ClassParameters.XP_MULTIPLIER)) {
            List<String> changed = values.entries(HuntingParameters.CLASSES).stream()
                    .filter(entry -> !entry.exact(multiplier).equals(Rational.ONE))
                    .map(entry -> ListParameter.nameOf(entry) + " " + entry.text(multiplier))
                    .toList();
            if (!changed.isEmpty()) {
                warnings.add(Names.quote(multiplier.label()) + " was not written (" + Names.brief(changed, MAX_NAMED)
                        + "), so in the game it is 1 for every class");
            }
        }
        return warnings;
    }
}

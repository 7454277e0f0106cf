package levelwright.rulesets.simplexp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.DeclaredRuleset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.UnusedSettings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.ViewGroups;
import levelwright.rulesets.simplexp.award.AwardFormula;
import levelwright.rulesets.simplexp.pace.PartyPace;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptGuide;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.server.ServerViews;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.simplexp.views.CampaignView;
import levelwright.rulesets.simplexp.views.DmgAwardsView;
import levelwright.rulesets.simplexp.views.EngineAwardsView;
import levelwright.rulesets.simplexp.views.EquivalenceView;
import levelwright.rulesets.simplexp.views.PacingView;
import levelwright.rulesets.simplexp.views.PartySizeView;
import levelwright.rulesets.simplexp.views.PartyView;
import levelwright.rulesets.simplexp.views.PowerLevellingView;
import levelwright.rulesets.simplexp.views.ReferencesView;
import levelwright.table.CellReference;
import levelwright.table.Format;

/** The ruleset {@code simple-xp}. */
public final class SimpleXpRuleset extends DeclaredRuleset {
    private final PartyPace pace = new PartyPace();

    public SimpleXpRuleset() {
        super("simple-xp", "Simple XP", "ScrewTape's kill-experience script for Neverwinter Nights.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Lists.concat(ScriptParameters.ALL, ServerParameters.ALL, ServerParameters.IMPORTED);
    }

    @Override
    protected List<View> declareViews() {
        Function<Evaluator, Chart> levelUpChart = PacingView::levelUpChart;
        List<View> own = List.of(
                new AwardsView(),
                new PacingView(pace),
                new ReferencesView(),
                new DmgAwardsView(levelUpChart),
                new PartyView(levelUpChart),
                new PartySizeView(),
                new EquivalenceView(),
                new PowerLevellingView(pace),
                new CampaignView(),
                new EngineAwardsView(false, levelUpChart),
                new EngineAwardsView(true, levelUpChart));
        return Lists.concat(own, ServerViews.of(pace, levelUpChart));
    }

    @Override
    protected List<Capability> declareCapabilities() {
        return capabilitiesWith(
                Map.of("Parties", List.of("party", "party-size", PowerLevellingView.ID)),
                new SimpleXpGoals(),
                SimpleXpNotes.rules());
    }

    /** Those of any ruleset that pays by Simple XP, with its own groups of views and its own capabilities. */
    public static List<Capability> capabilitiesWith(Map<String, List<String>> ownGroups, Capability... own) {
        Map<String, List<String>> groups = new HashMap<>();
        groups.put(
                "Other XP systems",
                List.of(
                        ReferencesView.ID,
                        "dmg-awards",
                        "equivalence",
                        EngineAwardsView.ID,
                        EngineAwardsView.DIFFERENCE_ID));
        groups.put("Module", ServerViews.OF_THE_MODULE);
        groups.put("Players", ServerViews.OF_THE_PLAYERS);
        List<Capability> shared = List.of(
                new ImportedViews(),
                new AwardFormula(),
                new ScriptGuide(),
                (UnusedSettings) ServerParameters::unused,
                new ViewGroups(groups),
                new ViewGroups(ownGroups),
                new SimpleXpQuickEdits(),
                PartyCalculators.LEVEL_FROM_XP,
                PartyCalculators.UNEVEN_CLASSES,
                PlayParameters.HEADER_SYNONYMS);
        return Lists.concat(List.of(own), shared);
    }

    @Override
    public void check(Values values) {
        ServerParameters.check(values);
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        int cap = ServerParameters.levelCap(evaluator.values());
        List<Headline> hours = IntStream.of(10, 20, cap)
                .filter(level -> level <= cap)
                .distinct()
                .mapToObj(level -> hoursTo(level, evaluator))
                .toList();
        return ServerViews.headlines(Lists.concat(hours, List.of(PowerLevellingView.worstCarry(evaluator))), evaluator);
    }

    @Override
    public List<String> shippedPresets() {
        return List.of(
                "simple-xp-default",
                "simple-xp-bioware",
                "simple-xp-dmg",
                "simple-xp-persistent-world",
                "simple-xp-pwfxp");
    }

    @Override
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        return SimpleXpNotices.of(evaluator, views, pace);
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        return SimpleXpAdvisor.of(evaluator, pace);
    }

    @Override
    public Set<String> unlocked() {
        return Set.of(ScriptParameters.ENCOUNTERS.id(), ScriptParameters.INCREASE.id());
    }

    @Override
    public List<String> starred() {
        return ScriptGuide.MAIN;
    }

    private static Headline hoursTo(int level, Evaluator evaluator) {
        OptionalDouble kills = evaluator
                .cell(new CellReference(Pacing.ID, level, "total_kills"))
                .number();
        String detail = kills.isPresent() ? Numbers.count(kills.getAsDouble(), "kill", "kills") : "";
        return Headline.of(
                        "Level " + level + " in",
                        evaluator,
                        new CellReference(Pacing.ID, level, Pacing.TOTAL_HOURS),
                        Format.HOURS,
                        detail)
                .withAnnouncement("Level " + level + " now takes")
                .withMeaning("Hours of play, from level 1.");
    }
}

package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.DeclaredRuleset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.simplexp.views.CampaignView;
import levelwright.rulesets.simplexp.views.CreaturesView;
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
    public SimpleXpRuleset() {
        super("simple-xp", "Simple XP", "ScrewTape's kill-experience script for Neverwinter Nights.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Parameter.join(ScriptParameters.ALL, PlayParameters.ALL, EngineParameters.ALL, ModuleParameters.ALL);
    }

    @Override
    protected List<View> declareViews() {
        Function<Evaluator, Chart> levelUpChart = PacingView::levelUpChart;
        return List.of(
                new AwardsView(),
                new PacingView(),
                new ReferencesView(),
                new DmgAwardsView(levelUpChart),
                new PartyView(levelUpChart),
                new PartySizeView(),
                new EquivalenceView(),
                new PowerLevellingView(),
                new CampaignView(),
                new EngineAwardsView(false, levelUpChart),
                new EngineAwardsView(true, levelUpChart),
                new CreaturesView());
    }

    @Override
    protected List<Capability> declareCapabilities() {
        return List.of(
                new ImportedViews(),
                new SimpleXpGoals(),
                SimpleXpNotes.rules(),
                new CampaignQuickEdits(),
                new PartyCalculators(),
                PlayParameters.HEADER_SYNONYMS);
    }

    @Override
    public void check(Values values) {
        EngineParameters.check(values);
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        return List.of(
                hoursTo(10, evaluator),
                hoursTo(20, evaluator),
                hoursTo(40, evaluator),
                PowerLevellingView.worstCarry(evaluator));
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("simple-xp-default", "simple-xp-bioware", "simple-xp-dmg", "simple-xp-persistent-world");
    }

    @Override
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        return SimpleXpNotices.of(evaluator, views);
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        return SimpleXpAdvisor.of(evaluator);
    }

    @Override
    public Set<String> unlocked() {
        return Set.of(ScriptParameters.ENCOUNTERS.id(), ScriptParameters.INCREASE.id());
    }

    private static Headline hoursTo(int level, Evaluator evaluator) {
        OptionalDouble kills = evaluator
                .cell(new CellReference(PacingView.ID, level, "total_kills"))
                .number();
        String detail = kills.isPresent() ? Numbers.count(kills.getAsDouble(), "kill", "kills") : "";
        return Headline.of(
                        "Level " + level + " in",
                        evaluator,
                        new CellReference(PacingView.ID, level, PacingView.TOTAL_HOURS),
                        Format.HOURS,
                        detail)
                .withAnnouncement("Level " + level + " now takes");
    }
}

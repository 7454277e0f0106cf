package levelwright.rulesets.simplexp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import levelwright.model.Advice;
import levelwright.model.Calculator;
import levelwright.model.CellReference;
import levelwright.model.DeclaredRuleset;
import levelwright.model.Format;
import levelwright.model.Goal;
import levelwright.model.Headline;
import levelwright.model.Notice;
import levelwright.model.Numbers;
import levelwright.model.Parameter;
import levelwright.model.Results;
import levelwright.model.Shortcut;
import levelwright.model.Values;
import levelwright.model.View;

/** The ruleset {@code simple-xp}. */
public final class SimpleXp extends DeclaredRuleset {
    public SimpleXp() {
        super("simple-xp", "Simple XP", "ScrewTape's kill-experience script for Neverwinter Nights.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Parameter.join(ScriptParameters.ALL, PlayParameters.ALL, EngineParameters.ALL, ModuleParameters.ALL);
    }

    @Override
    protected List<View> declareViews() {
        return List.of(
                new AwardsView(),
                new PacingView(),
                new ReferencesView(),
                new DmgAwardsView(),
                new PartyView(),
                new PartySizeView(),
                new EquivalenceView(),
                new PowerLevellingView(),
                new CampaignView(),
                new EngineAwardsView(false),
                new EngineAwardsView(true),
                new CreaturesView());
    }

    @Override
    public Map<String, String> absentViews(Values values) {
        Map<String, String> absent = new HashMap<>();
        if (!EngineParameters.hasTable(values)) {
            String wayOut = "import your xptable.2da into it first";
            absent.put(EngineAwardsView.ID, wayOut);
            absent.put(EngineAwardsView.DIFFERENCE_ID, wayOut);
        }
        if (values.entries(ModuleParameters.CREATURES).isEmpty()) {
            absent.put(CreaturesView.ID, "import a module into it first");
        }
        return absent;
    }

    @Override
    public List<Shortcut> shortcuts(Values values) {
        return ModuleParameters.shortcuts(values);
    }

    @Override
    public void check(Values values) {
        EngineParameters.check(values);
    }

    @Override
    public List<Headline> headlines(Results results) {
        return List.of(
                hoursTo(10, results),
                hoursTo(20, results),
                hoursTo(40, results),
                PowerLevellingView.worstCarry(results));
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("simple-xp-default", "simple-xp-bioware", "simple-xp-dmg", "simple-xp-persistent-world");
    }

    @Override
    public List<Notice> notices(Results results, List<View> views) {
        return Notices.of(results, views);
    }

    @Override
    public List<Advice> advice(Results results) {
        return Oddities.of(results);
    }

    @Override
    public Set<String> unlocked() {
        return Set.of(ScriptParameters.ENCOUNTERS.id(), ScriptParameters.INCREASE.id());
    }

    @Override
    public List<Goal> goals(Values values) {
        return Goals.of(values);
    }

    @Override
    public List<Calculator> calculators() {
        return List.of(Calculators.LEVEL_FROM_XP, Calculators.UNEVEN_CLASSES);
    }

    @Override
    public Map<String, String> headerSynonyms() {
        return Map.of(
                "creature",
                "name",
                "monster",
                "name",
                "player",
                "name",
                "challenge rating",
                "cr",
                "number",
                "count",
                "quantity",
                "count",
                "qty",
                "count",
                "kills",
                "count",
                "quest",
                "quest-xp");
    }

    private static Headline hoursTo(int level, Results results) {
        OptionalDouble kills = results.cell(new CellReference(PacingView.ID, level, "total_kills"))
                .number();
        String detail = kills.isPresent() ? Numbers.count(kills.getAsDouble(), "kill", "kills") : "";
        return Headline.of(
                        "Level " + level + " in",
                        results,
                        new CellReference(PacingView.ID, level, PacingView.TOTAL_HOURS),
                        Format.HOURS,
                        detail)
                .announced("Level " + level + " now takes");
    }
}

package levelwright.rulesets.simplexp;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.model.Advice;
import levelwright.model.Calculator;
import levelwright.model.CellReference;
import levelwright.model.Format;
import levelwright.model.Goal;
import levelwright.model.Headline;
import levelwright.model.Notice;
import levelwright.model.Numbers;
import levelwright.model.Parameter;
import levelwright.model.Results;
import levelwright.model.Ruleset;
import levelwright.model.Shortcut;
import levelwright.model.Values;
import levelwright.model.View;

/** The ruleset {@code simple-xp}. */
public final class SimpleXp implements Ruleset {
    @Override
    public String id() {
        return "simple-xp";
    }

    @Override
    public String title() {
        return "Simple XP";
    }

    @Override
    public String summary() {
        return "ScrewTape's kill-experience script for Neverwinter Nights.";
    }

    @Override
    public List<Parameter> parameters() {
        return Declared.PARAMETERS;
    }

    @Override
    public List<View> views(Values values) {
        return Stream.of(
                        Declared.VIEWS,
                        EngineParameters.hasTable(values) ? Declared.ENGINE_VIEWS : List.<View>of(),
                        values.entries(ModuleParameters.CREATURES).isEmpty() ? List.<View>of() : Declared.MODULE_VIEWS)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Map<String, String> absentViews(Values values) {
        String table = "import your xptable.2da into it first";
        return Map.of(
                EngineAwardsView.ID,
                table,
                EngineAwardsView.DIFFERENCE_ID,
                table,
                CreaturesView.ID,
                "import a module into it first");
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

    /** Built on first use, so that listing the rulesets costs nothing. */
    private static final class Declared {
        static final List<Parameter> PARAMETERS = Stream.of(
                        ScriptParameters.ALL, PlayParameters.ALL, EngineParameters.ALL, ModuleParameters.ALL)
                .flatMap(List::stream)
                .toList();
        static final List<View> ENGINE_VIEWS = List.of(new EngineAwardsView(false), new EngineAwardsView(true));
        static final List<View> MODULE_VIEWS = List.of(new CreaturesView());
        static final List<View> VIEWS = List.of(
                new AwardsView(),
                new PacingView(),
                new ReferencesView(),
                new DmgAwardsView(),
                new PartyView(),
                new PartySizeView(),
                new EquivalenceView(),
                new PowerLevellingView(),
                new CampaignView());
    }
}

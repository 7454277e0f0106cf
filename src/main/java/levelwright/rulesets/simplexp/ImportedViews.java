package levelwright.rulesets.simplexp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import levelwright.parameter.Values;
import levelwright.ruleset.OptionalViews;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.RosterParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.server.AreaXpView;
import levelwright.rulesets.simplexp.server.AreasView;
import levelwright.rulesets.simplexp.server.CreaturesView;
import levelwright.rulesets.simplexp.server.HuntingView;
import levelwright.rulesets.simplexp.server.RosterFitView;
import levelwright.rulesets.simplexp.server.RosterView;
import levelwright.rulesets.simplexp.views.EngineAwardsView;

/** The views that need an imported xptable.2da, module or roster. */
public final class ImportedViews implements OptionalViews {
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
        if (values.text(ServerParameters.AWARD_RULE).equals(ServerParameters.ENGINE)) {
            absent.put(EngineAwardsView.DIFFERENCE_ID, "the engine's table is its award rule");
        }
        if (!AreaParameters.hasAreas(values)) {
            List.of(AreasView.ID, AreaXpView.ID, HuntingView.ID)
                    .forEach(view -> absent.put(view, "import a module that has creatures in its areas first"));
        }
        if (values.entries(RosterParameters.ROSTER).isEmpty()) {
            absent.put(RosterView.ID, "import a server vault, or a table of characters, into it first");
        }
        if (!RosterParameters.anyHours(values)) {
            absent.put(RosterFitView.ID, "import a table of characters with their hours into it first");
        }
        return absent;
    }
}

package levelwright.rulesets.simplexp;

import java.util.HashMap;
import java.util.Map;
import levelwright.parameter.Values;
import levelwright.ruleset.OptionalViews;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.views.CreaturesView;
import levelwright.rulesets.simplexp.views.EngineAwardsView;

/** The views that need an imported xptable.2da or module. */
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
        return absent;
    }
}

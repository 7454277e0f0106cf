package levelwright.ruleset;

import java.util.List;
import levelwright.parameter.Values;

/** Offers edits that are made in one step. */
public interface QuickEditProvider extends Capability {
    List<QuickEdit> quickEdits(Values values);

    static List<QuickEdit> quickEditsOf(Settings settings) {
        return settings.ruleset()
                .capability(QuickEditProvider.class)
                .map(provider -> provider.quickEdits(settings.values()))
                .orElse(List.of());
    }
}

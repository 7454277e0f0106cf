package levelwright.ruleset;

import java.util.List;
import levelwright.parameter.Values;

/** Offers ready-made solves. */
public interface GoalProvider extends Capability {
    List<Goal> goals(Values values);

    static List<Goal> goalsOf(Settings settings) {
        return settings.ruleset()
                .capability(GoalProvider.class)
                .map(provider -> provider.goals(settings.values()))
                .orElse(List.of());
    }
}

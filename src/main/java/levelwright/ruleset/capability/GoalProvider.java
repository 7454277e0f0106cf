package levelwright.ruleset.capability;

import java.util.List;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Settings;

/** Offers ready-made solves. */
public interface GoalProvider extends Capability {
    List<Goal> goals(Values values);

    /** Those that the window offers, the most useful first. */
    static List<Goal> goalsOf(Settings settings) {
        return allGoalsOf(settings).stream()
                .filter(goal -> !goal.views().isEmpty())
                .toList();
    }

    /** With those that only the command line has. */
    static List<Goal> allGoalsOf(Settings settings) {
        return settings.ruleset().capabilities(GoalProvider.class).stream()
                .flatMap(provider -> provider.goals(settings.values()).stream())
                .toList();
    }
}

package levelwright.rulesets.rpgmaker.parameters;

import java.util.Map;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.RecentlyUsed;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.io.Place;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.rulesets.custom.FormulaRuleset;
import levelwright.table.Content;

/** Turns settings into a {@link Setup}. It keeps the last few, since every view, headline and tip asks for the same one. */
public final class Setups {
    private static final int KEPT = 4;

    private final Lazy<Settings> defaults;
    private final RecentlyUsed<Map.Entry<Value, Project>> projects = new RecentlyUsed<>(KEPT);
    private final RecentlyUsed<Map.Entry<Values, Setup>> setups = new RecentlyUsed<>(KEPT);

    public Setups(Ruleset base) {
        defaults = new Lazy<>(() -> Settings.defaults(new FormulaRuleset(base)));
    }

    public Project project(Values values) {
        Value copy = values.get(GameParameters.COPY);
        return projects.find(entry -> entry.getKey().equals(copy))
                .orElseGet(() -> projects.keep(Map.entry(copy, new Project(GameParameters.COPY.bytes(copy)))))
                .getValue();
    }

    /** It refuses if one of the designer's formulas gives what the project cannot take. */
    public Tuning tuning(Values values) {
        return new Tuning(project(values), values, () -> defaults.get().with(values));
    }

    public Setup of(Values values) {
        return setups.find(entry -> entry.getKey().equals(values))
                .orElseGet(() -> setups.keep(Map.entry(values, make(values))))
                .getValue();
    }

    /** Other values that play alike share their setup. */
    private Setup make(Values values) {
        Map<Place, Content> changes = Map.of();
        String problem = "";
        try {
            changes = tuning(values).changes;
        } catch (BadInputException e) {
            problem = e.reason();
        }
        Setup.Key key = new Setup.Key(
                values.get(GameParameters.COPY),
                changes,
                values.entries(GameParameters.VARIABLES),
                values.entries(StageList.LIST),
                PlayerParameters.habits(values),
                values.whole(PlayerParameters.SEED),
                values.whole(PlayerParameters.RUNS),
                problem);
        return setups.find(entry -> entry.getValue().key.equals(key))
                .map(Map.Entry::getValue)
                .orElseGet(() -> new Setup(project(values), key));
    }
}

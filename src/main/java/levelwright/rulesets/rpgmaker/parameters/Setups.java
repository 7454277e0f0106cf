package levelwright.rulesets.rpgmaker.parameters;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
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
    private final Deque<Map.Entry<Value, Project>> projects = new ArrayDeque<>();
    private final Deque<Map.Entry<Values, Setup>> setups = new ArrayDeque<>();

    public Setups(Ruleset base) {
        defaults = new Lazy<>(() -> Settings.defaults(new FormulaRuleset(base)));
    }

    public Project project(Values values) {
        Value copy = values.get(GameParameters.COPY);
        Optional<Project> known = find(projects, entry -> entry.getKey().equals(copy));
        return known.isPresent() ? known.get() : keep(projects, copy, new Project(GameParameters.COPY.bytes(copy)));
    }

    /** It refuses if one of the designer's formulas gives what the project cannot take. */
    public Tuning tuning(Values values) {
        return new Tuning(project(values), values, () -> defaults.get().with(values));
    }

    public Setup of(Values values) {
        Optional<Setup> known = find(setups, entry -> entry.getKey().equals(values));
        if (known.isPresent()) {
            return known.get();
        }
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
        return keep(
                setups,
                values,
                find(setups, entry -> entry.getValue().key.equals(key))
                        .orElseGet(() -> new Setup(project(values), key)));
    }

    /** What is found becomes the newest, so that a search's many tries do not push out what the window shows. */
    private synchronized <K, V> Optional<V> find(Deque<Map.Entry<K, V>> recent, Predicate<Map.Entry<K, V>> isWanted) {
        for (Iterator<Map.Entry<K, V>> each = recent.iterator(); each.hasNext(); ) {
            Map.Entry<K, V> entry = each.next();
            if (isWanted.test(entry)) {
                each.remove();
                recent.addFirst(entry);
                return Optional.of(entry.getValue());
            }
        }
        return Optional.empty();
    }

    private synchronized <K, V> V keep(Deque<Map.Entry<K, V>> recent, K key, V value) {
        recent.addFirst(Map.entry(key, value));
        if (recent.size() > KEPT) {
            recent.removeLast();
        }
        return value;
    }
}

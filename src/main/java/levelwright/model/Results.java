package levelwright.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tables of one set of settings, each computed when first asked for and then kept. For one thread at a time. */
public final class Results {
    private final Settings settings;
    private final Map<String, Table> tables = new HashMap<>();

    private @Nullable Results lastLook;

    public Results(Settings settings) {
        this.settings = settings;
    }

    public Settings settings() {
        return settings;
    }

    public Values values() {
        return settings.values();
    }

    public View view(String id) {
        return Names.require("view", id, settings.ruleset().views(), View::id);
    }

    public Table table(String viewId) {
        return table(view(viewId));
    }

    public Table table(View view) {
        return tables.computeIfAbsent(view.id(), id -> view.table(settings.values()));
    }

    /** These settings with the other's choices of what the views show, so that like is compared with like. */
    public Results lookingLike(Results other) {
        Values wanted = values();
        for (Parameter parameter : settings.ruleset().parameters()) {
            if (parameter instanceof EntryParameter entry) {
                String name = ListParameter.nameOf(
                        other.values().entries(entry.list()).get(entry.index(other.values())));
                Optional<Values> namesake = Names.find(name, values().entries(entry.list()), ListParameter::nameOf);
                boolean moves = namesake.isPresent()
                        && !namesake.get().equals(values().entries(entry.list()).get(entry.index(values())));
                wanted = moves ? wanted.with(entry, name) : wanted;
            } else if (parameter instanceof Scalar && parameter.about().origin() == Origin.DISPLAY) {
                wanted = wanted.with(parameter, other.values().get(parameter));
            }
        }
        if (wanted.equals(values())) {
            return this;
        }
        if (lastLook == null || !lastLook.values().equals(wanted)) {
            lastLook = new Results(settings.with(wanted));
        }
        return lastLook;
    }

    public Cell cell(CellReference reference) {
        Table table = table(reference.view());
        return table.cell(table.locate(reference));
    }

    public List<Headline> headlines() {
        return settings.ruleset().headlines(this);
    }
}

package levelwright.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The tables of one set of settings, each computed when first asked for and then kept. For one thread at a time. */
public final class Results {
    private final Settings settings;
    private final Map<String, Table> tables = new HashMap<>();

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

    public Cell cell(CellReference reference) {
        Table table = table(reference.view());
        return table.cell(table.locate(reference));
    }

    public List<Headline> headlines() {
        return settings.ruleset().headlines(this);
    }
}

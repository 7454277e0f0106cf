package levelwright.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tables of one set of settings, each computed when first asked for and then kept. For one thread at a time. */
public final class Results {
    private final Settings settings;
    private final Studies studies;
    private final List<Studied<?>> studied = new ArrayList<>();
    private final Map<String, Table> tables = new HashMap<>();

    private @Nullable Results lastLook;

    public Results(Settings settings) {
        this(settings, Studies.FINISHED);
    }

    public Results(Settings settings, Studies studies) {
        this.settings = settings;
        this.studies = studies;
    }

    public Settings settings() {
        return settings;
    }

    public Values values() {
        return settings.values();
    }

    public List<View> views() {
        return settings.views();
    }

    public View view(String id) {
        return Names.<View>find(id, views(), View::id)
                .orElseThrow(() -> Optional.ofNullable(
                                settings.ruleset().absentViews(values()).get(Names.fold(id)))
                        .map(wayOut ->
                                new BadInputException("this preset has no view " + Names.quote(id) + "; " + wayOut))
                        .orElseGet(() -> Names.unknown(
                                "view", id, views().stream().map(View::id).toList())));
    }

    public boolean has(String viewId) {
        return Names.find(viewId, views(), View::id).isPresent();
    }

    public Table table(String viewId) {
        return table(view(viewId));
    }

    public Table table(View view) {
        return tables.computeIfAbsent(view.id(), id -> view.table(this));
    }

    /** Asked for once, so that every table here is drawn from the same result. */
    public <T> T study(Study<T> study) {
        for (Studied<?> each : studied) {
            if (each.study().equals(study)) {
                return study.type().cast(each.result());
            }
        }
        T result = studies.result(study, values());
        studied.add(new Studied<>(study, result));
        return result;
    }

    private record Studied<T>(Study<T> study, T result) {}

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
            lastLook = new Results(settings.with(wanted), studies);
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

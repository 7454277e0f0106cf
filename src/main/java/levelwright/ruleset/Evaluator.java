package levelwright.ruleset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Table;
import org.jspecify.annotations.Nullable;

/** The tables of one set of settings, each computed when first asked for and then kept. For one thread at a time. */
public final class Evaluator {
    private final Settings settings;
    private final ComputationRunner runner;
    private final List<Studied<?>> studied = new ArrayList<>();
    private final Map<String, Table> tables = new HashMap<>();

    private @Nullable Evaluator lastAligned;

    public Evaluator(Settings settings) {
        this(settings, ComputationRunner.FINISHED);
    }

    public Evaluator(Settings settings, ComputationRunner runner) {
        this.settings = settings;
        this.runner = runner;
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
                .orElseThrow(() -> Optional.ofNullable(OptionalViews.absentIn(settings.ruleset(), values())
                                .get(Names.fold(id)))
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
    public <T> T study(ProgressiveComputation<T> computation) {
        for (Studied<?> each : studied) {
            if (each.computation().equals(computation)) {
                return computation.type().cast(each.result());
            }
        }
        T result = runner.result(computation, values());
        studied.add(new Studied<>(computation, result));
        return result;
    }

    private record Studied<T>(ProgressiveComputation<T> computation, T result) {}

    /** These settings with the other's choices of what the views show, so that like is compared with like. */
    public Evaluator withDisplaySettingsOf(Evaluator other) {
        Values wanted = values();
        for (Parameter parameter : settings.ruleset().parameters()) {
            if (parameter instanceof EntryParameter entry) {
                String name = ListParameter.nameOf(
                        other.values().entries(entry.list()).get(entry.index(other.values())));
                Optional<Values> namesake = Names.find(name, values().entries(entry.list()), ListParameter::nameOf);
                boolean moves = namesake.isPresent()
                        && !namesake.get().equals(values().entries(entry.list()).get(entry.index(values())));
                wanted = moves ? wanted.with(entry, name) : wanted;
            } else if (parameter instanceof Scalar && parameter.info().origin() == Origin.DISPLAY) {
                wanted = wanted.with(parameter, other.values().get(parameter));
            }
        }
        if (wanted.equals(values())) {
            return this;
        }
        if (lastAligned == null || !lastAligned.values().equals(wanted)) {
            lastAligned = new Evaluator(settings.with(wanted), runner);
        }
        return lastAligned;
    }

    public Cell cell(CellReference reference) {
        Table table = table(reference.view());
        return table.cell(table.locate(reference));
    }

    public List<Headline> headlines() {
        return settings.ruleset().headlines(this);
    }
}

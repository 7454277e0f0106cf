package levelwright.ruleset;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Stream;
import levelwright.chart.Curve;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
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

/**
 * Computes the tables of one set of settings, each when it is first asked for, and caches them. A view may read other
 * views through it. Any thread may use it: a cached result is returned at once, and computing takes turns.
 */
public final class Evaluator {
    private record Cached<T>(T result) {}

    private final Settings settings;
    /** The settings' own, unless this evaluator serves a ruleset that theirs wraps. */
    private final Ruleset ruleset;

    private final Supplier<List<View>> views;
    private final ComputationRunner runner;
    private final Map<String, Table> tables = new ConcurrentHashMap<>();
    private final Map<SharedResult<?>, Cached<?>> shared = new ConcurrentHashMap<>();
    /** The ids of the views being computed, outermost first. */
    private final List<String> computing = new ArrayList<>();

    private volatile ProgressMonitor monitor;
    private boolean forSearch;
    private volatile @Nullable Evaluator lastAligned;
    private volatile @Nullable List<Headline> headlines;

    public Evaluator(Settings settings) {
        this(settings, ComputationRunner.FINISHED);
    }

    /** Its work stops with a {@link CancellationException} once the monitor is cancelled. */
    public Evaluator(Settings settings, ProgressMonitor monitor) {
        this(settings, ComputationRunner.upTo(1, monitor), monitor);
    }

    public Evaluator(Settings settings, ComputationRunner runner) {
        this(settings, runner, ProgressMonitor.NONE);
    }

    public Evaluator(Settings settings, ComputationRunner runner, ProgressMonitor monitor) {
        this(settings, settings.ruleset(), settings::views, runner, monitor);
    }

    private Evaluator(
            Settings settings,
            Ruleset ruleset,
            Supplier<List<View>> views,
            ComputationRunner runner,
            ProgressMonitor monitor) {
        this.ruleset = ruleset;
        this.views = views;
        this.settings = settings;
        this.runner = runner;
        this.monitor = monitor;
    }

    /** For one try of a search, which reads only a few cells. A view whose cells are slow may then leave the others undone. */
    public static Evaluator forSearch(Settings settings, ComputationRunner runner, ProgressMonitor monitor) {
        Evaluator evaluator = new Evaluator(settings, runner, monitor);
        evaluator.forSearch = true;
        return evaluator;
    }

    public boolean isForSearch() {
        return forSearch;
    }

    /** An evaluator for other settings, which is cancelled along with this one. */
    public Evaluator with(Settings other) {
        return new Evaluator(other, runner, monitor);
    }

    /** For the code of the {@link Ruleset#base}, which sees its views without the designer's columns. It is cancelled along with this one. */
    public Evaluator base() {
        return ruleset.base().equals(ruleset) ? this : get(new BaseEvaluator());
    }

    private record BaseEvaluator() implements SharedResult<Evaluator> {
        @Override
        public Class<Evaluator> type() {
            return Evaluator.class;
        }

        @Override
        public Evaluator compute(Evaluator evaluator) {
            Evaluator wrapped = evaluator.ofWrapped(evaluator.ruleset.base());
            wrapped.forSearch = evaluator.forSearch;
            return wrapped;
        }
    }

    private Evaluator ofWrapped(Ruleset wrapped) {
        List<View> own = wrapped.views(values());
        return new Evaluator(settings, wrapped, () -> own, runner, new ProgressMonitor() {
            @Override
            public void progress(double done) {
                monitor.progress(done);
            }

            @Override
            public boolean isCancelled() {
                return monitor.isCancelled();
            }

            @Override
            public Executor executor() {
                return monitor.executor();
            }
        });
    }

    public Settings settings() {
        return settings;
    }

    public ProgressMonitor monitor() {
        return monitor;
    }

    /** If not, a long computation may give a rough result. */
    public boolean isFinal() {
        return runner.isFinal();
    }

    public Values values() {
        return settings.values();
    }

    public List<View> views() {
        return views.get();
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

    /** Throws a {@link BadInputException} that names the views if they read each other in a cycle. */
    public Table table(View view) {
        Table known = tables.get(view.id());
        return known != null ? known : compute(view);
    }

    private synchronized Table compute(View view) {
        String id = view.id();
        Table known = tables.get(id);
        if (known != null) {
            return known;
        }
        checkCancelled();
        if (computing.contains(id)) {
            throw new BadInputException("these views read each other in a cycle: "
                    + Stream.concat(computing.stream().skip(computing.indexOf(id)), Stream.of(id))
                            .map(Names::quote)
                            .collect(joining(" → ")));
        }
        computing.add(id);
        try {
            Table table = view.table(this);
            tables.put(id, table);
            return table;
        } finally {
            computing.remove(computing.size() - 1);
        }
    }

    public <T> T get(SharedResult<T> key) {
        Cached<?> known = shared.get(key);
        return key.type().cast((known != null ? known : compute(key)).result());
    }

    private synchronized Cached<?> compute(SharedResult<?> key) {
        Cached<?> known = shared.get(key);
        if (known == null) {
            checkCancelled();
            known = new Cached<>(key.compute(this));
            shared.put(key, known);
        }
        return known;
    }

    /** The runner is asked only once, so that all tables here show the same stage of the computation. */
    public <T> T computation(ProgressiveComputation<T> computation) {
        return get(new ComputationResult<>(computation));
    }

    private record ComputationResult<T>(ProgressiveComputation<T> computation) implements SharedResult<T> {
        @Override
        public Class<T> type() {
            return computation.type();
        }

        @Override
        public T compute(Evaluator evaluator) {
            return evaluator.runner.result(computation, evaluator.values());
        }
    }

    /** A view with many rows calls this for each, so that cancelling takes effect at once. */
    public void checkCancelled() {
        monitor.checkCancelled();
    }

    /** Runs work that reads this evaluator, and that this monitor alone can cancel. What it finishes stays cached. */
    public synchronized <T> T runCancellable(ProgressMonitor taskMonitor, Supplier<T> work) {
        ProgressMonitor usual = monitor;
        monitor = taskMonitor;
        try {
            return work.get();
        } finally {
            monitor = usual;
        }
    }

    /** A view's table with every cell computed, so that reading it afterwards takes no time. */
    public Table finishedTable(String viewId, ProgressMonitor taskMonitor) {
        return runCancellable(taskMonitor, () -> {
            Table table = table(viewId);
            for (Table.Row row : table.rows()) {
                checkCancelled();
                row.computeCells();
            }
            return table;
        });
    }

    /** An evaluator for these settings with the other's display settings, so that both show the same class or level. */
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
        Evaluator aligned = lastAligned;
        if (aligned == null || !aligned.values().equals(wanted)) {
            aligned = with(settings.with(wanted));
            lastAligned = aligned;
        }
        return aligned;
    }

    /** One column of a view against its row keys, which must be numbers. */
    public Curve curve(String name, int colour, String viewId, String column) {
        return Curve.ofColumn(name, colour, table(viewId), viewId, column);
    }

    public Cell cell(CellReference reference) {
        Table table = table(reference.view());
        return table.cell(table.locate(reference));
    }

    public List<Headline> headlines() {
        List<Headline> known = headlines;
        if (known == null) {
            known = ruleset.headlines(this);
            headlines = known;
        }
        return known;
    }
}

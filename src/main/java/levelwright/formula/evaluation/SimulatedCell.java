package levelwright.formula.evaluation;

import static java.util.Objects.requireNonNull;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.Axis;
import levelwright.formula.binding.BoundAxis;
import levelwright.formula.binding.BoundFormula;
import levelwright.formula.binding.BoundSimulation;
import levelwright.formula.binding.LookupPoints;
import levelwright.formula.binding.Simulations;
import levelwright.formula.binding.Symbol;
import levelwright.formula.dice.Roll;
import levelwright.formula.dice.Runs;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.results.PlayLog;
import levelwright.formula.results.RecentResults;
import levelwright.formula.results.Results;
import levelwright.formula.simulation.Player;
import levelwright.formula.simulation.Story;
import levelwright.formula.simulation.Surroundings;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.value.ErrorCause;
import levelwright.formula.value.Estimate;
import levelwright.formula.value.Failure;
import levelwright.formula.value.Packed;
import levelwright.formula.value.ValuePool;
import org.jspecify.annotations.Nullable;

/** One simulation, as one cell of a table plays it. */
final class SimulatedCell implements Surroundings {
    /** Hashing a whole preset would be slow, and the rest of a key tells most keys apart. */
    private record Unhashed(Object value) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Unhashed that && value.equals(that.value);
        }

        @Override
        public int hashCode() {
            return 0;
        }
    }

    final BoundSimulation simulation;

    /** Whether a name that it reads from outside is a sampled figure. */
    final boolean restsOnEstimates;

    private final Computation computation;
    private final TableValues table;
    private final PlayLog log;
    private final TableValues.CellFrame cell;
    private final Map<String, Double> outside = new HashMap<>();

    /** All that its results follow from. */
    private final List<Object> key = new ArrayList<>();

    private final Player.Effort effort;

    /** The keys of the outside names that differ from cell to cell. */
    private final List<String> varying = new ArrayList<>();

    SimulatedCell(BoundSimulation simulation, TableValues table, int slot, int row, int column) {
        this.simulation = simulation;
        this.table = table;
        computation = table.computation;
        log = table.logs.computeIfAbsent(simulation.name(), first -> new PlayLog(simulation));
        cell = table.new CellFrame(slot, row, column);
        BoundFormula definition = requireNonNull(cell.slot.definition);
        key.addAll(List.of(simulations(), simulation.index()));
        // A workbook's cell that rests on chance is a roll here, also through the named formulas that read it.
        TableValues.CellFrame reader = computation.views.usesChance()
                ? requireNonNull(computation.valuesOf(table.index, true)).new CellFrame(slot, row, column)
                : cell;
        int estimates = computation.estimatesRead;
        boolean byRow = false;
        int columns = 1;
        for (int i = 0; i < definition.references().size(); i++) {
            if (definition.references().get(i).use() == NameReference.Use.THIS_ROW) {
                double value = reader.read(i, row);
                outside.put(definition.references().get(i).key(), value);
                key.add(
                        Packed.isNumber(value)
                                ? value
                                : Packed.isText(value)
                                        ? pool().textOf(value)
                                        : List.of(computation.identity, Double.doubleToRawLongBits(value)));
                if (table.storage.byRow(cell.slot.reads[i]) || table.storage.columns(cell.slot.reads[i]) > 1) {
                    varying.add(definition.references().get(i).key());
                }
                byRow |= table.storage.byRow(cell.slot.reads[i]);
                columns = Math.max(columns, table.storage.columns(cell.slot.reads[i]));
            }
        }
        restsOnEstimates = computation.estimatesRead != estimates;
        if (simulations().readsCells(simulation)) {
            // A built-in view may be a rough result itself.
            key.add(
                    computation.program.source().views().isEmpty()
                            ? new Unhashed(computation.playing.preset())
                            : computation.identity);
        }
        effort =
                Player.Effort.of((long) columns * (byRow ? table.shape.rows().size() : 1), computation.playing.rough());
    }

    Results results() {
        return results(effort);
    }

    /** The runs that belong together across stages, and that a story is told from. */
    Results sampled() {
        return results(effort.sampling());
    }

    private Results results(Player.Effort wanted) {
        RecentResults recent = computation.playing.recent();
        boolean withTurns = wanted.exact() > 0 && readsTurns();
        List<Object> whole = List.of(key, wanted, withTurns);
        Results results = recent.find(whole, computation.identity);
        if (results == null) {
            recent.makeRoom();
            int estimates = computation.estimatesRead;
            results = play(wanted, withTurns);
            results = computation.estimatesRead == estimates ? results : results.restingOnEstimates();
            if (!results.restsOnEstimates() || !computation.isFindingMargin()) {
                recent.add(whole, computation.identity, results);
            }
        }
        if (results.restsOnEstimates()) {
            computation.readEstimate(Integer.MIN_VALUE, 0, new Estimate(Double.POSITIVE_INFINITY, Runs.USUAL_COUNT));
        }
        computation.played(whole, results);
        log.note(whole, results);
        return results;
    }

    private Results play(Player.Effort wanted, boolean withTurns) {
        double[] given = varying.stream().mapToDouble(outside::get).toArray();
        Optional<Player> shared =
                wanted.isSlight() && Arrays.stream(given).noneMatch(Packed::isRoll) ? sharedPlayer() : Optional.empty();
        Player player = shared.orElseGet(() -> player(List.of(), wanted));
        double[] inputs = shared.isPresent() ? given : new double[0];
        if (log.isSuspect(wanted.rough())) {
            Results glimpse = player.glimpse(inputs, PlayLog.GLIMPSED_TURNS);
            if (wanted.rough() && glimpse.unended() > 0) {
                return glimpse;
            }
            if (glimpse.unended() == 1) {
                throw log.givenUp();
            }
        }
        try {
            return player.play(inputs, withTurns);
        } catch (WorkBudget.Exceeded e) {
            log.note(e);
            throw e;
        }
    }

    /** One for all the table's cells. Empty if the turns cannot be compiled without a cell's values. */
    private Optional<Player> sharedPlayer() {
        Optional<Player> known = table.sharedPlayers.get(cell.number);
        if (known == null) {
            try {
                known = Optional.of(player(varying, effort));
            } catch (WorkBudget.Exceeded e) {
                known = Optional.empty();
            }
            table.sharedPlayers.put(cell.number, known);
        }
        return known;
    }

    private Player player(List<String> inputs, Player.Effort wanted) {
        return new Player(simulation, this, inputs, wanted);
    }

    Story story(int run) {
        return player(List.of(), effort.sampling()).story(run);
    }

    private boolean readsTurns() {
        return table.index == computation.program.bound().tableOf(simulation.index())
                || cell.slot.users.stream()
                        .flatMap(user -> requireNonNull(table.plan.slots().get(user).definition).references().stream())
                        .anyMatch(read -> read.name().equalsIgnoreCase(simulation.name())
                                && simulation.valueCalled(read.column()) < 0);
    }

    /** One value at the end of one stage: a roll of the given frame's, or a fault. */
    double roll(int stage, int value, Frame frame) {
        Results results = results();
        if (Packed.isFault(results.fault())) {
            return results.fault();
        }
        Results.Stage ends = results.stages().get(stage);
        double[] chances = ends.chances();
        Roll roll = chances == null
                ? Roll.sampled(runs(ends.size(), () -> ends.outcomes()[value]))
                : Roll.joint(
                        ways(stage, chances),
                        ends.outcomes()[value],
                        runs(
                                simulation.source().runs(),
                                () -> sampled().stages().get(stage).outcomes()[value]));
        return frame.loose(value == simulation.starts().size() ? roll.countingTurns() : roll);
    }

    private Roll ways(int stage, double[] chances) {
        List<Object> playing = List.of(key, cell.valueNumber());
        Roll ways = Optional.ofNullable(computation.ways.get(List.of(playing, stage)))
                .map(WeakReference::get)
                .orElseGet(() -> Roll.ways(chances, playing));
        computation.ways.put(List.of(playing, stage), new WeakReference<>(ways));
        return ways;
    }

    /** Every cell has the same runs, so that curves are smooth. Each starts at another, so that two cells are independent. */
    private Runs runs(int count, Supplier<double[]> outcomes) {
        int first = 7919 * table.index + cell.row * table.shape.width() + cell.column;
        return Runs.played(count, first, () -> exclusively(outcomes));
    }

    @Override
    public Simulations simulations() {
        return computation.program.bound().simulations();
    }

    @Override
    public double outside(NameReference name) {
        return outside.getOrDefault(name.key(), ErrorCause.NO_NUMBER.fault());
    }

    @Override
    public ReadableTable table(Symbol read) {
        return computation.readable(read, cell.slot.replacements, computation.views.usesChance());
    }

    @Override
    public LookupPoints points(Symbol.Lookup lookup) {
        return computation.program.bound().declarations().points(lookup);
    }

    private Axis axisOf(BoundSimulation played) {
        TableShape shape = computation
                .program
                .checked(computation.program.bound().tableOf(played.index()))
                .shape();
        if (shape == null) {
            throw new WorkBudget.Exceeded("a mistake in the stages of " + Names.quote(played.name()));
        }
        return shape.rows();
    }

    @Override
    public List<String> stages(BoundSimulation played) {
        Axis axis = axisOf(played);
        return new Lists.OnDemand<>(axis.size(), stage -> axis.isNumbered() ? axis.label(stage) : axis.key(stage));
    }

    String stageKey(int stage) {
        return axisOf(simulation).key(stage);
    }

    @Override
    public double findStage(BoundSimulation played, double wanted) {
        Axis axis = axisOf(played);
        String name = cell.asText(wanted);
        if (Packed.isText(wanted) && name.isEmpty()) {
            return axis.size() - 1;
        }
        int stage = !played.hasStages() ? -1 : Packed.isNumber(wanted) ? axis.find(wanted) : axis.indexOf(name);
        return stage >= 0
                ? stage
                : pool().fault(new Failure(
                        ErrorCause.NO_SUCH_CELL,
                        "a missing stage (" + Names.quote(played.name()) + " has no " + Names.quote(name) + ")"));
    }

    @Override
    public double atStage(BoundSimulation played, int stage, Symbol name) {
        if (name instanceof Symbol.ViewColumn column) {
            return computation.views.cell(column.view(), stage, column.column(), pool(), work());
        }
        if (!(name instanceof Symbol.Field field)) {
            return axisOf(played).packedKey(stage, pool(), work());
        }
        if (!(played.table().axes().get(0).form() instanceof BoundAxis.OverData over)) {
            return ErrorCause.NO_SUCH_CELL.fault();
        }
        SourceTable data = (SourceTable) table(new Symbol.Table(Symbol.Table.Kind.DATA, over.data()));
        double column = data.find(cell, pool().text(field.column(), work()), false);
        return Packed.isFault(column) ? column : data.value(stage, (int) column, work());
    }

    @Override
    public ValuePool pool() {
        return computation.pool;
    }

    @Override
    public WorkBudget work() {
        return cell.work();
    }

    @Override
    public ProgressMonitor monitor() {
        ProgressMonitor monitor = computation.playing.monitor().get();
        // Other threads could not get their turn at the tables while this one has it.
        return Thread.holdsLock(computation.identity) ? monitor.using(Runnable::run) : monitor;
    }

    @Override
    public <T> T exclusively(Supplier<T> work) {
        return computation.exclusively(work);
    }
}

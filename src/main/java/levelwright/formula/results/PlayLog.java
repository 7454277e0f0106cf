package levelwright.formula.results;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundSimulation;
import org.jspecify.annotations.Nullable;

/** What one table has learnt of one simulation, from the cells that have played it. Any thread may read its warning. */
public final class PlayLog {
    /** Once the simulation is suspect, each further cell is first tried for so many turns. */
    public static final int GLIMPSED_TURNS = 1000;

    /** In steps: about ten cells that never end. For a rough result, one is enough. */
    private static final long PATIENCE = 300_000_000;

    private static final long ROUGH_PATIENCE = 10_000_000;

    private final BoundSimulation simulation;
    private final Set<Object> noted = new HashSet<>();

    /** The steps of the cells with a run that did not end. */
    private long wasted;

    private WorkBudget.@Nullable Exceeded lastLimit;
    private boolean anyEnded;
    private double mostUnended;
    private volatile String warning = "";

    public PlayLog(BoundSimulation simulation) {
        this.simulation = simulation;
    }

    /** Cells with the same key have the same results. */
    public void note(Object key, Results results) {
        if (!noted.add(key)) {
            return;
        }
        double unended = results.unended();
        anyEnded |= unended < 1 - 1e-9;
        wasted += unended > 0 ? results.work() : 0;
        if (unended > mostUnended) {
            mostUnended = unended;
            warning = unendedWarning(results);
        }
        int rare = warning.isEmpty() ? results.valueOfRareRuns(1e-4) : -1;
        if (rare >= 0) {
            warning = Names.quote(simulation.source().results().get(rare)) + " of " + Names.quote(simulation.name())
                    + " grows so large in very rare runs that its mean cannot be trusted; read its percentiles, or add a limit to `until`";
        }
    }

    /** A simulation with much to do in each turn runs into a limit before it is known never to end. */
    public void note(WorkBudget.Exceeded limit) {
        lastLimit = limit;
        wasted += PATIENCE / 3;
    }

    /** Whether playing every further cell for 100,000 turns would keep the designer waiting for nothing. */
    public boolean isSuspect(boolean rough) {
        return rough ? wasted > ROUGH_PATIENCE : wasted >= PATIENCE && !anyEnded;
    }

    public WorkBudget.Exceeded givenUp() {
        if (lastLimit != null) {
            return lastLimit;
        }
        return new WorkBudget.Exceeded(Numbers.fill(
                "a simulation that seems never to end (" + Names.quote(simulation.name())
                        + " ended in none of the cells before, so here it was stopped after {} turns; correct its `until`)",
                GLIMPSED_TURNS));
    }

    public Optional<String> warning() {
        return Optional.of(warning).filter(text -> !text.isEmpty());
    }

    private String unendedWarning(Results results) {
        int runs = results.last().size();
        String which = results.isExact() || runs >= simulation.source().runs()
                ? "the runs"
                : Numbers.fill("the first {} runs", runs);
        return percent(results.unended()) + " of " + which + " of " + Names.quote(simulation.name())
                + " had not ended after 100,000 turns, so what rests on them is “never”; correct its `until`, or add a limit such as `OR(…, turn = 500)`";
    }

    /** With two digits of the share or of the rest, so that a few runs never read as 0% or as 100%. */
    private static String percent(double share) {
        double nearest = Math.min(share, 1 - share);
        int decimals = share > 1 - 1e-9 ? 0 : (int) Math.max(0, -1 - Math.floor(Math.log10(nearest)));
        return BigDecimal.valueOf(100 * share)
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString()
                + "%";
    }
}

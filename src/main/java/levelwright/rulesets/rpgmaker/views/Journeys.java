package levelwright.rulesets.rpgmaker.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.parameter.Values;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Playthrough;
import levelwright.ruleset.ProgressiveComputation;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.rulesets.rpgmaker.parameters.Setups;
import levelwright.simulation.Batches;
import levelwright.table.Cell;

/** Plays the journey with all the players. */
public record Journeys(Setups setups) implements ProgressiveComputation<Journeys.Played> {
    /** A fight takes about as long as so many cells of a plain table. */
    static final int CELLS_PER_FIGHT = 5;

    /** The players so far, and the settings that they played under. */
    public record Played(Setup setup, Crowd crowd) {
        /** What stands in every cell of this stage, if nothing is known of it. */
        Optional<Cell> missing(int stage) {
            if (!setup.problem.isEmpty()) {
                return Optional.of(Caveats.unknown(setup.problem));
            }
            if (crowd.players().isEmpty()) {
                return Optional.of(Cell.empty("…", "The simulation has only just begun."));
            }
            return crowd.unknown()
                    .filter(unknown -> unknown.stage() <= stage)
                    .map(unknown -> Caveats.unknown(unknown.fight()));
        }
    }

    private record Playing(Setup setup) implements Job<Played> {
        @Override
        public Played placeholder() {
            return new Played(setup, new Crowd(setup.route, List.of()));
        }

        @Override
        public void run(Listener<Played> listener) {
            if (!setup.problem.isEmpty()) {
                listener.accept(placeholder(), 1);
                return;
            }
            List<Playthrough> players = new ArrayList<>();
            while (players.size() < setup.runs) {
                int end = Math.min(setup.runs, players.size() + Batches.sizeAfter(players.size()));
                players.addAll(Crowd.play(setup.route, setup.seed, players.size(), end, listener));
                listener.accept(
                        new Played(setup, new Crowd(setup.route, List.copyOf(players))), (double) end / setup.runs);
            }
        }
    }

    @Override
    public Class<Played> type() {
        return Played.class;
    }

    @Override
    public Job<Played> job(Values values) {
        return new Playing(setups.of(values));
    }

    /** In a plain table's cells. */
    long cost(Values values) {
        Setup setup = setups.of(values);
        return (long) (CELLS_PER_FIGHT * setup.runs * (1 + setup.route.expectedFights()));
    }
}

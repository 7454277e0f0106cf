package levelwright.rulesets.rpgmaker.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.core.Lazy;
import levelwright.core.Lists;
import levelwright.core.Parallel;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Values;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Matchup;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveComputation;
import levelwright.ruleset.SharedResult;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.rulesets.rpgmaker.parameters.Setups;
import levelwright.simulation.Batches;
import org.jspecify.annotations.Nullable;

/** Plays every troop at every level, a few fights at a time, so that the window has a rough table at once. */
public record Fights(Setups setups) implements ProgressiveComputation<Fights.Grid> {
    /** The first pass has about so many fights in all. */
    private static final int FIRST_PASS = 12_000;

    /** The few fights that go either way are the ones worth reading, so they run this many times ahead of the rest. */
    private static final int HEAD_START = 10;

    /** One troop at one level: the fights so far, or why there can be none. */
    record Outcome(Matchup.Tally tally, @Nullable UnknownFight unknown) {
        static final Outcome NONE = new Outcome(Matchup.Tally.NONE, null);

        boolean isClose() {
            return tally.wins() > 0 && tally.wins() < tally.fights();
        }

        /** With the fights up to this number, in so many pieces that can be played side by side. */
        Outcome upTo(int end, Matchup matchup, int pieces, ProgressMonitor monitor) {
            int first = tally.fights();
            if (first >= end) {
                return this;
            }
            try {
                List<Matchup.Tally> parts = Parallel.map(monitor.executor(), unknown == null ? pieces : 0, piece -> {
                    monitor.checkCancelled();
                    return matchup.play(
                            first + (end - first) * piece / pieces, first + (end - first) * (piece + 1) / pieces);
                });
                return new Outcome(parts.stream().reduce(tally, Matchup.Tally::plus), unknown);
            } catch (UnknownFight e) {
                return new Outcome(tally, e);
            }
        }
    }

    /** A list for each troop, with level 1 first. It is empty, and so are the scouts, until there is a first result. */
    public record Grid(Setup setup, Crowd scouts, int lastKnownLevel, List<List<Outcome>> outcomes) {
        Grid(Setup setup, Crowd scouts, List<List<Outcome>> outcomes) {
            this(setup, scouts, scouts.levelWhereCutShort().orElse(Integer.MAX_VALUE), outcomes);
        }
    }

    private record Playing(Setup setup) implements Job<Grid> {
        @Override
        public Grid placeholder() {
            return new Grid(setup, new Crowd(setup.route, List.of()), List.of());
        }

        @Override
        public void run(Listener<Grid> listener) {
            List<Troop> troops = setup.troops();
            int levels = setup.game.maxLevel();
            if (!setup.problem.isEmpty() || troops.isEmpty()) {
                listener.accept(placeholder(), 1);
                return;
            }
            Crowd scouts = setup.scouts(listener);
            List<List<Outcome>> outcomes =
                    Collections.nCopies(troops.size(), Collections.nCopies(levels, Outcome.NONE));
            for (int done = 0; done < setup.runs; ) {
                int end = Math.min(
                        setup.runs,
                        done == 0
                                ? Math.max(1, FIRST_PASS / (troops.size() * levels))
                                : done + Batches.sizeAfter(done));
                List<List<Outcome>> before = outcomes;
                outcomes = Parallel.map(
                        listener.executor(),
                        troops.size(),
                        row -> IntStream.rangeClosed(1, levels)
                                .mapToObj(level -> {
                                    Outcome soFar = before.get(row).get(level - 1);
                                    int wanted = soFar.isClose() ? Math.min(setup.runs, HEAD_START * end) : end;
                                    return soFar.upTo(
                                            wanted, setup.matchup(troops.get(row), level, listener), 1, listener);
                                })
                                .toList());
                done = end;
                listener.accept(new Grid(setup, scouts, outcomes), (double) done / setup.runs);
            }
        }
    }

    @Override
    public Class<Grid> type() {
        return Grid.class;
    }

    @Override
    public Job<Grid> job(Values values) {
        return new Playing(setups.of(values));
    }

    /** For the command line and the solver, which often read one cell of thousands. Each is played in full when it is first read. */
    record OnDemand(Setups setups) implements SharedResult<Grid> {
        private static final int FIGHTS_PER_PIECE = 250;

        @Override
        public Class<Grid> type() {
            return Grid.class;
        }

        @Override
        public Grid compute(Evaluator evaluator) {
            Setup setup = setups.of(evaluator.values());
            List<List<Outcome>> outcomes = new ArrayList<>();
            for (Troop troop : setup.troops()) {
                List<Lazy<Outcome>> row = IntStream.rangeClosed(1, setup.game.maxLevel())
                        .mapToObj(level -> new Lazy<>(() -> Outcome.NONE.upTo(
                                setup.runs,
                                setup.matchup(troop, level, evaluator.monitor()),
                                1 + setup.runs / FIGHTS_PER_PIECE,
                                evaluator.monitor())))
                        .toList();
                outcomes.add(
                        new Lists.OnDemand<>(row.size(), level -> row.get(level).get()));
            }
            return new Grid(setup, setup.scouts(evaluator.monitor()), outcomes);
        }
    }
}

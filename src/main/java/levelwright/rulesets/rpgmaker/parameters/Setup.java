package levelwright.rulesets.rpgmaker.parameters;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.io.Place;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Habits;
import levelwright.rpgmaker.journey.Kit;
import levelwright.rpgmaker.journey.Matchup;
import levelwright.rpgmaker.journey.Route;
import levelwright.table.Content;
import org.jspecify.annotations.Nullable;

/** All that is played under one set of settings. Two that would play alike are equal, so a change that neither reads restarts nothing. */
public final class Setup {
    /** {@code problem} says why nothing can be played; it is mostly empty. */
    record Key(
            Value copy,
            Map<Place, Content> changes,
            List<Values> variables,
            List<Values> stages,
            Habits habits,
            int seed,
            int runs,
            String problem) {}

    public final Project project;
    public final Game game;
    public final Route route;
    public final int seed;
    public final int runs;
    /** Why nothing can be played, as a sentence without its full stop. It is mostly empty. */
    public final String problem;

    final Key key;

    private final Map<Integer, Optional<Kit>> kits = new ConcurrentHashMap<>();
    private @Nullable Crowd scouts;

    Setup(Project project, Key key) {
        this.key = key;
        this.project = project;
        seed = key.seed();
        runs = key.runs();
        Map<Integer, Double> variables = new HashMap<>();
        key.variables()
                .forEach(entry -> variables.put(
                        (int) entry.exact(GameParameters.VARIABLE_NUMBER).floor(),
                        entry.exact(GameParameters.VARIABLE_VALUE).toDouble()));
        String refusal = key.problem();
        Game tuned = project.game;
        try {
            tuned = key.changes().isEmpty() && variables.isEmpty()
                    ? tuned
                    : project.copy.game(key.changes(), id -> variables.getOrDefault(id, 0.0));
        } catch (BadInputException e) {
            refusal = "with your changes, " + e.reason();
        }
        game = tuned;
        route = new Route(game, StageList.stages(key.stages(), game), key.habits());
        if (refusal.isEmpty() && route.expectedFights() > Route.MAX_FIGHTS) {
            refusal = Numbers.fill(
                    "one player would have {} fights, and the limit is {}; lower the steps or the grinding",
                    Math.rint(route.expectedFights()),
                    Route.MAX_FIGHTS);
        }
        problem = refusal.isEmpty() ? "" : Names.capitalised(refusal);
    }

    /** The first few players, whom the fights and the tips go by. They are the same however many players the journey has. */
    public synchronized Crowd scouts(ProgressMonitor monitor) {
        if (scouts == null) {
            scouts = new Crowd(route, Crowd.play(route, seed, 0, problem.isEmpty() ? Crowd.SCOUTS : 0, monitor));
        }
        return scouts;
    }

    public Matchup matchup(Troop troop, int level, ProgressMonitor monitor) {
        return new Matchup(route, troop, level, kitAt(level, monitor), seed);
    }

    /** The gear and the items that the journey has by that level. Empty if the actors keep their starting gear. */
    public Optional<Kit> kitAt(int level, ProgressMonitor monitor) {
        if (!route.habits.changesGear()) {
            return Optional.empty();
        }
        Crowd crowd = scouts(monitor);
        return kits.computeIfAbsent(level, crowd::kitAt);
    }

    /** Those that have anybody to fight. */
    public List<Troop> troops() {
        return game.troops().all().stream()
                .filter(troop -> !troop.members().isEmpty())
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Setup that && key.equals(that.key);
    }

    @Override
    public int hashCode() {
        return Objects.hash(key.changes(), key.habits(), seed, runs);
    }
}

package levelwright.rpgmaker.journey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import levelwright.rpgmaker.battle.UnknownFight;
import levelwright.rpgmaker.data.Troop;
import org.jspecify.annotations.Nullable;

/** What became of one player. */
public final class Playthrough {
    /** One stage, as they left it, or as they stood when they stopped there. */
    public record Passage(int level, double gold, double hours, int fights, int wipeOuts) {}

    /** A lost fight, with the party's level and its shares of HP and MP as that began. */
    public record Defeat(Troop troop, int level, double hpShare, double mpShare) {}

    /** One for each stage that they reached. */
    public final List<Passage> passages = new ArrayList<>();

    // By stage, with those of every try.
    final int[] fights;
    final int[] wipeOuts;
    /** By stage. */
    final @Nullable Defeat[] firstDefeats;

    /** By level, the hours until the party had it for good. It is infinite for one that they never had. */
    final double[] hoursToLevel;

    // Only the first few players record these three.
    final List<Kit> kitsOnLeaving = new ArrayList<>();
    /** At each level, what they had after their last shopping, or else in their first fight. */
    final TreeMap<Integer, Kit> kitsByLevel = new TreeMap<>();
    /** By the troop's id, the party's level when they first met it. */
    final Map<Integer, Integer> levelsOnMeeting = new HashMap<>();

    /** The troop that made them give up. */
    @Nullable
    Troop gaveUpAt;

    @Nullable
    UnknownFight unknownFight;

    Playthrough(Route route) {
        fights = new int[route.stages.size()];
        wipeOuts = new int[route.stages.size()];
        firstDefeats = new Defeat[route.stages.size()];
        hoursToLevel = new double[route.game.maxLevel() + 1];
        Arrays.fill(hoursToLevel, Double.POSITIVE_INFINITY);
    }

    public boolean reached(int stage) {
        return stage < passages.size();
    }

    public boolean left(int stage) {
        return stage < passages.size() - (gaveUpAt == null && unknownFight == null ? 0 : 1);
    }
}

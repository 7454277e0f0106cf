package levelwright.rpgmaker.battle;

import java.util.List;
import java.util.stream.Stream;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.formula.Combatant;

/** How an enemy chooses among its action patterns. */
final class EnemyChoice {
    /** An action whose rating is this far below the best is never taken. */
    private static final int RATING_RANGE = 3;

    private EnemyChoice() {}

    /** {@code turn} is 0 in MV's first round, and 1 in MZ's. With nothing to choose from, it idles. */
    static Action of(Sides sides, Battler enemy, int turn) {
        List<Enemy.Pattern> patterns = ((Enemy) enemy.who).patterns();
        // A bit for each pattern that may be used. The reader allows no more than fit.
        long kept = 0;
        int best = Integer.MIN_VALUE;
        for (int index = 0; index < patterns.size(); index++) {
            Enemy.Pattern pattern = patterns.get(index);
            if (holds(pattern, sides, enemy, turn) && sides.canUse(enemy, pattern.skill())) {
                kept |= 1L << index;
                best = Math.max(best, pattern.rating());
            }
        }
        int sum = 0;
        for (int index = 0; index < patterns.size(); index++) {
            sum += weight(patterns, index, kept, best);
        }
        double left = sides.dice.below(sum);
        for (int index = 0; index < patterns.size(); index++) {
            left -= weight(patterns, index, kept, best);
            if (left < 0) {
                return new Action(patterns.get(index).skill(), null);
            }
        }
        return Action.IDLE;
    }

    private static int weight(List<Enemy.Pattern> patterns, int index, long kept, int best) {
        return (kept >> index & 1) == 0 ? 0 : Math.max(0, patterns.get(index).rating() - (best - RATING_RANGE));
    }

    private static boolean holds(Enemy.Pattern pattern, Sides sides, Battler enemy, int turn) {
        double first = pattern.first();
        double second = pattern.second();
        return switch (pattern.condition()) {
            case 1 -> second == 0 ? turn == first : turn > 0 && turn >= first && turn % second == first % second;
            case 2 -> isBetween(enemy.read(Combatant.Reading.HP_SHARE, 0), first, second);
            case 3 -> isBetween(enemy.read(Combatant.Reading.MP_SHARE, 0), first, second);
            case 4 -> enemy.hasState((int) first);
            case 5 -> Stream.of(sides.party).anyMatch(actor -> !actor.isHidden && actor.build().level >= first);
            // Every switch is taken to be off.
            case Enemy.Pattern.SWITCH -> false;
            default -> true;
        };
    }

    private static boolean isBetween(double share, double low, double high) {
        return share >= low && share <= high;
    }
}

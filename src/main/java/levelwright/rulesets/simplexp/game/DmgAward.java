package levelwright.rulesets.simplexp.game;

import java.util.OptionalLong;
import levelwright.core.Rational;

/**
 * The Dungeon Master's Guide 3.5 award for a whole party.
 *
 * @param wholeCr the column of the book that is used: 1 for any CR under 1, otherwise the CR's whole part
 * @param distance that CR less the level, with levels 1 and 2 counting as 3
 * @param factor what the even-fight award is multiplied by
 * @param listed the book's award for {@code wholeCr}
 * @param xp empty where the book lists no award
 */
public record DmgAward(
        int level, Rational cr, int wholeCr, Rule rule, int distance, Rational factor, long listed, OptionalLong xp) {
    /** What players call the rules of that book. */
    public static final String NAME = "D&D 3.5";

    public static final int LAST_PRINTED = 20;
    public static final int REACH = 7;
    /** The book expects a party of four. */
    public static final int PARTY = 4;

    public enum Rule {
        NO_CR,
        TOO_WEAK,
        UNLISTED,
        FLAT_FOR_CR_1,
        ORDINARY
    }

    public static DmgAward of(int level, Rational cr) {
        int wholeCr = (int) Math.max(1, cr.floor());
        int distance = wholeCr - tableLevel(level);
        if (cr.signum() <= 0 || distance < -REACH) {
            return new DmgAward(
                    level,
                    cr,
                    wholeCr,
                    cr.signum() <= 0 ? Rule.NO_CR : Rule.TOO_WEAK,
                    distance,
                    Rational.ZERO,
                    0,
                    OptionalLong.of(0));
        }
        if (distance > REACH) {
            return new DmgAward(level, cr, wholeCr, Rule.UNLISTED, distance, Rational.ZERO, 0, OptionalLong.empty());
        }
        int doublings = Math.floorDiv(distance, 2);
        Rational factor = doublings < 0 ? Rational.of(1, 1L << -doublings) : Rational.of(1L << doublings);
        if (distance % 2 != 0) {
            factor = factor.times(distance < 0 || level == 4 ? Rational.of(4, 3) : Rational.of(3, 2));
        }
        boolean flat = wholeCr == 1 && level <= 6;
        long listed = flat
                ? 300
                : factor.times(300L * tableLevel(level)).plus(Rational.of(1, 2)).floor();
        long xp = cr.compareTo(Rational.ONE) < 0 ? cr.times(listed).floor() : listed;
        return new DmgAward(
                level,
                cr,
                wholeCr,
                flat ? Rule.FLAT_FOR_CR_1 : Rule.ORDINARY,
                distance,
                factor,
                listed,
                OptionalLong.of(xp));
    }

    /** One character's part of an even fight in the book's party of four. */
    public static double evenFightShare(int level) {
        return (double) of(level, Rational.of(level)).xp().orElseThrow() / PARTY;
    }

    public static int tableLevel(int level) {
        return Math.max(level, 3);
    }

    /** Past level 20 or CR 20, where we carry the book's pattern on. */
    public boolean isExtension() {
        return level > LAST_PRINTED || wholeCr > LAST_PRINTED;
    }
}

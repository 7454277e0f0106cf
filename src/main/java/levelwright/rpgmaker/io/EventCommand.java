package levelwright.rpgmaker.io;

import java.util.Map;
import java.util.Set;

/**
 * One command of an event that matters to a journey. The codes are the engine's.
 *
 * @param owner the map's event or the common event that holds it, such as {@code map2_event1}
 * @param pointer where it is in its file
 * @param mayBeLost for a fight, whether the story goes on after a defeat
 */
record EventCommand(int code, Json parameters, String owner, String file, String pointer, boolean mayBeLost) {
    static final int COMMON_EVENT = 117;
    static final int SELF_SWITCH = 123;
    static final int GOLD = 125;
    static final int ITEM = 126;
    static final int WEAPON = 127;
    static final int ARMOUR = 128;
    static final int PARTY = 129;
    static final int TRANSFER = 201;
    static final int BATTLE = 301;
    static final int SHOP = 302;
    static final int FULL_HEAL = 314;
    static final int EXP = 315;
    static final int LEVEL = 316;
    static final int MORE_GOODS = 605;

    /** For a command that gives or takes an amount, the place of the parameter that says which. The next two give the amount. */
    private static final Map<Integer, Integer> OPERATION =
            Map.of(GOLD, 0, ITEM, 1, WEAPON, 1, ARMOUR, 1, EXP, 2, LEVEL, 2);

    int number(int index) {
        return parameters.get(index).whole();
    }

    boolean isLoss() {
        Integer at = OPERATION.get(code);
        return at != null && number(at) != 0;
    }

    /** The thing that it gives, or the actor who gets it. It is 0 for gold, and for everybody. */
    int subject() {
        return code == GOLD ? 0 : number(code < FULL_HEAL ? 0 : 1);
    }

    /** It is 1 for a full heal. */
    int amount() {
        Integer at = OPERATION.get(code);
        return at == null ? 1 : number(at + 2);
    }

    /** Whether its amount, actor, troop or destination is in a variable, which we do not follow. */
    boolean usesVariable() {
        Integer at = OPERATION.get(code);
        boolean firstSaysSo = Set.of(TRANSFER, BATTLE, FULL_HEAL, EXP, LEVEL).contains(code);
        return (firstSaysSo && number(0) == 1) || (at != null && number(at + 1) != 0);
    }
}

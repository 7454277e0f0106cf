package levelwright.rpgmaker.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Numbers;

/**
 * The commands of one event that matter to a journey, with those of the common events that it calls. We do not know a
 * player's choices or the game's switches, so they are taken to win each fight, and to take the first branch that does anything.
 */
final class EventScript {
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

    private static final int COMMON_EVENT = 117;
    private static final Set<Integer> FIRST_BRANCHES = Set.of(102, 111);
    private static final Set<Integer> LATER_BRANCHES = Set.of(402, 403, 411);
    private static final int IF_WON = 601;
    private static final int IF_ESCAPED = 602;
    private static final int IF_LOST = 603;
    /** Game Over, and Return to Title Screen. */
    private static final Set<Integer> ENDINGS = Set.of(353, 354);

    private static final Set<Integer> DEEDS = Set.of(GOLD, ITEM, WEAPON, ARMOUR, PARTY, FULL_HEAL, EXP, LEVEL);
    private static final Set<Integer> OFFERS = Set.of(TRANSFER, SHOP, MORE_GOODS, FULL_HEAL, GOLD);
    private static final int MAX_CALL_DEPTH = 6;

    /**
     * One command.
     *
     * @param owner the map's event or the common event that holds it, such as {@code map2_event1}
     * @param pointer where it is in its file
     */
    record Command(int code, Json parameters, String owner, String file, String pointer, boolean mayBeLost) {
        int number(int index) {
            return parameters.get(index).whole();
        }
    }

    /** What a player does in it, in order. */
    final List<Command> deeds = new ArrayList<>();
    /** Its transfers, goods and heals, and the gold that it gives or takes, in any branch but those of a fight that is not won. */
    final List<Command> offers = new ArrayList<>();

    boolean endsTheGame;

    private final Json commonEvents;
    /** The common events that have been read, so that a thousand tiles that call the same one cost no more than one. */
    private final Map<Integer, EventScript> called;

    EventScript(Json commonEvents, Map<Integer, EventScript> called) {
        this.commonEvents = commonEvents;
        this.called = called;
    }

    private record Source(Json list, String owner, String file, String pointer, int depth) {
        int codeAt(int at) {
            return list.node.path(at).path("code").asInt();
        }

        Command commandAt(int at, boolean mayBeLost) {
            return new Command(codeAt(at), list.get(at).get("parameters"), owner, file, pointer + "/" + at, mayBeLost);
        }
    }

    void read(Json list, String owner, String file, String pointer) {
        read(new Source(list, owner, file, pointer, 0), 0, list.itemsOrNone().size());
    }

    private void read(Source source, int from, int to) {
        boolean branchIsTaken = false;
        for (int at = from; at < to; ) {
            int code = source.codeAt(at);
            int end = endOfBlock(source, at, to);
            branchIsTaken &= !FIRST_BRANCHES.contains(code);
            endsTheGame |= ENDINGS.contains(code);
            if (code == BATTLE) {
                end = addBattle(source, at, to);
            } else if (code == COMMON_EVENT) {
                add(commonEvent(source.list().get(at).get("parameters").get(0).whole(), source.depth()), true);
            } else if (DEEDS.contains(code) || OFFERS.contains(code)) {
                Command command = source.commandAt(at, false);
                deeds.addAll(DEEDS.contains(code) ? List.of(command) : List.of());
                offers.addAll(OFFERS.contains(code) ? List.of(command) : List.of());
            } else if (end > at + 1) {
                EventScript branch = block(source, at, end);
                boolean isAlternative = FIRST_BRANCHES.contains(code) || LATER_BRANCHES.contains(code);
                add(branch, !isAlternative || !branchIsTaken);
                branchIsTaken |= isAlternative && !branch.deeds.isEmpty();
            }
            at = end;
        }
    }

    /** The place after the commands that are indented under this one. */
    private static int endOfBlock(Source source, int at, int to) {
        int indent = source.list().node.path(at).path("indent").asInt();
        int end = at + 1;
        while (end < to && source.list().node.path(end).path("indent").asInt() > indent) {
            end++;
        }
        return end;
    }

    private EventScript block(Source source, int header, int end) {
        if (source.list().node.path(header).path("indent").asInt() > Limits.NESTING) {
            throw source.list()
                    .get(header)
                    .get("indent")
                    .refusal("branches that are at most " + Limits.NESTING + " deep");
        }
        EventScript block = new EventScript(commonEvents, called);
        block.read(source, header + 1, end);
        return block;
    }

    /** Returns the place after the fight's branches. */
    private int addBattle(Source source, int at, int to) {
        Map<Integer, EventScript> branches = new HashMap<>();
        int end = at + 1;
        for (;
                end < to && source.codeAt(end) >= IF_WON && source.codeAt(end) <= IF_LOST;
                end = endOfBlock(source, end, to)) {
            branches.put(source.codeAt(end), block(source, end, endOfBlock(source, end, to)));
        }
        EventScript none = new EventScript(commonEvents, called);
        EventScript won = branches.getOrDefault(IF_WON, none);
        EventScript lost = branches.getOrDefault(IF_LOST, none);
        EventScript escaped = branches.getOrDefault(IF_ESCAPED, none);
        if (won.endsTheGame && !escaped.endsTheGame && !escaped.destinations().isEmpty()) {
            // The story wants the party to run, so this is no fight.
            add(escaped, true);
            return end;
        }
        // Many games catch a defeat only to show their own game over, or let only the winner through a door.
        boolean canLose = source.list().get(at).get("parameters").get(3).isTrue();
        deeds.add(source.commandAt(
                at, canLose && !lost.endsTheGame && lost.destinations().equals(won.destinations())));
        add(won, true);
        return end;
    }

    private List<String> destinations() {
        return offers.stream()
                .filter(command -> command.code() == TRANSFER)
                .map(command -> command.parameters().get(1).text())
                .toList();
    }

    private EventScript commonEvent(int id, int depth) {
        EventScript known = called.get(id);
        if (known != null || depth == MAX_CALL_DEPTH) {
            return known != null ? known : new EventScript(commonEvents, called);
        }
        // One that calls itself finds this empty script.
        called.put(id, new EventScript(commonEvents, called));
        EventScript script = new EventScript(commonEvents, called);
        Json list = commonEvents.get(id).get("list");
        script.read(
                new Source(list, "common" + id, "CommonEvents", "/" + id + "/list", depth + 1),
                0,
                list.itemsOrNone().size());
        called.put(id, script);
        return script;
    }

    private void add(EventScript part, boolean withDeeds) {
        if (offers.size() + deeds.size() > Limits.LIST_ENTRIES) {
            throw new BadInputException(
                    Numbers.fill("an event runs more than the limit of {} commands", Limits.LIST_ENTRIES));
        }
        offers.addAll(part.offers);
        deeds.addAll(withDeeds ? part.deeds : List.of());
        endsTheGame |= part.endsTheGame;
    }
}

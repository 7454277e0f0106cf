package levelwright.rpgmaker.io;

import static levelwright.rpgmaker.io.EventCommand.ARMOUR;
import static levelwright.rpgmaker.io.EventCommand.BATTLE;
import static levelwright.rpgmaker.io.EventCommand.COMMON_EVENT;
import static levelwright.rpgmaker.io.EventCommand.EXP;
import static levelwright.rpgmaker.io.EventCommand.FULL_HEAL;
import static levelwright.rpgmaker.io.EventCommand.GOLD;
import static levelwright.rpgmaker.io.EventCommand.ITEM;
import static levelwright.rpgmaker.io.EventCommand.LEVEL;
import static levelwright.rpgmaker.io.EventCommand.MORE_GOODS;
import static levelwright.rpgmaker.io.EventCommand.PARTY;
import static levelwright.rpgmaker.io.EventCommand.SELF_SWITCH;
import static levelwright.rpgmaker.io.EventCommand.SHOP;
import static levelwright.rpgmaker.io.EventCommand.TRANSFER;
import static levelwright.rpgmaker.io.EventCommand.WEAPON;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Numbers;

/**
 * The commands of one event that matter to a journey, with those of the common events that it calls. We do not know a
 * player's choices or the game's switches, so they are taken to win each fight, and of several branches to take the first with a fight, or else the first that gives anything.
 */
final class EventScript {
    /** When a choice is made or cancelled, and Else. */
    private static final Set<Integer> LATER_BRANCHES = Set.of(402, 403, 411);

    private static final int IF_WON = 601;
    private static final int IF_ESCAPED = 602;
    private static final int IF_LOST = 603;
    /** Game Over, and Return to Title Screen. */
    private static final Set<Integer> ENDINGS = Set.of(353, 354);

    private static final Set<Integer> DEEDS = Set.of(GOLD, ITEM, WEAPON, ARMOUR, PARTY, FULL_HEAL, EXP, LEVEL);
    private static final Set<Integer> OFFERS = Set.of(TRANSFER, SHOP, MORE_GOODS, FULL_HEAL, GOLD, SELF_SWITCH);
    /** The engine stops here too. */
    private static final int MAX_CALL_DEPTH = 100;

    /** The fights that a player has in it, and what they gain, in order. */
    final List<EventCommand> deeds = new ArrayList<>();
    /** Its transfers, goods, heals, self switches and changes of gold, and its calls of common events that are missing, in any branch but those of a fight that is not won. */
    final List<EventCommand> offers = new ArrayList<>();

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

        EventCommand commandAt(int at, boolean mayBeLost) {
            return new EventCommand(
                    codeAt(at), list.get(at).get("parameters"), owner, file, pointer + "/" + at, mayBeLost);
        }
    }

    void read(Json list, String owner, String file, String pointer) {
        read(new Source(list, owner, file, pointer, 0), 0, list.itemsOrNone().size());
    }

    private void read(Source source, int from, int to) {
        EventScript chosen = new EventScript(commonEvents, called);
        for (int at = from; at < to; ) {
            int code = source.codeAt(at);
            int end = endOfBlock(source, at, to);
            if (!LATER_BRANCHES.contains(code)) {
                deeds.addAll(chosen.deeds);
                chosen = new EventScript(commonEvents, called);
            }
            endsTheGame |= ENDINGS.contains(code);
            if (code == BATTLE) {
                end = addBattle(source, at, to);
            } else if (code == COMMON_EVENT) {
                call(source.commandAt(at, false), source.depth());
            } else if (DEEDS.contains(code) || OFFERS.contains(code)) {
                EventCommand command = source.commandAt(at, false);
                deeds.addAll(DEEDS.contains(code) && !command.isLoss() ? List.of(command) : List.of());
                offers.addAll(OFFERS.contains(code) ? List.of(command) : List.of());
            } else if (end > at + 1) {
                EventScript branch = block(source, at, end);
                add(branch, false);
                chosen = chosen.deeds.isEmpty() || (branch.hasFight() && !chosen.hasFight()) ? branch : chosen;
            }
            at = end;
        }
        deeds.addAll(chosen.deeds);
    }

    boolean hasFight() {
        return deeds.stream().anyMatch(deed -> deed.code() == BATTLE);
    }

    Optional<EventCommand> offer(int code, Predicate<EventCommand> isWanted) {
        return offers.stream()
                .filter(offer -> offer.code() == code && isWanted.test(offer))
                .findFirst();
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

    private void call(EventCommand command, int depth) {
        if (commonEvents.get(command.number(0)).isPresent()) {
            add(commonEvent(command.number(0), depth), true);
        } else {
            offers.add(command);
        }
    }

    EventScript commonEvent(int id, int depth) {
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

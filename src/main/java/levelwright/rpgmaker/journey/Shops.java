package levelwright.rpgmaker.journey;

import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import levelwright.core.Lists;
import levelwright.rpgmaker.battle.FirstAid;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Gear;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.State;
import levelwright.rpgmaker.data.Stats;

/** All the shops that a player has seen, and what they buy there. */
final class Shops {
    /** The share of their gold that a player spends on healing items, before they look at gear. */
    private static final double ITEM_BUDGET = 1.0 / 3;
    /** A healing item is strong enough if it restores this share of the leader's Max HP. */
    private static final double STRONG_ENOUGH = 0.4;
    /** They carry one reviving item for so many healing ones. */
    private static final int POTIONS_PER_REVIVAL = 3;

    /** The cheapest first, each thing once. */
    private final List<GameMap.Good> goods;

    private final List<GameMap.Good> gear;
    private final List<GameMap.Good> potions;
    private final List<GameMap.Good> revivals;
    private final boolean alsoBuy;

    Shops(List<GameMap.Good> all) {
        goods = all;
        Set<Entry> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<GameMap.Good> cheapest = all.stream()
                .sorted(Comparator.comparingDouble(GameMap.Good::price))
                .filter(good -> seen.add(good.thing()))
                .toList();
        gear = cheapest.stream().filter(good -> good.thing() instanceof Gear).toList();
        potions = cheapest.stream()
                .filter(good -> isItem(good.thing(), Skill::heals))
                .toList();
        revivals = cheapest.stream()
                .filter(good -> isItem(good.thing(), item -> item.cures(State.DEATH)))
                .toList();
        alsoBuy = all.stream().anyMatch(GameMap.Good::shopAlsoBuys);
    }

    private static boolean isItem(Entry thing, Predicate<Skill> test) {
        return thing instanceof Skill item && item.isKnown() && item.occasion() != 3 && test.test(item);
    }

    Shops plus(List<GameMap.Good> more) {
        return more.isEmpty() ? this : new Shops(Lists.concat(goods, more));
    }

    /** {@code reserve} is kept for the inn. */
    void visit(Party party, Habits habits, double reserve) {
        if (goods.isEmpty() || party.fighters().length == 0) {
            return;
        }
        if (habits.changesGear() && alsoBuy) {
            party.sellSpareGear();
        }
        double budget = (party.gold - reserve) * ITEM_BUDGET;
        if (!potions.isEmpty()) {
            budget -= stockUp(party, potionFor(party), habits.potions(), Skill::heals, budget);
        }
        if (!revivals.isEmpty()) {
            stockUp(
                    party,
                    revivals.get(0),
                    habits.potions() / POTIONS_PER_REVIVAL,
                    item -> item.cures(State.DEATH),
                    budget);
        }
        while (habits.changesGear() && buyGear(party, party.gold - reserve)) {
            if (alsoBuy) {
                party.sellSpareGear();
            }
        }
    }

    /** The cheapest that is strong enough, or else the strongest. */
    private GameMap.Good potionFor(Party party) {
        FirstAid aid = party.firstAid();
        GameMap.Good best = potions.get(0);
        double most = 0;
        for (GameMap.Good good : potions) {
            double healing = aid.healingOf((Skill) good.thing());
            if (healing > most && most < STRONG_ENOUGH * party.fighters()[0].stat(Stats.MAX_HP)) {
                most = healing;
                best = good;
            }
        }
        return best;
    }

    /** Returns what it spent. */
    private static double stockUp(
            Party party, GameMap.Good good, int wanted, Predicate<Skill> isOfTheKind, double budget) {
        int lacking = wanted;
        for (Skill item : party.bag.kinds()) {
            lacking -= isOfTheKind.test(item) ? party.bag.count(item) : 0;
        }
        int count = good.price() <= 0 ? lacking : (int) Math.min(lacking, budget / good.price());
        if (count <= 0) {
            return 0;
        }
        party.bag.add((Skill) good.thing(), count);
        party.gold -= count * good.price();
        return count * good.price();
    }

    /** The one piece that adds the most stats for its price. False if there is none that they can afford. */
    private boolean buyGear(Party party, double budget) {
        GameMap.Good best = null;
        double bestValue = 0;
        for (int index = 0; index < gear.size() && gear.get(index).price() <= budget; index++) {
            GameMap.Good good = gear.get(index);
            double value = party.gainFrom((Gear) good.thing()) / Math.max(1, good.price());
            if (value > bestValue) {
                bestValue = value;
                best = good;
            }
        }
        if (best == null) {
            return false;
        }
        party.gold -= best.price();
        double before = party.worth();
        party.receive(best.thing(), 1);
        // A piece may force another off, and then the two would be bought in turn for ever.
        return party.worth() > before;
    }
}

package levelwright.rpgmaker.journey;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import levelwright.rpgmaker.battle.Bag;
import levelwright.rpgmaker.battle.Battle;
import levelwright.rpgmaker.battle.Battler;
import levelwright.rpgmaker.battle.Dice;
import levelwright.rpgmaker.battle.FirstAid;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Enemy;
import levelwright.rpgmaker.data.Entry;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.GameMap;
import levelwright.rpgmaker.data.Gear;
import levelwright.rpgmaker.data.Outfit;
import levelwright.rpgmaker.data.Skill;
import levelwright.rpgmaker.data.Stats;
import levelwright.rpgmaker.data.Trait;

/** A player's actors, gold and belongings. A copy of it is a saved game. */
final class Party {
    private static final double MAX_GOLD = 99_999_999;
    private static final int MAX_OF_A_KIND = 99;

    private static final class Member {
        final Battler battler;
        Outfit outfit;
        double exp;
        double expForNextLevel;

        Member(Battler battler, Outfit outfit, double exp) {
            this.battler = battler;
            this.outfit = outfit;
            this.exp = exp;
        }

        int level() {
            return battler.build().level;
        }

        Actor actor() {
            return outfit.actor();
        }

        Member copy() {
            return new Member(new Battler(battler), outfit, exp);
        }

        void gainExp(double amount) {
            exp += amount;
            if (exp < expForNextLevel) {
                return;
            }
            int level = level();
            while (level < actor().maxLevel() && exp >= actor().actorClass().expFor(level + 1)) {
                level++;
            }
            expForNextLevel =
                    level < actor().maxLevel() ? actor().actorClass().expFor(level + 1) : Double.POSITIVE_INFINITY;
            if (level != level()) {
                battler.become(outfit.at(level));
            }
        }
    }

    final Bag bag;
    double gold;

    private final Route route;
    private final Dice dice;
    private final List<Member> members = new ArrayList<>();
    /** Those who have left keep their level and gear, in case they come back. */
    private final List<Member> away = new ArrayList<>();

    private final List<Gear> spareGear = new ArrayList<>();
    private Battler[] fighters = {};

    Party(Route route, Dice dice) {
        this.route = route;
        this.dice = dice;
        bag = new Bag(route.game);
        route.game.startingParty().forEach(this::join);
    }

    Party(Party other) {
        route = other.route;
        dice = other.dice;
        bag = new Bag(other.bag);
        gold = other.gold;
        other.members.forEach(member -> members.add(member.copy()));
        other.away.forEach(member -> away.add(member.copy()));
        spareGear.addAll(other.spareGear);
        lineUp();
    }

    /** The first four. The caller must not change the array. */
    Battler[] fighters() {
        return fighters;
    }

    FirstAid firstAid() {
        return new FirstAid(route.game, fighters, bag, dice);
    }

    /** The mean of the fighters' levels, rounded. */
    int level() {
        double sum = 0;
        for (Battler fighter : fighters) {
            sum += fighter.build().level;
        }
        return (int) Math.round(sum / Math.max(1, fighters.length));
    }

    /** The share of the fighters' Max HP or Max MP that they have. */
    double shareLeft(int stat) {
        double left = 0;
        double max = 0;
        for (Battler fighter : fighters) {
            left += stat == Stats.MAX_HP ? fighter.hp() : fighter.mp();
            max += fighter.stat(stat);
        }
        return max == 0 ? 1 : left / max;
    }

    boolean needsACure() {
        for (Battler fighter : fighters) {
            if (FirstAid.needsACure(fighter)) {
                return true;
            }
        }
        return false;
    }

    void join(Actor actor) {
        Predicate<Member> isThisOne = member -> member.actor().id() == actor.id();
        if (members.stream().anyMatch(isThisOne)) {
            return;
        }
        Outfit outfit = route.startingOutfit(actor);
        members.add(away.stream()
                .filter(isThisOne)
                .findFirst()
                .orElseGet(() -> new Member(
                        new Battler(route.game, actor, outfit.at(actor.firstLevel()), dice),
                        outfit,
                        actor.actorClass().expFor(actor.firstLevel()))));
        away.removeIf(isThisOne);
        lineUp();
        wearTheBest();
    }

    void leave(Actor actor) {
        members.stream().filter(member -> member.actor().id() == actor.id()).forEach(away::add);
        members.removeAll(away);
        lineUp();
    }

    private void lineUp() {
        fighters = new Battler[Math.min(members.size(), Game.FIGHTERS)];
        Arrays.setAll(fighters, index -> members.get(index).battler);
    }

    void recoverAll() {
        members.forEach(member -> member.battler.recoverAll());
    }

    /** Each member gets the whole EXP, and the reserves only if the project says so. */
    void collect(List<Enemy> killed) {
        double exp = 0;
        double dropRate = Battle.hasAbility(fighters, Trait.DOUBLE_DROPS) ? 2 : 1;
        double goldRate = Battle.hasAbility(fighters, Trait.DOUBLE_GOLD) ? 2 : 1;
        for (Enemy enemy : killed) {
            exp += enemy.exp();
            gainGold(enemy.gold() * goldRate);
            for (Enemy.Drop drop : enemy.drops()) {
                if (dice.happens(dropRate / drop.oneIn())) {
                    receive(drop.thing(), 1);
                }
            }
        }
        int paid = route.game.rules().reservesGainExp() ? members.size() : fighters.length;
        for (Member member : members.subList(0, paid)) {
            member.gainExp((double) Math.round(exp * member.battler.traits().specialRate(Stats.EXPERIENCE)));
        }
    }

    void receive(GameMap.Gift gift) {
        if (gift instanceof GameMap.Gift.Gold coins) {
            gainGold(coins.amount());
        } else if (gift instanceof GameMap.Gift.Things things) {
            receive(things.thing(), things.count());
        } else if (gift instanceof GameMap.Gift.Exp exp) {
            membersCalled(exp.actor()).forEach(member -> member.gainExp(exp.amount()));
        } else if (gift instanceof GameMap.Gift.Levels levels) {
            for (Member member : membersCalled(levels.actor())) {
                int level = (int) Math.min(
                        (long) member.level() + levels.count(), member.actor().maxLevel());
                member.gainExp(Math.max(0, member.actor().actorClass().expFor(level) - member.exp));
            }
        } else {
            recoverAll();
        }
    }

    private List<Member> membersCalled(int actor) {
        return members.stream()
                .filter(member -> actor == 0 || member.actor().id() == actor)
                .toList();
    }

    private void gainGold(double amount) {
        gold = Math.min(gold + amount, MAX_GOLD);
    }

    void receive(Entry thing, int count) {
        if (!(thing instanceof Gear gear)) {
            bag.add((Skill) thing, count);
        } else if (route.habits.changesGear()) {
            int held = 0;
            for (Gear spare : spareGear) {
                held += spare.id() == gear.id() && spare.isWeapon() == gear.isWeapon() ? 1 : 0;
            }
            spareGear.addAll(Collections.nCopies(Math.min(count, MAX_OF_A_KIND - held), gear));
            if (gainFrom(gear) > 0) {
                wearTheBest();
            }
        }
    }

    /** The most that it would add for any one fighter. */
    double gainFrom(Gear gear) {
        return fighters.length == 0 ? 0 : takerOf(gear).outfit.gainFrom(gear);
    }

    private Member takerOf(Gear gear) {
        Member best = members.get(0);
        for (Member member : members.subList(1, fighters.length)) {
            best = member.outfit.gainFrom(gear) > best.outfit.gainFrom(gear) ? member : best;
        }
        return best;
    }

    /** As the menu's Optimize does, by the sum of the stats. What one takes off may suit another. */
    private void wearTheBest() {
        for (int index = 0; index < spareGear.size(); index++) {
            Gear gear = spareGear.get(index);
            if (gainFrom(gear) <= 0) {
                continue;
            }
            Member member = takerOf(gear);
            Outfit changed = member.outfit.wearing(gear);
            if (changed.worth() > member.outfit.worth()) {
                List<Gear> takenOff = member.outfit.gear();
                takenOff.add(spareGear.remove(index--));
                changed.gear().forEach(takenOff::remove);
                spareGear.addAll(takenOff);
                member.outfit = changed;
                member.battler.become(changed.at(member.level()));
            }
        }
    }

    /** What no fighter can wear is kept, for whoever may join. */
    void sellSpareGear() {
        spareGear.removeIf(gear -> {
            boolean isSold = members.stream().anyMatch(member -> member.outfit.slotFor(gear) >= 0);
            gainGold(isSold ? GameMap.Good.sellingPrice(gear) : 0);
            return isSold;
        });
    }

    /** The sum of the stats of all that the fighters wear. */
    double worth() {
        double worth = 0;
        for (Member member : members.subList(0, fighters.length)) {
            worth += member.outfit.worth();
        }
        return worth;
    }

    Kit kit() {
        return new Kit(
                members.stream()
                        .limit(Game.FIGHTERS)
                        .map(member -> member.outfit)
                        .toList(),
                new Bag(bag),
                worth());
    }
}

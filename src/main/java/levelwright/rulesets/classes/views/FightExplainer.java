package levelwright.rulesets.classes.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.Numbers;
import levelwright.rulesets.classes.game.Attack;
import levelwright.rulesets.classes.game.Bless;
import levelwright.rulesets.classes.game.DamageRoll;
import levelwright.rulesets.classes.game.DerivedStat;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Foe;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.SpellCasts;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.table.Cell;
import levelwright.table.Explanation;
import levelwright.table.Mark;
import levelwright.table.Step;

/** Explains a fight, step by step, from the record that holds its numbers. */
public record FightExplainer(Fight fight) {
    static final Mark WALKS = new Mark("must walk", Mark.Shape.DOT);
    static final Mark WASTED = new Mark("some points are wasted", Mark.Shape.CORNER);
    static final Mark CASTS = new Mark("casts Meteorstrike", Mark.Shape.DASHED);
    static final String NEVER_LOSES = "never loses";

    List<Step> toHit() {
        Foe foe = fight.foe();
        String sum = Numbers.fill(
                "{} base + {} offence + {} weapon − {} foe's defence − {} foe's level",
                rules().hitting().base(),
                fight.hero().value(DerivedStat.OFFENCE, fight.blessing()),
                fight.hero().weapon().hitBonus(),
                foe.defence(),
                foe.level());
        return chance("Chance to hit, in percent", DerivedStat.OFFENCE, sum, fight.dealt());
    }

    List<Step> toBeHit() {
        String sum = Numbers.fill(
                "{} base + {} foe's offence − {} defence",
                rules().beingHit().base(),
                fight.foe().offence(),
                fight.hero().value(DerivedStat.DEFENCE, fight.blessing()));
        return chance("Chance to be hit, in percent", DerivedStat.DEFENCE, sum, fight.suffered());
    }

    private List<Step> chance(String title, DerivedStat stat, String sum, Attack attack) {
        String limit = Numbers.fill(" = {}, but the limit is {}", attack.unlimited(), attack.chance());
        String working = attack.unlimited() == attack.chance() ? sum : sum + limit;
        return join(blessing(), List.of(value(stat), new Step(title, working, attack.chance())));
    }

    List<Step> toKill() {
        SpellCasts spells = fight.spells();
        if (spells.casts() == 0) {
            return withWeapon("Swings to kill");
        }
        List<Step> steps = mana();
        steps.add(new Step("Mean damage of a cast", "Meteorstrike, which never misses", spells.meanDamage()));
        if (spells.vitalityLeft() == 0) {
            steps.add(new Step(
                    "Casts to kill",
                    Numbers.fill("{} vitality ÷ {}, rounded up", fight.foe().vitality(), spells.meanDamage()),
                    (double) spells.casts()));
            return steps;
        }
        steps.add(new Step(
                "Casts until the mana is gone",
                Numbers.fill(
                        "{} mana ÷ {}, rounded down",
                        (double) fight.manaForSpells(),
                        rules().skills().meteorstrike().mana()),
                (double) spells.casts()));
        steps.add(new Step(
                "Vitality left for the weapon",
                Numbers.fill(
                        "{} − {} × {}, rounded up",
                        fight.foe().vitality(),
                        (double) spells.casts(),
                        spells.meanDamage()),
                spells.vitalityLeft()));
        List<Step> all = join(steps, withWeapon("Swings with the weapon"));
        fight.dealt()
                .swings()
                .ifPresent(swings -> all.add(new Step(
                        "Swings to kill",
                        Numbers.fill("{} casts + {} swings", (double) spells.casts(), swings),
                        fight.swingsToKill().orElseThrow())));
        return all;
    }

    /** For a hero that can win. There are no steps if rests take no time. */
    public List<Step> rest() {
        if (rules().pace().restSeconds() == 0) {
            return List.of();
        }
        Attack suffered = fight.suffered();
        List<Step> steps = new ArrayList<>();
        steps.add(new Step(
                "Share of vitality lost",
                Numbers.fill(
                                "{} swings faced × {}% × {} damage ÷ {} vitality",
                                fight.swingsFaced(),
                                suffered.chance(),
                                suffered.hits().mean(),
                                suffered.vitality())
                        + (fight.vitalityUsed() == 1 ? ", at most 1" : ""),
                fight.vitalityUsed()));
        if (fight.manaSpent() > 0) {
            steps.add(new Step(
                    "Share of mana spent",
                    Numbers.fill(
                            "{} ÷ {} mana",
                            (double) fight.manaSpent(),
                            Fight.pool(fight.hero(), DerivedStat.MANA, fight.blessing())),
                    fight.manaUsed()));
        }
        steps.add(new Step(
                "Seconds of rest",
                Numbers.fill(
                                "{} s × {}",
                                rules().pace().restSeconds(),
                                Math.max(fight.vitalityUsed(), fight.manaUsed()))
                        + (fight.manaSpent() > 0 ? " (the larger share)" : ""),
                fight.secondsResting()));
        return steps;
    }

    private List<Step> withWeapon(String title) {
        Attack dealt = fight.dealt();
        DamageRoll weapon = fight.hero().weapon().damage();
        String kiss = fight.doubledChance() > 0
                ? Numbers.fill("; Assassin's Kiss doubles {}% of hits", fight.doubledChance())
                : "";
        String roll = Numbers.fill(
                "weapon {} + {} and the bonus give {} to {}",
                weapon.least(),
                weapon.spread(),
                dealt.roll().least(),
                dealt.roll().most());
        List<Step> steps = join(toHit(), List.of(HeroExplainer.weapon(fight.hero()), value(DerivedStat.DAMAGE)));
        steps.add(new Step(
                "Mean damage dealt",
                roll + armour(fight.foe().armour()) + kiss,
                dealt.hits().mean()));
        steps.addAll(swings(dealt, title));
        return steps;
    }

    List<Step> survived() {
        Attack suffered = fight.suffered();
        String elements = fight.foe().elemental()
                        != rules().foes().against(fight.hero().level()).elemental()
                ? Numbers.fill(", + {} elemental", fight.foe().elemental())
                : rules().foes().elements().stream()
                        .filter(element -> element.damage() > 0)
                        .map(element -> Numbers.fill(", + {} ", element.suffered())
                                + element.name()
                                + (element.resistance() > 0
                                        ? Numbers.fill(" ({} less {}%)", element.damage(), element.resistance())
                                        : ""))
                        .collect(joining());
        List<Step> steps = join(toBeHit(), pool(DerivedStat.VITALITY));
        steps.add(HeroExplainer.armour(fight.hero()));
        steps.add(new Step(
                "Mean damage suffered",
                Numbers.fill(
                                "{} to {}",
                                suffered.roll().least(),
                                suffered.roll().most())
                        + armour(fight.hero().armour().value())
                        + elements,
                suffered.hits().mean()));
        steps.addAll(swings(suffered, "Foe's swings to win"));
        if (fight.freeSwings() > 0 && suffered.swings().isPresent()) {
            steps.add(new Step(
                    "Swings survived",
                    Numbers.fill(
                            "less {} free swings: a load of {} in {} is too much to run",
                            fight.freeSwings(),
                            fight.hero().load(),
                            fight.hero().capacity()),
                    fight.swingsSurvived()));
        }
        return steps;
    }

    List<Step> mana() {
        List<Step> steps = join(blessing(), pool(DerivedStat.MANA));
        if (fight.blessCasts() > 0) {
            steps.add(new Step("Mana left", "after Bless", (double) fight.manaForSpells()));
        }
        return steps;
    }

    List<Step> waste() {
        return join(
                join(toHit(), toBeHit()),
                List.of(new Step(
                        "Agility points wasted",
                        Numbers.fill(
                                "Of the {} spent, so many could go elsewhere with the same hit chances and the same weapon.",
                                fight.hero().spent().agility()),
                        fight.wastedPoints())));
    }

    /** The cell that says who is ahead: a ratio, or words where there is none. */
    public Cell ratio() {
        Explanation both = () -> join(toKill(), survived());
        Cell cell = switch (fight.outcome()) {
            case MEASURED ->
                Cell.worked(
                        fight.ratio(),
                        both,
                        "Safety margin",
                        () -> Numbers.fill(
                                "{} swings survived × {} s ÷ ({} swings to kill × {} s)",
                                fight.swingsSurvived(),
                                rules().foes().secondsPerSwing(),
                                fight.swingsToKill().orElseThrow(),
                                rules().pace().secondsPerSwing()));
            case OVERLOADED ->
                Cell.empty(
                        "overloaded",
                        () -> List.of(HeroExplainer.capacity(fight.hero()), HeroExplainer.load(fight.hero())),
                        whyCannotWin());
            case NEVER_WINS -> Cell.unreached("never wins", both, whyCannotWin());
            case STALEMATE -> Cell.empty("stalemate", both, "Neither side can harm the other.");
            case NEVER_LOSES -> Cell.empty(NEVER_LOSES, both, "The foe cannot harm this hero.");
        };
        return cell.markedIf(fight.hero().movement() == Hero.Movement.WALKS, WALKS)
                .markedIf(fight.wastedPoints() > 0, WASTED);
    }

    /** Why the hero cannot win. */
    public String whyCannotWin() {
        if (fight.outcome() == Fight.Outcome.OVERLOADED) {
            return "The hero carries too much to move.";
        }
        if (fight.dealt().swings().isPresent()) {
            return fight.suffered().vitality() == 0
                    ? "The hero has no vitality."
                    : "The hero must walk, and on average falls to the foe's free swings.";
        }
        return fight.dealt().chance() == 0 ? "The hero never hits." : "No hit of the hero's does any damage.";
    }

    private List<Step> pool(DerivedStat value) {
        Hero hero = fight.hero();
        WorldRules.Skills skills = rules().skills();
        Step own = HeroExplainer.value(hero, value, 0);
        if (skills.potions() == 0) {
            return List.of(own);
        }
        int maximum = hero.value(value, fight.blessing());
        String working = Numbers.fill(
                "+ {} × {}, which is {}% of the maximum of {}",
                skills.potions(), skills.potion(maximum), skills.potionRestores(), maximum);
        return List.of(
                own, new Step(own.title() + " with potions", working, Fight.pool(hero, value, fight.blessing())));
    }

    private List<Step> blessing() {
        Bless wanted = rules().skills().bless();
        Bless bless = wanted.atLevel(fight.hero().level());
        if (bless.rank() == 0 || !fight.hero().heroClass().castsSpells()) {
            return List.of();
        }
        String working = fight.blessCasts() == 0
                ? "The hero has too little mana to keep it up for the fight, and goes without."
                : "added to each attribute; " + Numbers.count((double) fight.blessCasts(), "cast", "casts")
                        + Numbers.fill(" of {} s at {} mana", bless.seconds(), bless.mana());
        return List.of(new Step(
                "Bless, rank " + bless.rank()
                        + (bless.rank() < wanted.rank() ? " until level " + bless.topRankLevel() : ""),
                working,
                fight.blessing()));
    }

    private static List<Step> swings(Attack attack, String title) {
        if (attack.swings().isEmpty()) {
            return List.of();
        }
        if (attack.vitality() <= 0) {
            return List.of(new Step(title, "There is no vitality to take.", 0));
        }
        double hits = attack.hitsNeeded().orElseThrow();
        return List.of(
                new Step("Hits needed", Numbers.fill("on average, to take {} vitality", attack.vitality()), hits),
                new Step(
                        title,
                        Numbers.fill("{} hits ÷ {}%", hits, attack.chance()),
                        attack.swings().getAsDouble()));
    }

    private String armour(int value) {
        int chance = rules().gear().armourChance();
        return value == 0
                ? ""
                : Numbers.fill(", less {} armour", value)
                        + (chance < 100 ? Numbers.fill(" in {}% of hits", chance) : "");
    }

    private Step value(DerivedStat value) {
        return HeroExplainer.value(fight.hero(), value, fight.blessing());
    }

    private WorldRules rules() {
        return fight.hero().rules();
    }

    /** Joins two lists of steps, without repeating a step that both have. */
    static List<Step> join(List<Step> first, List<Step> second) {
        List<Step> steps = new ArrayList<>(first);
        second.stream()
                .filter(step -> !step.title().startsWith("Bless") || !first.contains(step))
                .forEach(steps::add);
        return steps;
    }
}

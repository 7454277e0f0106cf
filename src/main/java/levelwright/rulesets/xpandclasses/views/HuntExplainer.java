package levelwright.rulesets.xpandclasses.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Foe;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.views.FightExplainer;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.pace.AreaExplainer;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.views.AwardCells;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.Hunt;
import levelwright.rulesets.xpandclasses.game.HuntingRules;
import levelwright.table.Cell;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Step;

/** Explains one class's choice of foe, its award, and the time that a kill takes. */
public record HuntExplainer(ClassProgress progress) {
    /** The XP for one kill: the rule's award, and the class's part of it. */
    Cell award(Award award) {
        Cell paid = AwardCells.cell(award);
        if (progress.xpGain().equals(Rational.ONE) || paid.number().isEmpty()) {
            return paid;
        }
        double gained = (double) progress.gained(award.xp());
        return paid.then(gained, "XP gained by " + name(), () -> "× " + progress.xpGain() + ", rounded down");
    }

    Cell award(int level, double cr) {
        return award(rules().play().pay(level, cr));
    }

    /** Why the class fights the foe that it does at this level. */
    Step choice(int level) {
        Hunt chosen = progress.chosen(level);
        String title = name() + "'s foe at level " + level;
        if (!chosen.cost().canWin()) {
            return new Step(title, whyCannotWin(chosen), "none");
        }
        return new Step(title, reason(chosen), RatingColumns.name(chosen.cr()), Optional.of(() -> rivals(chosen)));
    }

    /** The safety margin against one foe, with the whole fight inside. */
    Step fight(int level, double cr) {
        String title = "Safety margin";
        Fight fight = progress.fight(level, cr).orElse(null);
        if (fight == null) {
            return new Step(title, tooTough(), "too tough");
        }
        Cell ratio = new FightExplainer(fight).ratio();
        double safety = rules().fights().safety();
        String working = RatingColumns.name(cr)
                + Numbers.fill(
                        fight.ratio() >= safety
                                ? " is safe: a margin of {}× is enough."
                                : " is not safe: it takes a margin of {}×.",
                        safety)
                + (fight.spells().casts() > 0 ? " It casts Meteorstrike." : "");
        Explanation inside = ratio.after(() -> foe(fight, cr)).explanation();
        return new Step(title, working, ratio.content().show(Format.RATIO), Optional.of(inside));
    }

    /** For a fight that the class can win. */
    List<Step> seconds(Hunt hunt) {
        Fight fight = progress.fight(hunt.level(), hunt.cr()).orElseThrow();
        WorldRules.Pace pace = fight.hero().rules().pace();
        List<Step> steps = new ArrayList<>();
        if (pace.fightsTakeTime()) {
            steps.add(new Step(
                    "Seconds of fighting",
                    Numbers.fill("{} swings × {} s", fight.swingsToKill().orElseThrow(), pace.secondsPerSwing())
                            + (fight.hero().slowdown() == 1
                                    ? ""
                                    : Numbers.fill(
                                            " × {} for walking", fight.hero().slowdown())),
                    hunt.cost().secondsFighting()));
        }
        steps.addAll(new FightExplainer(fight).rest());
        steps.add(new Step(
                "Seconds for each kill",
                Numbers.fill(
                        "3,600 ÷ {} kills an hour + ({} + {}) ÷ {} heroes",
                        rules().play().killsPerHour(),
                        hunt.cost().secondsFighting(),
                        hunt.cost().secondsResting(),
                        rules().play().players()),
                hunt.seconds()));
        return steps;
    }

    /** Why the class gets no further than this level. */
    public String whyStuck(int level) {
        if (rules().huntsInModule()) {
            return name() + " is stuck, with no quest XP. " + new AreaExplainer(progress.grounds()).whyNowhere(level);
        }
        Hunt chosen = progress.chosen(level);
        if (!chosen.cost().canWin()) {
            return name() + (rules().choosesBest() ? " can win no fight" : " cannot beat the usual foe") + " at level "
                    + level + ". " + whyCannotWin(chosen);
        }
        Award award = rules().play().pay(level, chosen.cr());
        return "Kills pay " + name() + " nothing at level " + level + ", and there is no quest XP. "
                + (award.xp() > 0 ? "Its XP gained rounds every award down to 0." : AwardCells.reason(award));
    }

    String whyCannotWin(Hunt hunt) {
        return progress.fight(hunt.level(), hunt.cr())
                .map(fight -> new FightExplainer(fight).whyCannotWin())
                .orElse(tooTough());
    }

    private String reason(Hunt chosen) {
        if (!rules().choosesBest()) {
            return Numbers.fill(
                    "The usual foe: level {} + {} CR, and at least ½.",
                    chosen.level(),
                    rules().play().crOffset());
        }
        if (!chosen.safe()) {
            return "No foe is safe, so it takes its safest.";
        }
        int toughest = progress.toughestSafe(chosen.level());
        return Numbers.fill("It pays {} XP an hour, the most of ", Math.rint(chosen.xpPerHour()))
                + (toughest == rules().highestCr()
                        ? "any foe. All are safe."
                        : "any safe foe. CR " + (toughest + 1) + " and above are not safe.");
    }

    /** The chosen foe beside its neighbours. */
    private List<Step> rivals(Hunt chosen) {
        List<Step> steps = new ArrayList<>();
        int whole = (int) chosen.cr();
        for (int cr = Math.max(1, whole - 2); cr <= Math.min(rules().highestCr(), whole + 2); cr++) {
            Hunt hunt = progress.hunt(chosen.level(), cr);
            steps.add(new Step(
                    "XP an hour from CR " + cr,
                    "Safety margin " + fight(chosen.level(), cr).outcome() + (hunt.safe() ? ", safe." : ", not safe."),
                    Format.WHOLE.show(Math.rint(hunt.xpPerHour()))));
        }
        steps.add(new Step("Chosen", reason(chosen), RatingColumns.name(chosen.cr())));
        return steps;
    }

    private List<Step> foe(Fight fight, double cr) {
        int level = fight.hero().level();
        double factor = rules().fights().factor(level, cr);
        Foe usual = rules().fights().world().foes().against(level);
        return List.of(
                new Step(
                        "Toughness of " + RatingColumns.name(cr),
                        Numbers.fill("{}^({} − {})", rules().fights().toughness(), cr, level),
                        factor),
                new Step(
                        "Foe's vitality",
                        Numbers.fill("{} × {}, rounded", usual.vitality(), factor)
                                + (fight.foe().vitality() == 1 ? ", at least 1" : ""),
                        fight.foe().vitality()));
    }

    private static String tooTough() {
        return Numbers.fill(
                "This foe's vitality or damage is over our limit of {}, so we count it as unbeatable.", Foe.MAX_SCALED);
    }

    private HuntingRules rules() {
        return progress.rules();
    }

    private String name() {
        return progress.heroClass().name();
    }
}

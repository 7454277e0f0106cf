package levelwright.rulesets.classes.views;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import levelwright.chart.Chart;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.Meteorstrike;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.table.Cell;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Each class against the usual foe, as exact expectations. */
public record CombatView(ClassWorld world) implements View {
    static final String ID = "combat";

    private static final Measure<Fight> RATIO =
            new Measure<>("ratio", "safety margin", Format.RATIO, fight -> new FightExplainer(fight).ratio());
    private static final ClassColumns<Fight> COLUMNS = new ClassColumns<>(
            ID,
            Pacing.LEVEL,
            List.of(
                    RATIO,
                    new Measure<>("swings_to_kill", "swings to kill", Format.TENTHS, CombatView::toKill),
                    new Measure<>("swings_survived", "swings survived", Format.TENTHS, CombatView::survived),
                    new Measure<>(
                            "chance_to_hit",
                            "chance to hit",
                            Format.PERCENT,
                            fight -> Cell.of(fight.dealt().chance(), new FightExplainer(fight)::toHit)
                                    .markedIf(fight.wastedOffence() > 0, FightExplainer.WASTED)),
                    new Measure<>(
                            "chance_to_be_hit",
                            "chance to be hit",
                            Format.PERCENT,
                            fight -> Cell.of(fight.suffered().chance(), new FightExplainer(fight)::toBeHit)
                                    .markedIf(fight.wastedDefence() > 0, FightExplainer.WASTED)),
                    new Measure<>(
                            "wasted_offence",
                            "wasted offence",
                            Format.WHOLE,
                            fight -> wasted(fight.wastedOffence(), "Offence", new FightExplainer(fight)::toHit)),
                    new Measure<>(
                            "wasted_defence",
                            "wasted defence",
                            Format.WHOLE,
                            fight -> wasted(fight.wastedDefence(), "Defence", new FightExplainer(fight)::toBeHit)),
                    new Measure<>(
                            "wasted_points",
                            "wasted agility",
                            Format.WHOLE,
                            fight -> Cell.of(fight.wastedPoints(), new FightExplainer(fight)::waste)),
                    new Measure<>("casts_per_pool", "casts per mana pool", Format.WHOLE, CombatView::casts),
                    new Measure<>(
                            "damage_per_pool", "damage per mana pool", Format.AS_NEEDED, CombatView::spellDamage)),
            false);

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Combat",
                "Against the usual foe. At 2×, a class lasts twice as long as it needs to win.",
                Optional.of(ClassParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        WorldRules rules = world.rules(values);
        List<HeroClass> classes = ClassParameters.classes(values);
        return Table.numberedOnDemand(
                COLUMNS.key(),
                1,
                world.highestLevel(evaluator.values()),
                Lists.concat(COLUMNS.columns(classes), ClassRanking.COLUMNS),
                Shading.NONE,
                level -> {
                    List<Fight> fights = classes.stream()
                            .map(heroClass -> Fight.of(Hero.of(rules, heroClass, level)))
                            .toList();
                    return Lists.concat(COLUMNS.cells(fights), ClassRanking.cells(fights));
                });
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(ratioChart(evaluator), COLUMNS.secondChart(evaluator, selected, 1));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.min(7, table.rows().size() - 1), 0);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return COLUMNS.classAt(cell, evaluator.values());
    }

    static Chart ratioChart(Evaluator evaluator) {
        return COLUMNS.chart(evaluator, RATIO)
                .withLine("Even fight", 1, evaluator.table(ID).rows().size(), 1);
    }

    private static Cell toKill(Fight fight) {
        FightExplainer explainer = new FightExplainer(fight);
        OptionalDouble swings = fight.swingsToKill();
        return swings.isPresent()
                ? Cell.of(swings.getAsDouble(), explainer::toKill)
                        .markedIf(fight.spells().casts() > 0, FightExplainer.CASTS)
                : Cell.empty("never", explainer::toKill, explainer.whyCannotWin());
    }

    private static Cell survived(Fight fight) {
        FightExplainer explainer = new FightExplainer(fight);
        return fight.suffered().swings().isPresent()
                ? Cell.of(fight.swingsSurvived(), explainer::survived)
                        .markedIf(fight.freeSwings() > 0, FightExplainer.WALKS)
                : Cell.empty("unharmed", explainer::survived, "The foe cannot harm this hero.");
    }

    private static Cell wasted(int points, String what, Explanation chance) {
        String working = points == 0 ? "none is past the limit" : "the part that is past the limit";
        return Cell.worked(points, chance, what + " wasted", () -> working);
    }

    private static Cell casts(Fight fight) {
        Meteorstrike spell = fight.hero().rules().skills().meteorstrike();
        if (spell.rank() == 0) {
            return Cell.empty("no spell", "Meteorstrike is at rank 0.");
        }
        if (!fight.hero().heroClass().castsSpells()) {
            return Cell.empty("no spell", "This class casts no spells.");
        }
        long casts = fight.manaForSpells() / spell.mana();
        return Cell.worked(
                (double) casts,
                new FightExplainer(fight)::mana,
                "Casts of Meteorstrike",
                () -> Numbers.fill("{} mana ÷ {}, rounded down", (double) fight.manaForSpells(), spell.mana()));
    }

    private static Cell spellDamage(Fight fight) {
        Cell casts = casts(fight);
        if (casts.number().isEmpty()) {
            return casts;
        }
        WorldRules rules = fight.hero().rules();
        int resistance = rules.foes().fireResistance();
        IntSummaryStatistics rolls = rules.skills().meteorstrike().against(resistance);
        double count = casts.number().orElseThrow();
        double mean = rolls.getAverage();
        String range = "{} to {}, after {}% fire resistance";
        return casts.then(
                        mean,
                        "Mean damage of a cast",
                        () -> Numbers.fill(range, rolls.getMin(), rolls.getMax(), resistance))
                .then(count * mean, "Damage per mana pool", () -> Numbers.fill("{} × {}", count, mean));
    }
}

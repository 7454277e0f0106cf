package levelwright.rulesets.classes.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.DerivedStat;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.table.Cell;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** Each class level by level, following its build. */
public record GrowthView(ClassWorld world) implements View {
    private static final Mark BEST_ARMOUR = new Mark("can wear the best armour", Mark.Shape.CORNER);
    private static final ClassColumns<Hero> COLUMNS = new ClassColumns<>("growth", Pacing.LEVEL, measures(), false);

    @Override
    public Heading heading() {
        return new Heading(
                COLUMNS.view(),
                "Growth",
                "Each class's attributes and gear as it levels. Click a cell to chart its column.",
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
                COLUMNS.columns(classes),
                Shading.NONE,
                level -> COLUMNS.cells(classes.stream()
                        .map(heroClass -> Hero.of(rules, heroClass, level))
                        .toList()));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Chart strength = COLUMNS.chart(evaluator, COLUMNS.measures().get(0));
        int needed = world.rules(evaluator.values()).gear().armourStrength();
        return List.of(
                strength.withLine("Best armour", 1, world.highestLevel(evaluator.values()), needed),
                COLUMNS.secondChart(evaluator, selected, Attribute.values().length));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.min(7, table.rows().size() - 1), 0);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return COLUMNS.classAt(cell, evaluator.values());
    }

    private static List<Measure<Hero>> measures() {
        List<Measure<Hero>> measures = new ArrayList<>();
        for (Attribute attribute : Attribute.values()) {
            measures.add(whole(attribute.id(), Names.fold(attribute.label()), hero -> attribute(hero, attribute)));
        }
        for (DerivedStat stat : DerivedStat.values()) {
            measures.add(whole(stat.id(), stat.id(), hero -> derived(hero, stat)));
        }
        measures.add(whole("skill_points", "skill points", GrowthView::skillPoints));
        measures.add(whole(
                "noise",
                "noise that draws foes",
                hero -> Cell.given(hero.heroClass().noise(), "Noise")));
        measures.add(whole("capacity", "capacity", GrowthView::capacity));
        measures.add(new Measure<>("walks_at", "must walk at", Format.AS_NEEDED, GrowthView::walksAt));
        measures.add(whole("load", "load", GrowthView::load));
        return measures;
    }

    private static Cell attribute(Hero hero, Attribute attribute) {
        return Cell.of(hero.attributes().get(attribute), () -> List.of(HeroExplainer.attribute(hero, attribute)))
                .markedIf(attribute == Attribute.STR && hero.hasBestArmour(), BEST_ARMOUR);
    }

    private static Cell derived(Hero hero, DerivedStat stat) {
        return Cell.of(
                hero.value(stat),
                () -> List.of(HeroExplainer.attribute(hero, stat.attribute()), HeroExplainer.value(hero, stat, 0)));
    }

    private static Cell capacity(Hero hero) {
        return Cell.of(
                hero.capacity(),
                () -> List.of(HeroExplainer.attribute(hero, Attribute.STR), HeroExplainer.capacity(hero)));
    }

    private static Cell load(Hero hero) {
        Explanation steps =
                () -> List.of(HeroExplainer.weapon(hero), HeroExplainer.armour(hero), HeroExplainer.load(hero));
        return Cell.of(hero.load(), steps).markedIf(hero.movement() != Hero.Movement.RUNS, FightExplainer.WALKS);
    }

    private static Measure<Hero> whole(String id, String words, Function<Hero, Cell> cell) {
        return new Measure<>(id, words, Format.WHOLE, cell);
    }

    private static Cell skillPoints(Hero hero) {
        WorldRules.Levelling levelling = hero.rules().levelling();
        int points = levelling.skillPoints(hero.level());
        return Cell.worked(
                points,
                "Skill points",
                () -> Numbers.fill(
                        "{} × {} levels gained + {} at the multiples of {}",
                        levelling.skillPointsPerLevel(),
                        hero.level() - 1,
                        levelling.extraSkillPoints(hero.level()),
                        levelling.extraSkillPointEvery()));
    }

    private static Cell walksAt(Hero hero) {
        WorldRules.Carrying carrying = hero.rules().carrying();
        double load = carrying.walkingLoad(hero.attributes().strength());
        return Cell.of(
                load,
                () -> List.of(
                        HeroExplainer.capacity(hero),
                        new Step("Must walk at", Numbers.fill("{}% of {}", carrying.walkAt(), hero.capacity()), load)));
    }
}

package levelwright.rulesets.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Format;
import levelwright.model.Mark;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.Derived;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.Rules;
import org.commonmark.node.Heading;

/** Each class level by level, following its build. */
final class GrowthView implements View {
    private static final Mark BEST_ARMOUR = new Mark("can wear the best armour", Mark.Shape.CORNER);
    private static final ClassColumns<Hero> COLUMNS =
            new ClassColumns<>("growth", ClassColumns.LEVEL, measures(), false);

    @Override
    public Heading heading() {
        return new Heading(
                COLUMNS.view(),
                "Growth",
                "Each class following its build. Select a column to chart it.",
                Optional.of(ClassParameters.GROUP));
    }

    @Override
    public Table table(Values values) {
        Rules rules = WorldParameters.rules(values);
        List<HeroClass> classes = ClassParameters.classes(values);
        return Table.numbered(
                COLUMNS.key(),
                1,
                Rules.HIGHEST_LEVEL,
                COLUMNS.columns(classes),
                Shading.NONE,
                level -> COLUMNS.cells(classes.stream()
                        .map(heroClass -> Hero.of(rules, heroClass, level))
                        .toList()));
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        Measure<Hero> strength = COLUMNS.measures().get(0);
        Measure<Hero> chosen = COLUMNS.measureAt(selected, results.values());
        int needed = WorldParameters.rules(results.values()).gear().armourStrength();
        return List.of(
                COLUMNS.chart(results, strength).withLine("Best armour", 1, Rules.HIGHEST_LEVEL, needed),
                COLUMNS.chart(
                        results, chosen.equals(strength) ? COLUMNS.measures().get(Attribute.values().length) : chosen));
    }

    @Override
    public Position start(Table table) {
        return new Position(7, 0);
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        return COLUMNS.classAt(cell, results.values());
    }

    private static List<Measure<Hero>> measures() {
        List<Measure<Hero>> measures = new ArrayList<>();
        for (Attribute attribute : Attribute.values()) {
            measures.add(whole(
                    attribute.id(),
                    Names.fold(attribute.label()),
                    hero -> Cell.of(
                                    hero.attributes().get(attribute),
                                    () -> List.of(HeroStory.attribute(hero, attribute)))
                            .markedIf(attribute == Attribute.STR && hero.hasBestArmour(), BEST_ARMOUR)));
        }
        for (Derived value : Derived.values()) {
            measures.add(whole(
                    value.id(),
                    value.id(),
                    hero -> Cell.of(
                            hero.value(value),
                            () -> List.of(
                                    HeroStory.attribute(hero, value.attribute()), HeroStory.value(hero, value, 0)))));
        }
        measures.add(whole("skill_points", "skill points", GrowthView::skillPoints));
        measures.add(whole("noise", "noise", hero -> Cell.given(hero.heroClass().noise(), "Noise")));
        measures.add(whole(
                "capacity",
                "capacity",
                hero -> Cell.of(
                        hero.capacity(),
                        () -> List.of(HeroStory.attribute(hero, Attribute.STR), HeroStory.capacity(hero)))));
        measures.add(new Measure<>("walks_at", "must walk at", Format.AS_NEEDED, GrowthView::walksAt));
        measures.add(whole(
                "load",
                "load",
                hero -> Cell.of(
                                hero.load(),
                                () -> List.of(HeroStory.weapon(hero), HeroStory.armour(hero), HeroStory.load(hero)))
                        .markedIf(hero.movement() != Hero.Movement.RUNS, FightStory.WALKS)));
        return measures;
    }

    private static Measure<Hero> whole(String id, String words, Function<Hero, Cell> cell) {
        return new Measure<>(id, words, Format.WHOLE, cell);
    }

    private static Cell skillPoints(Hero hero) {
        Rules.Levelling levelling = hero.rules().levelling();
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
        Rules.Carrying carrying = hero.rules().carrying();
        double load = carrying.walkingLoad(hero.attributes().strength());
        return Cell.of(
                load,
                () -> List.of(
                        HeroStory.capacity(hero),
                        new Step("Must walk at", Numbers.fill("{}% of {}", carrying.walkAt(), hero.capacity()), load)));
    }
}

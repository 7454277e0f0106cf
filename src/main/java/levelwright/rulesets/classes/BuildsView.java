package levelwright.rulesets.classes;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.ListParameter;
import levelwright.model.Mark;
import levelwright.model.Names;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.Points;
import levelwright.rulesets.classes.game.Rules;

/** One class's combat ratio over every way to share its points between two attributes. */
final class BuildsView implements View {
    private static final String ID = "builds";
    private static final int STEP = 10;
    private static final int STOPS = 100 / STEP + 1;
    private static final Mark BEST = new Mark("best build", Mark.Shape.OUTLINE);

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Builds",
                "The combat ratio of each build. The rest of the points follow the class's own build.",
                Optional.of(ShownParameters.BUILDS));
    }

    @Override
    public Table table(Values values) {
        Plane plane = Plane.of(values);
        HeroClass heroClass = ClassParameters.classes(values).get(ShownParameters.CLASS.index(values));
        List<List<Optional<Fight>>> fights = IntStream.range(0, STOPS)
                .mapToObj(row -> IntStream.range(0, STOPS)
                        .mapToObj(column -> plane.fight(heroClass, row, column))
                        .toList())
                .toList();
        double best = fights.stream()
                .flatMap(List::stream)
                .flatMap(Optional::stream)
                .mapToDouble(Fight::ratio)
                .max()
                .orElseThrow();
        return new Table(
                new Column(plane.rows().id() + "_share", plane.rows().label() + " %", "", Format.WHOLE),
                IntStream.range(0, STOPS)
                        .mapToObj(column -> new Column(
                                plane.columnId(column), plane.columns().label(), column * STEP + "%", Format.RATIO))
                        .toList(),
                IntStream.range(0, STOPS)
                        .mapToObj(row -> new Table.Row(
                                Integer.toString(row * STEP),
                                fights.get(row).stream()
                                        .map(fight -> fight.map(it -> cell(it, best))
                                                .orElseGet(() ->
                                                        Cell.empty("", "These two shares add up to more than 100%.")))
                                        .toList()))
                        .toList(),
                Shading.AMOUNT,
                heroClass.name() + " at level " + plane.level());
    }

    /** The selected row and column, for every class: is one build best for everybody? */
    @Override
    public List<Chart> charts(Results results, Position selected) {
        Plane plane = Plane.of(results.values());
        return List.of(
                slice(
                        results,
                        plane,
                        plane.rows(),
                        selected.row(),
                        plane.columns(),
                        stop -> new Position(selected.row(), stop)),
                slice(
                        results,
                        plane,
                        plane.columns(),
                        selected.column(),
                        plane.rows(),
                        stop -> new Position(stop, selected.column())));
    }

    @Override
    public Position start(Table table) {
        return new Position(4, 3);
    }

    private static Chart slice(
            Results results, Plane plane, Attribute held, int heldStop, Attribute varied, IntFunction<Position> place) {
        List<HeroClass> classes = ClassParameters.classes(results.values());
        List<Integer> colours = ListParameter.colours(results.values().entries(ClassParameters.CLASSES));
        int shown = ShownParameters.CLASS.index(results.values());
        Table table = results.table(ID);
        List<Curve> curves = IntStream.range(0, classes.size())
                .mapToObj(index -> Curve.of(
                        classes.get(index).name(),
                        colours.get(index),
                        IntStream.range(0, STOPS - heldStop)
                                .mapToObj(stop -> {
                                    Position at = place.apply(stop);
                                    return new Curve.Point(
                                            stop * STEP,
                                            plane.fight(classes.get(index), at.row(), at.column()).stream()
                                                    .mapToDouble(Fight::ratio)
                                                    .filter(Double::isFinite)
                                                    .findFirst(),
                                            Optional.of(table.reference(ID, at)).filter(cell -> index == shown));
                                })
                                .toList()))
                .toList();
        return new Chart(
                "Level " + plane.level() + ", " + heldStop * STEP + "% in " + Names.fold(held.label()),
                Chart.Axis.whole("Share to " + Names.fold(varied.label()) + " (%)"),
                Chart.Axis.linear("Combat ratio"),
                curves);
    }

    private static Cell cell(Fight fight, double best) {

        Hero hero = fight.hero();
        Explanation build = () -> List.of(new Step(
                hero.heroClass().name() + " at level " + hero.level(),
                Stream.of(Attribute.values())
                                .map(attribute -> Names.fold(attribute.label()) + " "
                                        + hero.attributes().get(attribute))
                                .collect(joining(", "))
                        + (fight.wastedPoints() > 0
                                ? "; " + fight.wastedPoints() + " points of agility are wasted"
                                : ""),
                hero.spent().sum() + " points"));
        return new FightStory(fight).ratio().after(build).markedIf(fight.ratio() == best && best > 0, BEST);
    }

    private record Plane(Rules rules, int level, Attribute rows, Attribute columns) {
        static Plane of(Values values) {
            return new Plane(
                    WorldParameters.rules(values),
                    values.whole(ShownParameters.LEVEL),
                    ShownParameters.rows(values),
                    ShownParameters.columns(values));
        }

        String columnId(int column) {
            return columns.id() + " " + column * STEP;
        }

        Optional<Fight> fight(HeroClass heroClass, int row, int column) {
            int left = STOPS - 1 - row - column;
            if (left < 0) {
                return Optional.empty();
            }
            Points own = heroClass.build();
            int others = own.sum() - own.get(rows) - own.get(columns);
            int whole = others == 0 ? 2 : others;
            Points build = Points.of(attribute -> attribute == rows
                    ? row * whole
                    : attribute == columns ? column * whole : left * (others == 0 ? 1 : own.get(attribute)));
            return Optional.of(Fight.of(Hero.of(rules, heroClass.following(build), level)));
        }
    }
}

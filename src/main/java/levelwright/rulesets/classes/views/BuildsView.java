package levelwright.rulesets.classes.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Names;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.classes.game.Attribute;
import levelwright.rulesets.classes.game.AttributePoints;
import levelwright.rulesets.classes.game.Fight;
import levelwright.rulesets.classes.game.Hero;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.classes.parameters.DisplayParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** One class's safety margin over every way to share its points between two attributes. */
public record BuildsView(ClassWorld world) implements View {
    private static final String ID = "builds";
    private static final int STEP = 10;
    private static final int STOPS = 100 / STEP + 1;
    private static final Mark BEST = new Mark("best build", Mark.Shape.OUTLINE);

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Builds",
                "How safe a fight is for each way of spending points. The remaining points go as the class usually spends them.",
                Optional.of(DisplayParameters.BUILDS));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        Plane plane = Plane.of(world, values);
        HeroClass heroClass = ClassParameters.classes(values).get(DisplayParameters.CLASS.index(values));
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
        Cell tooMuch = Cell.empty("", "These two shares add up to more than 100%.");
        List<Column> columns = new ArrayList<>();
        List<Table.Row> rows = new ArrayList<>();
        for (int stop = 0; stop < STOPS; stop++) {
            columns.add(new Column(plane.columnId(stop), plane.columns().label(), stop * STEP + "%", Format.RATIO));
            List<Cell> cells = fights.get(stop).stream()
                    .map(fight -> fight.isPresent() ? cell(fight.get(), best) : tooMuch)
                    .toList();
            rows.add(new Table.Row(Integer.toString(stop * STEP), cells));
        }
        Column key = new Column(plane.rows().id() + "_share", plane.rows().label() + " %", "", Format.WHOLE);
        return new Table(key, columns, rows, Shading.AMOUNT, heroClass.name() + " at level " + plane.level());
    }

    /** The selected row and column, for every class: is one build best for everybody? */
    /** Each cell is a fight. */
    @Override
    public long cost(Evaluator evaluator) {
        return 20 * View.super.cost(evaluator);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Plane plane = Plane.of(world, evaluator.values());
        int row = selected.row();
        int column = selected.column();
        return List.of(
                slice(evaluator, plane, plane.rows(), row, plane.columns(), stop -> new Position(row, stop)),
                slice(evaluator, plane, plane.columns(), column, plane.rows(), stop -> new Position(stop, column)));
    }

    @Override
    public Optional<EntryParameter> subject() {
        return Optional.of(DisplayParameters.CLASS);
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(4, 3);
    }

    private static Chart slice(
            Evaluator evaluator,
            Plane plane,
            Attribute held,
            int heldStop,
            Attribute varied,
            IntFunction<Position> place) {
        List<HeroClass> classes = ClassParameters.classes(evaluator.values());
        List<Integer> colours = ListParameter.colours(evaluator.values().entries(ClassParameters.CLASSES));
        int shown = DisplayParameters.CLASS.index(evaluator.values());
        Table table = evaluator.table(ID);
        List<Curve> curves = new ArrayList<>();
        for (int index = 0; index < classes.size(); index++) {
            List<Curve.Point> points = new ArrayList<>();
            for (int stop = 0; stop < STOPS - heldStop; stop++) {
                Position at = place.apply(stop);
                double ratio = plane.fight(classes.get(index), at.row(), at.column())
                        .orElseThrow()
                        .ratio();
                points.add(new Curve.Point(
                        stop * STEP,
                        Double.isFinite(ratio) ? OptionalDouble.of(ratio) : OptionalDouble.empty(),
                        index == shown ? Optional.of(table.reference(ID, at)) : Optional.empty()));
            }
            curves.add(Curve.of(classes.get(index).name(), colours.get(index), points));
        }
        return new Chart(
                "Level " + plane.level() + ", " + heldStop * STEP + "% in " + Names.fold(held.label()),
                Chart.Axis.whole("Share to " + Names.fold(varied.label()) + " (%)"),
                Chart.Axis.linear("Safety margin"),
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
        return new FightExplainer(fight).ratio().after(build).markedIf(fight.ratio() == best && best > 0, BEST);
    }

    private record Plane(WorldRules rules, int level, Attribute rows, Attribute columns) {
        static Plane of(ClassWorld world, Values values) {
            return new Plane(
                    world.rules(values),
                    values.whole(DisplayParameters.LEVEL),
                    DisplayParameters.rows(values),
                    DisplayParameters.columns(values));
        }

        String columnId(int column) {
            return columns.id() + " " + column * STEP;
        }

        Optional<Fight> fight(HeroClass heroClass, int row, int column) {
            int left = STOPS - 1 - row - column;
            if (left < 0) {
                return Optional.empty();
            }
            AttributePoints own = heroClass.build();
            int others = own.sum() - own.get(rows) - own.get(columns);
            int whole = others == 0 ? 2 : others;
            AttributePoints build = AttributePoints.of(attribute -> attribute == rows
                    ? row * whole
                    : attribute == columns ? column * whole : left * (others == 0 ? 1 : own.get(attribute)));
            return Optional.of(Fight.of(Hero.of(rules, heroClass.following(build), level)));
        }
    }
}

package levelwright.rulesets.classes;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.classes.game.Derived;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.Rate;

/** What so many points in the governing attribute give each class, before items. */
final class AttributesView implements View {
    private static final int MOST_POINTS = 150;

    private record Holding(HeroClass heroClass, int points) {}

    private static final ClassColumns<Holding> COLUMNS = new ClassColumns<>(
            "attributes",
            new Column("points", "Points", "", Format.WHOLE),
            Stream.of(Derived.values())
                    .map(value ->
                            new Measure<Holding>(value.id(), value.id(), Format.WHOLE, holding -> cell(value, holding)))
                    .toList(),
            true);

    @Override
    public Heading heading() {
        return new Heading(
                COLUMNS.view(),
                "Attributes",
                "What so many points in the governing attribute are worth to each class.",
                Optional.of(ClassParameters.GROUP));
    }

    @Override
    public Table table(Values values) {
        List<HeroClass> classes = ClassParameters.classes(values);
        return Table.numbered(
                COLUMNS.key(),
                1,
                MOST_POINTS,
                COLUMNS.columns(classes),
                Shading.NONE,
                points -> COLUMNS.cells(classes.stream()
                        .map(heroClass -> new Holding(heroClass, points))
                        .toList()));
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        return List.of(
                COLUMNS.chart(results, COLUMNS.measureAt(selected, results.values())), CombatView.ratioChart(results));
    }

    @Override
    public Position start(Table table) {
        return new Position(7, 3);
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        return COLUMNS.classAt(cell, results.values());
    }

    private static Cell cell(Derived value, Holding holding) {
        Rate rate = holding.heroClass().rate(value);
        return Cell.of(rate.at(holding.points()), () -> List.of(HeroStory.rate(value, rate, holding.points(), 0)));
    }
}

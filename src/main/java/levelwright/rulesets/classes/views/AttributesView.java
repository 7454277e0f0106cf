package levelwright.rulesets.classes.views;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.classes.game.DerivedStat;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.game.LinearRate;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** What so many points in the governing attribute give each class, before items. */
public final class AttributesView implements View {
    private static final int MAX_POINTS = 150;

    private record ClassAtPoints(HeroClass heroClass, int points) {}

    private static final ClassColumns<ClassAtPoints> COLUMNS = new ClassColumns<>(
            "attributes",
            new Column("points", "Points", "", Format.WHOLE),
            Stream.of(DerivedStat.values())
                    .map(value ->
                            new Measure<ClassAtPoints>(value.id(), value.id(), Format.WHOLE, row -> cell(value, row)))
                    .toList(),
            true);

    @Override
    public Heading heading() {
        return new Heading(
                COLUMNS.view(),
                "Attributes",
                "What each class gets from a number of points in an attribute.",
                Optional.of(ClassParameters.GROUP));
    }

    @Override
    public Table table(Evaluator evaluator) {
        List<HeroClass> classes = ClassParameters.classes(evaluator.values());
        return Table.numberedOnDemand(
                COLUMNS.key(),
                1,
                MAX_POINTS,
                COLUMNS.columns(classes),
                Shading.NONE,
                points -> COLUMNS.cells(classes.stream()
                        .map(heroClass -> new ClassAtPoints(heroClass, points))
                        .toList()));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        return List.of(
                COLUMNS.chart(evaluator, COLUMNS.measureAt(selected, evaluator.values())),
                CombatView.ratioChart(evaluator));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(7, 3);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return COLUMNS.classAt(cell, evaluator.values());
    }

    private static Cell cell(DerivedStat value, ClassAtPoints row) {
        LinearRate rate = row.heroClass().rate(value);
        return Cell.of(rate.at(row.points()), () -> List.of(HeroExplainer.rate(value, rate, row.points(), 0)));
    }
}

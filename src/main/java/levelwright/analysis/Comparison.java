package levelwright.analysis;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import levelwright.model.BadInputException;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Explanation;
import levelwright.model.Format;
import levelwright.model.Headline;
import levelwright.model.Names;
import levelwright.model.Position;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.View;

/** Two to six presets side by side. */
public record Comparison(List<Side> sides) {
    public static final int MOST = 6;

    private static final Column PRESET = new Column("preset", "Preset", "", Format.TEXT);

    public Comparison {
        checkSize(sides.size());
        Set<String> taken = new HashSet<>(Set.of("parameter", "share"));
        sides = sides.stream()
                .map(side -> new Side(Names.unused(side.name(), taken), side.results()))
                .toList();
    }

    public static void checkSize(int presets) {
        if (presets < 2 || presets > MOST) {
            throw new BadInputException("a comparison takes two to six presets, not " + presets);
        }
    }

    /** The baseline, if it is for the same ruleset. */
    public static Preset baselineFor(Preset own, Preset baseline) {
        if (!baseline.ruleset().id().equals(own.ruleset().id())) {
            throw new BadInputException(Names.quote(baseline.name()) + " is a preset for "
                    + baseline.ruleset().title() + "; a baseline must be one for "
                    + own.ruleset().title() + ". Different rulesets can be compared on their pacing");
        }
        return baseline;
    }

    public boolean isOfOneRuleset() {
        return sides.stream().map(side -> side.ruleset().id()).distinct().count() == 1;
    }

    public List<Difference> differences() {
        return Differences.among(
                sides.stream().map(side -> side.results().settings()).toList());
    }

    /** The column {@code parameter}, then one for each preset. */
    public Table settings() {
        List<Table.Row> rows = differences().stream()
                .map(difference -> new Table.Row(
                        difference.path(),
                        difference.holdings().stream()
                                .map(held -> new Cell(
                                        held.content(),
                                        List.of(),
                                        Explanation.of(difference.label(), "as the preset has it", held.shown())))
                                .toList()))
                .toList();
        return new Table(
                new Column("parameter", "Setting", "", Format.TEXT),
                sides.stream()
                        .map(side -> new Column(side.name(), side.name(), "", Format.AS_NEEDED))
                        .toList(),
                rows,
                Shading.NONE);
    }

    /** A row for each preset.  */
    public Table headlines() {
        List<Headline> figures = sides.get(0).results().headlines().stream()
                .collect(Collectors.toMap(
                        Headline::label, figure -> figure, (first, repeat) -> first, LinkedHashMap::new))
                .values()
                .stream()
                .toList();
        List<Table.Row> rows = sides.stream()
                .map(side -> {
                    Results results = side.results().lookingLike(sides.get(0).results());
                    List<Headline> own = results.headlines();
                    return new Table.Row(
                            side.name(),
                            figures.stream()
                                    .map(figure -> Names.find(figure.label(), own, Headline::label)
                                            .orElse(figure)
                                            .cell())
                                    .map(cell -> (results.has(cell.view())
                                                    ? results.table(cell.view()).find(cell)
                                                    : Optional.<Cell>empty())
                                            .orElse(Cell.empty("", "This preset has no such figure.")))
                                    .toList());
                })
                .toList();
        return new Table(
                PRESET,
                figures.stream()
                        .map(figure -> new Column(figure.label(), figure.label(), "", figure.format()))
                        .toList(),
                rows,
                Shading.NONE);
    }

    /** A view's charts with every preset's curves, and without the references. A lone curve takes its preset's colour. */
    public List<Chart> charts(View view, Position selected) {
        Side first = sides.get(0);
        return ViewCharts.of(first.results(), view, selected, sides.subList(1, sides.size()), List.of()).stream()
                .map(chart -> {
                    List<Curve> curves = chart.curves().stream()
                            .filter(curve -> curve.role() == Curve.Role.CURRENT || curve.role() == Curve.Role.BASELINE)
                            .toList();
                    boolean oneEach =
                            curves.stream().map(Curve::owner).distinct().count() == curves.size();
                    return new Chart(
                            chart.title(),
                            chart.x(),
                            chart.y(),
                            curves.stream()
                                    .map(curve -> curve.ownedBy(
                                            curve.role() == Curve.Role.CURRENT
                                                    ? new Curve.Owner(first.name(), 0)
                                                    : curve.owner(),
                                            oneEach ? curve.owner().place() : curve.colour()))
                                    .toList());
                })
                .toList();
    }
}

package levelwright.analysis.compare;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.ChangeList;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Two to six presets side by side. */
public record Comparison(List<ComparedPreset> presets) {
    public static final int MOST = 6;

    private static final Column PRESET = new Column("preset", "Preset", "", Format.TEXT);

    public Comparison {
        checkSize(presets.size());
        Set<String> taken = new HashSet<>(Set.of("parameter", "share", "label"));
        presets = presets.stream()
                .map(compared -> new ComparedPreset(
                        Names.unused(compared.name(), taken), compared.evaluator(), compared.checks()))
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
        return presets.stream()
                        .map(compared -> compared.ruleset().id())
                        .distinct()
                        .count()
                == 1;
    }

    public List<SettingDifference> differences() {
        return DifferenceFinder.among(presets.stream()
                .map(compared -> compared.evaluator().settings())
                .toList());
    }

    /** The column {@code parameter}, then one for each preset. A workbook's cells, whose ids say little, get a {@code label} too. */
    public Table settings() {
        List<SettingDifference> differences = differences();
        boolean labelled = differences.stream().anyMatch(difference -> difference.parameter() instanceof ChangeList);
        List<Column> columns = new ArrayList<>();
        presets.forEach(compared -> columns.add(new Column(compared.name(), compared.name(), "", Format.AS_NEEDED)));
        if (labelled) {
            columns.add(new Column("label", "Label", "", Format.TEXT));
        }
        List<Table.Row> rows = new ArrayList<>();
        for (SettingDifference difference : differences) {
            List<Cell> cells = new ArrayList<>();
            difference
                    .presetValues()
                    .forEach(held -> cells.add(new Cell(
                            held.content(),
                            List.of(),
                            Explanation.of(difference.label(), "as the preset has it", held.shown()))));
            if (labelled) {
                cells.add(Cell.of(difference.label(), List::of));
            }
            rows.add(new Table.Row(difference.path(), cells));
        }
        return new Table(new Column("parameter", "Setting", "", Format.TEXT), columns, rows, Shading.NONE);
    }

    /** A row for each preset.  */
    public Table headlines() {
        Evaluator first = presets.get(0).evaluator();
        Set<String> labels = new HashSet<>();
        List<Headline> figures = first.headlines().stream()
                .filter(figure -> labels.add(figure.label()))
                .toList();
        List<Table.Row> rows = new ArrayList<>();
        for (ComparedPreset compared : presets) {
            Evaluator evaluator = compared.evaluator().withDisplaySettingsOf(first);
            List<Headline> own = compared.headlinesBeside(first);
            List<Cell> cells = new ArrayList<>();
            for (Headline figure : figures) {
                CellReference cell = Names.find(figure.label(), own, Headline::label)
                        .orElse(figure)
                        .cell();
                Optional<Cell> found = evaluator.has(cell.view())
                        ? evaluator
                                .view(cell.view())
                                .counterpart(evaluator, first)
                                .find(cell)
                        : Optional.empty();
                cells.add(found.orElse(Cell.empty("", "This preset has no such figure.")));
            }
            rows.add(new Table.Row(compared.name(), cells));
        }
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
        ComparedPreset first = presets.get(0);
        return ViewCharts.of(first.evaluator(), view, selected, presets.subList(1, presets.size()), List.of()).stream()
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
                                    .toList(),
                            view.isSheet() ? chart.style() : Chart.Style.LINES);
                })
                .toList();
    }
}

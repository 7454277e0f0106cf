package levelwright.files.importing;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.chart.Overlay;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.sheets.OverlayImport;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Position;
import levelwright.table.Table;

/** Two of a sheet's columns as an overlay on one of a view's curves. */
public record OverlayDestination(Preset preset, List<Plotted> curves, Plotted curve, OverlayImport columns)
        implements Destination {
    private static final String FIGURES = "Your figures";

    /** A column that a chart draws as a curve, and the table that it is in. */
    public record Plotted(Overlay.Target target, Table table) {
        /** The curves of a view's charts, which may follow the selected cell. This computes the view. */
        public static List<Plotted> of(Evaluator evaluator, View view, Optional<CellReference> selected) {
            Table table = evaluator.table(view);
            if (!table.error().isEmpty() || table.rows().isEmpty()) {
                return List.of();
            }
            Position cell = selected.filter(own -> own.view().equals(view.id()))
                    .map(table::nearest)
                    .orElse(new Position(0, 0));
            return view.charts(evaluator, cell).stream()
                    .flatMap(chart -> chart.curves().stream())
                    .flatMap(curve -> Overlay.Target.of(curve).stream())
                    .distinct()
                    .map(target -> new Plotted(target, evaluator.table(target.view())))
                    .toList();
        }

        public Column column() {
            return table.columnWith(target.column());
        }

        /** How well a sheet's headings fit it; see {@link OverlayImport#fit}. */
        int fit(Sheet sheet) {
            return OverlayImport.guess(sheet.start(), table, column()).fit(table, column());
        }
    }

    public OverlayDestination over(Plotted other) {
        return new OverlayDestination(preset, curves, other, columns);
    }

    public OverlayDestination with(OverlayImport chosen) {
        return new OverlayDestination(preset, curves, curve, chosen);
    }

    @Override
    public Destination withHeader(int header) {
        return with(OverlayImport.guess(sheet(), header, curve.table(), curve.column()));
    }

    @Override
    public Destination withOptions(Set<Sheet.Option> options) {
        return with(new OverlayImport(sheet().with(options), header(), columns.keys(), columns.values()));
    }

    @Override
    public String useOf(int column) {
        return column == columns.keys() ? curve.table().key().label() : column == columns.values() ? FIGURES : LEFT_OUT;
    }

    @Override
    public List<Use> possibleUses(int column) {
        return List.of(
                new Use(curve.table().key().label(), with(columns.withKeys(column))),
                new Use(FIGURES, with(columns.withValues(column))));
    }

    /** The figures' heading, with a number if an overlay on this curve has that name. */
    @Override
    public String suggestedName() {
        List<String> taken = preset.overlays().stream()
                .filter(overlay -> overlay.target().equals(curve.target()))
                .map(Overlay::name)
                .toList();
        return Names.unused(columns.title(), Names.foldAll(taken));
    }

    @Override
    public ImportPlan plan(String name) {
        OverlayImport.Result read = columns.read(curve.table(), curve.target());
        String legend = name.isBlank() ? suggestedName() : name.strip();
        Preset result =
                preset.with(new Overlay(legend, curve.target(), read.overlay().points()));
        boolean replaces = result.overlays().size() == preset.overlays().size();
        String summary = Numbers.count(read.overlay().points().size(), "point", "points") + " will be drawn"
                + (replaces ? " in place of your overlay " + Names.quote(legend) : "") + ", and saved with the preset";
        return new ImportPlan(
                result,
                summary,
                read.notes(),
                "the overlay " + legend,
                List.of(curve.target().view()));
    }
}

package levelwright.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.analysis.Change;
import levelwright.analysis.Comparison;
import levelwright.analysis.Side;
import levelwright.analysis.ViewCharts;
import levelwright.analysis.checks.Bands;
import levelwright.model.Chart;
import levelwright.model.Notice;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Table;
import levelwright.model.View;

/** What a report holds, whether it is written as a page or as a workbook. */
public record Report(Preset preset, Side side, Optional<Side> baseline) {
    /** One table, with the words and charts that go with it. */
    public record Part(String id, String title, String summary, Table table, Supplier<List<Chart>> charts) {
        public static Part plain(String id, String title, Table table) {
            return new Part(id, title, "", table, List::of);
        }
    }

    public static Report of(Preset preset, Optional<Preset> baseline) {
        return new Report(preset, Side.of(preset), baseline.map(Side::of));
    }

    /** Every view; with a baseline, each is followed by its difference. */
    public List<Part> views() {
        Results results = side.results();
        List<Part> parts = new ArrayList<>();
        for (View view : preset.settings().views()) {
            Table table = results.table(view);
            parts.add(new Part(
                    view.id(),
                    view.heading().title(),
                    (table.subject().isEmpty() ? "" : table.subject() + ". ")
                            + view.heading().summary(),
                    table,
                    () -> Bands.of(
                            ViewCharts.of(
                                    results,
                                    view,
                                    ViewCharts.start(results, view),
                                    baseline.stream().toList(),
                                    preset.overlays()),
                            preset.checks(),
                            results)));
            baseline.ifPresent(other -> parts.add(new Part(
                    view.id() + " change",
                    view.heading().title() + ": the change",
                    side.name() + " minus " + other.name() + ".",
                    Change.DIFFERENCE.between(other.results(), results, view),
                    List::of)));
        }
        return parts;
    }

    public Optional<Comparison> comparison() {
        return baseline.map(other -> new Comparison(List.of(other, side)));
    }

    public List<Notice> notices() {
        return preset.ruleset().notices(side.results(), preset.settings().views());
    }

    /** The settings, and then each list. */
    List<Part> settings() {
        return new SettingsTables(preset.settings()).parts();
    }
}

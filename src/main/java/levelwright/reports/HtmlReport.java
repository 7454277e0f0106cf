package levelwright.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartImage;
import levelwright.preset.Preset;
import levelwright.ruleset.Headline;
import levelwright.table.Cell;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Writes a report as one self-contained page, from the template {@code report.mustache}. */
public final class HtmlReport {
    /** It escapes every value for HTML, and fails on a name that the records below lack. */
    private static final Mustache.Compiler COMPILER =
            Mustache.compiler().strictSections(true).emptyStringIsFalse(true).withLoader(HtmlReport::openTemplate);

    // The template reads these records by their components' names.
    record Page(
            String name,
            String others,
            String ruleset,
            String description,
            List<Headline> headlines,
            List<String> notices,
            List<Link> links,

            List<Section> sections) {}

    record Link(String id, String title) {}

    record Section(String id, String title, String summary, List<Picture> picture, HtmlTable table) {}

    record Picture(String description, String base64) {}

    private HtmlReport() {}

    public static byte[] of(Report report) {
        Preset preset = report.preset();
        List<Report.Part> parts = new ArrayList<>(report.overview());
        report.comparison()
                .filter(Comparison::isOfOneRuleset)
                .ifPresent(all -> parts.add(
                        1, Report.Part.plain("settings that differ", "Settings that differ", differingSettings(all))));
        parts.addAll(report.views());
        parts.addAll(report.settings());
        Page page = new Page(
                preset.name(),
                report.others().stream().map(ComparedPreset::name).collect(joining(", ")),
                preset.ruleset().title() + ": " + preset.ruleset().summary(),
                preset.description(),
                report.compared().evaluator().headlines(),
                report.notices().stream().map(notice -> notice.text()).toList(),
                preset.settings().views().stream()
                        .map(view -> new Link(view.id(), view.heading().title()))
                        .toList(),
                parts.stream().map(HtmlReport::section).toList());
        return COMPILER.loadTemplate("report").execute(page).getBytes(UTF_8);
    }

    private static Reader openTemplate(String name) {
        return new InputStreamReader(
                requireNonNull(HtmlReport.class.getResourceAsStream(name + ".mustache"), name), UTF_8);
    }

    /** The settings that differ, under their names in the window. */
    private static Table differingSettings(Comparison comparison) {
        Table table = comparison.settings();
        return new Table(
                table.key(),
                table.columns().subList(0, comparison.presets().size()),
                comparison.differences().stream()
                        .map(difference -> new Table.Row(
                                difference.label(),
                                difference.presetValues().stream()
                                        .map(held -> Cell.of(held.shown(), List::of))
                                        .toList()))
                        .toList(),
                Shading.NONE);
    }

    private static Section section(Report.Part part) {
        List<Chart> charts = part.charts().get();
        return new Section(
                part.id().replace(' ', '-'),
                part.title(),
                part.summary(),
                charts.isEmpty() ? List.of() : List.of(picture(charts)),
                new HtmlTable(part.table()));
    }

    private static Picture picture(List<Chart> charts) {
        return new Picture(
                charts.stream().map(Chart::title).collect(joining("; ")),
                Base64.getEncoder().encodeToString(ChartImage.of(charts).png()));
    }
}

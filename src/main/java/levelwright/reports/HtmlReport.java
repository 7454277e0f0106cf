package levelwright.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static levelwright.reports.HtmlTable.escape;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import levelwright.analysis.compare.Comparison;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartImage;
import levelwright.preset.Preset;
import levelwright.table.Cell;
import levelwright.table.Shading;
import levelwright.table.Table;

/** A report as one page that needs no other file, and prints with a view to a sheet. */
public final class HtmlReport {
    private static final String STYLE = """
            @page { size: landscape; margin: 10mm }
            body { font: 14px/1.4 system-ui, sans-serif; color: #1f2328; background: #fff; max-width: 1200px; margin: 2em auto; padding: 0 1em;
                   print-color-adjust: exact; -webkit-print-color-adjust: exact }
            h1 { margin: 0 } h2 { margin: 1.6em 0 0; break-after: avoid } p { margin: .4em 0; white-space: pre-line }
            a { color: #0969da; margin-right: .8em } .faint, small { color: #57606a } small { display: block; font-weight: normal }
            .figures { display: flex; flex-wrap: wrap; gap: 1em 3em; margin: 1.2em 0 } .figures b { display: block; font-size: 1.6em }
            .notice { background: #fff8c5; padding: .5em .8em } img { display: block; max-width: 100%; max-height: 360px; margin: .8em 0 }
            table { border-collapse: collapse; font-size: 12px; margin: .8em 0; font-variant-numeric: tabular-nums } tr { break-inside: avoid }
            th, td { padding: 1px 6px; text-align: right; white-space: nowrap; border-bottom: 1px solid #eaeef2 }
            th { background: #f6f8fa } .text { text-align: left; white-space: normal }
            .key { display: inline-block; width: 16px; height: 12px; background-color: #d8dee4 }
            .OUTLINE { outline: 1px solid #1f2328; outline-offset: -1px }
            .CORNER, .DOT { position: relative }
            .CORNER::before, .DOT::after { content: ""; position: absolute; right: 0 }
            .CORNER::before { top: 0; border: 2.5px solid transparent; border-top-color: #1f2328; border-right-color: #1f2328 }
            .DOT::after { bottom: 1px; border: 1.5px solid #1f2328 }
            @media print { body { margin: 0; max-width: none; font-size: 11px } nav { display: none } section { break-before: page }
                           table { font-size: 9px; line-height: 1.1; break-inside: avoid } th, td { padding: 0 5px } img { max-height: 50mm } h2 { margin: 0 } }
            """;

    private HtmlReport() {}

    public static byte[] of(Report report) {
        Preset preset = report.preset();
        StringBuilder html = new StringBuilder("<!DOCTYPE html>\n<html lang=en><head><meta charset=utf-8><title>")
                .append(escape(preset.name()))
                .append("</title>\n<style>\n")
                .append(STYLE)
                .append("</style></head><body>\n<h1>")
                .append(escape(preset.name()))
                .append("</h1><p class=faint>")
                .append(escape(
                        preset.ruleset().title() + ": " + preset.ruleset().summary()))
                .append("</p><p>")
                .append(escape(preset.description()))
                .append("</p>\n<div class=figures>");
        report.compared()
                .evaluator()
                .headlines()
                .forEach(figure -> html.append("<div>")
                        .append(escape(figure.label()))
                        .append("<b>")
                        .append(escape(figure.show()))
                        .append("</b><small>")
                        .append(escape(figure.detail()))
                        .append("</small></div>"));
        html.append("</div>\n");
        report.notices()
                .forEach(notice -> html.append("<p class=notice>")
                        .append(escape(notice.text()))
                        .append("</p>\n"));
        List<Report.Part> parts = new ArrayList<>(report.views());
        html.append("<nav>");
        preset.settings()
                .views()
                .forEach(view -> html.append("<a href=\"#")
                        .append(view.id())
                        .append("\">")
                        .append(escape(view.heading().title()))
                        .append("</a> "));
        html.append("<a href=\"#settings\">Settings</a></nav>\n");
        report.comparison().ifPresent(comparison -> {
            html.append("<h2>Compared with ")
                    .append(escape(comparison.presets().get(0).name()))
                    .append("</h2>\n");
            HtmlTable.append(html, comparison.headlines());
            HtmlTable.append(html, readable(comparison));
        });
        parts.addAll(report.settings());
        parts.forEach(part -> section(html, part));
        return html.append("</body></html>\n").toString().getBytes(UTF_8);
    }

    /** The settings that differ, under their names in the window. */
    private static Table readable(Comparison comparison) {
        Table table = comparison.settings();
        return new Table(
                table.key(),
                table.columns(),
                comparison.differences().stream()
                        .map(difference -> new Table.Row(
                                difference.label(),
                                difference.presetValues().stream()
                                        .map(held -> Cell.of(held.shown(), List::of))
                                        .toList()))
                        .toList(),
                Shading.NONE);
    }

    private static void section(StringBuilder html, Report.Part part) {
        html.append("<section id=\"")
                .append(part.id().replace(' ', '-'))
                .append("\"><h2>")
                .append(escape(part.title()))
                .append("</h2><p class=faint>")
                .append(escape(part.summary()))
                .append("</p>\n");
        List<Chart> charts = part.charts().get();
        if (!charts.isEmpty()) {
            html.append("<img alt=\"")
                    .append(escape(charts.stream().map(Chart::title).collect(joining("; "))))
                    .append("\" src=\"data:image/png;base64,")
                    .append(Base64.getEncoder()
                            .encodeToString(ChartImage.of(charts).png()))
                    .append("\">\n");
        }
        HtmlTable.append(html, part.table());
        html.append("</section>\n");
    }
}

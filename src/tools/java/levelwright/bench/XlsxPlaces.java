package levelwright.bench;

import static java.util.stream.Collectors.joining;
import static levelwright.bench.XlsxParts.all;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.ss.util.CellReference;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/**
 * Says which of the original's cells each thing in an XLSX file is on, or reads: its charts, styles, conditional formats,
 * validations, names, tables, merges, comments and formulas. Adding and deleting rows must change none of that.
 */
public final class XlsxPlaces {
    private static final Pattern TEXTS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]\\w*!?\\S*");
    private static final Pattern RANGE = Pattern.compile(
            "(?:'((?:[^']|'')+)'!|([\\p{L}\\d_.]+)!|(?<![\\p{L}\\d_.!$]))(\\$?[A-Z]{1,3}\\$?\\d+(?::\\$?[A-Z]{1,3}\\$?\\d+)?)(?![\\p{L}\\d_.(!])");

    private final XlsxParts file;
    private final Map<String, List<Integer>> rows;
    private final Map<String, Set<String>> places = new TreeMap<>();

    /** {@code rows} gives, for each sheet, the original's row that each row is, or −1 for one that does not count. */
    private XlsxPlaces(XlsxParts file, Map<String, List<Integer>> rows, boolean withCells) {
        this.file = file;
        this.rows = rows;
        for (Element name : all(file.root(file.mainPart()), "definedName")) {
            // A row with no dollar sign is a distance here, and stays.
            if (!name.getTextContent().matches("(?s).*[A-Z]\\d.*")) {
                addFormula(
                        "the name " + name.getAttribute("name") + name.getAttribute("localSheetId"),
                        "",
                        name.getTextContent());
            }
        }
        file.sheets().forEach((sheet, part) -> {
            addSheet(sheet, part);
            if (withCells) {
                all(file.root(part), "c").forEach(cell -> addCell(sheet, cell));
            }
        });
    }

    /**
     * What lies on other cells than it did.
     *
     * @param rows for each sheet, the original's row that each of its first rows is now, or −1 for a new one
     * @param typed the cells that were typed into, as {@code Sheet!B2} in the original; null to leave all cells out
     */
    public static List<String> misplaced(
            XlsxParts original, XlsxParts edited, Map<String, List<Integer>> rows, @Nullable Set<String> typed) {
        Map<String, List<Integer>> kept = new HashMap<>();
        rows.forEach((sheet, now) -> {
            Set<Integer> left = Set.copyOf(now);
            kept.put(
                    sheet,
                    IntStream.rangeClosed(0, Collections.max(now))
                            .mapToObj(row -> left.contains(row) ? row : -1)
                            .toList());
        });
        Map<String, Set<String>> before = new XlsxPlaces(original, kept, typed != null).places;
        Map<String, Set<String>> after = new XlsxPlaces(edited, rows, typed != null).places;
        List<String> wrong = new ArrayList<>();
        before.forEach((thing, cells) -> {
            boolean isFormula = thing.startsWith("the formula in ");
            boolean retyped = isFormula && typed != null && typed.contains(thing.substring("the formula in ".length()));
            Set<String> now = after.getOrDefault(thing, Set.of());
            if (!retyped && !cells.equals(now)) {
                wrong.add(thing + " lost " + without(cells, now) + " and gained " + without(now, cells));
            }
        });
        return wrong;
    }

    private static List<String> without(Set<String> cells, Set<String> others) {
        return cells.stream().filter(cell -> !others.contains(cell)).limit(3).toList();
    }

    private void addSheet(String sheet, String part) {
        Element root = file.root(part);
        for (String kind : List.of("conditionalFormatting", "dataValidation")) {
            for (Element rule : all(root, kind)) {
                String cells = rule.getAttribute("sqref")
                        + all(rule, "sqref").stream()
                                .map(Element::getTextContent)
                                .collect(joining());
                addFormula("a " + kind + " on " + sheet, sheet, cells);
            }
        }
        for (Element rule : all(root, "dataValidation")) {
            String list =
                    all(rule, "formula1").stream().map(Element::getTextContent).collect(joining());
            String cells = rule.getAttribute("sqref")
                    + all(rule, "sqref").stream().map(Element::getTextContent).collect(joining());
            if (!list.matches("(?s).*[A-Z]\\d.*") && !cells(sheet, cells).isEmpty()) {
                addFormula("the choices for " + Collections.min(cells(sheet, cells)), sheet, list);
            }
        }
        for (Element merge : all(root, "mergeCell")) {
            Set<String> cells = cells(sheet, merge.getAttribute("ref"));
            if (cells.size() > 1) {
                add("the merge at " + Collections.min(cells), cells);
            }
        }
        all(root, "hyperlink").forEach(link -> addFormula("a link on " + sheet, sheet, link.getAttribute("ref")));
        file.related(part, "/table").values().stream()
                .map(file::root)
                .forEach(table ->
                        addFormula("the table " + table.getAttribute("displayName"), sheet, table.getAttribute("ref")));
        for (String comments : file.related(part, "/comments").values()) {
            all(file.root(comments), "comment")
                    .forEach(comment ->
                            addFormula("the comment " + comment.getTextContent(), sheet, comment.getAttribute("ref")));
        }
        for (String drawing : file.related(part, "/drawing").values()) {
            // Calc numbers the parts anew, so a chart is known by its place in its sheet's drawing.
            List<Element> charts = all(file.root(drawing), "chart");
            for (Element chart : charts) {
                String name = " of chart " + (charts.indexOf(chart) + 1) + " on " + sheet;
                all(file.root(file.related(drawing, "").get(XlsxParts.idOf(chart))), "ser")
                        .forEach(series -> addSeries(name, sheet, series));
            }
        }
    }

    private void addSeries(String chart, String sheet, Element series) {
        Map<String, Set<String>> parts = new HashMap<>();
        all(series, "f")
                .forEach(formula -> parts.put(
                        formula.getParentNode().getParentNode().getLocalName(),
                        cells(sheet, formula.getTextContent())));
        // Calc drops a whole series once its values are deleted.
        if (!parts.getOrDefault("val", parts.getOrDefault("yVal", Set.of())).isEmpty()) {
            parts.forEach((role, cells) -> add("the " + role + chart, cells));
        }
    }

    private void addCell(String sheet, Element cell) {
        Set<String> own = cells(sheet, cell.getAttribute("r"));
        if (own.isEmpty()) {
            return;
        }
        String name = own.iterator().next();
        add("the style of " + name, Set.of(cell.getAttribute("s")));
        // A copy of a shared formula has no text. Its results are compared, as are those of the first.
        all(cell, "f").stream()
                .filter(formula -> !formula.getTextContent().isEmpty())
                .forEach(formula -> addFormula("the formula in " + name, sheet, formula.getTextContent()));
    }

    private void addFormula(String thing, String sheet, String formula) {
        add(thing, cells(sheet, formula));
    }

    private void add(String thing, Set<String> cells) {
        places.computeIfAbsent(thing, first -> new TreeSet<>()).addAll(cells);
    }

    /** The original's names for the cells that a formula names, as far as the rows are known, and up to column AZ. */
    private Set<String> cells(String ownSheet, String formula) {
        Set<String> cells = new TreeSet<>();
        RANGE.matcher(TEXTS.matcher(formula).replaceAll("")).results().forEach(found -> {
            String sheet = found.group(1) != null
                    ? found.group(1).replace("''", "'")
                    : Objects.requireNonNullElse(found.group(2), ownSheet);
            List<Integer> known = rows.getOrDefault(sheet, List.of());
            CellRangeAddress range = CellRangeAddress.valueOf(found.group(3).replace("$", ""));
            for (int row = Math.max(0, range.getFirstRow()); row <= range.getLastRow() && row < known.size(); row++) {
                for (int column = range.getFirstColumn();
                        known.get(row) >= 0 && column <= Math.min(range.getLastColumn(), 51);
                        column++) {
                    cells.add(sheet + "!" + CellReference.convertNumToColString(column) + (known.get(row) + 1));
                }
            }
        });
        return cells;
    }
}

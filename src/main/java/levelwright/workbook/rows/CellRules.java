package levelwright.workbook.rows;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.FormulaText;

/** Moves what holds one formula for many cells: a conditional format, a validation, or a table's calculated column. */
final class CellRules {
    private static final Set<String> FORMULAS = Set.of("f", "formula", "formula1", "formula2");

    private final RowShift shift;
    private final int sheet;
    private final List<CellArea> earlier;
    private final List<CellArea> later;

    CellRules(RowShift shift, int sheet, List<CellArea> cells) {
        this.shift = shift;
        this.sheet = sheet;
        earlier = cells;
        later = cells.stream()
                .flatMap(area -> shift.edit().stretched(area).stream())
                .toList();
    }

    /** A rule's element, or nothing once its cells are gone. The newer kinds list their cells in a child. */
    static String moved(Element rule, RowShift shift, int sheet, String noun) {
        List<Element> child = Element.all(rule.inner(), "sqref");
        String cells = child.isEmpty() ? rule.attribute("sqref") : child.get(0).text();
        CellRules rules = new CellRules(shift, sheet, areas(sheet, cells));
        if (rules.later.isEmpty()) {
            return rules.earlier.isEmpty() ? rule.xml() : "";
        }
        UnaryOperator<String> formula = text -> rules.formula(text)
                .orElseThrow(() -> new BadInputException("the " + noun + " on "
                        + shift.workbook().name(rules.earlier.get(0)) + " has the formula " + Names.quote(text)
                        + ", which would have to differ from row to row; change these rows in your spreadsheet"));
        String names = rules.later.equals(rules.earlier) ? cells : text(rules.later);
        String inner = Element.replaceText(withFormulas(rule.inner(), formula), Set.of("sqref"), old -> names);
        inner = Element.replace(
                inner,
                "cfvo",
                stop -> stop.changed(List.of("val"), text -> shift.formula(text, sheet))
                        .xml());
        return rule.withInner(inner).changed(List.of("sqref"), old -> names).xml();
    }

    /** In the newer kinds, {@code formula1} holds an {@code f}. */
    private static String withFormulas(String xml, UnaryOperator<String> change) {
        return Element.replace(
                xml,
                FORMULAS,
                element -> (Element.all(element.inner(), "f").isEmpty()
                                ? element.withText(change)
                                : element.withInner(withFormulas(element.inner(), change)))
                        .xml());
    }

    static List<CellArea> areas(int sheet, String list) {
        return Stream.of(list.split("\\s+", -1))
                .flatMap(each -> CellArea.parse(sheet, each).stream())
                .toList();
    }

    static String text(List<CellArea> areas) {
        return areas.stream().map(CellArea::a1).collect(joining(" "));
    }

    /** A formula is written for the top left cell. Empty if no one formula suits all the rows any more. */
    Optional<String> formula(String formula) {
        if (!shift.mayReach(formula, sheet)) {
            return Optional.of(formula);
        }
        CellArea before = earlier.stream().reduce(CellArea::spanning).orElseThrow();
        CellAddress corner =
                later.stream().reduce(CellArea::spanning).orElseThrow().first();
        int across = corner.column() - before.firstColumn();
        IntUnaryOperator moved =
                row -> sheet == shift.edit().sheet() ? shift.edit().later(row) : row;
        // Half way down is as good as the end of a whole column, and no reference runs off the sheet from there.
        int bottom = Math.max(before.firstRow(), Math.min(before.lastRow(), CellArea.MAX_ROWS / 2));
        int first = moved.applyAsInt(before.firstRow()) < 0
                ? shift.edit().start() + shift.edit().count()
                : before.firstRow();
        int last = moved.applyAsInt(bottom) < 0 ? shift.edit().start() - 1 : bottom;
        IntFunction<String> asIn = row -> copied(
                shift.formula(copied(formula, row - before.firstRow(), 0), sheet),
                corner.row() - moved.applyAsInt(row),
                across);
        if (asIn.apply(first).equals(asIn.apply(last))) {
            return Optional.of(asIn.apply(first));
        }
        // A rule such as "more than the row above" goes on meaning that.
        return readsOnlyNeighbours(formula, before.firstRow())
                ? Optional.of(copied(shift.fixedRows(formula, sheet), corner.row() - before.firstRow(), across))
                : Optional.empty();
    }

    private static String copied(String formula, int rows, int columns) {
        return rows == 0 && columns == 0 ? formula : FormulaText.of(formula).copied(rows, columns);
    }

    private static boolean readsOnlyNeighbours(String formula, int own) {
        return FormulaText.of(formula).tokens().stream()
                .flatMap(token -> Stream.ofNullable(token.reference()))
                .allMatch(reference -> Stream.of(
                                reference.first().row(), reference.last().row())
                        .allMatch(row -> row.fixed()
                                || (reference.prefix().isEmpty()
                                        && Math.floorMod(row.index() - own + 1, CellArea.MAX_ROWS) <= 2)));
    }
}

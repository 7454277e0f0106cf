package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Table;

/** The headline figures that the designer chose, and those that stand in until then. */
public final class CustomHeadlines {
    private static final int MAX_AUTOMATIC = 3;

    private CustomHeadlines() {}

    /** One whose cell is gone is left out here, and told in a notice. */
    public static List<Headline> chosen(Evaluator evaluator) {
        List<Headline> found = new ArrayList<>();
        for (Values entry : evaluator.values().entries(CustomParameters.HEADLINES)) {
            if (problem(entry, evaluator).isEmpty()) {
                CellReference cell = cellOf(entry, evaluator);
                Column column = evaluator.table(cell.view()).columnWith(cell.column());
                found.add(Headline.of(
                        ListParameter.nameOf(entry), evaluator, cell, column.format(), FormulaColumns.unitOf(column)));
            }
        }
        return found;
    }

    /** Why a chosen headline has no cell. */
    public static Optional<String> problem(Values entry, Evaluator evaluator) {
        try {
            cellOf(entry, evaluator);
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(e.reason());
        }
    }

    public static CellReference cellOf(Values entry, Evaluator evaluator) {
        View view = evaluator.view(entry.text(CustomParameters.IN_TABLE));
        Table table = evaluator.table(view);
        if (view.isSheet()) {
            throw new BadInputException(
                    Names.quote(view.id()) + " is a sheet; select its cell there, and choose Show as a headline");
        }
        if (!table.error().isEmpty()) {
            return table.reference(view.id(), new Position(0, 0));
        }
        String key = entry.text(CustomParameters.IN_ROW);
        int row = key.isBlank() && !table.rows().isEmpty() ? table.rows().size() - 1 : table.row(key);
        return table.reference(view.id(), new Position(row, table.column(entry.text(CustomParameters.IN_COLUMN))));
    }

    /** Where the first tables of columns end. */
    public static List<Headline> automatic(Evaluator evaluator) {
        List<Values> tables = evaluator.values().entries(CustomParameters.TABLES);
        List<Values> lined = tables.stream()
                .filter(entry -> !CustomTableView.isHeatMap(entry))
                .toList();
        List<Headline> found = new ArrayList<>();
        for (Values entry :
                (lined.isEmpty() ? tables : lined).stream().limit(MAX_AUTOMATIC).toList()) {
            String view = ListParameter.nameOf(entry);
            int last = evaluator.table(view).rows().size() - 1;
            if (lined.size() <= 1 && last / 2 != last) {
                found.add(lastColumnAt(last / 2, view, evaluator));
            }
            found.add(lastColumnAt(last, view, evaluator));
        }
        return found;
    }

    /** The label is made of ids, because it is a column of {@code compare --headlines}. */
    private static Headline lastColumnAt(int row, String view, Evaluator evaluator) {
        Table table = evaluator.table(view);
        Position place = new Position(row, table.columns().size() - 1);
        Column column = table.columnAt(place);
        CellReference cell = table.reference(view, place);
        if (table.key().label().isEmpty()) {
            return Headline.of(view, evaluator, cell, Format.AS_NEEDED, "");
        }
        boolean namedColumn = column.id().endsWith(" " + column.label());
        String axis = table.key().format() == Format.TEXT ? "" : table.key().id() + " ";
        String label = (namedColumn ? column.label() : column.id()) + " at " + axis + cell.row();
        Format format = column.format() == Format.HUNDREDTHS ? Format.AS_NEEDED : column.format();
        return Headline.of(label, evaluator, cell, format, column.caption()).withTitle(titleOf(table, place));
    }

    /** "Total hours at level 50". */
    public static String titleOf(Table table, Position place) {
        return table.columnAt(place).label()
                + (table.key().format() == Format.TEXT ? ", " : " at ")
                + CustomTableView.rowTitle(table, place.row());
    }
}

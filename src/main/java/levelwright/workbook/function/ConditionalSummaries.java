package levelwright.workbook.function;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Matrix;
import org.apache.commons.collections4.ListUtils;

/** SUMIF, COUNTIFS, DGET and the others that take only the cells that meet some conditions. */
final class ConditionalSummaries {
    private ConditionalSummaries() {}

    static void addTo(FunctionTable table) {
        table.summary("COUNTIF", "cv", ConditionalSummaries::count);
        table.summary("COUNTIFS", "cv(cv)", ConditionalSummaries::count);
        table.summary("COUNTBLANK", "c", ConditionalSummaries::countBlank);
        SheetFunction.Trait trait = SheetFunction.Trait.SUMMARY;
        for (String summary : List.of("SUM", "AVERAGE")) {
            table.add(summary + "IF", "cv[c]", in -> summarise(summary, in, besideTested(in), 0, 2), trait);
        }
        for (String name : List.of("SUMIFS", "AVERAGEIFS", "_xlfn.MINIFS", "_xlfn.MAXIFS")) {
            String summary = FormulaText.withoutPrefix(name).replace("IFS", "");
            table.add(name, "ccv(cv)", in -> summarise(summary, in, in.range(0), 1, in.count()), trait);
        }
        for (String summary : "SUM AVERAGE MIN MAX PRODUCT COUNT COUNTA STDEV STDEVP VAR VARP".split(" ", -1)) {
            table.add("D" + summary, "rrr", in -> Summaries.apply(summary, in.context(), column(records(in))), trait);
        }
        table.add("DGET", "rrr", ConditionalSummaries::onlyRecord, trait);
    }

    /** The third argument gives only the first cell: SUMIF(A1:A9,x,B1) adds up B1:B9. It ends where the sheet does. */
    private static Grid besideTested(Arguments in) {
        if (!in.has(2)) {
            return in.range(0);
        }
        CellBlock start = in.cells(2);
        Grid tested = in.range(0);
        return start.part(
                0, 0, Math.min(tested.height(), CellArea.MAX_ROWS - start.area().firstRow()), tested.width());
    }

    private static double count(Arguments in) {
        long[] count = {0};
        forEachMatch(in, in.range(0), 0, in.count(), (row, column, times) -> count[0] += times);
        return (double) count[0];
    }

    private static double countBlank(Arguments in) {
        long[] count = {0};
        in.range(0)
                .forEach((value, times) ->
                        count[0] += value instanceof CellValue.Blank || value.equals(CellValue.Text.EMPTY) ? times : 0);
        return (double) count[0];
    }

    private static Operand summarise(String summary, Arguments in, Grid cells, int from, int to) {
        List<CellValue> chosen = new ArrayList<>();
        forEachMatch(in, cells, from, to, (row, column, times) -> chosen.add(cells.get(row, column)));
        return Summaries.apply(summary, in.context(), column(chosen));
    }

    private static Matrix column(List<CellValue> values) {
        return values.isEmpty() ? Matrix.of(CellValue.Blank.VALUE) : Matrix.of(values, 1);
    }

    /** The arguments from one position to just before another are pairs of a range and its condition. */
    private static void forEachMatch(Arguments in, Grid cells, int from, int to, Grid.PlaceVisitor visitor) {
        List<Grid> ranges = new ArrayList<>();
        List<Criterion> criteria = new ArrayList<>();
        for (int at = from; at < to; at += 2) {
            ErrorResult.unless(at == 0 || in.range(at).hasShapeOf(cells), CellValue.ErrorValue.VALUE);
            ranges.add(in.range(at).part(0, 0, cells.height(), cells.width()));
            criteria.add(Criterion.of(in.value(at + 1), in.context()));
        }
        Grid.PlaceVisitor ifAllMet = (row, column, times) -> {
            for (int at = 0; at < criteria.size(); at++) {
                if (!criteria.get(at).isMetBy(ranges.get(at).get(row, column))) {
                    return;
                }
            }
            visitor.visit(row, column, times);
        };
        ranges.add(cells);
        ranges.forEach(Grid::require);
        for (int at = 0; at < criteria.size(); at++) {
            Object key = criteria.get(at).onlyKey();
            List<Integer> places = key == null ? null : in.context().cache().find(ranges.get(at), Criterion.KEYS, key);
            if (places != null) {
                places.forEach(place -> ifAllMet.visit(place / cells.width(), place % cells.width(), 1));
                return;
            }
        }
        Grid.forEachPlace(ranges, ifAllMet);
    }

    /** One field of the records that meet any row of the conditions. Both ranges start with a row of headers. */
    private static List<CellValue> records(Arguments in) {
        Grid records = Matrix.copyOf(in.context(), in.grid(0));
        Grid conditions = Matrix.copyOf(in.context(), in.grid(2));
        ErrorResult.unless(records.height() > 1 && conditions.height() > 1, CellValue.ErrorValue.VALUE);
        if (!in.has(1)) {
            throw new CannotComputeException("it names no field of its database, which Levelwright cannot follow");
        }
        ErrorResult.unless(in.grid(1).size() == 1, CellValue.ErrorValue.VALUE);
        int field = in.value(1) instanceof CellValue.Text ? field(records, in.value(1)) : in.whole(1) - 1;
        ErrorResult.unless(field >= 0 && field < records.width(), CellValue.ErrorValue.VALUE);
        List<IntPredicate> alternatives = IntStream.range(1, conditions.distinctRows())
                .mapToObj(row -> meets(in, records, conditions, row))
                .toList();
        in.context().spend((long) alternatives.size() * records.distinctRows());
        return IntStream.range(1, records.distinctRows())
                .filter(row -> alternatives.stream().anyMatch(alternative -> alternative.test(row)))
                .mapToObj(row -> records.get(row, field))
                .toList();
    }

    private static int field(Grid records, CellValue header) {
        List<CellValue> headers = new Lists.OnDemand<>(records.distinctColumns(), column -> records.get(0, column));
        return ListUtils.indexOf(headers, each -> each.plain().equalsIgnoreCase(header.plain()));
    }

    private static IntPredicate meets(Arguments in, Grid records, Grid conditions, int row) {
        IntPredicate all = any -> true;
        for (int column = 0; column < conditions.distinctColumns(); column++) {
            CellValue given = conditions.get(row, column);
            int field = field(records, conditions.get(0, column));
            if (!given.plain().isEmpty()) {
                if (field < 0) {
                    throw new CannotComputeException(
                            "one of its conditions has no column of the database above it, which Levelwright cannot follow");
                }
                // Here a text with no sign asks for the cells that begin with it.
                boolean isStart = given instanceof CellValue.Text words
                        && !words.text().matches("(?is)[<>=].*|true|false")
                        && Double.isNaN(Conversions.numberIn(words.text()));
                Criterion criterion = Criterion.of(isStart ? CellValue.of(given.plain() + "*") : given, in.context());
                all = all.and(record -> criterion.isMetBy(records.get(record, field)));
            }
        }
        return all;
    }

    private static Operand onlyRecord(Arguments in) {
        // Excel passes over a record whose field is empty.
        List<CellValue> found = records(in).stream()
                .filter(value -> in.context().isGoogle() || !(value instanceof CellValue.Blank))
                .toList();
        return found.size() == 1
                ? found.get(0)
                : found.isEmpty() ? CellValue.ErrorValue.VALUE : CellValue.ErrorValue.NUM;
    }
}

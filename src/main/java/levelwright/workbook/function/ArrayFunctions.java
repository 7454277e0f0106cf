package levelwright.workbook.function;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.call.Arguments;
import levelwright.workbook.call.FunctionTable;
import levelwright.workbook.call.SheetFunction;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.Comparisons;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Lambda;
import levelwright.workbook.value.Matrix;

/** The functions that make, reshape, sort and filter arrays, and those that run a lambda over one. */
final class ArrayFunctions {
    private ArrayFunctions() {}

    static void addTo(FunctionTable table) {
        table.array("TRANSPOSE", "a", in -> transposed(in, in.grid(0)));
        table.rows("_xlfn.SEQUENCE", "v[vvv]", ArrayFunctions::sequence);
        table.add(
                "_xlfn.RANDARRAY",
                "[vvvvv]",
                ArrayFunctions::random,
                SheetFunction.Trait.GIVES_ARRAY,
                SheetFunction.Trait.VOLATILE,
                SheetFunction.Trait.RANDOM);
        table.rows(
                "_xlfn._xlws.FILTER",
                "aa[r]",
                in -> filter(in, in.grid(0), List.of(in.grid(1)), in.has(2) ? in.get(2) : CellValue.ErrorValue.CALC));
        table.array("_xlfn._xlws.SORT", "a[aav]", ArrayFunctions::sort);
        table.array("_xlfn.SORTBY", "aa(a)", ArrayFunctions::sortBy);
        table.rows("_xlfn.UNIQUE", "a[vv]", in -> unique(in, Comparisons::key));
        table.array("_xlfn.TAKE", "av[v]", in -> cut(in, true));
        table.array("_xlfn.DROP", "av[v]", in -> cut(in, false));
        table.array("_xlfn.VSTACK", "a(a)", in -> stack(in, true));
        table.array("_xlfn.HSTACK", "a(a)", in -> stack(in, false));
        table.array("_xlfn.CHOOSEROWS", "aa(a)", in -> chosen(in, true));
        table.array("_xlfn.CHOOSECOLS", "aa(a)", in -> chosen(in, false));
        table.rows("_xlfn.TOCOL", "a[vv]", ArrayFunctions::toColumn);
        table.array("_xlfn.TOROW", "a[vv]", in -> transposed(in, toColumn(in)));
        table.array("_xlfn.WRAPROWS", "av[v]", ArrayFunctions::wrap);
        table.array("_xlfn.WRAPCOLS", "av[v]", in -> transposed(in, wrap(in)));
        table.array("_xlfn.EXPAND", "av[vv]", ArrayFunctions::expand);
        table.array("_xlfn.MAP", "aa(a)", ArrayFunctions::map);
        table.array("_xlfn.SCAN", "aaa", ArrayFunctions::scan);
        table.array("_xlfn.REDUCE", "aaa", ArrayFunctions::reduce);
        table.array("_xlfn.BYROW", "aa", in -> byLine(in, true));
        table.array("_xlfn.BYCOL", "aa", in -> byLine(in, false));
        table.array(
                "_xlfn.MAKEARRAY",
                "vva",
                in -> made(in, (row, column) -> one(in.lambda(2), CellValue.of(row + 1), CellValue.of(column + 1))));
    }

    static Grid transposed(Arguments in, Grid grid) {
        grid.require();
        Matrix.Filler turned = (row, column) -> grid.get(column, row);
        return Matrix.filled(
                in.context(), grid.width(), grid.height(), grid.distinctColumns(), grid.distinctRows(), turned);
    }

    /** The grid with the lines that a function works on as its rows. Doing it again undoes it. */
    private static Grid upright(Arguments in, Grid grid, boolean rows) {
        return rows ? grid : transposed(in, grid);
    }

    /** The chosen rows of an {@link #upright} grid, which are turned back unless they run {@code down}. */
    private static Grid rows(Arguments in, Grid grid, List<Integer> rows, boolean down) {
        grid.require();
        Matrix.Filler chosen = (row, column) -> grid.get(rows.get(row), column);
        return upright(
                in,
                Matrix.filled(in.context(), rows.size(), grid.width(), rows.size(), grid.distinctColumns(), chosen),
                down);
    }

    /** An array of as many rows and columns as the first two arguments say. */
    private static Matrix made(Arguments in, Matrix.Filler filler) {
        ErrorResult.unless(in.whole(0, 1) >= 0 && in.whole(1, 1) >= 0, CellValue.ErrorValue.VALUE);
        return in.array(in.whole(0, 1), in.whole(1, 1), filler);
    }

    private static Operand sequence(Arguments in) {
        int width = in.whole(1, 1);
        double start = in.number(2, 1);
        double step = in.number(3, 1);
        return made(in, (row, column) -> CellValue.of(start + (row * width + column) * step));
    }

    private static Operand random(Arguments in) {
        double low = in.number(2, 0);
        double high = in.number(3, 1);
        boolean whole = in.logical(4, false);
        ErrorResult.unless(low <= high && (!whole || (low % 1 == 0 && high % 1 == 0)), CellValue.ErrorValue.VALUE);
        DoubleSupplier next = () -> whole
                ? MathFunctions.randomWhole(in, low, high)
                : low + in.context().random() * (high - low);
        return made(in, (row, column) -> CellValue.of(next.getAsDouble()));
    }

    /** The rows, or the columns, for which every test is true. */
    static Operand filter(Arguments in, Grid grid, List<Grid> tests, Operand ifNone) {
        Grid first = tests.get(0);
        boolean down = first.width() == 1 && first.height() == grid.height();
        ErrorResult.unless(
                (down || (first.height() == 1 && first.width() == grid.width()))
                        && tests.stream().allMatch(first::hasShapeOf),
                CellValue.ErrorValue.VALUE);
        List<Integer> kept = new ArrayList<>();
        tests.forEach(in::spendOn);
        Grid.forEachPlace(tests, (row, column, times) -> {
            if (tests.stream()
                            .filter(test -> Conversions.logical(test.get(row, column), in.context()))
                            .count()
                    == tests.size()) {
                IntStream.range(row + column, row + column + (int) times).forEach(kept::add);
            }
        });
        return kept.isEmpty() ? ifNone : rows(in, upright(in, grid, down), kept, down);
    }

    /** One line of values to sort by, and 1 for rising or −1 for falling. */
    record SortKey(Grid line, int direction) {
        SortKey {
            ErrorResult.unless(Math.abs(direction) == 1, CellValue.ErrorValue.VALUE);
        }

        /** Empty cells come last in both directions. */
        int compare(int one, int other) {
            CellValue left = line.get(one);
            CellValue right = line.get(other);
            boolean blank = left instanceof CellValue.Blank || right instanceof CellValue.Blank;
            return Comparisons.order(left, right) * (blank ? 1 : direction);
        }
    }

    /** Equal rows stay in their order. */
    static Grid sorted(Arguments in, Grid grid, List<SortKey> keys, boolean down) {
        in.context().spend(grid.height());
        Comparator<Integer> order = keys.stream()
                .<Comparator<Integer>>map(
                        key -> new SortKey(Matrix.copyOf(in.context(), key.line()), key.direction())::compare)
                .reduce(Comparator::thenComparing)
                .orElseThrow();
        return rows(
                in,
                grid,
                IntStream.range(0, grid.height()).boxed().sorted(order).toList(),
                down);
    }

    private static Operand sort(Arguments in) {
        boolean down = !in.logical(3, false);
        Grid grid = upright(in, in.grid(0), down);
        List<Integer> columns = in.has(1) ? wholeNumbers(in, 1) : List.of(1);
        List<Integer> directions = in.has(2) ? wholeNumbers(in, 2) : List.of(1);
        ErrorResult.unless(directions.size() == 1 || directions.size() == columns.size(), CellValue.ErrorValue.VALUE);
        List<SortKey> keys = new ArrayList<>();
        for (int column : columns) {
            ErrorResult.unless(column >= 1 && column <= grid.width(), CellValue.ErrorValue.VALUE);
            keys.add(new SortKey(grid.column(column - 1), directions.get(keys.size() % directions.size())));
        }
        return sorted(in, grid, keys, down);
    }

    private static Operand sortBy(Arguments in) {
        boolean down =
                in.grid(1).width() == 1 && in.grid(1).height() == in.grid(0).height();
        Grid grid = upright(in, in.grid(0), down);
        List<SortKey> keys = new ArrayList<>();
        for (int at = 1; at < in.count(); at += 2) {
            Grid line = upright(in, in.grid(at), down);
            ErrorResult.unless(line.width() == 1 && line.height() == grid.height(), CellValue.ErrorValue.VALUE);
            keys.add(new SortKey(line, in.whole(at + 1, 1)));
        }
        return sorted(in, grid, keys, down);
    }

    private static List<Integer> wholeNumbers(Arguments in, int position) {
        return in.values(position).stream()
                .map(value -> (int) Conversions.number(value, in.context()))
                .toList();
    }

    static Operand unique(Arguments in, Function<CellValue, Object> keys) {
        boolean down = !in.logical(1, false);
        boolean onlyOnce = in.logical(2, false);
        Grid grid = Matrix.copyOf(in.context(), upright(in, in.grid(0), down));
        in.spendOn(grid);
        Map<List<Object>, Integer> firstRows = new LinkedHashMap<>();
        Set<Integer> repeated = new HashSet<>();
        for (int row = 0; row < Math.min(grid.height(), grid.distinctRows() + 1); row++) {
            List<Object> key = new ArrayList<>();
            for (int column = 0; column < grid.distinctColumns(); column++) {
                key.add(keys.apply(grid.get(row, column)));
            }
            Integer earlier = firstRows.putIfAbsent(key, row);
            if (earlier != null && onlyOnce) {
                repeated.add(earlier);
            }
        }
        firstRows.values().removeAll(repeated);
        return rows(in, grid, List.copyOf(firstRows.values()), down);
    }

    /** TAKE and DROP. A negative count is from the end. */
    private static Operand cut(Arguments in, boolean take) {
        Grid grid = in.grid(0);
        int rows = in.whole(1, take ? grid.height() : 0);
        int columns = in.whole(2, take ? grid.width() : 0);
        int height = take ? Math.min(Math.abs(rows), grid.height()) : grid.height() - Math.abs(rows);
        int width = take ? Math.min(Math.abs(columns), grid.width()) : grid.width() - Math.abs(columns);
        ErrorResult.unless(height > 0 && width > 0, CellValue.ErrorValue.CALC);
        return grid.part(
                (rows < 0) == take ? grid.height() - height : 0,
                (columns < 0) == take ? grid.width() - width : 0,
                height,
                width);
    }

    private static Grid stack(Arguments in, boolean down) {
        List<Grid> grids =
                in.grids(0).stream().map(grid -> upright(in, grid, down)).toList();
        int width = grids.stream().mapToInt(Grid::width).max().orElseThrow();
        Matrix.checkSize(grids.stream().mapToLong(Grid::height).sum() * width);
        List<CellValue> values = new ArrayList<>();
        for (Grid grid : grids) {
            grid.require();
            for (int at = 0; at < grid.height() * width; at++) {
                values.add(at % width < grid.width() ? grid.get(at / width, at % width) : CellValue.ErrorValue.NA);
            }
        }
        in.context().spend(values.size());
        return upright(in, Matrix.of(values, width), down);
    }

    private static Operand chosen(Arguments in, boolean down) {
        Grid grid = upright(in, in.grid(0), down);
        List<Integer> chosen = new ArrayList<>();
        for (int at = 1; at < in.count(); at++) {
            for (int number : wholeNumbers(in, at)) {
                ErrorResult.unless(number != 0 && Math.abs((long) number) <= grid.height(), CellValue.ErrorValue.VALUE);
                chosen.add(number > 0 ? number - 1 : grid.height() + number);
            }
        }
        return rows(in, grid, chosen, down);
    }

    /** The second argument's bits: 1 leaves out empty cells, and 2 leaves out errors. */
    private static Grid toColumn(Arguments in) {
        int ignore = in.whole(1, 0);
        ErrorResult.unless(ignore >= 0 && ignore <= 3, CellValue.ErrorValue.VALUE);
        List<CellValue> values = new ArrayList<>(in.values(upright(in, in.grid(0), !in.logical(2, false))));
        values.removeIf(value -> (ignore & 1) != 0 && value instanceof CellValue.Blank);
        values.removeIf(value -> (ignore & 2) != 0 && value instanceof CellValue.ErrorValue);
        return Matrix.of(values, 1);
    }

    private static Grid wrap(Arguments in) {
        Grid line = in.grid(0);
        int width = in.whole(1);
        CellValue padding = in.has(2) ? in.value(2) : CellValue.ErrorValue.NA;
        ErrorResult.unless(line.isLine(), CellValue.ErrorValue.VALUE);
        ErrorResult.unless(width >= 1, CellValue.ErrorValue.NUM);
        if (line.size() == 1) {
            return line;
        }
        return in.array(
                (int) ((line.size() + width - 1) / width),
                width,
                (row, column) -> row * width + column < line.size() ? line.get(row * width + column) : padding);
    }

    private static Operand expand(Arguments in) {
        Grid grid = in.grid(0);
        int height = in.whole(1, grid.height());
        int width = in.whole(2, grid.width());
        CellValue padding = in.has(3) ? in.value(3) : CellValue.ErrorValue.NA;
        ErrorResult.unless(height >= grid.height() && width >= grid.width(), CellValue.ErrorValue.VALUE);
        return in.array(
                height,
                width,
                (row, column) -> row < grid.height() && column < grid.width() ? grid.get(row, column) : padding);
    }

    /** A lambda's result as one value of an array. An array cannot hold another. */
    private static CellValue one(Lambda lambda, Operand... arguments) {
        Operand result = lambda.call(List.of(arguments));
        ErrorResult.unless(!(result instanceof Grid grid && grid.size() > 1), CellValue.ErrorValue.CALC);
        return Conversions.single(result);
    }

    /** A lambda gets a range's cell as a reference, so that it can ask for its ROW or an OFFSET. */
    private static Operand element(Grid grid, int row, int column) {
        if (row >= grid.height() || column >= grid.width()) {
            return CellValue.ErrorValue.NA;
        }
        return grid instanceof CellBlock ? grid.part(row, column, 1, 1) : grid.get(row, column);
    }

    private static Operand byLine(Arguments in, boolean rows) {
        Grid grid = in.grid(0);
        return in.array(
                rows ? grid.height() : 1,
                rows ? 1 : grid.width(),
                (row, column) -> one(in.lambda(1), rows ? grid.row(row) : grid.column(column)));
    }

    private static Operand map(Arguments in) {
        Lambda lambda = in.lambda(in.count() - 1);
        List<Grid> grids = IntStream.range(0, in.count() - 1)
                .mapToObj(at -> Grid.of(in.get(at)))
                .toList();
        grids.forEach(Grid::require);
        return in.array(
                grids.stream().mapToInt(Grid::height).max().orElseThrow(),
                grids.stream().mapToInt(Grid::width).max().orElseThrow(),
                (row, column) -> one(
                        lambda,
                        grids.stream().map(grid -> element(grid, row, column)).toArray(Operand[]::new)));
    }

    private static Operand scan(Arguments in) {
        Grid grid = in.grid(1);
        Lambda lambda = in.lambda(2);
        grid.require();
        CellValue[] latest = {in.value(0)};
        return in.array(grid.height(), grid.width(), (row, column) -> {
            boolean starts = row + column == 0 && !in.has(0);
            latest[0] = starts ? grid.get(0, 0) : one(lambda, latest[0], element(grid, row, column));
            return latest[0];
        });
    }

    /** With no starting value, it starts from the array's first. */
    private static Operand reduce(Arguments in) {
        Grid grid = in.grid(1);
        Lambda lambda = in.lambda(2);
        Matrix.checkSize(grid.size());
        grid.require();
        Operand result = in.has(0) ? in.get(0) : element(grid, 0, 0);
        for (int at = in.has(0) ? 0 : 1; at < grid.size(); at++) {
            result = lambda.call(List.of(result, element(grid, at / grid.width(), at % grid.width())));
        }
        return result;
    }
}

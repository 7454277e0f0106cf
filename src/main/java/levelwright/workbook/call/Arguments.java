package levelwright.workbook.call;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Decimals;
import levelwright.workbook.CellValue;
import levelwright.workbook.Operand;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.Context;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.Deferred;
import levelwright.workbook.value.ErrorResult;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Lambda;
import levelwright.workbook.value.Matrix;
import levelwright.workbook.value.Omitted;
import levelwright.workbook.value.RangeCache;
import levelwright.workbook.value.Union;

/** The arguments of one call, converted on request. One that does not convert ends the call with Excel's error value. */
public final class Arguments {
    private static final int CHARACTERS_PER_STEP = 16;

    private final Context context;
    private final Operand[] operands;
    private final boolean asArray;

    Arguments(Context context, Operand[] operands, boolean asArray) {
        this.context = context;
        this.operands = operands;
        this.asArray = asArray;
    }

    public Context context() {
        return context;
    }

    /** Whether the call is part of an array formula. */
    public boolean asArray() {
        return asArray;
    }

    public int count() {
        return operands.length;
    }

    /** Whether something is written there, and not only a comma. */
    public boolean has(int position) {
        return position < operands.length && !(operands[position] instanceof Omitted);
    }

    public Operand get(int position) {
        Operand operand = position < operands.length ? operands[position] : Omitted.ARGUMENT;
        return operand instanceof Deferred deferred ? deferred.compute() : operand;
    }

    /** It may be an error value. */
    public CellValue value(int position) {
        return Conversions.single(get(position));
    }

    public double number(int position) {
        return Conversions.number(value(position), context);
    }

    public double number(int position, double ifOmitted) {
        return has(position) ? number(position) : ifOmitted;
    }

    /** For the functions that do not take TRUE as 1, nor an omitted argument as 0. */
    public double strictNumber(int position) {
        ErrorResult.unless(has(position), CellValue.ErrorValue.NA);
        ErrorResult.unless(!(value(position) instanceof CellValue.Logical), CellValue.ErrorValue.VALUE);
        return number(position);
    }

    /** Without its decimals. A number too large for an int is out of range for every function that asks for one. */
    public int whole(int position) {
        return (int) Math.max(-Integer.MAX_VALUE, Decimals.withoutNoise(number(position)));
    }

    public int whole(int position, int ifOmitted) {
        return has(position) ? whole(position) : ifOmitted;
    }

    public String text(int position) {
        String text = Conversions.text(value(position));
        context.spend(text.length() / CHARACTERS_PER_STEP);
        return text;
    }

    public boolean logical(int position) {
        return Conversions.logical(value(position), context);
    }

    public boolean logical(int position, boolean ifOmitted) {
        return has(position) ? logical(position) : ifOmitted;
    }

    public Grid grid(int position) {
        Operand operand = get(position);
        if (operand instanceof Union) {
            throw new CannotComputeException(
                    "it gives several ranges or sheets to a function that Levelwright has only for one");
        }
        return operand instanceof Grid grid ? grid : Matrix.of(ErrorResult.check(Conversions.single(operand)));
    }

    /** A new array, whose values count as work. */
    public Matrix array(int height, int width, Matrix.Filler filler) {
        return Matrix.filled(context, height, width, height, width, filler);
    }

    public Grid mapped(Grid grid, UnaryOperator<CellValue> change) {
        return Matrix.spanning(context, List.of(grid), (row, column) -> change.apply(grid.get(row, column)));
    }

    /** Every value of a range or an array, in reading order. */
    public List<CellValue> values(int position) {
        return values(grid(position));
    }

    public List<CellValue> values(Grid grid) {
        Matrix.checkSize(grid.size());
        grid.require();
        context.spend(grid instanceof Matrix ? grid.size() : 0);
        return IntStream.range(0, (int) grid.size()).mapToObj(grid::get).toList();
    }

    /** The grids from this position on. An error value among them is a grid of one cell. */
    public List<Grid> grids(int from) {
        return IntStream.range(from, count())
                .mapToObj(this::get)
                .<Grid>flatMap(operand ->
                        operand instanceof Union union ? union.blocks().stream() : Stream.of(Grid.of(operand)))
                .toList();
    }

    public CellBlock cells(int position) {
        if (grid(position) instanceof CellBlock cells) {
            return cells;
        }
        if (context.isGoogle()) {
            throw new CannotComputeException("it gives an array where Excel needs cells of a sheet");
        }
        throw new ErrorResult(CellValue.ErrorValue.VALUE);
    }

    /** Cells, or in Google Sheets also an array. */
    public Grid range(int position) {
        return context.isGoogle() ? grid(position) : cells(position);
    }

    public Lambda lambda(int position) {
        if (get(position) instanceof Lambda lambda) {
            return lambda;
        }
        ErrorResult.check(value(position));
        throw new ErrorResult(CellValue.ErrorValue.VALUE);
    }

    /**
     * Visits the arguments from one position to just before another. Functions such as SUM convert what is given directly,
     * but pass over text in a range or an array, so each has its own visitor.
     */
    public void forEach(int from, int to, Consumer<CellValue> direct, ObjLongConsumer<CellValue> inGrid) {
        for (int at = from; at < to; at++) {
            Operand operand = get(at);
            if (operand instanceof Grid grid) {
                grid.forEach(inGrid);
            } else if (operand instanceof Union union) {
                union.blocks().forEach(block -> block.forEach(inGrid));
            } else {
                direct.accept(operand instanceof Omitted ? CellValue.of(0) : Conversions.single(operand));
            }
        }
    }

    /** How many of all the values pass their test. */
    public long count(Predicate<CellValue> direct, Predicate<CellValue> inGrid) {
        long[] count = {0};
        forEach(
                0,
                count(),
                value -> count[0] += direct.test(value) ? 1 : 0,
                (value, times) -> count[0] += inGrid.test(value) ? times : 0);
        return count[0];
    }

    /** Visits the numbers that SUM would add up. */
    public void forEachNumber(int from, int to, ObjLongConsumer<CellValue.Numeric> visitor) {
        Consumer<CellValue> direct = value -> {
            if (!(value instanceof CellValue.Blank)) {
                visitor.accept(new CellValue.Numeric(Conversions.number(value, context)), 1);
            }
        };
        forEach(from, to, direct, (value, times) -> {
            if (ErrorResult.check(value) instanceof CellValue.Numeric numeric) {
                visitor.accept(numeric, times);
            }
        });
    }

    public double[] numbers(int from, int to) {
        DoubleStream.Builder numbers = DoubleStream.builder();
        forEachNumber(from, to, (numeric, times) -> {
            context.spend(times - 1);
            for (long left = times; left > 0; left--) {
                numbers.add(numeric.number());
            }
        });
        return numbers.build().toArray();
    }

    /** Cells are counted as they are read. Arrays are counted here, since a lambda may go through one again and again. */
    public void spendOnArrays() {
        for (Operand operand : operands) {
            spendOn(operand);
        }
    }

    public void spendOn(Operand operand) {
        if (operand instanceof Matrix array) {
            context.spend((long) array.distinctRows() * array.distinctColumns());
        } else if (operand instanceof CellValue.Text words) {
            context.spend(words.text().length() / CHARACTERS_PER_STEP);
        }
    }

    boolean areWorthRemembering() {
        boolean large = false;
        for (Operand operand : operands) {
            if (operand instanceof CellBlock cells) {
                large |= cells.size() >= RangeCache.MIN_CELLS;
            } else if (!(operand instanceof CellValue)) {
                return false;
            }
        }
        return large;
    }

    List<Object> asKey(String function) {
        List<Object> key = new ArrayList<>(Arrays.asList(operands));
        key.add(function);
        return key;
    }
}

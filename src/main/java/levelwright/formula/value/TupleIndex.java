package levelwright.formula.value;

import java.util.Arrays;

/** Numbers the different rows of a few packed values, from 0, in an open-addressing hash table. */
public final class TupleIndex {
    private final int width;
    private long[] rows;

    /** Each holds a row's number plus one, or 0. */
    private int[] table = new int[32];

    private int size;

    public TupleIndex(int width) {
        this.width = width;
        rows = new long[width * table.length / 2];
    }

    public int size() {
        return size;
    }

    public double get(int row, int column) {
        return Double.longBitsToDouble(rows[row * width + column]);
    }

    /** -1 if it has not been added. */
    public int find(double[] row) {
        return table[placeOf(row)] - 1;
    }

    /** The row's number, which is the next if the row is new. */
    public int add(double[] row) {
        int place = placeOf(row);
        if (table[place] != 0) {
            return table[place] - 1;
        }
        for (int i = 0; i < width; i++) {
            rows[size * width + i] = bits(row[i]);
        }
        table[place] = ++size;
        if (2 * size == table.length) {
            grow();
        }
        return size - 1;
    }

    private static long bits(double value) {
        return value == 0 ? 0 : Double.doubleToRawLongBits(value);
    }

    private int placeOf(double[] row) {
        long hash = 0;
        for (int i = 0; i < width; i++) {
            hash = (Long.rotateLeft(hash, 29) ^ Long.reverseBytes(bits(row[i]))) * 0x9E3779B97F4A7C15L;
        }
        int place = (int) (hash >>> 36) & (table.length - 1);
        while (table[place] != 0 && !holds(table[place] - 1, row)) {
            place = (place + 1) & (table.length - 1);
        }
        return place;
    }

    private boolean holds(int number, double[] row) {
        for (int i = 0; i < width; i++) {
            if (rows[number * width + i] != bits(row[i])) {
                return false;
            }
        }
        return true;
    }

    private void grow() {
        table = new int[4 * table.length];
        rows = Arrays.copyOf(rows, width * table.length / 2);
        double[] row = new double[width];
        for (int number = 0; number < size; number++) {
            for (int i = 0; i < width; i++) {
                row[i] = get(number, i);
            }
            table[placeOf(row)] = number + 1;
        }
    }
}

package levelwright.formula.binding;

import static levelwright.core.Names.fold;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import levelwright.core.Decimals;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.formula.ProgramSource;
import levelwright.formula.WorkBudget;
import levelwright.formula.value.ValuePool;

/** The values along one side of a table. */
public sealed interface Axis {
    Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    String name();

    int size();

    String key(int index);

    /** -1 if there is none. */
    int indexOf(String key);

    /** -1 if there is none. Rows that have names, and no numbers, answer to their position from 1. */
    int find(double key);

    /** A key as formulas get it: a number or a text. */
    double packedKey(int index, ValuePool pool, WorkBudget work);

    boolean isNumbered();

    /** Whether it has whole numbers with gaps, such as every fifth level. */
    default boolean skipsNumbers() {
        return false;
    }

    /** Axes of different tables are the same axis, to an override, when this is the same. */
    default String identity() {
        return fold(name());
    }

    default String label(int index) {
        return name() + " " + key(index);
    }

    /** NaN if the key is not a number. */
    private static double numberIn(String key) {
        return NUMBER.matcher(key.strip()).matches() ? Double.parseDouble(key) : Double.NaN;
    }

    sealed interface Numeric extends Axis {
        double value(int index);

        @Override
        default double packedKey(int index, ValuePool pool, WorkBudget work) {
            return value(index);
        }

        @Override
        default boolean isNumbered() {
            return true;
        }

        @Override
        default String key(int index) {
            return Numbers.plain(value(index));
        }

        @Override
        default int indexOf(String key) {
            double value = numberIn(key);
            return Double.isFinite(value) ? find(value) : -1;
        }
    }

    /** Its values are worked out when asked for, so that a table can be refused before it takes any memory. */
    record Range(String name, double from, double step, int size) implements Numeric {
        @Override
        public double value(int index) {
            if (Decimals.isWhole(from) && Decimals.isWhole(step)) {
                return from + index * step;
            }
            // In decimals, so that steps of 0.1 give 0.3; and three steps of 1/3 must give 1, not just short of it.
            BigDecimal exact =
                    BigDecimal.valueOf(step).multiply(BigDecimal.valueOf(index)).add(BigDecimal.valueOf(from));
            double reach = Math.max(Math.abs(from), Math.abs(step) * Math.max(1, index));
            BigDecimal brief = exact.setScale(
                    11 - (int) Math.floor(Math.log10(Math.min(reach, Double.MAX_VALUE))), RoundingMode.HALF_UP);
            return (exact.subtract(brief).abs().doubleValue() < reach * 1e-15 ? brief : exact).doubleValue();
        }

        @Override
        public int find(double value) {
            double index = Math.rint((value - from) / step);
            return index >= 0
                            && index < size
                            && (value((int) index) == value || key((int) index).equals(Numbers.plain(value)))
                    ? (int) index
                    : -1;
        }

        @Override
        public boolean skipsNumbers() {
            return size > 1 && Math.abs(step) > 1 && Decimals.isWhole(step);
        }
    }

    record Listed(String name, List<Double> values, Map<String, Integer> positions) implements Numeric {
        @Override
        public int size() {
            return values.size();
        }

        @Override
        public double value(int index) {
            return values.get(index);
        }

        @Override
        public int find(double value) {
            return positions.getOrDefault(Numbers.plain(value), -1);
        }

        @Override
        public boolean skipsNumbers() {
            return values.stream().allMatch(Decimals::isWhole)
                    && Collections.max(values) - Collections.min(values) >= values.size();
        }
    }

    /** The rows of a data table, or those of a view if {@code data} is empty. */
    record Named(String name, KeyIndex keys, String data, boolean isNumbered) implements Axis {
        public static Named of(ProgramSource.ViewShape view) {
            return new Named(Names.asWord(view.key()), new KeyIndex(view.rows()), "", view.numbered());
        }

        @Override
        public int size() {
            return keys.keys().size();
        }

        @Override
        public String key(int row) {
            return keys.keys().get(row);
        }

        @Override
        public int indexOf(String key) {
            return keys.find(key);
        }

        @Override
        public int find(double key) {
            if (keys.hasNumbers()) {
                return keys.find(key);
            }
            double position = Decimals.withoutNoise(key);
            return Decimals.isWhole(position) && position >= 1 && position <= size() ? (int) position - 1 : -1;
        }

        /** A row of data that is named by a number, as in a table of XP by level, is that number. */
        @Override
        public double packedKey(int row, ValuePool pool, WorkBudget work) {
            double number =
                    isNumbered ? Double.parseDouble(key(row)) : data.isEmpty() ? Double.NaN : numberIn(key(row));
            return Double.isFinite(number) ? number : pool.text(key(row), work);
        }

        @Override
        public String identity() {
            return data.isEmpty() ? fold(name) : fold(name) + "=" + fold(data);
        }
    }
}

package levelwright.formula.evaluation;

import static levelwright.core.Names.fold;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import levelwright.core.Numbers;
import levelwright.formula.Decimals;
import levelwright.formula.ProgramSource;
import levelwright.formula.binding.DataIndex;

/** The values along one side of a table. */
sealed interface Axis {
    Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    String name();

    int size();

    String key(int index);

    /** -1 if there is none. */
    int indexOf(String key);

    /** Axes of different tables are the same axis, to an override, when this is the same. */
    default String identity() {
        return fold(name());
    }

    default String label(int index) {
        return name() + " " + key(index);
    }

    sealed interface Numeric extends Axis {
        double value(int index);

        int find(double value);

        @Override
        default String key(int index) {
            return Numbers.plain(value(index));
        }

        @Override
        default int indexOf(String key) {
            double value = NUMBER.matcher(key.strip()).matches() ? Double.parseDouble(key) : Double.NaN;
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
            return index >= 0 && index < size && key((int) index).equals(Numbers.plain(value)) ? (int) index : -1;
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
    }

    record OverData(String name, ProgramSource.Data data, DataIndex index) implements Axis {
        @Override
        public int size() {
            return data.rowNames().size();
        }

        @Override
        public String key(int row) {
            return data.rowNames().get(row);
        }

        @Override
        public int indexOf(String key) {
            return index.row(key);
        }

        @Override
        public String identity() {
            return fold(name) + "=" + fold(data.name());
        }
    }
}

package levelwright.ui.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.Names;
import levelwright.model.Rational;
import levelwright.model.Value;

/** Changes to the shape and the names of a data table. */
public final class BlockEdits {
    private BlockEdits() {}

    /** An empty table gets its first column too. */
    public static Value.Block withRow(Value.Block block) {
        List<String> columns = block.columns().isEmpty() ? List.of("column_1") : block.columns();
        Value.Block.Row row = new Value.Block.Row(
                unused("Row ", block.rowNames()), Collections.nCopies(columns.size(), Rational.ZERO));
        return new Value.Block(
                columns, Stream.concat(block.rows().stream(), Stream.of(row)).toList());
    }

    public static Value.Block withColumn(Value.Block block) {
        return block.rows().isEmpty()
                ? withRow(block)
                : new Value.Block(
                        Stream.concat(block.columns().stream(), Stream.of(unused("column_", block.columns())))
                                .toList(),
                        block.rows().stream()
                                .map(row -> new Value.Block.Row(
                                        row.name(),
                                        Stream.concat(row.numbers().stream(), Stream.of(Rational.ZERO))
                                                .toList()))
                                .toList());
    }

    public static Value.Block withoutRow(Value.Block block, int row) {
        return block.rows().size() <= 1
                ? Value.Block.EMPTY
                : new Value.Block(block.columns(), without(block.rows(), row));
    }

    public static Value.Block withoutColumn(Value.Block block, int column) {
        return block.columns().size() <= 1
                ? Value.Block.EMPTY
                : new Value.Block(
                        without(block.columns(), column),
                        block.rows().stream()
                                .map(row -> new Value.Block.Row(row.name(), without(row.numbers(), column)))
                                .toList());
    }

    public static Value.Block withRowName(Value.Block block, int row, String name) {
        List<Value.Block.Row> rows = new ArrayList<>(block.rows());
        rows.set(row, new Value.Block.Row(name.strip(), rows.get(row).numbers()));
        return new Value.Block(block.columns(), rows);
    }

    public static Value.Block withColumnName(Value.Block block, int column, String name) {
        List<String> columns = new ArrayList<>(block.columns());
        columns.set(column, name.strip());
        return new Value.Block(columns, block.rows());
    }

    private static <T> List<T> without(List<T> all, int index) {
        return IntStream.range(0, all.size())
                .filter(each -> each != index)
                .mapToObj(all::get)
                .toList();
    }

    private static String unused(String stem, List<String> taken) {
        return IntStream.iterate(taken.size() + 1, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(name -> Names.find(name, taken, Function.identity()).isEmpty())
                .findFirst()
                .orElseThrow();
    }
}

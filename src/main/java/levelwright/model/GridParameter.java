package levelwright.model;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A block of numbers under column names and beside row names, such as an imported table. It starts with no rows.
 *
 * @param tunable each number is a setting of its own, {@code ROW.COLUMN}, with a slider
 * @param rule refuses a block that does not fit its purpose
 */
public record GridParameter(About about, boolean tunable, Consumer<Value.Block> rule) implements Scalar {
    private static final int LONGEST_NAME = 200;
    private static final Range LEGAL = Range.of(-1_000_000_000_000L, 1_000_000_000_000L);

    @Override
    public Value defaultValue() {
        return Value.Block.EMPTY;
    }

    /** Lines of tab-separated cells, the column names first; or nothing. */
    @Override
    public Value parse(String text) {
        return of(
                text.isBlank()
                        ? List.of()
                        : text.lines()
                                .map(line -> List.of(line.split("\t", -1)))
                                .toList());
    }

    /** From a header, whose first cell says nothing, and then each row's name and numbers. */
    public Value.Block of(List<List<String>> lines) {
        if (lines.isEmpty()) {
            return Value.Block.EMPTY;
        }
        List<String> header = lines.get(0);
        if (header.size() < 2) {
            throw refusal("the first row names no columns");
        }
        List<Value.Block.Row> rows = new ArrayList<>();
        for (List<String> line : lines.subList(1, lines.size())) {
            try {
                if (line.size() != header.size()) {
                    throw new BadInputException(
                            Numbers.fill("it has {} cells, and the header has {}", line.size(), header.size()));
                }
                rows.add(new Value.Block.Row(
                        line.get(0),
                        line.stream().skip(1).map(NumberReader::readStorable).toList()));
            } catch (BadInputException e) {
                throw e.at("row " + (rows.size() + 1));
            }
        }
        Value.Block block = new Value.Block(header.subList(1, header.size()), rows);
        check(block);
        return block;
    }

    @Override
    public void check(Value value) {
        Value.Block block = (Value.Block) value;
        if ((long) block.rows().size() * block.columns().size() > Limits.TABLE_CELLS) {
            throw new BadInputException(Numbers.fill("a table holds at most {} numbers", Limits.TABLE_CELLS));
        }
        checkNames("column", block.columns());
        checkNames("row", block.rowNames());
        for (Value.Block.Row row : block.rows()) {
            row.numbers().stream()
                    .filter(number -> !LEGAL.contains(number))
                    .findFirst()
                    .ifPresent(number -> {
                        throw new BadInputException("row " + Names.quote(row.name()) + ": " + number
                                + " is too large; use numbers from " + LEGAL);
                    });
        }
        if (!block.equals(Value.Block.EMPTY)) {
            rule.accept(block);
        }
    }

    @Override
    public String text(Value value) {
        Value.Block block = (Value.Block) value;
        return block.equals(Value.Block.EMPTY)
                ? ""
                : Stream.concat(
                                Stream.of("name\t" + String.join("\t", block.columns())),
                                block.rows().stream()
                                        .map(row -> row.name() + "\t"
                                                + row.numbers().stream()
                                                        .map(Rational::toString)
                                                        .collect(joining("\t"))))
                        .collect(joining("\n"));
    }

    /** The sum tells two tables of one size apart. */
    @Override
    public String show(Value value) {
        Value.Block block = (Value.Block) value;
        return block.rows().isEmpty()
                ? "none"
                : Numbers.fill(
                        "{} × {} numbers that add up to {}",
                        block.rows().size(),
                        block.columns().size(),
                        block.rows().stream()
                                .flatMap(row -> row.numbers().stream())
                                .mapToDouble(Rational::toDouble)
                                .sum());
    }

    @Override
    public String legal() {
        return "a row of column names, and then rows that each hold a name and their numbers";
    }

    /** The slider for any number of one column, which takes its length and its step from them all. */
    NumberParameter slider(Value.Block block, int column) {
        List<Rational> numbers =
                block.rows().stream().map(row -> row.numbers().get(column)).toList();
        double largest = numbers.stream()
                .mapToDouble(number -> Math.abs(number.toDouble()))
                .max()
                .orElse(0);
        long end = (long) Math.min(LEGAL.max().toDouble(), Math.max(1, Math.ceil(2 * largest)));
        int decimals = numbers.stream()
                .mapToInt(number -> number.decimal().map(BigDecimal::scale).orElse(2))
                .max()
                .orElse(0);
        Rational step = Rational.of(BigDecimal.ONE.movePointLeft(Math.min(6, Math.max(decimals, end < 10 ? 1 : 0))));
        String name = block.columns().get(column);
        return new NumberParameter(
                new About(name, name, about.group(), about.origin(), "One number of a data table."),
                "",
                false,
                Rational.ZERO,
                Range.of(numbers.stream().anyMatch(number -> number.signum() < 0) ? -end : 0, end),
                LEGAL,
                step);
    }

    private static void checkNames(String kind, List<String> names) {
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (name.isBlank() || name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
                throw new BadInputException(kind + " " + (seen.size() + 1) + " needs a name of 1 to " + LONGEST_NAME
                        + " characters, on one line");
            }
            if (!seen.add(Names.fold(name))) {
                throw new BadInputException(
                        "two " + kind + "s are called " + Names.quote(name) + "; give each its own name");
            }
        }
    }
}

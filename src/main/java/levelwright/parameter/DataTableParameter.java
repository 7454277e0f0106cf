package levelwright.parameter;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.Numbers;
import levelwright.core.Range;
import levelwright.core.Rational;

/**
 * A block of cells under column names and beside row names, such as an imported table. It starts with no rows.
 *
 * @param tunable it is the designer's own: a cell may hold text or nothing, and is a setting of its own, {@code ROW.COLUMN}
 * @param rule refuses a block that does not fit its purpose
 */
public record DataTableParameter(ParameterInfo info, boolean tunable, Consumer<Value.DataTable> rule)
        implements Scalar {
    /** A further field of a table's entry, for a table whose columns have labels. It has a row for each, with the label in its one cell. */
    public static final DataTableParameter LABELS = new DataTableParameter(
            Group.INTERNAL
                    .own("labels", "Labels", "What the window calls the columns.")
                    .asOptional(),
            false,
            labels -> {});

    private static final int LONGEST_NAME = 200;
    private static final Range LEGAL = Range.of(-1_000_000_000_000L, 1_000_000_000_000L);

    @Override
    public Value defaultValue() {
        return Value.DataTable.EMPTY;
    }

    /** Lines of tab-separated cells, the column names first; or nothing. */
    @Override
    public Value parse(String text) {
        return of(
                text.isBlank()
                        ? List.of()
                        : text.lines().map(DataCellText::split).toList());
    }

    /** From a header, and then each row's name and cells. */
    public Value.DataTable of(List<List<String>> lines) {
        if (lines.isEmpty()) {
            return Value.DataTable.EMPTY;
        }
        List<String> header = lines.get(0);
        if (header.size() < 2) {
            throw invalid("the first row names no columns");
        }
        List<Value.DataTable.Row> rows = new ArrayList<>();
        for (List<String> line : lines.subList(1, lines.size())) {
            rows.add(BadInputException.withPlace("row " + (rows.size() + 1), () -> row(line, header.size())));
        }
        List<String> columns = header.subList(1, header.size());
        String key = header.get(0);
        boolean usable = containsText() && Names.isWord(key) && columns.stream().noneMatch(key::equalsIgnoreCase);
        Value.DataTable dataTable = new Value.DataTable(usable ? key : Value.DataTable.USUAL_KEY, columns, rows);
        check(dataTable);
        return dataTable;
    }

    private Value.DataTable.Row row(List<String> line, int width) {
        if (line.size() != width) {
            throw new BadInputException(Numbers.fill("it has {} cells, and the header has {}", line.size(), width));
        }
        return new Value.DataTable.Row(
                line.get(0), line.stream().skip(1).map(this::cell).toList());
    }

    @Override
    public void check(Value value) {
        Value.DataTable dataTable = (Value.DataTable) value;
        if ((long) dataTable.rows().size() * dataTable.columns().size() > Limits.TABLE_CELLS) {
            throw new BadInputException(Numbers.fill("a table holds at most {} cells", Limits.TABLE_CELLS));
        }
        if (dataTable.columns().isEmpty() && !dataTable.rows().isEmpty()) {
            throw new BadInputException("a table with rows needs a column");
        }
        checkNames("column", dataTable.columns());
        checkNames("row", dataTable.rowNames());
        for (Value.DataTable.Row row : dataTable.rows()) {
            for (Value cell : row.cells()) {
                if (cell instanceof Value.Amount amount && !isLegal(amount.number())) {
                    throw new BadInputException("row " + Names.quote(row.name()) + ": " + amount.number()
                            + " is too large; use numbers from " + LEGAL);
                }
            }
        }
        if (!dataTable.equals(Value.DataTable.EMPTY)) {
            rule.accept(dataTable);
        }
    }

    @Override
    public String text(Value value) {
        Value.DataTable dataTable = (Value.DataTable) value;
        StringJoiner lines =
                new StringJoiner("\n").add(DataCellText.join(dataTable.key(), dataTable.columns().stream()));
        dataTable
                .rows()
                .forEach(row -> lines.add(
                        DataCellText.join(row.name(), row.cells().stream().map(DataCellText::of))));
        return dataTable.equals(Value.DataTable.EMPTY) ? "" : lines.toString();
    }

    /** Includes the sum, so that two tables of the same size read differently. */
    @Override
    public String show(Value value) {
        Value.DataTable dataTable = (Value.DataTable) value;
        int rows = dataTable.rows().size();
        int columns = dataTable.columns().size();
        Stream<Rational> numbers = IntStream.range(0, columns).boxed().flatMap(dataTable::numbersIn);
        double sum = numbers.mapToDouble(Rational::toDouble).sum();
        return rows == 0 ? "none" : Numbers.fill("{} × {} numbers that add up to {}", rows, columns, sum);
    }

    @Override
    public String legalValues() {
        return "a row of column names, and then rows that each hold a name and their numbers";
    }

    /** The slider for any number of one column, which takes its length and its step from them all. */
    NumberParameter slider(Value.DataTable dataTable, int column) {
        List<Rational> numbers = dataTable.numbersIn(column).toList();
        double largest = numbers.stream()
                .mapToDouble(number -> Math.abs(number.toDouble()))
                .max()
                .orElse(0);
        long end = (long) Math.min(LEGAL.max().toDouble(), Math.max(1, Math.ceil(2 * largest)));
        int decimals = numbers.stream()
                .mapToInt(number -> number.isWhole()
                        ? 0
                        : number.decimal().map(BigDecimal::scale).orElse(2))
                .max()
                .orElse(0);
        Rational step = Rational.of(BigDecimal.ONE.movePointLeft(Math.min(6, Math.max(decimals, end < 10 ? 1 : 0))));
        Range slider = Range.of(numbers.stream().anyMatch(number -> number.signum() < 0) ? -end : 0, end);
        ParameterInfo own = infoOf(dataTable.columns().get(column), "One number of a data table.");
        return new NumberParameter(own, "", false, Rational.ZERO, slider, LEGAL, step);
    }

    /** The field for a cell that holds text or nothing. */
    TextParameter textField(Value.DataTable dataTable, int column) {
        return new TextParameter(infoOf(dataTable.columns().get(column), "One cell of a data table."), "");
    }

    private ParameterInfo infoOf(String column, String help) {
        return new ParameterInfo(column, column, info.group(), info.origin(), help);
    }

    public static boolean isLegal(Rational number) {
        return number.numerator().bitLength() < 39 || LEGAL.contains(number);
    }

    private boolean containsText() {
        return tunable || info.isInternal();
    }

    private Value cell(String text) {
        return containsText() ? DataCellText.read(text) : new Value.Amount(NumberReader.readStorable(text));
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

    @Override
    public String brief(Value value) {
        return show(value);
    }
}

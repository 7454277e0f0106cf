package levelwright.workbook.structure;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.Workbook;

/** Finds the columns and rows of typed amounts that formulas read, such as each weapon's damage. */
record InputLines(Outline outline, Workbook workbook, Labels labels) {
    private static final int SHORTEST = 3;
    private static final int LONGEST = 500;
    private static final int TOTAL = -1;

    /** A line starts within so many cells of its header. */
    private static final int NEAR = 3;

    Stream<CellArea> all() {
        return Stream.of(Direction.values()).flatMap(direction -> {
            Map<Integer, Map<Integer, Integer>> readers = readers(direction);
            return along(direction).stream().filter(line -> isAmounts(line, direction) && isList(line, readers));
        });
    }

    /**
     * For each typed number, by their patterns, the formulas that read it apart from the rest of its line. {@link #TOTAL} stands for the sum of a column. A lookup does not count, since it reads only one of the
     * numbers that it names.
     */
    private Map<Integer, Map<Integer, Integer>> readers(Direction direction) {
        Map<Integer, Map<Integer, Integer>> readers = new HashMap<>();
        Set<CellArea> summed = new HashSet<>();
        for (int index = 0; index < workbook.cells().size(); index++) {
            int reader = index;
            for (CellArea area : outline.saved().graph().reads(index)) {
                boolean apart = direction.place(area.first()) == direction.place(area.last());
                if (area.size() == 1
                        || (area.isLine()
                                && area.size() <= LONGEST
                                && (apart || direction == Direction.DOWN)
                                && summed.add(area)
                                && Guesses.isSummary(workbook.cell(index)))) {
                    workbook.indexesIn(area)
                            .filter(cell -> workbook.cell(cell).isTypedNumber())
                            .forEach(cell -> readers.computeIfAbsent(cell, first -> new HashMap<>())
                                    .put(apart ? outline.patterns().of(reader) : TOTAL, apart ? reader : cell));
                }
            }
        }
        return readers;
    }

    /** Its numbers are of one kind: copies of a formula each read one of them, or they have a total. Those of a form, or of one entry of a list, are not. */
    private boolean isList(CellArea line, Map<Integer, Map<Integer, Integer>> readers) {
        List<Map<Integer, Integer>> own = workbook.indexesIn(line)
                .mapToObj(readers::get)
                .filter(Objects::nonNull)
                .toList();
        return own.stream()
                .flatMap(each -> each.entrySet().stream())
                .distinct()
                .collect(Collectors.groupingBy(Map.Entry::getKey, Collectors.counting()))
                .values()
                .stream()
                .anyMatch(copies -> copies > 1 && 2 * copies >= own.size());
    }

    private Collection<CellArea> along(Direction direction) {
        Map<CellAddress, CellArea> byHead = new LinkedHashMap<>();
        for (int index = 0; index < workbook.cells().size(); index++) {
            CellAddress cell = workbook.address(index);
            if (workbook.cell(index).isTypedNumber() && outline.saved().graph().readerCount(index) > 0) {
                // A merged header heads several lines.
                labels.headOfNumber(cell, direction)
                        .filter(head -> !outline.isAxis(head))
                        .map(head -> direction.step(cell, direction.place(head) - direction.place(cell)))
                        .filter(head ->
                                byHead.containsKey(head) || direction.place(cell) - direction.place(head) <= NEAR)
                        .ifPresent(head -> byHead.merge(head, CellArea.of(cell), CellArea::spanning));
            }
        }
        return byHead.values();
    }

    /** It is mostly inputs, and no axis, id, level or row of ticks. */
    private boolean isAmounts(CellArea line, Direction direction) {
        if (line.size() < SHORTEST || line.size() > LONGEST) {
            return false;
        }
        double[] numbers = outline.numbers(line);
        long inputs = line.cells().filter(outline::isInput).count();
        return inputs >= SHORTEST
                && 2 * inputs > numbers.length
                && Arrays.stream(numbers).anyMatch(number -> number != 0 && number != 1)
                && Words.isAmount(labels.heading(line.first(), direction));
    }
}

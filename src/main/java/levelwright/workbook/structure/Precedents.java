package levelwright.workbook.structure;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import levelwright.core.ProgressMonitor;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellEntry;
import levelwright.workbook.CellValue;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.calc.Calculation;
import levelwright.workbook.calc.SideFormulas;
import levelwright.workbook.calc.WorkbookCalculator;

/** Finds the typed numbers that some results rest on, so that a target can offer them. */
public record Precedents(WorkbookCalculator calculator, Calculation now, Outline outline, ProgressMonitor monitor) {
    private static final int MAX_FOUND = 200;
    private static final int MAX_OWN = 30;
    /** Far enough to cross most steps and limits. */
    private static final double TRIAL_FACTOR = 7.3;

    /**
     * Typed numbers that may move together.
     *
     * @param perResult each belongs to one of the results, as a wave's health does, and no result before it reads it
     */
    public record Inputs(List<CellAddress> cells, boolean perResult) {}

    /** Those that belong to the results come first. Then the others follow one by one, nearest first, and an axis last. */
    public List<Inputs> behind(CellArea results) {
        List<CellAddress> all = numbersBehind(results);
        Set<CellAddress> read = Set.copyOf(all);
        List<Inputs> own = ownInputs(results).stream()
                .filter(line -> line.cells().stream().anyMatch(read::contains))
                .sorted(Comparator.comparingInt(line -> nearest(line, all)))
                .toList();
        Set<CellAddress> taken =
                own.stream().flatMap(line -> line.cells().stream()).collect(Collectors.toSet());
        Stream<Inputs> others = all.stream()
                .filter(cell -> !taken.contains(cell))
                .limit(MAX_FOUND)
                .map(cell -> new Inputs(List.of(cell), false));
        return Stream.concat(own.stream(), others)
                .sorted(Comparator.comparing(inputs -> isKey(inputs.cells().get(0))))
                .toList();
    }

    /** An axis at the edge of its table, such as the waves' numbers. Further in, evenly rising numbers are inputs like any others. */
    private boolean isKey(CellAddress cell) {
        return Stream.of(Direction.values())
                .anyMatch(direction -> outline.isAxis(cell, direction)
                        && workbook().indexOf(direction.other().step(cell, -1)) < 0);
    }

    private static int nearest(Inputs line, List<CellAddress> all) {
        Set<CellAddress> cells = Set.copyOf(line.cells());
        return (int) all.stream().takeWhile(cell -> !cells.contains(cell)).count();
    }

    /** Two neighbouring results show the pattern. For a lone result, its neighbour is one with the same formula. */
    private List<Inputs> ownInputs(CellArea results) {
        if (results.size() > 1) {
            Direction direction = Direction.of(results);
            CellArea line = direction.lines(results).get(0);
            List<CellAddress> formulas = line.cells().filter(this::isFormula).toList();
            if (formulas.size() > 1) {
                return ownInputs(
                        formulas, direction, formulas.get(formulas.size() - 2), formulas.get(formulas.size() - 1));
            }
        }
        CellAddress cell = results.first();
        for (Direction direction : Direction.values()) {
            if (isCopy(cell, direction.step(cell, -1))) {
                return ownInputs(List.of(cell), direction, direction.step(cell, -1), cell);
            }
            if (isCopy(cell, direction.step(cell, 1))) {
                return ownInputs(List.of(cell), direction, cell, direction.step(cell, 1));
            }
        }
        return List.of();
    }

    /**
     * A number is the later result's own if the earlier one rests on its neighbour in its place. Two results may look up neighbours
     * by chance, so the numbers must also leave the results before these alone.
     */
    private List<Inputs> ownInputs(
            List<CellAddress> results, Direction direction, CellAddress earlier, CellAddress later) {
        CellAddress first = results.get(0);
        int before = direction.place(first);
        Predicate<List<CellAddress>> movesEarlier = cells -> before > 0
                && moves(
                        cells.stream().map(workbook()::indexOf).toList(),
                        CellArea.between(direction.step(first, -before), direction.step(first, -1)),
                        result -> isCopy(first, result));
        Set<CellAddress> ofEarlier = Set.copyOf(numbersBehind(CellArea.of(earlier)));
        return numbersBehind(CellArea.of(later)).stream()
                .filter(input -> !ofEarlier.contains(input) && ofEarlier.contains(moved(input, later, earlier)))
                .limit(MAX_OWN)
                .map(input -> results.stream()
                        .map(result -> moved(input, later, result))
                        .filter(cell -> isTypedNumber(workbook().indexOf(cell)))
                        .toList())
                .filter(cells -> !cells.isEmpty() && !movesEarlier.test(cells))
                .map(cells -> new Inputs(cells, !isKey(cells.get(0))))
                .toList();
    }

    private static CellAddress moved(CellAddress cell, CellAddress from, CellAddress to) {
        return cell.plus(to.row() - from.row(), to.column() - from.column());
    }

    /** Nearest first, by a breadth-first search. */
    private List<CellAddress> numbersBehind(CellArea results) {
        SideFormulas formulas = new SideFormulas(now);
        List<Integer> queue = new ArrayList<>(workbook()
                .indexesIn(results)
                .filter(index -> workbook().cell(index).isFormula())
                .boxed()
                .toList());
        Set<Integer> seen = new HashSet<>(queue);
        Set<CellArea> named = new HashSet<>();
        for (int next = 0; next < queue.size(); next++) {
            monitor.checkCancelled();
            int index = queue.get(next);
            if (!workbook().cell(index).isFormula()) {
                continue;
            }
            // Of a range, only the cells that are really read count. A single cell counts even in a branch that is not
            // taken.
            Optional<Set<Integer>> read = formulas.cellsRead(index);
            now.graph().reads(index).stream()
                    .filter(area -> (area.size() == 1 || read.isEmpty()) && named.add(area))
                    .forEach(
                            area -> workbook().indexesIn(area).filter(seen::add).forEach(queue::add));
            read.ifPresent(cells -> cells.stream().filter(seen::add).forEach(queue::add));
        }
        return queue.stream()
                .filter(this::isTypedNumber)
                .map(workbook()::address)
                .toList();
    }

    /** Whether raising or lowering these numbers changes one of the watched cells in an area. */
    private boolean moves(List<Integer> inputs, CellArea area, Predicate<CellAddress> watched) {
        return DoubleStream.of(TRIAL_FACTOR, 1 / TRIAL_FACTOR)
                .mapToObj(factor -> scaled(inputs, factor))
                .anyMatch(after -> workbook()
                        .indexesIn(area)
                        .mapToObj(workbook()::address)
                        .anyMatch(cell -> !now.value(cell).equals(after.value(cell)) && watched.test(cell)));
    }

    /** Each number gets a factor of its own, so that no two cancel out. */
    private Calculation scaled(List<Integer> inputs, double factor) {
        Map<CellAddress, CellEntry> entries = new HashMap<>(now.entries());
        for (int index : inputs) {
            double number = now.value(index).asNumber().orElseThrow();
            double tried = (number == 0 ? 1 : number) * factor * (1 + index % 101 / 1000.0);
            entries.put(workbook().address(index), CellEntry.of(CellValue.of(tried)));
        }
        return calculator.calculate(entries, monitor);
    }

    private boolean isCopy(CellAddress cell, CellAddress other) {
        return isFormula(cell)
                && isFormula(other)
                && workbook()
                        .at(cell)
                        .orElseThrow()
                        .pattern()
                        .equals(workbook().at(other).orElseThrow().pattern());
    }

    private boolean isFormula(CellAddress cell) {
        return workbook().at(cell).filter(SheetCell::isFormula).isPresent();
    }

    private boolean isTypedNumber(int index) {
        return now.isNumber(index) && !workbook().cell(index).isFormula();
    }

    private Workbook workbook() {
        return now.workbook();
    }
}

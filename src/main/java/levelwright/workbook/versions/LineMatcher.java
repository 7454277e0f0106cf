package levelwright.workbook.versions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Worksheet;
import levelwright.workbook.structure.Direction;
import org.apache.commons.collections4.sequence.CommandVisitor;
import org.apache.commons.collections4.sequence.EditScript;
import org.apache.commons.collections4.sequence.SequencesComparator;

/** Pairs the rows, or the columns, of two versions of a sheet by what they hold. */
final class LineMatcher {
    /** Comparing takes the number of lines times the number of differences, so longer stretches are not compared. */
    private static final int MAX_COMPARED = 20_000;

    /** The same for pairing lines by their likeness, where each is set against every other. */
    private static final int MAX_PAIRS = 10_000;

    /**
     * One row or column.
     *
     * @param label what it is known by: its first text, or else its first number, or else the shape of a formula
     * @param cells each constant and each formula's shape, by its place along the line
     */
    record Line(String label, Map<Integer, String> cells) {}

    /** Some earlier lines and some later ones, each from the first to the one after the last. */
    private record Gap(int from, int to, int laterFrom, int laterTo) {}

    private final List<Line> earlier;
    private final List<Line> later;
    private final int[] places;

    /** The later lines that came from outside the gap in which they lie. */
    private final BitSet arrivals = new BitSet();

    private LineMatcher(List<Line> earlier, List<Line> later) {
        this.earlier = earlier;
        this.later = later;
        places = new int[earlier.size()];
        Arrays.fill(places, -1);
    }

    static List<Line> rows(Worksheet sheet) {
        return lines(sheet, Direction.DOWN, column -> column);
    }

    /** {@code across} gives the place along a line under which a cell counts, or −1 to leave the cell out. */
    static List<Line> lines(Worksheet sheet, Direction direction, IntUnaryOperator across) {
        int count = direction == Direction.DOWN ? sheet.rows() : sheet.columns();
        String[] labels = new String[count];
        int[] ranks = new int[count];
        List<Map<Integer, String>> cells =
                Stream.<Map<Integer, String>>generate(HashMap::new).limit(count).toList();
        Arrays.fill(labels, "");
        for (SheetCell cell : sheet.cells()) {
            int along = across.applyAsInt(direction.other().place(cell.address()));
            // A spill's size changes with the inputs, so it says nothing of which line this is.
            if (along < 0 || (cell.continuesArray() && cell.spills())) {
                continue;
            }
            int place = direction.place(cell.address());
            int rank = cell.isFormula() ? 1 : cell.value() instanceof CellValue.Text ? 3 : 2;
            String text = cell.isFormula()
                    ? tokens(cell.formula()).stream()
                            .filter(token -> token.reference() == null)
                            .map(FormulaText.Token::text)
                            .collect(joining())
                    : cell.value().plain();
            cells.get(place).put(along, text);
            if (rank > ranks[place]) {
                ranks[place] = rank;
                labels[place] = text;
            }
        }
        return IntStream.range(0, count)
                .mapToObj(place -> new Line(labels[place], cells.get(place)))
                .toList();
    }

    /** A formula's tokens, less what programs write differently: spaces, letter case, prefixes, and brackets after TRUE. */
    static List<FormulaText.Token> tokens(String formula) {
        List<FormulaText.Token> tokens = new ArrayList<>();
        for (FormulaText.Token token : FormulaText.of(GoogleFormula.unwrapped(formula)
                        .replace("TRUE()", "TRUE")
                        .replace("FALSE()", "FALSE"))
                .tokens()) {
            if (token.kind() == FormulaText.Kind.FUNCTION || token.kind() == FormulaText.Kind.NAME) {
                tokens.add(new FormulaText.Token(token.kind(), token.functionName(), null));
            } else if (!token.text().isBlank()) {
                tokens.add(token);
            }
        }
        return tokens;
    }

    /** The later place of each earlier line, or −1. */
    static int[] match(List<Line> earlier, List<Line> later) {
        return new LineMatcher(earlier, later).match();
    }

    private int[] match() {
        // Many rows may have one label, such as "Sword", so those that are unlike all others and unchanged come first.
        matchUnchanged();
        gaps().forEach(this::matchRepeated);
        gaps().forEach(gap -> matchInOrder(
                labels(earlier, gap.from, gap.to),
                labels(later, gap.laterFrom, gap.laterTo),
                (line, place) -> places[gap.from + line] = gap.laterFrom + place));
        List<Gap> gaps = gaps();
        // Sorting or dragging moves a line out of order. It is still known if no other has its content, or its label.
        matchUnique(unique(earlier), unique(later));
        matchUnique(unique(labels(earlier, 0, earlier.size())), unique(labels(later, 0, later.size())));
        gaps.forEach(this::pairEdited);
        return places;
    }

    private void matchUnchanged() {
        Map<Line, Integer> before = unique(earlier);
        Map<Line, Integer> after = unique(later);
        List<Line> left = earlier.stream()
                .filter(line -> before.containsKey(line) && after.containsKey(line))
                .toList();
        List<Line> right = later.stream()
                .filter(line -> before.containsKey(line) && after.containsKey(line))
                .toList();
        matchInOrder(
                left,
                right,
                (line, place) -> places[requireNonNull(before.get(left.get(line)))] =
                        requireNonNull(after.get(right.get(place))));
    }

    /** Lines that are unchanged, though others are just like them. Where most have changed, those few would mislead. */
    private void matchRepeated(Gap gap) {
        List<Line> left = earlier.subList(gap.from, gap.to);
        List<Line> right = later.subList(gap.laterFrom, gap.laterTo);
        Set<Line> kept = new HashSet<>(right);
        if (2
                        * left.stream()
                                .filter(line -> !line.cells().isEmpty() && kept.contains(line))
                                .count()
                > left.size()) {
            matchInOrder(left, right, (line, place) -> places[gap.from + line] = gap.laterFrom + place);
        }
    }

    private static List<String> labels(List<Line> lines, int from, int to) {
        return lines.subList(from, to).stream().map(Line::label).toList();
    }

    /** The place of each that is there only once. */
    private static <T> Map<T, Integer> unique(List<T> lines) {
        Map<T, Integer> places = new HashMap<>();
        for (int place = 0; place < lines.size(); place++) {
            places.merge(lines.get(place), place, (first, again) -> -1);
        }
        places.values().removeIf(place -> place < 0);
        // An empty line is nobody's, even if it is the only one.
        places.keySet().removeIf(line -> line.equals("") || line.equals(new Line("", Map.of())));
        return places;
    }

    private <T> void matchUnique(Map<T, Integer> before, Map<T, Integer> after) {
        BitSet taken = new BitSet();
        Arrays.stream(places).filter(place -> place >= 0).forEach(taken::set);
        after.forEach((key, place) -> {
            Integer line = before.get(key);
            if (line != null && places[line] < 0 && !taken.get(place)) {
                places[line] = place;
                arrivals.set(place);
            }
        });
    }

    /** The stretches between the lines that are matched so far, all of which are in order. */
    private List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        int from = 0;
        int laterFrom = 0;
        for (int line = 0; line <= places.length; line++) {
            int place = line == places.length ? later.size() : places[line];
            if (place >= 0) {
                if (line > from && place > laterFrom) {
                    gaps.add(new Gap(from, line, laterFrom, place));
                }
                from = line + 1;
                laterFrom = place + 1;
            }
        }
        return gaps;
    }

    /** Lines count as edited in place if as many came as went and none moved in or out. Otherwise they must be alike. */
    private void pairEdited(Gap gap) {
        if (!arrivals.get(gap.laterFrom, gap.laterTo).isEmpty()
                || Arrays.stream(places, gap.from, gap.to).anyMatch(place -> place >= 0)) {
            return;
        }
        int count = gap.to - gap.from;
        int laterCount = gap.laterTo - gap.laterFrom;
        if (count == laterCount) {
            IntStream.range(0, count).forEach(offset -> places[gap.from + offset] = gap.laterFrom + offset);
        } else if ((long) count * laterCount <= MAX_PAIRS) {
            pairAlike(gap);
        }
    }

    /** A renamed row beside a new one is known by its other cells, if it has more than half of them and no rival has as many. */
    private void pairAlike(Gap gap) {
        int next = gap.laterFrom;
        for (int line = gap.from; line < gap.to; line++) {
            Line own = earlier.get(line);
            int best = closest(own, later, next, gap.laterTo);
            if (best >= 0 && closest(later.get(best), earlier, line, gap.to) == line) {
                places[line] = best;
                next = best + 1;
            }
        }
    }

    private static int closest(Line own, List<Line> others, int from, int to) {
        int best = -1;
        long most = own.cells().size() / 2;
        for (int at = from; at < to; at++) {
            long shared = own.cells().entrySet().stream()
                    .filter(others.get(at).cells().entrySet()::contains)
                    .count();
            if (shared >= most) {
                best = shared > most ? at : -1;
                most = shared;
            }
        }
        return best;
    }

    /** Tells of each pair in the longest run of equal items that both lists have in the same order. */
    private static <T> void matchInOrder(List<T> left, List<T> right, BiConsumer<Integer, Integer> pair) {
        int shorter = Math.min(left.size(), right.size());
        int start = 0;
        while (start < shorter && left.get(start).equals(right.get(start))) {
            pair.accept(start, start);
            start++;
        }
        int end = 0;
        while (start + end < shorter && left.get(left.size() - 1 - end).equals(right.get(right.size() - 1 - end))) {
            end++;
            pair.accept(left.size() - end, right.size() - end);
        }
        if (left.size() + right.size() - 2 * (start + end) > MAX_COMPARED) {
            return;
        }
        EditScript<T> script = new SequencesComparator<>(
                        left.subList(start, left.size() - end), right.subList(start, right.size() - end))
                .getScript();
        int[] inPlace = IntStream.range(start, shorter - end)
                .filter(at -> left.get(at).equals(right.get(at)))
                .toArray();
        // Among equal lines many runs are as long. The likeliest is the one in which nothing has moved.
        if (left.size() == right.size() && inPlace.length >= script.getLCSLength()) {
            Arrays.stream(inPlace).forEach(at -> pair.accept(at, at));
        } else {
            script.visit(new Matches<>(pair, start));
        }
    }

    private static final class Matches<T> implements CommandVisitor<T> {
        private final BiConsumer<Integer, Integer> pair;
        private int left;
        private int right;

        Matches(BiConsumer<Integer, Integer> pair, int start) {
            this.pair = pair;
            left = start;
            right = start;
        }

        @Override
        public void visitKeepCommand(T item) {
            pair.accept(left++, right++);
        }

        @Override
        public void visitDeleteCommand(T item) {
            left++;
        }

        @Override
        public void visitInsertCommand(T item) {
            right++;
        }
    }
}

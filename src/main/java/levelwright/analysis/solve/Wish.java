package levelwright.analysis.solve;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.model.BadInputException;
import levelwright.model.CellReference;
import levelwright.model.Check;
import levelwright.model.Format;
import levelwright.model.Position;
import levelwright.model.Rational;
import levelwright.model.Table;
import levelwright.model.Target;

/** What a designer wants of some cells: values to hit, and bounds to keep. */
public record Wish(List<Target> targets, List<Check> bounds) {
    private static final Pattern BOUND = Pattern.compile("(?s)\\s*(?:(<=?|≤)|>=?|≥)(.*)");

    public Wish {
        targets = List.copyOf(targets);
        bounds = List.copyOf(bounds);
    }

    public static Wish of(List<Target> targets) {
        return new Wish(targets, List.of());
    }

    /** A number is a value, and one after {@code <} or {@code >} a bound, which the cell may equal. Blank text asks nothing. */
    public static Wish typed(CellReference cell, Table table, String text) {
        Position place = table.locate(cell);
        Format format = table.columnAt(place).format();
        Matcher bound = BOUND.matcher(text);
        if (!bound.matches()) {
            return of(
                    text.isBlank()
                            ? List.of()
                            : List.of(new Target(cell, format.read(text).toDouble())));
        }
        if (bound.group(2).isBlank()) {
            throw new BadInputException("type the bound after the sign, as in `< 15`");
        }
        Optional<Rational> limit = Optional.of(format.read(bound.group(2)));
        boolean upper = bound.group(1) != null;
        return new Wish(
                List.of(),
                List.of(new Check(
                        table.title(place),
                        cell.toString(),
                        upper ? Optional.empty() : limit,
                        upper ? limit : Optional.empty(),
                        Optional.empty(),
                        List.of())));
    }

    public static Wish all(List<Wish> wishes) {
        return new Wish(
                wishes.stream().flatMap(wish -> wish.targets().stream()).toList(),
                wishes.stream().flatMap(wish -> wish.bounds().stream()).toList());
    }

    public boolean isEmpty() {
        return targets.isEmpty() && bounds.isEmpty();
    }
}

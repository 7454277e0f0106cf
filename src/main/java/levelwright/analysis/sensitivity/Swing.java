package levelwright.analysis.sensitivity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import levelwright.analysis.Change;
import levelwright.analysis.Dial;
import levelwright.model.BadInputException;
import levelwright.model.Cell;
import levelwright.model.Column;
import levelwright.model.Content;
import levelwright.model.Format;
import levelwright.model.Names;
import levelwright.model.NumberParameter;
import levelwright.model.Settings;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Value;
import levelwright.model.Values;

/**
 * What turning one setting down and up does to a cell.
 *
 * @param down none where the setting can go no lower; likewise {@code up}
 */
public record Swing(Dial dial, Optional<Turn> down, Optional<Turn> up) {
    /** The setting's new value, and the cell's change; or no change, where the cell gains or loses its number. */
    public record Turn(Value to, OptionalDouble change, Content result) {}

    public enum Reach {
        ONE_STEP,
        /** Steps differ so much in size that this is the fairer race. */
        TENTH_OF_SLIDER
    }

    /** Of every setting, the largest first. */
    public static List<Swing> all(Probe probe, Reach reach) {
        if (probe.present().number().isEmpty()) {
            throw new BadInputException(
                    "this cell is empty, so nothing can be measured from it; choose one that holds a number");
        }
        List<Dial> dials = Dial.all(probe.settings());
        List<Swing> swings = new ArrayList<>();
        for (Dial dial : dials) {
            swings.add(new Swing(dial, turn(probe, dial, reach, false), turn(probe, dial, reach, true)));
            probe.watch().progress((double) swings.size() / dials.size());
        }
        swings.sort(Comparator.comparingDouble(Swing::size).reversed());
        return swings;
    }

    /** A line on each list that is too long to be tried. */
    public static List<String> leftOut(Settings settings) {
        return settings.ruleset().lists().stream()
                .filter(list -> Dial.isTooLong(list, settings.values()))
                .map(list -> Names.quote(list.label())
                        + " is too long for each of its numbers to be tried, and was left out")
                .toList();
    }

    /** The columns {@code parameter}, {@code down} and {@code up}. */
    public static Table table(List<Swing> swings) {
        return new Table(
                new Column("parameter", "Setting", "", Format.TEXT),
                List.of(
                        new Column("down", "One step down", "", Format.EXACT),
                        new Column("up", "One step up", "", Format.EXACT)),
                swings.stream()
                        .map(swing -> new Table.Row(swing.dial.path(), List.of(cell(swing.down), cell(swing.up))))
                        .toList(),
                Shading.NONE);
    }

    public Stream<Turn> turns() {
        return Stream.concat(down.stream(), up.stream());
    }

    /** A cell that loses its number has changed more than any other. */
    public double size() {
        return turns().mapToDouble(turn -> Math.abs(turn.change().orElse(Double.MAX_VALUE)))
                .max()
                .orElse(0);
    }

    private static Cell cell(Optional<Turn> turn) {
        return turn.filter(it -> it.change().isPresent())
                .map(it -> Cell.of(it.change().orElseThrow(), List::of))
                .orElse(Cell.empty("", "There is no such step, or no number after it."));
    }

    private static Optional<Turn> turn(Probe probe, Dial dial, Reach reach, boolean up) {
        long steps = reach == Reach.ONE_STEP
                ? 1
                : Math.max(1, Math.round((double) (dial.slider().count() - 1) / 10));
        Value to = steps == 1 && dial.address().parameter() instanceof NumberParameter number
                ? new Value.Amount(number.next(((Value.Amount) dial.present()).number(), up))
                : dial.at(dial.legal().nearest(dial.home() + (up ? steps : -steps)));
        Values values = dial.address().write(probe.settings().values(), to);
        if (to.equals(dial.present()) || !probe.settings().allows(values)) {
            return Optional.empty();
        }
        Cell after = probe.under(values);
        return Optional.of(new Turn(
                to,
                after.number().stream()
                        .map(value ->
                                Change.minus(value, probe.present().number().orElseThrow()))
                        .findFirst(),
                after.content()));
    }
}

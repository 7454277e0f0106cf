package levelwright.analysis.sensitivity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.BadInputException;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Shading;
import levelwright.table.Table;

/**
 * What turning one setting down and up does to a cell.
 *
 * @param down none where the setting can go no lower; likewise {@code up}
 */
public record SensitivityResult(SearchVariable variable, Optional<Variation> down, Optional<Variation> up) {
    /** The setting's new value, and the cell's change; or no change, where the cell gains or loses its number. */
    public record Variation(Value to, OptionalDouble change, Content result) {}

    public enum VariationSize {
        ONE_STEP,
        /** Steps differ so much in size that this is the fairer race. */
        TENTH_OF_SLIDER
    }

    /** Of every setting, the largest first. */
    public static List<SensitivityResult> all(CellSampler sampler, VariationSize variationSize) {
        if (sampler.current().number().isEmpty()) {
            Optional<String> failure = sampler.current().content().failure();
            throw new BadInputException("this cell is empty, so nothing can be measured from it"
                    + failure.map(cause -> ". " + cause).orElse("; choose one that holds a number"));
        }
        List<SearchVariable> variables = sampler.variables();
        List<SensitivityResult> sensitivities = new ArrayList<>();
        for (SearchVariable variable : variables) {
            sensitivities.add(new SensitivityResult(
                    variable,
                    variation(sampler, variable, variationSize, false),
                    variation(sampler, variable, variationSize, true)));
            sampler.monitor().progress((double) sensitivities.size() / variables.size());
        }
        sensitivities.sort(Comparator.comparingDouble(SensitivityResult::size).reversed());
        return sensitivities;
    }

    /** The columns {@code parameter}, {@code down} and {@code up}. */
    public static Table table(List<SensitivityResult> sensitivities) {
        return new Table(
                new Column("parameter", "Setting", "", Format.TEXT),
                List.of(
                        new Column("down", "One step down", "", Format.EXACT),
                        new Column("up", "One step up", "", Format.EXACT)),
                sensitivities.stream()
                        .map(sensitivity -> new Table.Row(
                                sensitivity.variable.path(), List.of(cell(sensitivity.down), cell(sensitivity.up))))
                        .toList(),
                Shading.NONE);
    }

    public Stream<Variation> variations() {
        return Stream.concat(down.stream(), up.stream());
    }

    /** A cell that loses its number has changed more than any other. */
    public double size() {
        return variations()
                .mapToDouble(variation -> Math.abs(variation.change().orElse(Double.MAX_VALUE)))
                .max()
                .orElse(0);
    }

    private static Cell cell(Optional<Variation> variation) {
        if (variation.isPresent() && variation.get().result().failure().isPresent()) {
            return new Cell(variation.get().result(), List.of(), List::of);
        }
        return variation
                .filter(it -> it.change().isPresent())
                .map(it -> Cell.of(it.change().orElseThrow(), List::of))
                .orElse(Cell.empty("", "There is no such step, or no number after it."));
    }

    private static Optional<Variation> variation(
            CellSampler sampler, SearchVariable variable, VariationSize variationSize, boolean up) {
        long steps = variationSize == VariationSize.ONE_STEP
                ? 1
                : Math.max(1, Math.round((double) (variable.slider().count() - 1) / 10));
        Value to = steps == 1 && variable.address().parameter() instanceof NumberParameter number
                ? new Value.Amount(number.next(((Value.Amount) variable.present()).number(), up))
                : variable.at(variable.legal().nearest(variable.startStop() + (up ? steps : -steps)));
        Values values = variable.address().write(sampler.settings().values(), to);
        if (to.equals(variable.present()) || !sampler.settings().allows(values)) {
            return Optional.empty();
        }
        Cell after = sampler.cellWith(values);
        double before = sampler.current().number().orElseThrow();
        OptionalDouble change = after.number().isPresent()
                ? OptionalDouble.of(ChangeMode.minus(after.number().getAsDouble(), before))
                : OptionalDouble.empty();
        return Optional.of(new Variation(to, change, after.content()));
    }
}

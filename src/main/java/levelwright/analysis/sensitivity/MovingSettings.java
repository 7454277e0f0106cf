package levelwright.analysis.sensitivity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import levelwright.analysis.SearchVariable;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;

/**
 * The settings that move one cell, the strongest first. Where none does, they are those that move the rest of its table.
 *
 * @param ofCell whether they move the cell itself
 */
public record MovingSettings(List<Address> addresses, boolean ofCell) {
    private static final int MAX_FOUND = 6;
    private static final int MAX_TRIES = 400;
    private static final int MAX_SIMULATED_TRIES = 60;
    private static final long MAX_CELLS = 3_000_000;

    private record Effect(Address address, double size) {}

    /** Tries each of the candidates once, a quarter of its slider away. A simulation is judged by its first rough result. */
    public static MovingSettings find(
            Settings settings, CellReference reference, Predicate<Address> candidates, ProgressMonitor monitor) {
        List<SearchVariable> all = SearchVariable.all(settings).stream()
                .filter(variable -> candidates.test(variable.address()))
                .sorted(Comparator.comparing(variable -> !(variable.address() instanceof Address.TopLevel)))
                .toList();
        if (all.isEmpty()) {
            return new MovingSettings(List.of(), false);
        }
        Evaluator before =
                new Evaluator(settings, ComputationRunner.upTo(0, monitor).cached(), monitor);
        View view = before.view(reference.view());
        Table table = before.table(view);
        Position cell = table.nearest(reference);
        long tries = Math.min(
                view instanceof ProgressiveView ? MAX_SIMULATED_TRIES : MAX_TRIES, MAX_CELLS / (1 + view.cost(before)));
        List<SearchVariable> variables = all.stream().limit(tries).toList();
        List<Effect> effects = new ArrayList<>();
        for (SearchVariable variable : variables) {
            try {
                Evaluator after = before.with(settings.with(variable.address(), moved(variable)));
                double size = change(table.cell(cell), after.cell(reference));
                if (size > 0
                        || TableDifference.first(table, after.table(view.id())).isPresent()) {
                    effects.add(new Effect(variable.address(), size));
                }
            } catch (BadInputException e) {
                // A rule across the settings forbids that value, or the cell is gone with it.
            }
        }
        boolean ofCell = effects.stream().anyMatch(effect -> effect.size() > 0);
        return new MovingSettings(
                effects.stream()
                        .filter(effect -> effect.size() > 0 || !ofCell)
                        .sorted(Comparator.comparingDouble(effect -> -effect.size()))
                        .limit(MAX_FOUND)
                        .map(Effect::address)
                        .toList(),
                ofCell);
    }

    /** Towards the further end. */
    private static Value moved(SearchVariable variable) {
        SearchVariable.Stops slider = variable.slider();
        long steps = Math.max(1, slider.count() / 4);
        boolean up = variable.startStop() - slider.first() <= slider.last() - variable.startStop();
        return variable.at(slider.nearest(variable.startStop() + (up ? steps : -steps)));
    }

    /** From 0 to 1. As a share of the larger number, halving counts as much as doubling. */
    private static double change(Cell before, Cell after) {
        if (before.content().equals(after.content())) {
            return 0;
        }
        if (before.number().isEmpty() || after.number().isEmpty()) {
            return 1;
        }
        double was = before.number().getAsDouble();
        double now = after.number().getAsDouble();
        return Math.min(1, Math.abs(now - was) / Math.max(Math.abs(was), Math.abs(now)));
    }
}

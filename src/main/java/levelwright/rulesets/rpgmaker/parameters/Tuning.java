package levelwright.rulesets.rpgmaker.parameters;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.Rational;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.io.Place;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveComputation;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.DataTables;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Step;
import levelwright.table.Table;

/** What a preset's tables, formulas and sliders make of its project's values. */
public final class Tuning {
    /** The game rests on these tables, so a formula in one of them must not ask for the game's results. */
    private static final ComputationRunner NO_SIMULATION = new ComputationRunner() {
        @Override
        public <T> T result(ProgressiveComputation<T> computation, Values values) {
            throw new BadInputException(
                    "a formula that replaces a column cannot read the journey or the fights, since those rest on that column");
        }
    };

    /** The values that differ from the project's. */
    public final Map<Place, Content> changes = new LinkedHashMap<>();
    /** The places that a formula fills. */
    public final Set<Place> byFormula = new HashSet<>();

    private final Project project;
    private final Values values;

    /** {@code withFormulas} gives these values under the designer's formulas. It refuses if one gives what the project cannot take. */
    Tuning(Project project, Values values, Supplier<Settings> withFormulas) {
        this.project = project;
        this.values = values;
        Lazy<Evaluator> formulas = new Lazy<>(() -> new Evaluator(withFormulas.get(), NO_SIMULATION));
        for (ProjectTable table : project.tables) {
            boolean isReplaced = IntStream.of(CustomParameters.addedTo(table.id(), values))
                    .anyMatch(formula -> !values.entries(CustomParameters.FORMULAS)
                            .get(formula)
                            .text(CustomParameters.WRITES_TO)
                            .isBlank());
            add(
                    table,
                    isReplaced
                            ? Optional.of(
                                    DataTables.of(formulas.get().settings().ruleset())
                                            .forFile(formulas.get(), table.id()))
                            : Optional.empty());
        }
        for (int index = 0; index < project.classes.size(); index++) {
            for (int number = 0; number < GameParameters.EXP_CURVE.size(); number++) {
                Rational set =
                        values.entries(GameParameters.CLASSES).get(index).exact(GameParameters.EXP_CURVE.get(number));
                put(Project.expPlace(project.classes.get(index), number), new Content.Quantity(set.toDouble()));
            }
        }
    }

    /** The value that the game is played with. */
    public Content at(Place place) {
        Content changed = changes.get(place);
        return changed != null ? changed : project.copy.at(place);
    }

    private void add(ProjectTable table, Optional<Table> computed) {
        Value.DataTable data = table.dataIn(values);
        for (int column = 0; column < table.fields().size(); column++) {
            ProjectTable.Field field = table.fields().get(column);
            Rational factor = field.factor(values);
            int typed = data.columns().indexOf(field.id());
            Optional<Table> results =
                    computed.filter(all -> all.columnWith(field.id()).added());
            for (int index = 0; index < table.rows().size(); index++) {
                ProjectTable.Row row = table.rows().get(index);
                Place place = row.places().get(column).orElse(null);
                Value cell = data.cell(index, typed);
                if (place != null && results.isPresent()) {
                    cell = resultOf(results.get().cell(index, results.get().column(field.id())), table, row, field);
                    table.check(row, column, cell);
                    byFormula.add(place);
                }
                if (place != null && !(cell.equals(row.cells().get(column)) && factor.equals(Rational.ONE))) {
                    put(place, played(field, cell, factor));
                }
            }
        }
    }

    private static Value resultOf(Cell result, ProjectTable table, ProjectTable.Row row, ProjectTable.Field field) {
        if (result.content() instanceof Content.Empty) {
            List<Step> steps = result.explanation().steps();
            throw new BadInputException(table.heading().title() + ", " + row.title() + ", " + field.title()
                    + ": your formula has no result here. "
                    + steps.get(steps.size() - 1).working().replaceFirst("\\.$", ""));
        }
        return ProjectTables.cellOf(result.content());
    }

    private static Content played(ProjectTable.Field field, Value cell, Rational factor) {
        if (!(cell instanceof Value.Amount amount)) {
            return new Content.Text(((Value.Text) cell).text());
        }
        return field.kind() == ProjectTable.Kind.NUMBER
                ? new Content.Quantity((double) field.scaled(amount.number(), factor))
                : new Content.Text(amount.number().toString());
    }

    private void put(Place place, Content value) {
        if (!value.equals(project.copy.at(place))) {
            changes.put(place, value);
        }
    }
}

package levelwright.rulesets.custom.parameters;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import levelwright.formula.ProgramSource;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Values;

/** Reads a preset's lists as the source of a program. */
public final class ProgramSources {

    private ProgramSources() {}

    public static List<ProgramSource.Input> inputs(Values values) {
        return each(values, CustomParameters.INPUTS, (name, entry) -> InputParameters.read(entry));
    }

    public static List<ProgramSource.Lookup> lookups(Values values) {
        return each(
                values,
                CustomParameters.LOOKUPS,
                (name, entry) -> new ProgramSource.Lookup(name, entry.text(CustomParameters.POINTS)));
    }

    public static List<ProgramSource.Data> data(Values values) {
        return each(values, CustomParameters.DATA, (name, entry) -> DataConversions.of(entry));
    }

    public static List<ProgramSource.Formula> formulas(Values values) {
        return each(
                values,
                CustomParameters.FORMULAS,
                (name, entry) -> new ProgramSource.Formula(
                        name,
                        entry.text(CustomParameters.FORMULA),
                        entry.text(CustomParameters.VIEW),
                        replacedColumn(entry, values)));
    }

    public static List<ProgramSource.Simulation> simulations(Values values) {
        return each(values, SimulationParameters.LIST, (name, entry) -> SimulationParameters.read(entry));
    }

    /** The texts of the tables' axes, and of the simulations' stages. */
    public static List<String> axes(Values values) {
        return Stream.concat(
                        tables(values).stream().flatMap(table -> Stream.of(table.rows(), table.across())),
                        simulations(values).stream().map(ProgramSource.Simulation::stages))
                .toList();
    }

    public static List<ProgramSource.CellOverride> overrides(Values values) {
        return each(
                values,
                CustomParameters.OVERRIDES,
                (name, entry) -> new ProgramSource.CellOverride(
                        entry.text(CustomParameters.IN_TABLE),
                        entry.text(CustomParameters.IN_ROW),
                        entry.text(CustomParameters.IN_COLUMN),
                        entry.exact(CustomParameters.OVERRIDE_VALUE).toDouble()));
    }

    /** Those of the base's own parameters that formulas can read. */
    public static List<ProgramSource.Input> settings(Values values, List<Parameter> builtIn) {
        return builtIn.stream()
                .flatMap(parameter -> setting(parameter, values).stream())
                .toList();
    }

    private static String replacedColumn(Values formula, Values values) {
        String view = formula.text(CustomParameters.VIEW);
        for (Values data : values.entries(CustomParameters.DATA)) {
            if (data.isOn(CustomParameters.REPLACE_COLUMNS)
                    && CustomParameters.isViewOf(ListParameter.nameOf(data), view)) {
                return formula.text(CustomParameters.WRITES_TO).strip();
            }
        }
        return "";
    }

    public static List<ProgramSource.TableDefinition> tables(Values values) {
        return each(
                values,
                CustomParameters.TABLES,
                (name, entry) -> new ProgramSource.TableDefinition(
                        name,
                        entry.text(CustomParameters.ROWS),
                        entry.text(CustomParameters.COLUMNS),
                        entry.text(CustomParameters.ACROSS),
                        entry.text(CustomParameters.CELL)));
    }

    /** A number, a switch or a choice, as formulas read it. */
    public static Optional<ProgramSource.Input> setting(Parameter parameter, Values values) {
        String name = parameter.id().replace('-', '_');
        if (parameter instanceof NumberParameter number) {
            return Optional.of(
                    new ProgramSource.Input(name, values.exact(number).toDouble()));
        }
        if (parameter instanceof SwitchParameter flag) {
            return Optional.of(new ProgramSource.Input(name, values.isOn(flag) ? 1 : 0));
        }
        return parameter instanceof ChoiceParameter choice
                ? Optional.of(new ProgramSource.Input(name, 0, values.text(choice)))
                : Optional.empty();
    }

    private static <T> List<T> each(Values values, ListParameter list, BiFunction<String, Values, T> make) {
        return values.entries(list).stream()
                .map(entry -> make.apply(ListParameter.nameOf(entry), entry))
                .toList();
    }
}

package levelwright.rulesets.custom.editing;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.formula.FormulaProblem;
import levelwright.formula.editing.NameRewriter;
import levelwright.formula.evaluation.Program;
import levelwright.parameter.Address;
import levelwright.parameter.IdentifierList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.ChangePropagation;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.InputParameters;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.rulesets.custom.views.ProgramCache;

/** Finds what a change renames, and has {@link Renaming} carry that to everything that uses the old name. */
public record RenamePropagation(ProgramCache programs) implements ChangePropagation {
    @Override
    public Values propagate(Address address, Values before, Values after) {
        if (address instanceof Address.Nested value && value.parameter().equals(ListParameter.NAME)) {
            return ValueRenaming.after(value, before, after, programs);
        }
        List<ListParameter> named = CustomParameters.ALL.stream()
                .filter(IdentifierList.class::isInstance)
                .toList();
        if (!(address instanceof Address.Field field) || named.stream().noneMatch(list -> isIn(field, list))) {
            return after;
        }
        Values was = before.entries(field.list()).get(field.index());
        Values now = after.entries(field.list()).get(field.index());
        if (isIn(field, CustomParameters.INPUTS) && field.parameter().id().equals(InputParameters.VALUE.id())) {
            return InputChanges.afterSetting(field, before, after);
        }
        if (field.parameter().equals(CustomParameters.NUMBERS)) {
            return inData(was, now.dataTable(CustomParameters.NUMBERS), new Renaming(programs, after))
                    .values();
        }
        if (field.parameter().equals(InputParameters.KIND) || field.parameter().equals(InputParameters.OPTIONS)) {
            Renaming renaming = new Renaming(programs, InputChanges.afterRedefining(field, before, after));
            // Formulas compare a choice with the text of an option, so that text follows when just one option changes.
            List<Change> options = changes(InputParameters.options(was), InputParameters.options(now));
            if (options.size() == 1) {
                renaming.quoted(options.get(0).old(), options.get(0).fresh());
            }
            return renaming.values();
        }
        if (isIn(field, CustomParameters.FORMULAS) && startsReplacing(was, now)) {
            return CustomParameters.replacingColumnsOf(now.text(CustomParameters.VIEW), after);
        }
        if (!field.parameter().equals(ListParameter.NAME)) {
            return after;
        }
        field.list().check(after.get(field.list()));
        String old = ListParameter.nameOf(was);
        String fresh = ListParameter.nameOf(now);
        Renaming renaming = new Renaming(programs, after);
        if (isIn(field, CustomParameters.TABLES)) {
            return renaming.table(old, fresh).values();
        }
        Program program = programs.of(before).program();
        if (isIn(field, CustomParameters.DATA)) {
            renaming.dataViews(before)
                    .name(old, fresh, program)
                    .texts(text -> NameRewriter.table(text, old, fresh, column -> true));
        } else if (isIn(field, SimulationParameters.LIST)) {
            renaming.simulation(old, fresh);
        } else {
            renaming.name(old, fresh, program).namesakes(old, fresh);
        }
        // Once two things share a name, their uses cannot be told apart.
        List<FormulaProblem> problems = programs.of(renaming.values()).program().problems();
        if (problems.size() > program.problems().size()) {
            Comparator<FormulaProblem> namesFirst =
                    Comparator.comparing(problem -> !problem.location().field().equals("name"));
            throw new BadInputException(Collections.min(problems, namesFirst).message());
        }
        if (!old.equalsIgnoreCase(fresh) && isInUse(fresh, program, before)) {
            throw new BadInputException(
                    "formulas already read something else as " + Names.quote(fresh) + "; choose another name");
        }
        return renaming.values();
    }

    private static boolean startsReplacing(Values was, Values now) {
        return !now.text(CustomParameters.WRITES_TO).isBlank()
                && Stream.of(CustomParameters.WRITES_TO, CustomParameters.VIEW)
                        .anyMatch(field -> !was.get(field).equals(now.get(field)));
    }

    private static boolean isIn(Address.Field field, ListParameter list) {
        return field.list().id().equals(list.id());
    }

    /** As a setting, a built-in column or a die such as {@code d6}, which the new name would hide. */
    private boolean isInUse(String name, Program program, Values values) {
        Renaming trial = new Renaming(programs, values)
                .texts(text -> NameRewriter.value(text, name, name + "_", program.tables()::hasColumn));
        return !trial.values().equals(values)
                && program.problems().stream()
                        .noneMatch(problem -> problem.message().contains(Names.quote(name))
                                || problem.unknownName()
                                        .filter(name::equalsIgnoreCase)
                                        .isPresent());
    }

    /** Only where one name differs and no number does; anything more is a new table. */
    private static Renaming inData(Values entry, Value.DataTable now, Renaming renaming) {
        Value.DataTable was = entry.dataTable(CustomParameters.NUMBERS);
        List<Change> columns = changes(was.columns(), now.columns());
        List<Change> all = Lists.concat(columns, changes(was.rowNames(), now.rowNames()));
        if (all.size() != 1 || was.rows().isEmpty() || !cells(was).equals(cells(now))) {
            return renaming;
        }
        String table = ListParameter.nameOf(entry);
        Change name = all.get(0);
        return columns.isEmpty()
                ? renaming.dataRow(table, name.old(), name.fresh())
                : renaming.dataColumn(table, name.old(), name.fresh());
    }

    private static List<List<Value>> cells(Value.DataTable table) {
        return table.rows().stream().map(Value.DataTable.Row::cells).toList();
    }

    private record Change(String old, String fresh) {}

    /** None if names were added or removed. */
    private static List<Change> changes(List<String> was, List<String> now) {
        return IntStream.range(0, was.size() == now.size() ? was.size() : 0)
                .filter(i -> !was.get(i).equals(now.get(i)))
                .mapToObj(i -> new Change(was.get(i), now.get(i)))
                .toList();
    }
}

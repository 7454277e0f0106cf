package levelwright.rulesets.custom;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.core.Names;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.evaluation.ComputedTable;
import levelwright.formula.evaluation.Program;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;

/** Reads settings as a program. It remembers the last, so that a drag does not read the formulas' text again. */
final class ProgramCache {
    private record Read(Values values, Program program) {}

    private volatile Optional<Read> last = Optional.empty();

    Program of(Values values) {
        Optional<Read> known = last;
        if (known.filter(read -> read.values().equals(values)).isPresent()) {
            return known.get().program();
        }
        ProgramSource source = CustomParameters.source(values);
        Program program = known.map(read -> read.program().with(source)).orElseGet(() -> Program.of(source));
        last = Optional.of(new Read(values, program));
        return program;
    }

    /** None if these settings have no table of that name, as a baseline's may not. */
    Optional<ComputedTable> computed(Values values, String table) {
        List<Values> tables = values.entries(CustomParameters.TABLES);
        return IntStream.range(0, tables.size())
                .filter(index -> ListParameter.nameOf(tables.get(index)).equalsIgnoreCase(table))
                .mapToObj(index -> of(values).table(index))
                .findFirst();
    }

    /** With its place: "formula `xp_next`, character 12: …". */
    static String describe(FormulaProblem problem, Values values) {
        ListParameter list = CustomParameters.list(problem.location().kind());
        Values entry = values.entries(list).get(problem.location().index());
        Optional<Scalar> field = Names.<Scalar>find(problem.location().field(), list.fields(), Scalar::id)
                .filter(FormulaParameter.class::isInstance);
        return list.noun() + " " + Names.quote(ListParameter.nameOf(entry))
                + field.filter(it -> list.equals(CustomParameters.TABLES))
                        .map(it -> ", `" + it.id() + "`")
                        .orElse("")
                + field.filter(it -> !entry.text(it).isEmpty())
                        .map(it -> ", character " + (problem.from() + 1))
                        .orElse("")
                + ": " + problem.message();
    }
}

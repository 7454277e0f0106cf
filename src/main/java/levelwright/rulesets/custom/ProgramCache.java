package levelwright.rulesets.custom;

import java.util.ArrayDeque;
import java.util.Deque;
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
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.SharedResult;

/**
 * Turns settings into a {@link Program}. Each evaluator keeps its own. This class also remembers the last few sets of
 * formula texts, so that a slider in any tab or baseline does not have them parsed again.
 */
final class ProgramCache implements SharedResult<Program> {

    private static final int MOST_KEPT = 8;

    /** The most recently used first. No two have the same texts. */
    private final Deque<Program> recent = new ArrayDeque<>();

    @Override
    public Class<Program> type() {
        return Program.class;
    }

    @Override
    public Program compute(Evaluator evaluator) {
        return of(evaluator.values());
    }

    Program of(Values values) {
        ProgramSource source = CustomParameters.source(values);
        return parsed(source).with(source);
    }

    /** A program with the same texts as the source, though perhaps with other numbers. */
    private synchronized Program parsed(ProgramSource source) {
        Program program = recent.stream()
                .filter(known -> known.hasTextsOf(source))
                .findFirst()
                .orElseGet(() -> Program.of(source));
        recent.remove(program);
        recent.addFirst(program);
        if (recent.size() > MOST_KEPT) {
            recent.removeLast();
        }
        return program;
    }

    /** Empty if these settings have no table of that name, as a baseline's may not. */
    static Optional<ComputedTable> computed(Program program, Values values, String table) {
        List<Values> tables = values.entries(CustomParameters.TABLES);
        return IntStream.range(0, tables.size())
                .filter(index -> ListParameter.nameOf(tables.get(index)).equalsIgnoreCase(table))
                .mapToObj(program::table)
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

package levelwright.formula.evaluation;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.binding.BoundProgram;
import levelwright.formula.binding.BoundTable;
import levelwright.formula.binding.TableBinder;
import levelwright.formula.editing.KnownName;
import levelwright.formula.editing.NameCompletions;

/** A workbook, read and checked. It never changes, and any thread may use it. */
public final class Program {
    private final ProgramSource source;
    private final BoundProgram bound;
    private final List<TableLimitCheck.Result> limitResults = new ArrayList<>();
    private final List<FormulaProblem> problems;

    /** Each table's axes, and the overrides placed on them. */
    private record Layout(
            List<Optional<TableShape>> shapes, List<List<FormulaProblem>> axisProblems, OverrideResolver overrides) {
        static Layout of(ProgramSource source, BoundProgram bound) {
            List<Optional<TableShape>> shapes = new ArrayList<>();
            List<List<FormulaProblem>> axisProblems = new ArrayList<>();
            for (BoundTable table : bound.tables()) {
                List<FormulaProblem> found = new ArrayList<>();
                shapes.add(TableShape.of(table, source, bound.declarations(), found));
                axisProblems.add(found);
            }
            return new Layout(
                    shapes,
                    axisProblems,
                    new OverrideResolver(source.overrides(), bound.tables(), shapes, bound.declarations()));
        }
    }

    private Program(ProgramSource source, BoundProgram bound) {
        this.source = source;
        this.bound = bound;
        Layout layout = Layout.of(source, bound);
        ProgramSource overridden = layout.overrides().withOverriddenData(source);
        if (!overridden.equals(source)) {
            // An axis may end at a cell of data that is set by hand.
            layout = Layout.of(overridden, bound);
        }
        List<Optional<TableShape>> shapes = layout.shapes();
        OverrideResolver overrides = layout.overrides();
        TableLimitCheck limitCheck = new TableLimitCheck(overrides);
        Set<FormulaProblem> all = new LinkedHashSet<>(bound.problems());
        for (int i = 0; i < source.tables().size(); i++) {
            limitResults.add(
                    i < shapes.size()
                            ? limitCheck.check(
                                    bound.plans().get(i),
                                    shapes.get(i),
                                    layout.axisProblems().get(i))
                            : tooMany(i));
            all.addAll(limitResults.get(i).blockers());
        }
        all.addAll(overrides.problems());
        problems = List.copyOf(all);
    }

    private static TableLimitCheck.Result tooMany(int index) {
        String message = "there are more than " + ProgramSource.MOST_TABLES + " tables; remove some";
        return new TableLimitCheck.Result(
                List.of(new FormulaProblem(TableBinder.location(index, "name"), 0, 0, message)), null, null);
    }

    /** Never throws for what the workbook says: whatever is wrong is among the {@link #problems}. */
    public static Program of(ProgramSource source) {
        return new Program(source, BoundProgram.of(source));
    }

    /** The same as {@link #of}, but no text is read again if only inputs' values, data's numbers or overrides differ. */
    public Program with(ProgramSource changed) {
        return changed.equals(source) ? this : hasTextsOf(changed) ? new Program(changed, bound) : of(changed);
    }

    /** Whether {@link #with} can reuse the parsed texts. */
    public boolean hasTextsOf(ProgramSource other) {
        return source.hasSameStructureAs(other);
    }

    public List<FormulaProblem> problems() {
        return problems;
    }

    /** Computes a table, anew on each call. */
    public ComputedTable table(int index) {
        TableLimitCheck.Result result = limitResults.get(index);
        TableShape shape = result.shape();
        StorageLayout storage = result.storage();
        return new ComputedTable(
                result.blockers(),
                shape,
                shape == null || storage == null
                        ? null
                        : new TableValues(bound.plans().get(index), shape, storage, source, bound.declarations()));
    }

    /** For completion; {@code FunctionHelp.ALL} has the functions. */
    public List<KnownName> names() {
        return NameCompletions.of(source, bound.tables());
    }
}

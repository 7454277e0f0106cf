package levelwright.formula.evaluation;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SimulationOutline;
import levelwright.formula.binding.BoundProgram;
import levelwright.formula.binding.TableDirectory;
import levelwright.formula.editing.NameCompletions;

/** A preset's formulas, read and checked. It never changes, and any thread may use it. */
public final class Program {
    private final ProgramSource source;
    private final BoundProgram bound;
    private final List<TableLimitCheck.Result> limitResults = new ArrayList<>();
    private final List<FormulaProblem> problems;

    private final DataOverrides dataOverrides;

    private Program(ProgramSource source, BoundProgram bound) {

        this.source = source;
        this.bound = bound;
        List<TableShape> shapes = shapes(new DataOverrides());
        OverrideResolver overrides = new OverrideResolver(source.overrides(), shapes, bound.declarations());
        if (!overrides.ofData().isEmpty()) {
            // An axis may end at a cell of data that is set by hand.
            shapes = shapes(overrides.ofData());
            overrides = new OverrideResolver(source.overrides(), shapes, bound.declarations());
        }
        dataOverrides = overrides.ofData();
        TableLimitCheck limitCheck = new TableLimitCheck(overrides);
        Set<FormulaProblem> all = new LinkedHashSet<>(bound.problems());
        for (int i = 0; i < shapes.size(); i++) {
            limitResults.add(limitCheck.check(bound.plans().get(i), shapes.get(i)));
            all.addAll(
                    bound.needsOtherTable(i)
                            ? shapes.get(i).problems()
                            : limitResults.get(i).blockers());
        }

        all.addAll(overrides.problems());
        problems = List.copyOf(all);
    }

    private List<TableShape> shapes(DataOverrides overrides) {
        return bound.tables().stream()
                .map(new AxisBuilder(source, bound.declarations(), overrides)::shapeOf)
                .toList();
    }

    /** Never throws for what the source says: whatever is wrong is among the {@link #problems}. */
    public static Program of(ProgramSource source) {
        return new Program(source, BoundProgram.of(source));
    }

    /** The same as {@link #of}, but no text is read again if only inputs' values, data's numbers or overrides differ. */
    public Program with(ProgramSource changed) {
        return changed.equals(source)
                ? this
                : source.hasSameStructureAs(changed) ? new Program(changed, bound) : of(changed);
    }

    public List<FormulaProblem> problems() {
        return problems;
    }

    public ProgramSource source() {
        return source;
    }

    /** Every table whose cells a formula can read. */
    public TableDirectory tables() {
        return bound.declarations().tables();
    }

    public SimulationOutline outline() {
        return bound.outline();
    }

    BoundProgram bound() {
        return bound;
    }

    TableLimitCheck.Result checked(int table) {
        return limitResults.get(table);
    }

    DataOverrides dataOverrides() {
        return dataOverrides;
    }

    /** For completion. */
    public Map<String, String> names() {
        return NameCompletions.of(source, bound.tables());
    }
}

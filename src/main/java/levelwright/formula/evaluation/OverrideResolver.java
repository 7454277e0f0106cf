package levelwright.formula.evaluation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static levelwright.core.Names.fold;
import static levelwright.core.Names.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.SourceLocation;
import levelwright.formula.binding.Axis;
import levelwright.formula.binding.BoundTable;
import levelwright.formula.binding.DataColumn;
import levelwright.formula.binding.Declarations;
import levelwright.formula.binding.EvaluationPlan;
import levelwright.formula.binding.Symbol;
import levelwright.formula.binding.TableDirectory;

/** Turns each cell set by hand into a name and the axis values at which it is replaced, in whatever table. */
final class OverrideResolver {
    private final Map<String, List<ResolvedOverride>> resolvedOverrides = new HashMap<>();
    private final DataOverrides ofData = new DataOverrides();
    private final Declarations declarations;
    private final Map<String, FormulaProblem> unresolved = new HashMap<>();
    private final List<FormulaProblem> problems = new ArrayList<>();

    /** The first override of each name at each place. */
    private final Map<List<Object>, ResolvedOverride> placed = new HashMap<>();

    private record Target(TableShape shape, Map<String, BoundTable.Output> outputs) {}

    /** The keys are by the identity of their axis. */
    record ResolvedOverride(int index, Map<String, String> keys, double value) {}

    OverrideResolver(List<ProgramSource.CellOverride> overrides, List<TableShape> shapes, Declarations declarations) {
        this.declarations = declarations;
        if (overrides.isEmpty()) {
            return;
        }
        Map<String, Target> byName = new HashMap<>();
        Map<List<String>, Target> addedColumns = new HashMap<>();
        for (TableShape shape : shapes) {
            BoundTable table = shape.table();
            Target target = new Target(
                    shape, table.outputs().stream().collect(toMap(BoundTable.Output::key, output -> output)));
            byName.putIfAbsent(fold(table.name()), target);
            if (table.outputLocation().kind() == SourceLocation.Kind.FORMULA) {
                addedColumns.put(
                        List.of(
                                TableDirectory.key(table.name()),
                                table.outputs().get(0).key()),
                        target);
            }
        }
        for (int i = 0; i < overrides.size(); i++) {
            ProgramSource.CellOverride override = overrides.get(i);
            Target target = addedColumns.getOrDefault(
                    List.of(TableDirectory.key(override.table()), fold(override.column())),
                    byName.get(fold(override.table())));
            if (target == null) {
                reportUnused(i, "table", override.table(), "there is no table " + quote(override.table()));
                continue;
            }
            BoundTable table = target.shape().table();
            String name = table.hasAcross() ? table.outputs().get(0).key() : fold(override.column());
            BoundTable.Output output = target.outputs().get(name);
            Optional<DataColumn> data =
                    output == null ? Optional.empty() : DataColumn.readBy(output.symbol(), table, declarations);
            if (!target.shape().isWhole()) {
                String message = "the override of " + quote(override.column()) + " has no cell while the table "
                        + quote(table.name()) + " is broken; mend that table";
                FormulaProblem problem = location(i, "table").problem(override.table(), message);
                problems.add(problem);
                unresolved.putIfAbsent(data.map(DataColumn::key).orElse(name), problem);
            } else if (output != null) {
                resolve(i, override, target.shape(), output);
            } else {
                reportNoColumn(i, override);
            }
        }
    }

    private void resolve(int index, ProgramSource.CellOverride override, TableShape shape, BoundTable.Output output) {
        int row = shape.rows().indexOf(override.row());
        if (row < 0) {
            reportUnused(
                    index, "row", override.row(), quote(override.table()) + " has no row " + quote(override.row()));
            return;
        }
        Map<String, String> keys = new HashMap<>();
        keys.put(shape.rows().identity(), shape.rows().key(row));
        if (shape.table().hasAcross()) {
            Axis across = shape.axes().get(1);
            String prefix = fold(across.name()) + " ";
            String id = fold(override.column());
            int column = id.startsWith(prefix) ? across.indexOf(id.substring(prefix.length())) : -1;
            if (column < 0) {
                reportNoColumn(index, override);
                return;
            }
            keys.put(across.identity(), across.key(column));
        }
        Optional<DataColumn> data = DataColumn.readBy(output.symbol(), shape.table(), declarations);
        if (data.isPresent() && declarations.tables().replacements().containsKey(data.get())) {
            String cause = quote(override.column()) + " is replaced by a formula, whose own cell can be set";
            reportUnused(index, "column", override.column(), cause);
            return;
        }
        int dataRow = output.symbol() instanceof Symbol.Datum datum ? datum.row() : -1;
        if (data.isPresent() && output.symbol() instanceof Symbol.Field field) {
            Axis axis = shape.axes().get(shape.table().axisOf(field));
            dataRow = axis.indexOf(requireNonNull(keys.remove(axis.identity())));
        }
        String target = data.isPresent() ? data.get().key() + "." + dataRow : output.key();
        ResolvedOverride resolved = new ResolvedOverride(index, Map.copyOf(keys), override.value());
        ResolvedOverride earlier = placed.putIfAbsent(List.of(target, resolved.keys()), resolved);
        if (earlier != null && earlier.value() != resolved.value()) {
            String message =
                    "override " + (earlier.index() + 1) + " gives the same cell another value; remove one of the two";
            problems.add(location(index, "value").problem("", message));
        }
        if (data.isPresent()) {
            ofData.add(data.get(), dataRow, resolved);
        } else {
            resolvedOverrides.computeIfAbsent(target, key -> new ArrayList<>()).add(resolved);
        }
    }

    private void reportNoColumn(int index, ProgramSource.CellOverride override) {
        String column = override.column();
        reportUnused(index, "column", column, quote(override.table()) + " has no column " + quote(column));
    }

    private void reportUnused(int index, String field, String text, String cause) {
        problems.add(location(index, field)
                .problem(text, cause + ", so this override is not used; correct it or remove it"));
    }

    private static SourceLocation location(int index, String field) {
        return new SourceLocation(SourceLocation.Kind.OVERRIDE, index, field);
    }

    List<ResolvedOverride> of(EvaluationPlan.Slot slot, TableShape shape) {
        if (slot.dataColumn == null) {
            return resolvedOverrides.getOrDefault(slot.key, List.of());
        }
        return slot.symbol instanceof Symbol.Datum datum
                ? ofData.ofCell(slot.dataColumn, datum.row())
                : ofData.along(slot.dataColumn, shape.axes().get(slot.axis));
    }

    /** An override of this name whose own table is broken. Computing without it could give a wrong number. */
    Optional<FormulaProblem> unresolved(EvaluationPlan.Slot slot) {
        return Optional.ofNullable(unresolved.get(slot.dataColumn == null ? slot.key : slot.dataColumn.key()));
    }

    List<FormulaProblem> problems() {
        return problems;
    }

    DataOverrides ofData() {
        return ofData;
    }
}

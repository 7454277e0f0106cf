package levelwright.rulesets.custom;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.formula.editing.NameRewriter;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.ChangePropagation;

/** Carries a new name to everything that uses the old one. */
record RenamePropagation(ProgramCache programs) implements ChangePropagation {
    @Override
    public Values propagate(Address address, Values before, Values after) {
        if (!(address instanceof Address.Field field) || field.list().equals(CustomParameters.OVERRIDES)) {
            return after;
        }
        String name = ListParameter.nameOf(before.entries(field.list()).get(field.index()));
        if (field.parameter().equals(CustomParameters.NUMBERS)) {
            return inData(name, (Value.DataTable) address.read(before), (Value.DataTable) address.read(after), after);
        }
        if (!field.parameter().equals(ListParameter.NAME)) {
            return after;
        }
        field.list().check(after.get(field.list()));
        String now = ListParameter.nameOf(after.entries(field.list()).get(field.index()));
        if (field.list().equals(CustomParameters.TABLES)) {
            return overrides(
                    after, CustomParameters.IN_TABLE, entry -> true, text -> text.equalsIgnoreCase(name) ? now : text);
        }
        Values renamed = overrides(
                texts(after, text -> NameRewriter.in(text, name, now)),
                CustomParameters.IN_COLUMN,
                entry -> true,
                text -> text.replaceFirst("(?iu)^" + Pattern.quote(name) + "(?=$|[ .])", now));
        // Does nothing if the name is taken: once two things share a name, their uses cannot be told apart.
        int known = programs.of(before).problems().size();
        List<FormulaProblem> problems = programs.of(renamed).problems();
        if (problems.size() > known) {
            throw new BadInputException(problems.stream()
                    .min(Comparator.comparing(
                            problem -> !problem.location().field().equals("name")))
                    .orElseThrow()
                    .message());
        }
        return renamed;
    }

    /** Only where one name differs and no number does; anything more is a new table. */
    private static Values inData(String table, Value.DataTable was, Value.DataTable now, Values values) {
        if (!was.rows().stream()
                        .map(Value.DataTable.Row::numbers)
                        .toList()
                        .equals(now.rows().stream()
                                .map(Value.DataTable.Row::numbers)
                                .toList())
                || was.rows().isEmpty()) {
            return values;
        }
        int[] columns = differing(was.columns(), now.columns());
        int[] rows = differing(was.rowNames(), now.rowNames());
        if (columns.length + rows.length != 1) {
            return values;
        }
        List<ProgramSource.TableDefinition> layouts =
                CustomParameters.source(values).tables();
        List<String> axes = NameRewriter.namesOf(table, layouts);
        String anyAxis = "(?iu)^(" + axes.stream().map(Pattern::quote).collect(joining("|")) + ")";
        if (columns.length == 1) {
            String old = was.columns().get(columns[0]);
            String fresh = now.columns().get(columns[0]);
            if (!Names.isWord(fresh)) {
                throw Names.notAWord(fresh);
            }
            return overrides(
                    texts(values, text -> NameRewriter.field(text, axes, old, fresh)),
                    CustomParameters.IN_COLUMN,
                    entry -> true,
                    text -> text.replaceFirst(anyAxis + "\\." + Pattern.quote(old) + "$", "$1." + fresh));
        }
        String old = was.rowNames().get(rows[0]);
        String fresh = now.rowNames().get(rows[0]);
        Values read = texts(values, text -> NameRewriter.row(text, table, old, fresh));
        if (!Names.isWord(fresh) && !read.equals(values)) {
            throw Names.notAWord(fresh).at("A formula reads this row by its name");
        }
        Predicate<Values> downThisData = entry -> layouts.stream()
                .anyMatch(definition -> definition.name().equalsIgnoreCase(entry.text(CustomParameters.IN_TABLE))
                        && definition.rows().replaceFirst(".*=", "").strip().equalsIgnoreCase(table));
        return overrides(
                overrides(
                        read, CustomParameters.IN_ROW, downThisData, text -> text.equalsIgnoreCase(old) ? fresh : text),
                CustomParameters.IN_COLUMN,
                entry -> true,
                text -> text.replaceFirst(
                        anyAxis + " " + Pattern.quote(old) + "$", "$1 " + Matcher.quoteReplacement(fresh)));
    }

    private static int[] differing(List<String> was, List<String> now) {
        return IntStream.range(0, was.size())
                .filter(i -> !was.get(i).equals(now.get(i)))
                .toArray();
    }

    private static Values texts(Values values, UnaryOperator<String> rewrite) {
        Values changed = rewritten(values, CustomParameters.FORMULAS, CustomParameters.FORMULA, entry -> true, rewrite);
        for (Scalar field : List.of(
                CustomParameters.ROWS, CustomParameters.COLUMNS, CustomParameters.ACROSS, CustomParameters.CELL)) {
            changed = rewritten(changed, CustomParameters.TABLES, field, entry -> true, rewrite);
        }
        return changed;
    }

    private static Values overrides(
            Values values, Scalar field, Predicate<Values> which, UnaryOperator<String> rewrite) {
        return rewritten(values, CustomParameters.OVERRIDES, field, which, rewrite);
    }

    private static Values rewritten(
            Values values, ListParameter list, Scalar field, Predicate<Values> which, UnaryOperator<String> rewrite) {
        return values.with(
                list,
                new Value.Entries(values.entries(list).stream()
                        .map(entry -> which.test(entry) ? entry.with(field, rewrite.apply(entry.text(field))) : entry)
                        .toList()));
    }
}

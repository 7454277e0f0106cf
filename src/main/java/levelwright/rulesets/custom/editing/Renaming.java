package levelwright.rulesets.custom.editing;

import static java.util.stream.Collectors.joining;
import static levelwright.rulesets.custom.parameters.CustomParameters.isViewOf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;
import levelwright.formula.binding.TableDirectory;
import levelwright.formula.editing.NameRewriter;
import levelwright.formula.evaluation.Program;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.data.DataView;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.ProgramSources;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.rulesets.custom.views.ProgramCache;

/** A preset's values, while a new name is carried to every text that uses the old one. */
final class Renaming {
    private final ProgramCache programs;
    private Values values;

    Renaming(ProgramCache programs, Values values) {
        this.programs = programs;
        this.values = values;
    }

    Values values() {
        return values;
    }

    /** A data table or an axis may have the same name, and keeps the uses that read its columns. */
    Renaming table(String old, String fresh) {
        Set<String> ofData = new HashSet<>();
        for (Values data : values.entries(CustomParameters.DATA)) {
            if (axesOver(ListParameter.nameOf(data)).stream().anyMatch(old::equalsIgnoreCase)) {
                ofData.addAll(List.of("", TableDirectory.ROW_NAMES));
                data.dataTable(CustomParameters.NUMBERS).columns().forEach(column -> ofData.add(Names.fold(column)));
            }
        }
        texts(text -> NameRewriter.table(text, old, fresh, column -> !ofData.contains(Names.fold(column))));
        return viewIds(whole(old, fresh));
    }

    /** An input, a formula, a lookup or a data table. The program is the one from before the change. */
    Renaming name(String old, String fresh, Program program) {
        ProgramSource source = program.source();
        List<String> showingIt = new ArrayList<>();
        source.tables().forEach(table -> showingIt.add(table.name()));
        source.data().forEach(data -> showingIt.add(data.name()));
        source.views().forEach(view -> showingIt.add(TableDirectory.key(view.name())));
        showingIt.removeIf(table -> !program.tables().hasColumn(table, old)
                || hasViewColumn(table, old, source)
                || CustomParameters.find(table, CustomParameters.DATA, values)
                        .filter(hasColumn(old))
                        .isPresent());
        texts(text -> NameRewriter.value(text, old, fresh, program.tables()::hasColumn));
        texts(text -> NameRewriter.field(text, showingIt, old, fresh));
        change(CustomParameters.DATA, CustomParameters.AGAINST, hasColumn(old).negate(), whole(old, fresh));
        return cells(
                CustomParameters.IN_COLUMN,
                view -> !hasViewColumn(view, old, source) && CustomParameters.isFormulaColumn(view, fresh, values),
                text -> text.replaceFirst("(?iu)^" + Pattern.quote(old) + "(?=$|[ .])", fresh));
    }

    /** A value that hides an input or a formula inside its simulation takes the new name too, since their uses cannot be told apart. */
    Renaming namesakes(String old, String fresh) {
        for (ProgramSource.Simulation simulation : ProgramSources.simulations(values)) {
            if (simulation.values().stream().anyMatch(value -> value.name().equalsIgnoreCase(old))) {
                result(simulation.name(), old, fresh);
            }
        }
        values = values.changed(
                SimulationParameters.LIST,
                simulation -> SimulationParameters.VALUES.changed(
                        simulation,
                        value ->
                                value.with(ListParameter.NAME, whole(old, fresh).apply(ListParameter.nameOf(value)))));
        return this;
    }

    /** One value of a simulation, where its result is read or shown. */
    Renaming result(String simulation, String old, String fresh) {
        texts(text -> NameRewriter.field(text, List.of(simulation), old, fresh));
        cells(CustomParameters.IN_ROW, simulation::equalsIgnoreCase, whole(old, fresh));
        String figures = String.join("|", SimulationParameters.PERCENTILES);
        cells(
                CustomParameters.IN_COLUMN,
                simulation::equalsIgnoreCase,
                text -> text.replaceFirst("(?iu)^" + Pattern.quote(old) + "(?=(_(" + figures + "))?$)", fresh));
        return cells(CustomParameters.IN_COLUMN, view -> true, whole(simulation + "." + old, simulation + "." + fresh));
    }

    Renaming simulation(String old, String fresh) {
        texts(text -> NameRewriter.table(text, old, fresh, column -> true));
        cells(
                CustomParameters.IN_COLUMN,
                view -> true,
                text -> text.replaceFirst("(?iu)^" + Pattern.quote(old) + "(?=\\.)", fresh));
        return viewIds(whole(old, fresh));
    }

    private static Predicate<Values> hasColumn(String column) {
        return data -> data.dataTable(CustomParameters.NUMBERS).column(column) >= 0;
    }

    private static boolean hasViewColumn(String view, String column, ProgramSource source) {
        return source.views().stream()
                .anyMatch(shape -> TableDirectory.key(shape.name()).equals(TableDirectory.key(view))
                        && shape.columns().stream().anyMatch(column::equalsIgnoreCase));
    }

    /** The formulas that are added to a data table read its columns by their bare names, and its view names them so too. */
    Renaming dataColumn(String table, String old, String fresh) {
        if (!Names.isWord(fresh)) {
            throw Names.notAWord(fresh);
        }
        List<String> axes = axesOver(table);
        texts(text -> NameRewriter.field(text, axes, old, fresh));
        if (Stream.of(CustomParameters.INPUTS, CustomParameters.FORMULAS)
                .allMatch(list -> CustomParameters.find(old, list, values).isEmpty())) {
            TableDirectory tables = programs.of(values).program().tables();
            Predicate<Values> added = formula -> isViewOf(table, formula.text(CustomParameters.VIEW));
            UnaryOperator<String> bare = text -> NameRewriter.value(text, old, fresh, tables::hasColumn);
            change(CustomParameters.FORMULAS, CustomParameters.FORMULA, added, bare);
        }
        Predicate<Values> own = data -> ListParameter.nameOf(data).equals(table);
        change(CustomParameters.DATA, CustomParameters.AGAINST, own, whole(old, fresh));
        cells(CustomParameters.IN_COLUMN, view -> isViewOf(table, view), whole(old, fresh));
        return afterAxis(table, "." + old, "." + fresh);
    }

    Renaming dataRow(String table, String old, String fresh) {
        Values unread = values;
        texts(text -> NameRewriter.row(text, table, old, fresh));
        if (!Names.isWord(fresh) && !values.equals(unread)) {
            throw Names.notAWord(fresh).at("A formula reads this row by its name");
        }
        Predicate<Values> downThisData = own ->
                own.text(CustomParameters.ROWS).replaceFirst(".*=", "").strip().equalsIgnoreCase(table);
        Predicate<String> hasItsRows = view -> isViewOf(table, view)
                || CustomParameters.table(view, values).filter(downThisData).isPresent();
        cells(CustomParameters.IN_ROW, hasItsRows, whole(old, fresh));
        return quoted(old, fresh).afterAxis(table, " " + old, " " + fresh);
    }

    /** In the columns that overrides and headlines name after an axis over a data table: {@code foe.hp}, or {@code foe Wolf}. */
    private Renaming afterAxis(String table, String old, String fresh) {
        String anyAxis = axesOver(table).stream().map(Pattern::quote).collect(joining("|"));
        String pattern = "(?iu)^(" + anyAxis + ")" + Pattern.quote(old) + "$";
        return cells(
                CustomParameters.IN_COLUMN,
                view -> true,
                text -> text.replaceFirst(pattern, "$1" + Matcher.quoteReplacement(fresh)));
    }

    private List<String> axesOver(String table) {
        return NameRewriter.namesOf(table, ProgramSources.axes(values));
    }

    /** The columns, overrides and headlines of a data table's view follow it to its new name. */
    Renaming dataViews(Values before) {
        List<DataView> old = DataView.all(before, programs);
        List<DataView> fresh = DataView.all(values, programs);
        Map<String, String> ids = new HashMap<>();
        for (int index = 0; index < old.size(); index++) {
            if (!old.get(index).id().equals(fresh.get(index).id())) {
                ids.put(Names.fold(old.get(index).id()), fresh.get(index).id());
            }
        }
        return viewIds(id -> ids.getOrDefault(Names.fold(id), id));
    }

    /** A text in quotation marks. A data table that still has a row of the old name keeps the references to it. */
    Renaming quoted(String old, String fresh) {
        List<String> others = values.entries(CustomParameters.DATA).stream()
                .filter(data -> data.dataTable(CustomParameters.NUMBERS).rowNames().stream()
                        .anyMatch(old::equalsIgnoreCase))
                .map(ListParameter::nameOf)
                .toList();
        return texts(text -> NameRewriter.quoted(text, others, old, fresh));
    }

    /** Every text in the formula language. */
    Renaming texts(UnaryOperator<String> rewrite) {
        values = CustomParameters.withTexts(values, rewrite);
        return this;
    }

    /** Wherever a formula, an override or a headline names its view. */
    private Renaming viewIds(UnaryOperator<String> rewrite) {
        change(CustomParameters.FORMULAS, CustomParameters.VIEW, entry -> true, rewrite);
        return cells(CustomParameters.IN_TABLE, view -> true, rewrite);
    }

    /** In the overrides and the headlines whose cells are in some views. */
    private Renaming cells(Scalar field, Predicate<String> views, UnaryOperator<String> rewrite) {
        Predicate<Values> which = entry -> views.test(entry.text(CustomParameters.IN_TABLE));
        change(CustomParameters.OVERRIDES, field, which, rewrite);
        return change(CustomParameters.HEADLINES, field, which, rewrite);
    }

    private Renaming change(ListParameter list, Scalar field, Predicate<Values> which, UnaryOperator<String> rewrite) {
        values = values.changed(
                list,
                entry -> which.test(entry)
                        ? entry.with(field, new Value.Text(rewrite.apply(entry.text(field))))
                        : entry);
        return this;
    }

    private static UnaryOperator<String> whole(String old, String fresh) {
        return text -> text.strip().equalsIgnoreCase(old) ? fresh : text;
    }
}

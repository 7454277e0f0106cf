package levelwright.rulesets.custom.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.binding.TableBinder;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.table.Table;

/** The columns that a table's {@code chart-columns} names, and what is wrong with that text. */
public record ChartColumns(List<Integer> columns, Optional<FormulaProblem> problem) {
    private static final Pattern NAME = Pattern.compile("[^,;\\s](?:[^,;]*[^,;\\s])?");
    private static final int MOST = 8;

    /** For the table at this place in the list. */
    public static ChartColumns of(int index, Evaluator evaluator) {
        Values entry = evaluator.values().entries(CustomParameters.TABLES).get(index);
        String text = entry.text(CustomParameters.CHART_COLUMNS);
        if (text.isBlank()
                || !evaluator.table(ListParameter.nameOf(entry)).error().isEmpty()) {
            return new ChartColumns(List.of(), Optional.empty());
        }
        Table table = evaluator.table(ListParameter.nameOf(entry));
        SourceLocation location = TableBinder.location(index, CustomParameters.CHART_COLUMNS.id());
        List<Integer> columns = new ArrayList<>();
        for (MatchResult name : NAME.matcher(text).results().limit(MOST + 1L).toList()) {
            try {
                columns.add(table.column(name.group()));
            } catch (BadInputException e) {
                return refused(new FormulaProblem(location, name.start(), name.end(), e.reason()));
            }
        }
        if (entry.text(CustomParameters.CHART).equals("scatter") && columns.size() != 2) {
            return refused(
                    location.problem(text, "a scatter takes two columns; name the one across, and then the one up"));
        }
        return columns.size() > MOST
                ? refused(location.problem(text, "a chart takes up to " + MOST + " columns; remove some"))
                : new ChartColumns(columns, Optional.empty());
    }

    private static ChartColumns refused(FormulaProblem problem) {
        return new ChartColumns(List.of(), Optional.of(problem));
    }
}

package levelwright.rulesets.custom;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.formula.FormulaProblem;
import levelwright.formula.ProgramSource;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.View;
import levelwright.table.CellRange;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Step;
import levelwright.table.Table;

/** The ruleset {@code custom}. */
public final class CustomRuleset implements Ruleset {
    private static final int MOST_HEADLINES = 3;
    private static final int MOST_MISTAKES_TOLD = 3;

    private final ProgramCache programs = new ProgramCache();

    @Override
    public String id() {
        return "custom";
    }

    @Override
    public String title() {
        return "Your own formulas";
    }

    @Override
    public String summary() {
        return "Sliders, formulas and tables of your own, for a game of your own.";
    }

    @Override
    public List<Parameter> parameters() {
        return CustomParameters.ALL;
    }

    @Override
    public List<View> views(Values values) {
        return values.entries(CustomParameters.TABLES).stream()
                .<View>map(entry -> new CustomTableView(ListParameter.nameOf(entry), programs))
                .toList();
    }

    @Override
    public void check(Values values) {
        int tables = values.entries(CustomParameters.TABLES).size();
        if (tables == 0 || tables > ProgramSource.MOST_TABLES) {
            throw new BadInputException("there must be 1 to " + ProgramSource.MOST_TABLES + " tables"
                    + (tables == 0 ? "; add another before removing the last" : ""));
        }
    }

    /** Where the first tables of columns end. */
    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        List<Values> tables = evaluator.values().entries(CustomParameters.TABLES);
        List<Values> lined = tables.stream()
                .filter(entry -> entry.text(CustomParameters.ACROSS).isBlank())
                .toList();
        return (lined.isEmpty() ? tables : lined)
                .stream()
                        .limit(MOST_HEADLINES)
                        .map(ListParameter::nameOf)
                        .flatMap(view -> {
                            int last = evaluator.table(view).rows().size() - 1;
                            return IntStream.of(last / 2, last)
                                    .skip(lined.size() > 1 ? 1 : 0)
                                    .distinct()
                                    .mapToObj(row -> lastColumnAt(row, view, evaluator));
                        })
                        .toList();
    }

    private static Headline lastColumnAt(int row, String view, Evaluator evaluator) {
        Table table = evaluator.table(view);
        int column = table.columns().size() - 1;
        String label = table.key().label().isEmpty()
                ? view
                : table.columns().get(column).label() + " at " + CustomTableView.rowTitle(table, row);
        return Headline.of(label, evaluator, table.reference(view, new Position(row, column)), Format.AS_NEEDED, "");
    }

    @Override
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        List<FormulaProblem> problems = evaluator.get(programs).problems();
        View shown = views.stream()
                .filter(view -> !evaluator.table(view).error().isEmpty())
                .findFirst()
                .orElse(evaluator.views().get(0));
        Stream<Diagnostic> written = problems.stream()
                .limit(MOST_MISTAKES_TOLD)
                .map(problem -> Diagnostic.notice(
                                ProgramCache.describe(problem, evaluator.values()),
                                evaluator.table(shown).reference(shown.id(), new Position(0, 0)))
                        .inField(new Address.Field(
                                CustomParameters.list(problem.location().kind()),
                                problem.location().index(),
                                ListParameter.NAME)));
        return Stream.concat(
                        written,
                        views.stream()
                                .flatMap(view -> faults(view, evaluator.table(view)).stream())
                                .limit(1))
                .toList();
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("custom-console-rpg", "custom-group-server", "custom-blank");
    }

    @Override
    public Set<String> unlocked() {
        return Set.of("inputs.value");
    }

    @Override
    public List<Capability> capabilities() {
        return List.of(
                new CustomEditorSupport(programs), new CustomCellOverrides(programs), new RenamePropagation(programs));
    }

    private static Optional<Diagnostic> faults(View view, Table table) {
        List<Position> faults = !table.error().isEmpty()
                ? List.of()
                : new CellRange(
                                view.id(),
                                table,
                                new Position(0, 0),
                                new Position(
                                        table.rows().size() - 1, table.columns().size() - 1))
                        .positions()
                        .filter(at -> table.cell(at).marks().contains(CustomTableView.ERROR))
                        .toList();
        return faults.stream().findFirst().map(first -> {
            List<Step> steps = table.cell(first).explanation().steps();
            return Diagnostic.notice(
                    Numbers.count(faults.size(), "cell", "cells") + " of " + Names.quote(view.id())
                            + " cannot be computed: "
                            + steps.get(steps.size() - 1).working(),
                    table.reference(view.id(), first));
        });
    }
}

package levelwright.rulesets.custom;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.model.Address;
import levelwright.model.BadInputException;
import levelwright.model.CellRange;
import levelwright.model.Format;
import levelwright.model.HandSetting;
import levelwright.model.Headline;
import levelwright.model.Language;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Notice;
import levelwright.model.Numbers;
import levelwright.model.Parameter;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Ruleset;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.custom.formula.Mistake;
import levelwright.rulesets.custom.formula.Workbook;

/** The ruleset {@code custom}. */
public final class Custom implements Ruleset {
    private static final int MOST_HEADLINES = 3;
    private static final int MOST_MISTAKES_TOLD = 3;

    private final Programs programs = new Programs();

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
                .<View>map(entry -> new OwnTable(ListParameter.nameOf(entry), programs))
                .toList();
    }

    @Override
    public void check(Values values) {
        int tables = values.entries(CustomParameters.TABLES).size();
        if (tables == 0 || tables > Workbook.MOST_TABLES) {
            throw new BadInputException("there must be 1 to " + Workbook.MOST_TABLES + " tables"
                    + (tables == 0 ? "; add another before removing the last" : ""));
        }
    }

    /** Where the first tables of columns end. */
    @Override
    public List<Headline> headlines(Results results) {
        List<Values> tables = results.values().entries(CustomParameters.TABLES);
        List<Values> lined = tables.stream()
                .filter(entry -> entry.text(CustomParameters.ACROSS).isBlank())
                .toList();
        return (lined.isEmpty() ? tables : lined)
                .stream()
                        .limit(MOST_HEADLINES)
                        .map(ListParameter::nameOf)
                        .flatMap(view -> {
                            int last = results.table(view).rows().size() - 1;
                            return IntStream.of(last / 2, last)
                                    .skip(lined.size() > 1 ? 1 : 0)
                                    .distinct()
                                    .mapToObj(row -> lastColumnAt(row, view, results));
                        })
                        .toList();
    }

    private static Headline lastColumnAt(int row, String view, Results results) {
        Table table = results.table(view);
        int column = table.columns().size() - 1;
        String label = table.key().label().isEmpty()
                ? view
                : table.columns().get(column).label() + " at " + OwnTable.rowTitle(table, row);
        return Headline.of(label, results, table.reference(view, new Position(row, column)), Format.AS_NEEDED, "");
    }

    @Override
    public List<Notice> notices(Results results, List<View> views) {
        List<Mistake> mistakes = programs.of(results.values()).mistakes();
        View shown = views.stream()
                .filter(view -> !results.table(view).fault().isEmpty())
                .findFirst()
                .orElse(results.views().get(0));
        Stream<Notice> written = mistakes.stream()
                .limit(MOST_MISTAKES_TOLD)
                .map(mistake -> new Notice(
                        Programs.words(mistake, results.values()),
                        results.table(shown).reference(shown.id(), new Position(0, 0)),
                        Optional.of(new Address.Field(
                                CustomParameters.list(mistake.place().kind()),
                                mistake.place().index(),
                                ListParameter.NAME))));
        return Stream.concat(
                        written,
                        views.stream()
                                .flatMap(view -> faults(view, results.table(view)).stream())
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
    public Optional<Language> language() {
        return Optional.of(new FormulaHelp(programs));
    }

    @Override
    public Optional<HandSetting> handSetting() {
        return Optional.of(new Overruling(programs));
    }

    @Override
    public Values following(Address address, Values before, Values after) {
        return new Renames(programs).following(address, before, after);
    }

    private static Optional<Notice> faults(View view, Table table) {
        List<Position> faults = !table.fault().isEmpty()
                ? List.of()
                : new CellRange(
                                view.id(),
                                table,
                                new Position(0, 0),
                                new Position(
                                        table.rows().size() - 1, table.columns().size() - 1))
                        .positions()
                        .filter(at -> table.cell(at).marks().contains(OwnTable.FAULT))
                        .toList();
        return faults.stream().findFirst().map(first -> {
            List<Step> steps = table.cell(first).explanation().steps();
            return new Notice(
                    Numbers.count(faults.size(), "cell", "cells") + " of " + Names.quote(view.id())
                            + " cannot be computed: "
                            + steps.get(steps.size() - 1).working(),
                    table.reference(view.id(), first));
        });
    }
}

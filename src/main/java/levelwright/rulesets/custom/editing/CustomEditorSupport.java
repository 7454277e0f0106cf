package levelwright.rulesets.custom.editing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.formula.FormulaProblem;
import levelwright.formula.binding.TableDirectory;
import levelwright.formula.editing.CaretContext;
import levelwright.formula.evaluation.Program;
import levelwright.formula.syntax.Builtin;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.InputParameters;
import levelwright.rulesets.custom.parameters.ProgramSources;
import levelwright.rulesets.custom.views.FormulaNotices;
import levelwright.rulesets.custom.views.ProgramCache;
import levelwright.workbook.Reference;

/** Names to complete, help on functions, and mistakes to underline. */
public record CustomEditorSupport(ProgramCache programs) implements FormulaEditorSupport {
    @Override
    public List<Completion> completions(Evaluator evaluator, String text, int caret) {
        CaretContext context = CaretContext.of(text, caret);
        if (context.inText()) {
            return List.of();
        }
        Program program = evaluator.get(programs).program();
        List<Completion> all = new ArrayList<>();
        context.columnOf()
                .ifPresent(table -> all.addAll(columns(table, program.tables().columnNames(table))));
        program.names().forEach((name, description) -> all.add(new Completion(name, description)));
        program.source().views().forEach(view -> all.addAll(columns(view.name(), view.columns())));
        for (String sheet : program.source().sheets()) {
            all.add(new Completion(Reference.quoted(sheet) + "!", "a sheet: add its cells, such as B2 or B2:B9"));
        }
        for (View view : evaluator.views()) {
            if (!view.isSheet()) {
                all.add(new Completion(
                        TableDirectory.key(view.id()) + "[",
                        "a cell of " + view.heading().title() + ": add its row, a comma and its column"));
            }
        }
        for (Parameter parameter : programs.base().parameters()) {
            ProgramSources.setting(parameter, evaluator.values())
                    .ifPresent(setting -> all.add(new Completion(setting.name(), "setting: " + parameter.label())));
        }
        for (Builtin function : Builtin.values()) {
            all.add(new Completion(function.word() + "(", function.signature() + ": " + function.help()));
        }
        return all;
    }

    private static List<Completion> columns(String table, List<String> names) {
        return names.stream()
                .filter(Names::isWord)
                .map(column -> new Completion(column, "column of " + Names.quote(table)))
                .toList();
    }

    @Override
    public Optional<String> helpAt(String text, int caret) {
        return CaretContext.of(text, caret).function().map(function -> function.signature() + ": " + function.help());
    }

    @Override
    public boolean expectsValue(String text, int caret) {
        return CaretContext.of(text, caret).expectsValue();
    }

    @Override
    public boolean hasEntries(Values values) {
        return CustomParameters.ALL.stream()
                .anyMatch(list -> !values.entries(list).isEmpty());
    }

    @Override
    public Map<String, List<Problem>> problems(Evaluator evaluator, ListParameter list, int index) {
        if (index < 0
                || index >= evaluator.values().entries(list).size()
                || CustomParameters.ALL.stream().noneMatch(own -> own.id().equals(list.id()))) {
            return Map.of();
        }
        Function<ListParameter, IntStream> ifIn =
                own -> IntStream.of(index).filter(any -> own.id().equals(list.id()));
        return new FormulaNotices(evaluator, evaluator.get(programs))
                .problems(ifIn.apply(CustomParameters.TABLES), ifIn.apply(CustomParameters.HEADLINES))
                .filter(problem -> problem.location().index() == index
                        && CustomParameters.list(problem.location().kind()).id().equals(list.id()))
                .collect(Collectors.groupingBy(
                        problem -> problem.location().field(),
                        Collectors.mapping(CustomEditorSupport::withFix, Collectors.toList())));
    }

    private static Problem withFix(FormulaProblem problem) {
        Optional<QuickFix> fix = problem.unknownName().map(CustomEditorSupport::slider);
        return new Problem(problem.from(), problem.to(), problem.message(), fix);
    }

    @Override
    public String reference() {
        return "Another cell: curve[level,xp_next]\nA running total: SUM(curve[1..level,xp_next])\nA workbook's cell: Sheet1!B2\nText: \"Deadly\"\nA roll of dice: 2d6 + 3\n\nFunctions: "
                + Stream.of(Builtin.values()).map(Builtin::word).sorted().collect(joining(", "))
                + ".\n\nThe manual (F1) has a formula reference.";
    }

    private static QuickFix slider(String name) {

        Values input =
                InputParameters.withRange(CustomParameters.named(CustomParameters.INPUTS, name), InputChanges.GUESS);

        return new QuickFix("Make " + name + " a slider", values -> values.appended(CustomParameters.INPUTS, input));
    }
}

package levelwright.rulesets.custom;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.formula.editing.FunctionHelp;
import levelwright.parameter.ListParameter;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.FormulaEditorSupport;

/** Names to complete, and mistakes to underline. */
record CustomEditorSupport(ProgramCache programs) implements FormulaEditorSupport {
    @Override
    public List<Completion> completions(Evaluator evaluator) {
        return Stream.concat(
                        evaluator.get(programs).names().stream()
                                .map(known -> new Completion(known.name(), known.description())),
                        FunctionHelp.ALL.stream()
                                .map(function -> new Completion(
                                        function.name() + "(", function.signature() + ": " + function.help())))
                .toList();
    }

    @Override
    public Map<String, List<Problem>> problems(Evaluator evaluator, ListParameter list, int index) {
        return evaluator.get(programs).problems().stream()
                .filter(problem -> problem.location().index() == index
                        && CustomParameters.list(problem.location().kind()).id().equals(list.id()))
                .collect(Collectors.groupingBy(
                        problem -> problem.location().field(),
                        Collectors.mapping(
                                problem -> new Problem(
                                        problem.from(),
                                        problem.to(),
                                        problem.message(),
                                        problem.unknownName()
                                                .filter(Names::isWord)
                                                .map(CustomEditorSupport::slider)),
                                Collectors.toList())));
    }

    @Override
    public String reference() {
        return "Functions: "
                + FunctionHelp.ALL.stream().map(FunctionHelp.Entry::name).collect(joining(", "))
                + ".\nA running total is PREVIOUS(total, 0) + x. The manual (F1) has a formula reference.";
    }

    private static QuickFix slider(String name) {
        return new QuickFix(
                "Make " + name + " a slider",
                values -> CustomParameters.appended(
                        values,
                        CustomParameters.INPUTS,
                        CustomParameters.INPUTS
                                .blank(1)
                                .with(ListParameter.NAME, name)
                                .with(CustomParameters.MAX, "10")
                                .with(CustomParameters.STEP, "0.05")));
    }
}

package levelwright.rulesets.custom;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.model.Language;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Values;
import levelwright.rulesets.custom.formula.Functions;

/** Names to complete, and mistakes to underline. */
record FormulaHelp(Programs programs) implements Language {
    @Override
    public List<Word> words(Values values) {
        return Stream.concat(
                        programs.of(values).names().stream().map(known -> new Word(known.name(), known.description())),
                        Functions.ALL.stream()
                                .map(function ->
                                        new Word(function.name() + "(", function.signature() + ": " + function.help())))
                .toList();
    }

    @Override
    public Map<String, List<Flaw>> flaws(Values values, ListParameter list, int index) {
        return programs.of(values).mistakes().stream()
                .filter(mistake -> mistake.place().index() == index
                        && CustomParameters.list(mistake.place().kind()).id().equals(list.id()))
                .collect(Collectors.groupingBy(
                        mistake -> mistake.place().field(),
                        Collectors.mapping(
                                mistake -> new Flaw(
                                        mistake.from(),
                                        mistake.to(),
                                        mistake.message(),
                                        mistake.unknownName()
                                                .filter(Names::isWord)
                                                .map(FormulaHelp::slider)),
                                Collectors.toList())));
    }

    @Override
    public String reference() {
        return "Functions: " + Functions.ALL.stream().map(Functions.Entry::name).collect(joining(", "))
                + ".\nA running total is PREVIOUS(total, 0) + x. The manual (F1) has a formula reference.";
    }

    private static Remedy slider(String name) {
        return new Remedy(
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

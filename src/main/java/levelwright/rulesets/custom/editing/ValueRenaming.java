package levelwright.rulesets.custom.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.formula.ProgramSource;
import levelwright.formula.editing.NameRewriter;
import levelwright.formula.evaluation.Program;
import levelwright.formula.syntax.Lexer;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.ProgramSources;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.rulesets.custom.views.ProgramCache;

/** Carries the new name of a simulation's value to every text that uses the old one. */
final class ValueRenaming {
    private ValueRenaming() {}

    static Values after(Address.Nested name, Values before, Values after, ProgramCache programs) {
        name.owner().list().check(after.get(name.owner().list()));
        String old = name.parameter().text(name.read(before));
        String fresh = name.parameter().text(name.read(after));
        Program program = programs.of(before).program();
        ProgramSource.Simulation own =
                program.source().simulations().get(name.owner().index());
        if (!old.equalsIgnoreCase(fresh)
                && (CustomParameters.isDeclared(fresh, before)
                        || own.texts()
                                .anyMatch(text -> NameRewriter.namesIn(text).contains(Names.fold(fresh))
                                        && !isUnknown(fresh, program)))) {
            throw new BadInputException(Names.quote(fresh) + " already means something else here; choose another name");
        }
        UnaryOperator<String> bare = text -> NameRewriter.value(text, old, fresh, program.tables()::hasColumn);
        Renaming renaming = new Renaming(programs, after);
        if (hasOtherMeaning(old, own, program, before)) {
            checkOnlyCarriersUse(old, bare, before);
            renaming = new Renaming(programs, inOwnTexts(name, after, bare));
        } else {
            renaming.texts(bare);
        }
        return renaming.result(own.name(), old, fresh).values();
    }

    /** A value is often used before it is added. */
    private static boolean isUnknown(String name, Program program) {
        return program.problems().stream()
                .flatMap(problem -> problem.unknownName().stream())
                .anyMatch(name::equalsIgnoreCase);
    }

    private static boolean hasOtherMeaning(String name, ProgramSource.Simulation own, Program program, Values values) {
        ProgramSource source = program.source();
        Stream<String> others = Stream.of(
                        source.simulations().stream()
                                .filter(other -> !other.equals(own))
                                .flatMap(other -> other.results().stream()),
                        ProgramSources.axes(values).stream()
                                .map(axis -> Lexer.first(axis).text()),
                        source.data().stream()
                                .filter(data -> source.formulas().stream()
                                        .anyMatch(formula -> CustomParameters.isViewOf(data.name(), formula.view())))
                                .flatMap(data -> data.columns().stream()),
                        source.views().stream().flatMap(view -> view.columns().stream()),
                        source.settings().stream().map(ProgramSource.Input::name))
                .flatMap(names -> names);
        return CustomParameters.isDeclared(name, values) || others.anyMatch(name::equalsIgnoreCase);
    }

    /** A formula that uses the name may mean the value in one place, and the other thing in another. */
    private static void checkOnlyCarriersUse(String name, UnaryOperator<String> bare, Values values) {
        Stream<String> formulas = ProgramSources.formulas(values).stream()
                .filter(formula -> formula.view().isBlank())
                .map(ProgramSource.Formula::text);
        Stream<String> simulations = ProgramSources.simulations(values).stream()
                .filter(simulation -> simulation.results().stream().noneMatch(name::equalsIgnoreCase))
                .flatMap(ProgramSource.Simulation::texts);
        if (Stream.concat(formulas, simulations)
                .anyMatch(text -> !bare.apply(text).equals(text))) {
            throw new BadInputException(
                    Names.quote(name)
                            + " is also the name of something else, and other formulas may mean either; add a value with the new name instead");
        }
    }

    /** Until a value has started, its name means what it means outside. */
    private static Values inOwnTexts(Address.Nested name, Values values, UnaryOperator<String> rewrite) {
        List<Address> texts = new ArrayList<>(
                List.of(new Address.Field(name.owner().list(), name.owner().index(), SimulationParameters.UNTIL)));
        for (int row = 0;
                row
                        < SimulationParameters.VALUES
                                .entries(name.owner().read(values))
                                .size();
                row++) {
            texts.add(new Address.Nested(name.owner(), row, SimulationParameters.NEXT));
            if (row > name.row()) {
                texts.add(new Address.Nested(name.owner(), row, SimulationParameters.START));
            }
        }
        Values changed = values;
        for (Address text : texts) {
            changed = text.write(
                    changed, new Value.Text(rewrite.apply(text.parameter().text(text.read(changed)))));
        }
        return changed;
    }
}

package levelwright.rulesets.custom.simulations;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import levelwright.core.Names;
import levelwright.formula.binding.TableDirectory;
import levelwright.formula.editing.NameRewriter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.SublistParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.SimulationEditing;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.custom.parameters.ProgramSources;
import levelwright.rulesets.custom.parameters.SimulationParameters;
import levelwright.table.Position;
import levelwright.table.Table;

/** Simulations as entries of the list {@code simulations}. */
public final class CustomSimulationEditing implements SimulationEditing {
    @Override
    public ListParameter list() {
        return SimulationParameters.LIST;
    }

    @Override
    public SublistParameter values() {
        return SimulationParameters.VALUES;
    }

    @Override
    public List<Template> templates() {
        return SimulationTemplates.ALL.stream()
                .map(template -> new Template(
                        template.title(),
                        settings ->
                                settings.with(SimulationTemplates.add(template, settings.values(), namesIn(settings)))))
                .toList();
    }

    private static Set<String> namesIn(Settings settings) {
        Values values = settings.values();
        Set<String> names = new HashSet<>();
        CustomParameters.declared(values).forEach(entry -> names.add(Names.fold(ListParameter.nameOf(entry))));
        settings.views().forEach(view -> names.add(TableDirectory.key(view.id())));
        ProgramSources.simulations(values).forEach(simulation -> names.addAll(Names.foldAll(simulation.results())));
        CustomParameters.withTexts(values, text -> {
            names.addAll(NameRewriter.namesIn(text));
            return text;
        });
        return names;
    }

    @Override
    public Optional<Position> meanOf(Table view, String value) {
        boolean byStage = view.findColumn(value + "_median").isPresent();
        OptionalInt line = byStage ? view.findColumn(value) : view.findRow(value);
        return line.stream()
                .mapToObj(index -> byStage ? new Position(view.rows().size() - 1, index) : new Position(index, 0))
                .findFirst();
    }
}

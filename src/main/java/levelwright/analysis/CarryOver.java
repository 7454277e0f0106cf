package levelwright.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Origin;
import levelwright.parameter.Parameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.BuiltOn;

/**
 * A preset carried over into a ruleset that is built on its own.
 *
 * @param notes what could not come along, as sentences
 */
public record CarryOver(Preset preset, List<String> notes) {
    /** Every setting that both rulesets have comes from {@code source}, and the others from {@code base}. */
    public static CarryOver of(Preset source, Preset base) {
        Ruleset ruleset = base.ruleset();
        if (!BuiltOn.rulesetIdsOf(ruleset).contains(source.ruleset().id())) {
            throw new BadInputException("a preset for " + source.ruleset().title() + " cannot be carried over into "
                    + ruleset.title() + ", which is not built on it");
        }
        Values given = source.settings().values();
        Values values = base.settings().values().withSharedFrom(given);
        for (ListParameter list : ruleset.lists()) {
            values = values.with(
                    list,
                    new Value.Entries(values.entries(list).stream()
                            .map(entry -> Values.defaults(list.fieldsOf(entry)).withSharedFrom(entry))
                            .toList()));
        }
        Settings settings = base.settings().with(values);
        Evaluator evaluator = new Evaluator(settings);
        Map<Boolean, List<Check>> checks =
                source.checks().stream().collect(Collectors.partitioningBy(check -> exists(check.cells(), evaluator)));
        Map<Boolean, List<Overlay>> overlays = source.overlays().stream()
                .collect(Collectors.partitioningBy(
                        overlay -> exists(overlay.target().cells(), evaluator)));
        List<String> notes = new ArrayList<>();
        note(
                notes,
                ruleset.title() + " has no such settings",
                source.ruleset().parameters().stream()
                        .filter(parameter -> parameter.info().origin() != Origin.DISPLAY
                                && !parameter.info().isInternal()
                                && !settings.values().byId().containsKey(parameter.id()))
                        .map(Parameter::label));
        note(
                notes,
                "These checks were left behind, because their cells do not exist here",
                checks.getOrDefault(false, List.of()).stream().map(Check::title));
        note(
                notes,
                "These overlays were left behind, because their curves do not exist here",
                overlays.getOrDefault(false, List.of()).stream().map(Overlay::name));
        return new CarryOver(
                new Preset(
                        source.name() + " (carried over)",
                        (source.description() + "\n\nCarried over from "
                                        + source.ruleset().title()
                                        + ". The settings that it lacked are those of the preset " + base.name() + ".")
                                .strip(),
                        settings,
                        checks.getOrDefault(true, List.of()),
                        source.mutedAdvice(),
                        overlays.getOrDefault(true, List.of()),
                        Lists.concat(base.starred(), source.starred()),
                        source.locks(),
                        source.unknownKeys()),
                notes);
    }

    private static boolean exists(String cells, Evaluator evaluator) {
        try {
            CellResolver.range(cells, evaluator);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    private static void note(List<String> notes, String what, Stream<String> names) {
        String list = names.map(Names::quote).collect(Collectors.joining(", "));
        if (!list.isEmpty()) {
            notes.add(what + ": " + list);
        }
    }
}

package levelwright.games;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.preset.Preset;

/**
 * What a game's file has to offer a preset.
 *
 * @param oneOf the offers are alternatives, such as characters; otherwise the first is the file's own and the rest are extras
 */
public record ImportResult(String title, boolean oneOf, List<ImportOption> options) {
    /**
     * One thing that can be imported.
     *
     * @param names what a command line may call it
     * @param warnings they may depend on the settings that it goes into
     * @param details the many lines behind a warning, shown on request
     * @param ticked it is an extra that the window takes unless the designer says otherwise
     * @param starred sliders that it adds, and that would otherwise be far down the panel
     */
    public record ImportOption(
            String title,
            List<String> names,
            List<String> summary,
            Function<Values, List<String>> warnings,
            UnaryOperator<Values> change,
            List<String> details,
            boolean ticked,
            List<String> starred) {
        public ImportOption(
                String title,
                List<String> names,
                List<String> summary,
                Function<Values, List<String>> warnings,
                UnaryOperator<Values> change) {
            this(title, names, summary, warnings, change, List.of(), false, List.of());
        }

        public ImportOption withDetails(List<String> lines) {
            return new ImportOption(title, names, summary, warnings, change, lines, ticked, starred);
        }

        public ImportOption tickedIf(boolean wanted) {
            return new ImportOption(title, names, summary, warnings, change, details, wanted, starred);
        }

        public ImportOption starring(List<String> settings) {
            return new ImportOption(title, names, summary, warnings, change, details, ticked, settings);
        }
    }

    public static ImportResult of(ImportOption only) {
        return new ImportResult(only.title(), false, List.of(only));
    }

    public ImportOption named(String name) {
        List<ImportOption> found = options.stream()
                .filter(option -> Names.foldAll(option.names()).contains(Names.fold(name)))
                .toList();
        if (found.isEmpty()) {
            throw Names.unknown(
                    "choice",
                    name,
                    options.stream().map(option -> option.names().get(0)).toList());
        }
        if (found.size() > 1) {
            String titles = found.stream().limit(6).map(ImportOption::title).collect(joining(" or "));
            throw new BadInputException(
                    Names.quote(name) + " could be " + titles + "; give its number or its full name");
        }
        return found.get(0);
    }

    public static Preset apply(List<ImportOption> chosen, Preset preset) {
        Values values = preset.settings().values();
        List<String> starred = new ArrayList<>(preset.starred());
        for (ImportOption option : chosen) {
            values = option.change().apply(values);
            starred.addAll(option.starred());
        }
        return preset.with(preset.settings().with(values)).withStarred(starred);
    }

    /** The labels of the settings that are not at their default, and that the import would change. */
    public static List<String> replaced(List<ImportOption> chosen, Preset preset) {
        Values before = preset.settings().values();
        try {
            Values after = apply(chosen, preset).settings().values();
            return preset.ruleset().parameters().stream()
                    .filter(each -> !before.get(each).equals(after.get(each))
                            && !before.get(each).equals(each.defaultValue()))
                    .map(Parameter::label)
                    .toList();
        } catch (BadInputException e) {
            // The import itself will be refused with the same reason, before it changes anything.
            return List.of();
        }
    }
}

package levelwright.games;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.UnaryOperator;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;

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
     */
    public record ImportOption(
            String title,
            List<String> names,
            List<String> summary,
            List<String> warnings,
            UnaryOperator<Values> change) {}

    public static ImportResult of(ImportOption only) {
        return new ImportResult(only.title(), false, List.of(only));
    }

    public ImportOption named(String name) {
        List<ImportOption> found = options.stream()
                .filter(option -> option.names().stream()
                        .anyMatch(each -> Names.fold(each).equals(Names.fold(name))))
                .toList();
        if (found.isEmpty()) {
            throw Names.unknown(
                    "choice",
                    name,
                    options.stream()
                            .flatMap(option -> option.names().stream().limit(1))
                            .toList());
        }
        if (found.size() > 1) {
            throw new BadInputException(Names.quote(name) + " could be "
                    + found.stream().limit(6).map(ImportOption::title).collect(joining(" or "))
                    + "; give its number or its full name");
        }
        return found.get(0);
    }

    public static Settings apply(List<ImportOption> chosen, Settings settings) {
        Values values = settings.values();
        for (ImportOption option : chosen) {
            values = option.change().apply(values);
        }
        return settings.with(values);
    }
}

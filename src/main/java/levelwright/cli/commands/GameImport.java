package levelwright.cli.commands;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.games.GameReader;
import levelwright.games.ImportResult;
import levelwright.preset.Preset;
import levelwright.ruleset.capability.BuiltOn;

/** The part of {@code import} that takes a game's own file. */
record GameImport(CommandContext context, GameReader reader, Path source, Optional<Charset> encoding, boolean details) {
    Preset into(List<Preset> starts, List<String> picks) {
        Preset start = starts.stream()
                .filter(each -> BuiltOn.includes(each.ruleset(), reader.rulesetId()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(source + ": this goes into a preset for "
                        + Names.quote(reader.rulesetId()) + "; give `--into` one of those, or leave it out"));
        ImportResult result = reader.parser().read(source, encoding, context.monitor());
        try {
            List<ImportResult.ImportOption> chosen = chosen(result, picks);
            Preset preset = ImportResult.apply(chosen, start);
            for (ImportResult.ImportOption option : chosen) {
                context.out().println(option.title());
                option.summary().forEach(line -> context.out().println("  " + line));
                option.warnings().apply(start.settings().values()).forEach(context::warn);
                if (details) {
                    option.details().forEach(line -> context.out().println("  " + line));
                } else if (!option.details().isEmpty()) {
                    context.out()
                            .println("  For " + Numbers.count(option.details().size(), "line", "lines")
                                    + " on what was left out or assumed, add --details");
                }
            }
            result.options().stream()
                    .filter(option -> !result.oneOf() && !chosen.contains(option))
                    .forEach(option -> context.out()
                            .println("Also inside: " + option.title() + ". To import it too, add --pick "
                                    + option.names().get(0)));
            return preset;
        } catch (BadInputException e) {
            throw e.at(source.toString());
        }
    }

    private static List<ImportResult.ImportOption> chosen(ImportResult result, List<String> picks) {
        if (result.oneOf() && picks.size() != 1) {
            String example =
                    Names.quote("--pick " + result.options().get(0).names().get(0));
            throw new BadInputException(
                    "it holds " + result.options().size() + " to choose from; name one, as in " + example);
        }
        return Stream.concat(
                        result.options().stream().limit(result.oneOf() ? 0 : 1),
                        picks.stream().map(result::named))
                .distinct()
                .toList();
    }
}

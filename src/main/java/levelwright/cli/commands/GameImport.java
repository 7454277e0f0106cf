package levelwright.cli.commands;

import java.io.PrintWriter;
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
import levelwright.games.ImportResult.ImportOption;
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
        List<ImportOption> chosen = BadInputException.withPlace(source.toString(), () -> chosen(result, picks));
        Preset preset = BadInputException.withPlace(source.toString(), () -> ImportResult.apply(chosen, start));
        PrintWriter out = context.out();
        for (ImportOption option : chosen) {
            out.println(option.title());
            option.summary().forEach(line -> out.println("  " + line));
            option.warnings().apply(start.settings().values()).forEach(context::warn);
            if (details) {
                option.details().forEach(line -> out.println("  " + line));
            } else if (!option.details().isEmpty()) {
                String lines = Numbers.count(option.details().size(), "line", "lines");
                out.println("  For " + lines + " on what was left out or assumed, add --details");
            }
        }
        for (ImportOption option : result.options()) {
            if (!result.oneOf() && !chosen.contains(option)) {
                out.println("Also inside: " + option.title() + ". To import it too, add --pick "
                        + option.names().get(0));
            }
        }
        return preset;
    }

    private static List<ImportOption> chosen(ImportResult result, List<String> picks) {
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

package levelwright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import levelwright.model.BadInputException;
import levelwright.model.Findings;
import levelwright.model.GameReader;
import levelwright.model.Names;
import levelwright.model.Preset;

/** The part of {@code import} that takes a game's own file. */
record GameImport(Terminal terminal, GameReader reader, Path source) {
    Preset into(List<Preset> starts, List<String> picks) {
        Preset start = starts.stream()
                .filter(each -> each.ruleset().id().equals(reader.rulesetId()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(source + ": this goes into a preset for "
                        + Names.quote(reader.rulesetId()) + "; give `--into` one of those, or leave it out"));
        Findings findings = reader.read(source, terminal.watch());
        try {
            List<Findings.Offer> chosen = chosen(findings, picks);
            Preset preset = start.with(Findings.apply(chosen, start.settings()));
            for (Findings.Offer offer : chosen) {
                terminal.out().println(offer.title());
                offer.summary().forEach(line -> terminal.out().println("  " + line));
                offer.warnings().forEach(terminal::warn);
            }
            findings.offers().stream()
                    .filter(offer -> !findings.oneOf() && !chosen.contains(offer))
                    .forEach(offer -> terminal.out()
                            .println("Also inside: " + offer.title() + ". To import it too, add --pick "
                                    + offer.names().get(0)));
            return preset;
        } catch (BadInputException e) {
            throw e.at(source.toString());
        }
    }

    private static List<Findings.Offer> chosen(Findings findings, List<String> picks) {
        if (findings.oneOf() && picks.size() != 1) {
            throw new BadInputException("it holds " + findings.offers().size() + " to choose from; name one, as in "
                    + Names.quote("--pick "
                            + findings.offers().stream()
                                    .findFirst()
                                    .map(offer -> offer.names().get(0))
                                    .orElse("NAME")));
        }
        return Stream.concat(
                        findings.offers().stream().limit(findings.oneOf() ? 0 : 1),
                        picks.stream().map(findings::named))
                .distinct()
                .toList();
    }
}

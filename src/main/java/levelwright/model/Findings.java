package levelwright.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a game's file has to offer a preset.
 *
 * @param oneOf the offers are alternatives, such as characters; otherwise the first is the file's own and the rest are extras
 */
public record Findings(String title, boolean oneOf, List<Offer> offers) {
    /**
     * One thing that can be imported.
     *
     * @param names what a command line may call it
     */
    public record Offer(
            String title,
            List<String> names,
            List<String> summary,
            List<String> warnings,
            UnaryOperator<Values> change) {}

    public static Findings of(Offer only) {
        return new Findings(only.title(), false, List.of(only));
    }

    public Offer named(String name) {
        List<Offer> found = offers.stream()
                .filter(offer ->
                        offer.names().stream().anyMatch(each -> Names.fold(each).equals(Names.fold(name))))
                .toList();
        if (found.isEmpty()) {
            throw Names.unknown(
                    "choice",
                    name,
                    offers.stream()
                            .flatMap(offer -> offer.names().stream().limit(1))
                            .toList());
        }
        if (found.size() > 1) {
            throw new BadInputException(Names.quote(name) + " could be "
                    + found.stream().limit(6).map(Offer::title).collect(joining(" or "))
                    + "; give its number or its full name");
        }
        return found.get(0);
    }

    public static Settings apply(List<Offer> chosen, Settings settings) {
        Values values = settings.values();
        for (Offer offer : chosen) {
            values = offer.change().apply(values);
        }
        return settings.with(values);
    }
}

package levelwright.rulesets;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.ruleset.Settings;

/**
 * Sets a value that a rule across parameters forbids on its own, by moving other settings with it. To put the lowest
 * chance to hit at 100%, it raises the highest chance too. It knows no rule; it tries changes until one is allowed.
 */
final class CompanionSettings {
    /** How far from its end a number may have to stop, when rules keep it strictly below others. */
    private static final int STEPS_SHORT = 3;

    private final Settings start;
    private final List<Address> addresses;
    private final List<Settings> extremes;

    CompanionSettings(Settings start) {
        this.start = start;
        addresses = ParameterVariations.of(start);
        extremes = List.of(allNumbersAtEnd(true), allNumbersAtEnd(false));
    }

    /** The start with this value, and with only those other changes that it needs. Empty if none will do. */
    Optional<Settings> with(Address target, Value value) {
        Stream<Settings> oneOtherChanged = addresses.stream()
                .filter(other -> !other.equals(target) && !(other.parameter() instanceof NumberParameter))
                .flatMap(other -> ParameterVariations.ends(other.parameter()).stream()
                        .flatMap(end -> attempt(start, other, end).stream()));
        return attempt(start, target, value)
                .or(() -> Stream.concat(extremes.stream(), oneOtherChanged)
                        .flatMap(base -> attempt(base, target, value).stream())
                        .findFirst()
                        .map(found -> restoreAllBut(target, found)));
    }

    /** The start with a number as near to one of its ends as the rules allow. */
    Settings withNearest(Address target, boolean upper) {
        return restoreAllBut(target, extremes.get(upper ? 0 : 1));
    }

    private Settings allNumbersAtEnd(boolean upper) {
        return moveAll(
                start,
                address -> address.parameter() instanceof NumberParameter number
                        ? Stream.iterate(
                                        upper
                                                ? number.range().max()
                                                : number.range().min(),
                                        (Rational stop) -> number.next(stop, !upper))
                                .limit(STEPS_SHORT + 1)
                                .<Value>map(Value.Amount::new)
                                .toList()
                        : List.of());
    }

    private Settings restoreAllBut(Address target, Settings settings) {
        return moveAll(settings, address -> address.equals(target) ? List.of() : List.of(address.read(start.values())));
    }

    /** Gives each address the first of its candidates that is allowed. One move can allow another, so it repeats. */
    private Settings moveAll(Settings from, Function<Address, List<Value>> candidates) {
        Settings moved = from;
        for (Address address : addresses) {
            Settings before = moved;
            moved = candidates.apply(address).stream()
                    .takeWhile(value -> !value.equals(address.read(before.values())))
                    .flatMap(value -> attempt(before, address, value).stream())
                    .findFirst()
                    .orElse(before);
        }
        return moved.equals(from) ? moved : moveAll(moved, candidates);
    }

    private static Optional<Settings> attempt(Settings settings, Address address, Value value) {
        try {
            return Optional.of(settings.with(address, value));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}

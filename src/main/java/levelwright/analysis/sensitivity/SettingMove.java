package levelwright.analysis.sensitivity;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.ruleset.Settings;

/** A designer's change to one setting. For a drag, {@code before} is where the drag began. */
public record SettingMove(Address address, Settings before, Settings after) {
    /** The settings that one more step up or down would give, if the setting is a number and the step is legal. */
    public List<Settings> nextSteps() {
        if (!(address.parameter() instanceof NumberParameter number
                && address.read(after.values()) instanceof Value.Amount now)) {
            return List.of();
        }
        return Stream.of(true, false)
                .map(up -> new Value.Amount(number.next(now.number(), up)))
                .filter(next -> !next.equals(now))
                .flatMap(next -> changed(after, address, next).stream())
                .toList();
    }

    /** Empty if a rule across the settings forbids it. */
    static Optional<Settings> changed(Settings settings, Address address, Value value) {
        try {
            return Optional.of(settings.with(address, value));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}

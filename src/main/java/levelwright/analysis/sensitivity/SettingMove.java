package levelwright.analysis.sensitivity;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.BadInputException;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.ruleset.Settings;

/** A designer's change to one setting. For a drag, {@code before} is where the drag began. */
public record SettingMove(Address address, Settings before, Settings after) {
    /** The settings that one more step up or down would give, if the setting is a number and the step is legal. */
    public List<Settings> nextSteps() {
        List<Settings> steps = new ArrayList<>();
        if (address.parameter() instanceof NumberParameter number
                && address.read(after.values()) instanceof Value.Amount now) {
            for (boolean up : List.of(true, false)) {
                Value next = new Value.Amount(number.next(now.number(), up));
                try {
                    if (!next.equals(now)) {
                        steps.add(after.with(address, next));
                    }
                } catch (BadInputException e) {
                    // A rule across the settings forbids this step.
                }
            }
        }
        return steps;
    }
}

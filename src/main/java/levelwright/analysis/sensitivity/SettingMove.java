package levelwright.analysis.sensitivity;

import levelwright.parameter.Address;
import levelwright.ruleset.Settings;

/** A designer's change to one setting. For a drag, {@code before} is where the drag began. */
public record SettingMove(Address address, Settings before, Settings after) {}

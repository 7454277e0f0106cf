package levelwright.analysis.compare;

import java.util.List;
import java.util.Optional;
import levelwright.parameter.Address;
import levelwright.parameter.Parameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.table.Content;

/**
 * One setting on which some presets differ.
 *
 * @param parameter the setting, or the list that holds it
 * @param path its name for {@code --set}
 * @param entry the name of the list's entry; empty for anything else
 * @param presetValues what each preset has, in the presets' order
 */
public record SettingDifference(
        Parameter parameter, String path, String entry, String setting, List<PresetValue> presetValues) {
    /**
     * What one preset has.
     *
     * @param address where it is; none if the preset lacks the entry, or if the difference is a list's order or a sheet's whole row
     */
    public record PresetValue(Content content, String shown, Optional<Address> address) {
        static final PresetValue MISSING = new PresetValue(new Content.Empty(""), "", Optional.empty());

        static PresetValue of(Address address, Values values) {
            Value value = address.read(values);
            Content content = value instanceof Value.Amount amount
                    ? new Content.Quantity(amount.number().toDouble())
                    : new Content.Text(address.parameter().brief(value));
            return new PresetValue(content, address.parameter().show(value), Optional.of(address));
        }

        /** For what has no one address. */
        static PresetValue of(String text) {
            return new PresetValue(new Content.Text(text), text, Optional.empty());
        }

        public boolean isMissing() {
            return content instanceof Content.Empty;
        }
    }

    public SettingDifference {
        presetValues = List.copyOf(presetValues);
    }

    /** Its name in the window. */
    public String label() {
        return entry.isEmpty() ? setting : entry + ": " + setting;
    }
}

package levelwright.analysis;

import java.util.List;
import java.util.Optional;
import levelwright.model.Address;
import levelwright.model.Content;
import levelwright.model.Parameter;
import levelwright.model.Value;
import levelwright.model.Values;

/**
 * One setting on which some presets differ.
 *
 * @param parameter the setting, or the list that holds it
 * @param path its name for {@code --set}
 * @param entry the name of the list's entry; empty for anything else
 * @param holdings what each preset has, in the presets' order
 */
public record Difference(Parameter parameter, String path, String entry, String setting, List<Holding> holdings) {
    /**
     * What one preset has.
     *
     * @param address where it is; none if the preset lacks the entry, or if the difference is a list's order
     */
    public record Holding(Content content, String shown, Optional<Address> address) {
        static final Holding MISSING = new Holding(new Content.Empty(""), "", Optional.empty());

        static Holding of(Address address, Values values) {
            Value value = address.read(values);
            Content content = value instanceof Value.Amount amount
                    ? new Content.Quantity(amount.number().toDouble())
                    : new Content.Words(
                            value instanceof Value.Block
                                    ? address.parameter().show(value)
                                    : address.parameter().text(value));
            return new Holding(content, address.parameter().show(value), Optional.of(address));
        }

        public boolean isMissing() {
            return content instanceof Content.Empty;
        }
    }

    public Difference {
        holdings = List.copyOf(holdings);
    }

    /** Its name in the window. */
    public String label() {
        return entry.isEmpty() ? setting : entry + ": " + setting;
    }
}

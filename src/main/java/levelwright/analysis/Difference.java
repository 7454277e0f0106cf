package levelwright.analysis;

import java.util.List;
import java.util.Optional;
import levelwright.model.Address;
import levelwright.model.Content;
import levelwright.model.Value;
import levelwright.model.Values;

/**
 * One setting on which some presets differ.
 *
 * @param path its name for {@code --set}
 * @param label its name in the window
 * @param sides what each preset has, in the presets' order
 */
public record Difference(String path, String label, List<Side> sides) {
    /**
     * What one preset has.
     *
     * @param address where it is; none if the preset lacks the entry, or if the difference is a list's order
     */
    public record Side(Content content, String shown, Optional<Address> address) {
        static final Side MISSING = new Side(new Content.Empty(""), "", Optional.empty());

        static Side of(Address address, Values values) {
            Value value = address.read(values);
            Content content = value instanceof Value.Amount amount
                    ? new Content.Quantity(amount.number().toDouble())
                    : new Content.Words(address.parameter().text(value));
            return new Side(content, address.parameter().show(value), Optional.of(address));
        }
    }

    public Difference {
        sides = List.copyOf(sides);
    }
}

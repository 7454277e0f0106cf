package levelwright.parameter;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What every entry of a list looks like.
 *
 * @param noun what one entry is called, in lower case
 * @param fields an entry's fields, starting with {@link ListParameter#NAME}
 * @param summary a few words to show beside an entry's name
 * @param rule throws {@link BadInputException} for an entry whose fields are each legal, but not together
 */
public record EntrySchema(String noun, List<Scalar> fields, Function<Values, String> summary, Consumer<Values> rule) {
    public EntrySchema {
        fields = List.copyOf(fields);
        if (!fields.get(0).equals(ListParameter.NAME)) {
            throw new IllegalArgumentException(noun + ": the first field must be the name");
        }
    }

    public EntrySchema(String noun, List<Scalar> fields, Function<Values, String> summary) {
        this(noun, fields, summary, entry -> {});
    }
}

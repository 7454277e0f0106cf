package levelwright.games.ja2.text;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import levelwright.core.BadInputException;
import levelwright.core.Names;

/** The tags of one {@code PROFILE}. A fault in a tag matters only once that tag is asked for. */
final class ProfileTags {
    private record Tag(String text, int line) {}

    private static final int MAX_TAGS = 10_000;

    private final int line;
    private final Map<String, Tag> tags = new HashMap<>();
    private final Map<String, Tag> contradictions = new HashMap<>();

    ProfileTags(int line) {
        this.line = line;
    }

    int line() {
        return line;
    }

    void add(String name, String text, int at) {
        Tag tag = new Tag(text.strip(), at);
        Tag earlier = tags.putIfAbsent(name, tag);
        if (earlier != null && !earlier.text().equals(tag.text())) {
            contradictions.putIfAbsent(name, tag);
        }
        if (tags.size() > MAX_TAGS) {
            throw new BadInputException("line " + line + ": this profile has more than the limit of 10,000 tags");
        }
    }

    /** Empty where the tag is missing. */
    String text(String name) {
        Tag second = contradictions.get(name);
        if (second != null) {
            throw new BadInputException("line " + second.line() + ": this profile already has another " + name
                    + "; take out the one that you do not want");
        }
        return tags.getOrDefault(name, new Tag("", line)).text();
    }

    OptionalInt number(String name) {
        String text = text(name);
        if (text.isEmpty()) {
            return OptionalInt.empty();
        }
        if (!text.matches("[-+]?\\d{1,9}")) {
            throw new BadInputException("line " + requireNonNull(tags.get(name)).line() + ": " + name + " is "
                    + Names.quote(text) + "; write a whole number");
        }
        return OptionalInt.of(Integer.parseInt(text));
    }
}

package levelwright.rpgmaker.io;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import org.jspecify.annotations.Nullable;

/** A value of one of a project's files, which knows its place. One that is missing or of the wrong kind is refused with that place. */
final class Json {
    private static final double LARGEST = 1e12;

    final JsonNode node;

    private final @Nullable Json parent;
    private final String key;

    Json(JsonNode node, String file) {
        this(node, null, file);
    }

    private Json(JsonNode node, @Nullable Json parent, String key) {
        this.node = node;
        this.parent = parent;
        this.key = key;
    }

    Json get(String field) {
        return new Json(node.path(field), this, field);
    }

    Json get(int index) {
        return new Json(node.path(index), this, Integer.toString(index));
    }

    boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    /** Without the nulls, such as the one that starts each of the database's files. */
    List<Json> items() {
        if (!node.isArray()) {
            throw refusal("a list");
        }
        List<Json> items = new ArrayList<>(node.size());
        for (int index = 0; index < node.size(); index++) {
            if (!node.get(index).isNull()) {
                items.add(get(index));
            }
        }
        return items;
    }

    List<Json> itemsOrNone() {
        return isPresent() ? items() : List.of();
    }

    /** For an item of a list, its place there, which is its id. */
    int index() {
        return Integer.parseInt(key);
    }

    double number() {
        if (!node.isNumber() || Math.abs(node.doubleValue()) > LARGEST) {
            throw refusal(node.isNumber() ? "a number of at most twelve digits" : "a number");
        }
        return node.doubleValue();
    }

    double numberOr(double missing) {
        return isPresent() ? number() : missing;
    }

    int whole() {
        return whole(-Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    int whole(int min, int max) {
        double number = number();
        if (number % 1 != 0 || number < min || number > max) {
            throw refusal(
                    max == Integer.MAX_VALUE
                            ? "a whole number"
                            : Numbers.fill("a whole number from {} to {}", min, max));
        }
        return (int) number;
    }

    /** The option with this number, from 0. */
    <T> T oneOf(List<T> options) {
        return options.get(whole(0, options.size() - 1));
    }

    /** The first so many. */
    List<Double> numbers(int count) {
        if (!node.isArray() || node.size() < count) {
            throw refusal(Numbers.fill("a list of {} numbers", count));
        }
        return IntStream.range(0, count).mapToObj(index -> get(index).number()).toList();
    }

    String text() {
        return isPresent() ? node.asText() : "";
    }

    boolean isTrue() {
        return node.asBoolean();
    }

    /** Such as "Enemies.json, entry 3 (`Wisp`), `params`". */
    String place() {
        if (parent == null) {
            return key;
        }
        String name = node.path("name").asText();
        return parent.place() + ", "
                + (key.matches("\\d+")
                        ? "entry " + key + (name.isBlank() ? "" : " (" + Names.quote(name) + ")")
                        : Names.quote(key));
    }

    BadInputException refusal(String wanted) {
        String found = isPresent() ? "it is " + Names.quote(node.toString()) : "it is missing";
        return new BadInputException(place() + ": the file is damaged here. It needs " + wanted + ", and " + found);
    }
}

package levelwright.formula.binding;

import static levelwright.core.Names.fold;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.Lazy;
import levelwright.core.Names;
import levelwright.core.Numbers;

/** Finds the rows or the columns of a table by their names, or by the numbers that end them, as in "CR 1/2". */
public final class KeyIndex {
    private static final Pattern ENDS_IN_NUMBER =
            Pattern.compile("(?:\\S+ )?(-?\\d{1,18}(?:\\.\\d{1,30})?)(?:/([1-9]\\d{0,8}))?");

    private final List<String> keys;
    private final Map<String, Integer> byName = new HashMap<>();
    /** Made on first use, since few tables are searched by number. */
    private final Lazy<Map<String, Integer>> byNumber = new Lazy<>(this::numbers);

    public KeyIndex(List<String> keys) {
        this.keys = keys;
        for (int i = 0; i < keys.size(); i++) {
            byName.putIfAbsent(fold(keys.get(i)), i);
        }
    }

    private Map<String, Integer> numbers() {
        Map<String, Integer> all = new HashMap<>();
        Map<String, Integer> bare = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            Matcher number = ENDS_IN_NUMBER.matcher(keys.get(i).strip());
            if (number.matches()) {
                double divisor = number.group(2) == null ? 1 : Double.parseDouble(number.group(2));
                String value = Numbers.plain(Double.parseDouble(number.group(1)) / divisor);
                all.putIfAbsent(value, i);
                if (number.group().equals(number.group(1))) {
                    bare.putIfAbsent(value, i);
                }
            }
        }
        // Among names such as "Rat" and "Goblin 2", only a bare number is a number.
        return all.size() == keys.size() ? all : bare;
    }

    /** Columns also answer to the nearest name that a formula can write: "Warrior hours" to {@code warrior_hours}. */
    public static KeyIndex ofColumns(List<String> ids) {
        KeyIndex index = new KeyIndex(ids);
        for (int i = 0; i < ids.size(); i++) {
            index.byName.putIfAbsent(fold(Names.asWord(ids.get(i))), i);
        }
        return index;
    }

    public List<String> keys() {
        return keys;
    }

    /** -1 if there is none. */
    public int find(String name) {
        return byName.getOrDefault(fold(name), -1);
    }

    /** -1 if there is none. */
    public int find(double number) {
        return byNumber.get().getOrDefault(Numbers.plain(number), -1);
    }

    public boolean hasNumbers() {
        return !byNumber.get().isEmpty();
    }
}

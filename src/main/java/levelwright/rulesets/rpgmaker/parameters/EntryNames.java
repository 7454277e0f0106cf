package levelwright.rulesets.rpgmaker.parameters;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.rpgmaker.data.Entries;
import levelwright.rpgmaker.data.Entry;

/**
 * Maps, troops or actors as a designer lists them in a stage: {@code Bat*2 ×3; Fen king; 12}. Each is its name or its id, or both as
 * in {@code Cave (4)}, and may have a count. Commas do as well as semicolons where no name holds one.
 */
record EntryNames<T extends Entry>(String kind, Entries<T> entries) {
    private static final Pattern WITH_COUNT = Pattern.compile("(?s)(.+?)(?:\\s*×|\\s+[xX*])\\s*([1-9]\\d{0,2})");
    private static final Pattern WITH_ID = Pattern.compile("(?s)(\\d{1,9})|.*\\((\\d{1,9})\\)");
    /** The most that a text setting holds. */
    private static final int LONGEST = 1000;

    List<T> read(String text) {
        List<T> all = new ArrayList<>();
        for (String item : text.split(";", -1)) {
            List<T> whole = item.isBlank() ? List.of() : find(item.strip());
            if (!whole.isEmpty() || item.isBlank()) {
                all.addAll(whole);
                continue;
            }
            for (String part : item.split(",", -1)) {
                if (!part.isBlank() && !all.addAll(find(part.strip()))) {
                    throw Names.unknown(
                            kind,
                            part.strip(),
                            entries.all().stream()
                                    .map(Entry::name)
                                    .filter(name -> !name.isBlank())
                                    .toList());
                }
            }
        }
        return all;
    }

    /** Empty if there is none. */
    private List<T> find(String item) {
        List<T> named = named(item);
        if (named.size() > 1) {
            throw new BadInputException("several " + kind + "s are called " + Names.quote(item) + "; add the id, as in "
                    + Names.quote(item + " (" + named.get(0).id() + ")"));
        }
        if (!named.isEmpty()) {
            return named;
        }
        Matcher id = WITH_ID.matcher(item);
        if (id.matches()) {
            return Stream.ofNullable(entries.find(Integer.parseInt(id.group(id.group(1) != null ? 1 : 2))))
                    .toList();
        }
        Matcher count = WITH_COUNT.matcher(item);
        List<T> one = count.matches() ? find(count.group(1)) : List.of();
        return one.size() == 1 ? Collections.nCopies(Integer.parseInt(count.group(2)), one.get(0)) : List.of();
    }

    /** A number is always an id. */
    private List<T> named(String name) {
        return name.matches("\\d+")
                ? List.of()
                : entries.all().stream()
                        .filter(entry -> entry.name().strip().equalsIgnoreCase(name))
                        .toList();
    }

    /** By their names, or by their ids if that would be too long. */
    String write(List<T> list) {
        String named = write(list, entry -> {
            String name = entry.name().strip();
            return !name.isEmpty() && !name.contains(";") && named(name).size() == 1
                    ? name
                    : (name.replace(';', ' ') + " (" + entry.id() + ")").strip();
        });
        return named.length() <= LONGEST ? named : write(list, entry -> Integer.toString(entry.id()));
    }

    private String write(List<T> list, Function<T, String> nameOf) {
        StringJoiner text = new StringJoiner("; ");
        for (int from = 0, to; from < list.size(); from = to) {
            to = from + 1;
            while (to < list.size()
                    && to - from < 999
                    && list.get(to).id() == list.get(from).id()) {
                to++;
            }
            text.add(nameOf.apply(list.get(from)) + (to - from > 1 ? " ×" + (to - from) : ""));
        }
        return text.toString();
    }
}

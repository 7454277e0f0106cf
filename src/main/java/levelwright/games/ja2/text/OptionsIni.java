package levelwright.games.ja2.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.files.PatchableText;

/** A {@code Ja2_Options.INI}: its values, and the same bytes with other values. */
public final class OptionsIni {
    /** One {@code KEY = value} line. The value is without outer spaces and any comment after it. */
    public record Entry(String section, String key, String value, int line) {}

    private record Name(String section, String key) {
        static Name of(String section, String key) {
            return new Name(Names.fold(section), Names.fold(key));
        }
    }

    private record Span(int start, int end) {}

    private static final int LONGEST_SECTION = 200;
    private static final Pattern COMMENT = Pattern.compile(";|[ \\t](#|//)");

    private final PatchableText source;
    private final Map<Entry, Span> values = new LinkedHashMap<>();
    private final Map<Name, Entry> inForce = new HashMap<>();
    private final Set<Entry> commentedSwitches = new HashSet<>();
    private final List<String> problems = new ArrayList<>();
    private String section = "";

    public OptionsIni(byte[] bytes) {
        source = new PatchableText(bytes);
        int start = 0;
        for (int line = 1; start < source.text().length(); line++) {
            int end = source.endOfLine(start);
            read(trimmed(start, end), line);
            if (values.size() + problems.size() > Limits.LIST_ENTRIES) {
                throw new BadInputException("the file has more than the limit of 100,000 entries");
            }
            start = end + 1;
        }
    }

    /** The entry that the game uses. Letter case does not matter. */
    public Optional<Entry> find(String section, String key) {
        return Optional.ofNullable(inForce.get(Name.of(section, key)));
    }

    /** Whether this is TRUE or FALSE with a comment after it, which the game does not recognise. */
    public boolean isCommentedSwitch(Entry entry) {
        return commentedSwitches.contains(entry);
    }

    /** Repeated keys, and lines that the game does not take as they seem to be meant. */
    public List<String> problems() {
        return List.copyOf(problems);
    }

    /** The file with new values for some of its entries, each a number, {@code true} or {@code false}. */
    public byte[] patched(Map<Entry, String> changes) {
        List<PatchableText.Edit> edits = new ArrayList<>();
        changes.forEach((entry, value) -> {
            Span span = requireNonNull(values.get(entry));
            edits.add(new PatchableText.Edit(span.start(), span.end(), inStyleOf(value, entry.value())));
        });
        return source.with(edits);
    }

    private void read(Span line, int number) {
        String text = source.text().substring(line.start(), line.end());
        // The game takes all three marks for the start of a comment line.
        if (text.isEmpty() || ";#!".indexOf(text.charAt(0)) >= 0) {
            return;
        }
        int close = text.indexOf(']');
        int equals = text.indexOf('=');
        if (text.startsWith("[") && close > 0) {
            if (close > LONGEST_SECTION) {
                throw new BadInputException("line " + number
                        + ": the section's name is longer than the limit of 200 characters; look for a missing ]");
            }
            section = textOf(trimmed(line.start() + 1, line.start() + close));
        } else if (equals <= 0 || text.startsWith("[")) {
            problem(number, Names.quote(textOf(line)) + " is neither a [section] nor `KEY = value`, and was not read");
        } else if (section.isEmpty()) {
            problem(number, Names.quote(textOf(line)) + " is under no [section], so the game ignores it");
        } else if (text.charAt(equals - 1) == '+') {
            problem(
                    number,
                    Names.quote(textOf(line)) + " adds to a list, and was not read; for a number, write = alone");
        } else {
            Matcher mark = COMMENT.matcher(text);
            int comment = mark.find(equals) ? mark.start() : -1;
            Span value = trimmed(line.start() + equals + 1, comment < 0 ? line.end() : line.start() + comment);
            Entry entry =
                    new Entry(section, textOf(trimmed(line.start(), line.start() + equals)), textOf(value), number);
            add(entry, value);
            if (comment >= 0 && isSwitch(entry.value())) {
                commentedSwitches.add(entry);
                problem(
                        number,
                        "the game does not recognise TRUE or FALSE with a comment after it, and uses its default for "
                                + Names.quote(entry.key()) + "; move the comment to a line of its own");
            }
        }
    }

    private void add(Entry entry, Span value) {
        values.put(entry, value);
        if (!entry.key().chars().allMatch(c -> c < 128) || entry.value().contains("\u00a0")) {
            problem(
                    entry.line(),
                    Names.quote(entry.key())
                            + " has a stray character on its line, perhaps an invisible one; type the line again");
        }
        Name name = Name.of(entry.section(), entry.key());
        Entry earlier = inForce.putIfAbsent(name, entry);
        if (earlier != null) {
            // The 2008 edition asked Windows, which stops at the first. Later ones read on and overwrite it.
            Entry used = section.equalsIgnoreCase(OptionKeys.SECTION_OF_2008) ? earlier : entry;
            inForce.put(name, used);
            problem(
                    entry.line(),
                    Names.quote(entry.key()) + " is also set on line " + earlier.line() + ". Of the two, the game uses "
                            + Names.quote(used.value()) + " from line " + used.line() + "; take out the other");
        }
    }

    private void problem(int line, String message) {
        problems.add("line " + line + ": " + message);
    }

    private String textOf(Span span) {
        return source.words(span.start(), span.end());
    }

    private Span trimmed(int start, int end) {
        int to = end;
        while (to > start && source.text().charAt(to - 1) <= ' ') {
            to--;
        }
        int from = start;
        while (from < to && source.text().charAt(from) <= ' ') {
            from++;
        }
        return new Span(from, to);
    }

    private static String inStyleOf(String value, String old) {
        if (!isSwitch(value)) {
            return value;
        }
        if (isSwitch(old) && Character.isLowerCase(old.charAt(1))) {
            return Character.isLowerCase(old.charAt(0)) ? Names.fold(value) : Names.capitalised(Names.fold(value));
        }
        return value.toUpperCase(Locale.ROOT);
    }

    private static boolean isSwitch(String value) {
        return value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false");
    }
}

package levelwright.core;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds things by the name that a user typed, and suggests the nearest when there is none. */
public final class Names {
    private static final int LONGEST_QUOTE = 60;
    private static final int MAX_LISTED = 12;
    private static final int MAX_NAMED = 8;
    private static final int LONGEST_STEM = 900;
    private static final int LONGEST_WORD = 100;

    /** What was quoted may itself be a backtick. */
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\d_]{0," + (LONGEST_WORD - 1) + "}");

    private static final Pattern QUOTED = Pattern.compile("(?s)`(.*?)`(?!`)");

    private static final Set<String> ABBREVIATIONS = Set.of("xp", "hp", "mp", "cr", "ac", "dc", "dps", "npc");

    private Names() {}

    /** The form in which names are compared: letter case and outer spaces do not matter. */
    public static String fold(String name) {
        return name.strip().toLowerCase(Locale.ROOT);
    }

    /** As a set that {@link #unused} can add to. */
    public static Set<String> foldAll(Collection<String> names) {
        return names.stream().map(Names::fold).collect(Collectors.toCollection(HashSet::new));
    }

    public static String capitalised(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    public static <T> Optional<T> find(String wanted, List<? extends T> candidates, Function<T, String> name) {
        String folded = fold(wanted);
        for (T candidate : candidates) {
            if (fold(name.apply(candidate)).equals(folded)) {
                return Optional.of(candidate);
            }
        }
        return Optional.empty();
    }

    /** As {@link #find}, but refuses an unknown name, calling it a {@code kind}. */
    public static <T> T require(String kind, String wanted, List<? extends T> candidates, Function<T, String> name) {
        return Names.<T>find(wanted, candidates, name)
                .orElseThrow(() ->
                        unknown(kind, wanted, candidates.stream().map(name).toList()));
    }

    /** The index of a name among others, or a refusal as from {@link #require}. */
    public static int indexOf(String kind, String wanted, List<String> names) {
        return names.indexOf(require(kind, wanted, names, name -> name));
    }

    public static BadInputException unknown(String kind, String wanted, List<String> known) {
        String wayOut = nearest(wanted, known)
                .map(name -> "did you mean " + quote(name) + "?")
                .orElseGet(() -> choices(known));
        return new BadInputException("there is no " + kind + " " + quote(wanted) + "; " + wayOut);
    }

    /** Makes a name unique by adding a number if needed, and adds its folded form to the names taken. */
    public static String unused(String name, Set<String> taken) {
        return unused(name, " ", taken);
    }

    public static String unused(String name, String separator, Set<String> taken) {
        String stem = name.length() > LONGEST_STEM ? name.substring(0, LONGEST_STEM) : name;
        String candidate = name;
        // Starts from a high number when many names are taken, so that a long list of equal names is not quadratic.
        for (int number = taken.size() > LONGEST_STEM ? taken.size() : 2; !taken.add(fold(candidate)); number++) {
            candidate = stem + separator + number;
        }
        return candidate;
    }

    /** Whether a formula can use it as a name. */
    public static boolean isWord(String name) {
        return WORD.matcher(name).matches();
    }

    /** Replaces the backticks of {@link #quote} with quotation marks, for the window. */
    public static String withQuotationMarks(String message) {
        return QUOTED.matcher(message).replaceAll("“$1”");
    }

    /** The nearest name that a formula can use: "HP per level" becomes hp_per_level. */
    public static String asWord(String text) {
        if (isWord(text)) {
            return text;
        }
        String word = fold(text)
                .replaceAll("[^\\p{L}\\d_]+", " ")
                .strip()
                .replace(' ', '_')
                .replaceFirst("^(?=\\d|$)", "_");
        return word.substring(0, Math.min(LONGEST_WORD - 10, word.length()));
    }

    public static BadInputException notAWord(String name) {
        return new BadInputException(quote(name) + " cannot be a name; use up to " + LONGEST_WORD
                + " letters, digits and underscores, starting with a letter, as in " + quote(asWord(name)));
    }

    /** A user's text, shortened and on one line, for use in a message. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return "`" + shown.replaceAll("\\p{Cntrl}", " ") + "`";
    }

    /** The first few, and how many more there are. */
    public static String brief(List<String> items) {
        return brief(items, MAX_NAMED);
    }

    public static String brief(List<String> items, int maxNamed) {
        return String.join(", ", items.subList(0, Math.min(maxNamed, items.size())))
                + (items.size() > maxNamed ? Numbers.fill(" and {} more", items.size() - maxNamed) : "");
    }

    public static String briefQuoted(List<String> names) {
        return brief(names.stream().map(Names::quote).toList());
    }

    private static String choices(List<String> known) {
        if (known.isEmpty()) {
            return "there are none to choose from";
        }
        return known.size() <= MAX_LISTED
                ? "choose from " + known.stream().map(Names::quote).collect(joining(", "))
                : "they run from " + quote(known.get(0)) + " to " + quote(known.get(known.size() - 1));
    }

    public static Optional<String> nearest(String wanted, List<String> known) {
        String folded = fold(wanted);
        // The nearest spelling of a number is no help: row 41 is not a slip for row 4.
        if (folded.length() > LONGEST_QUOTE || folded.matches("[-\\d.]*")) {
            return Optional.empty();
        }
        return known.stream()
                .min(Comparator.comparingInt(name -> distance(folded, fold(name))))
                .filter(name ->
                        distance(folded, fold(name)) <= Math.max(folded.length() > 3 ? 2 : 1, folded.length() / 3))
                .or(() -> known.stream()
                        .filter(name -> folded.length() > 2 && fold(name).contains(folded))
                        .findFirst());
    }

    private static int distance(String a, String b) {
        int[] costs = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = costs[0];
            costs[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replace, Math.min(costs[j], costs[j - 1]) + 1);
            }
        }
        return costs[b.length()];
    }

    /** A name as a heading: {@code total_xp} becomes "Total XP". */
    public static String asLabel(String name) {
        String words = Stream.of(name.split("[_.]+"))
                .map(word -> ABBREVIATIONS.contains(word) ? word.toUpperCase(Locale.ROOT) : word)
                .collect(joining(" "))
                .strip();
        return words.isEmpty() ? name : capitalised(words);
    }
}

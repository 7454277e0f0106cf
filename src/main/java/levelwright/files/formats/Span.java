package levelwright.files.formats;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import levelwright.core.BadInputException;

/**
 * Where one value stands in a file's text.
 *
 * @param refusal why the value cannot be changed safely; mostly empty
 */
public record Span(int start, int end, String refusal, Spelling spelling) {
    /** Text that the file lacks around a value: a separator in a short CSV row, Godot's {@code life = }, or an XML element's tags. */
    public record Wrapper(String before, String after) {}

    /**
     * How a new value is put in, where it is not simply the writer's text.
     *
     * @param sample the value as a writer is shown it, such as 255 for 0xFF; empty if that is the file's own text
     * @param wrappers from the outside in
     * @param encoder turns the writer's text into the file's
     */
    public record Spelling(String sample, List<Wrapper> wrappers, UnaryOperator<String> encoder) {
        public static final Spelling PLAIN = new Spelling("", List.of(), UnaryOperator.identity());
    }

    public Span(int start, int end) {
        this(start, end, "", Spelling.PLAIN);
    }

    public static Span refused(String why) {
        return new Span(0, 0, why, Spelling.PLAIN);
    }

    /** For a value that the file does not hold yet. */
    public static Span inserted(int at, String sample, List<Wrapper> wrappers) {
        return new Span(at, at, "", new Spelling(sample, wrappers, UnaryOperator.identity()));
    }

    public Span encoded(String sample, UnaryOperator<String> encoder) {
        return new Span(start, end, refusal, new Spelling(sample, spelling.wrappers(), encoder));
    }

    /** The value's text, as the pattern for a new one. */
    public String in(String text) {
        return spelling.sample().isEmpty() ? text.substring(start, end) : spelling.sample();
    }

    /** The text with new values. Those that are added in one place share the wrappers that they have in common. */
    public static String edited(String text, List<Map.Entry<Span, String>> edits) {
        Comparator<Span> byPlace = Comparator.comparingInt(Span::start)
                .thenComparingInt(Span::end)
                .thenComparing(span ->
                        span.spelling().wrappers().stream().map(Wrapper::before).collect(joining()));
        StringBuilder changed = new StringBuilder();
        List<Wrapper> open = List.of();
        int copied = 0;
        for (Map.Entry<Span, String> edit :
                edits.stream().sorted(Map.Entry.comparingByKey(byPlace)).toList()) {
            Span span = edit.getKey();
            if (span.start() < copied) {
                throw new BadInputException("two of the changed cells are one value in the file; change it by hand");
            }
            List<Wrapper> wanted = span.spelling().wrappers();
            int shared = 0;
            while (span.start() == copied
                    && shared < Math.min(open.size(), wanted.size())
                    && open.get(shared).equals(wanted.get(shared))) {
                shared++;
            }
            close(open, shared, changed);
            changed.append(text, copied, span.start());
            wanted.subList(shared, wanted.size()).forEach(wrapper -> changed.append(wrapper.before()));
            changed.append(span.spelling().encoder().apply(edit.getValue()));
            open = wanted;
            copied = span.end();
        }
        close(open, 0, changed);
        return changed.append(text, copied, text.length()).toString();
    }

    private static void close(List<Wrapper> open, int kept, StringBuilder text) {
        for (int index = open.size() - 1; index >= kept; index--) {
            text.append(open.get(index).after());
        }
    }
}

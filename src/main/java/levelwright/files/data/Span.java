package levelwright.files.data;

/**
 * Where one value stands in a file's text, and how it is written.
 *
 * @param before what must be written in front of a new value, such as the separators that a short CSV row lacks
 */
record Span(int start, int end, Syntax syntax, String before) {
    enum Syntax {
        JSON,
        /** A YAML value with no quotation marks, anchor or tag. */
        YAML,
        /** Any other YAML value. */
        UNSAFE_YAML,
        /** The rest of a line. */
        LINE,
        CSV
    }

    Span(int start, int end, Syntax syntax) {
        this(start, end, syntax, "");
    }
}

package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import levelwright.files.formats.DataNode;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.TextScanner;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.Sheet;

/** JSON5: JSON with JavaScript's comments, bare keys, single quotes and numbers. */
public final class Json5Format implements TreeFormat {
    private static final Pattern START =
            Pattern.compile("(?:\\s++|//.*+|\\[)*+\\{(?:\\s++|//.*+)*+(?:[A-Za-z_]\\w*+|'[^']*+')\\s*+:");

    @Override
    public List<String> extensions() {
        return List.of("json5");
    }

    @Override
    public boolean recognises(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        return new DataTree(new Scanner(text).document());
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return Literals.writer("null");
    }

    private static final class Scanner extends TextScanner {
        Scanner(String text) {
            super(text, "JSON5");
        }

        @Override
        protected boolean skipComment() {
            if (take("/*")) {
                skipPast("*/");
                return true;
            }
            return skipLineAfter("//") || skipLineAfter("#");
        }

        /** In JavaScript, these two are no escapes. */
        @Override
        protected void escape(StringBuilder value) {
            if (peek() != 'a' && peek() != 'U') {
                super.escape(value);
            }
        }

        DataNode document() {
            DataNode root = value();
            next();
            if (!atEnd()) {
                throw expected("the file's end");
            }
            return root;
        }

        private DataNode value() {
            return switch (next()) {
                case '{' -> map(this::key, ":", this::value);
                case '[' -> list(']', this::value);
                case '"', '\'' -> string(false);
                default -> bare("null", "Infinity|NaN");
            };
        }

        private String key() {
            if (peek() == '"' || peek() == '\'') {
                return string(false).text();
            }
            StringBuilder key = new StringBuilder(takeWhile(Character::isJavaIdentifierPart));
            while (take("\\u")) {
                key.appendCodePoint(codePoint(4)).append(takeWhile(Character::isJavaIdentifierPart));
            }
            if (key.isEmpty()) {
                throw expected("a key");
            }
            return key.toString();
        }
    }
}

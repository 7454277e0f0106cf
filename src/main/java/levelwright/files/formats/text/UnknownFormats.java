package levelwright.files.formats.text;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import levelwright.core.BadInputException;
import levelwright.core.io.FileNames;
import levelwright.files.sheets.DelimitedText;

/** Says what a file is that cannot be read, so that it is never taken for a CSV file of one column. */
public final class UnknownFormats {
    private static final Pattern SQL = Pattern.compile(
            "(?im)^\\s*+(?:(?:INSERT|REPLACE)\\s++(?:\\w++\\s++){0,2}?INTO|(?:CREATE|DROP)\\s++TABLE)\\s++(?:IF\\b|[`\"\\[\\w.\\]]++\\s*+(?:\\(|VALUES|;|$))");
    /** A line that only opens or closes a block. */
    private static final Pattern BRACE = Pattern.compile("(?m)^[^,;\\t\"\\n]*\\{ *+$|^[ \\t]*+}[,;)]*+ *+$");

    private static final Pattern STATEMENT = Pattern.compile("^[^,;\\t\"]*?(?:[=<{]|\\w\\(|\\w: )");
    private static final int SNIFFED = 20_000;

    private UnknownFormats() {}

    /** The way out for a game engine's file that is not text; empty for any other. */
    public static Optional<String> adviceForBinary(Path file) {
        if (FileNames.endsIn(file, "asset") || FileNames.endsIn(file, "prefab")) {
            return Optional.of(
                    "Unity saved this file in binary; in Unity, set Edit > Project Settings > Editor > Asset Serialization to Force Text, and import it again");
        }
        if (FileNames.endsIn(file, "res")) {
            return Optional.of("this resource is binary; in Godot, save it with Save As and the ending .tres");
        }
        return FileNames.endsIn(file, "uasset")
                ? Optional.of(
                        "this Unreal asset is binary; right-click the table in Unreal's Content Browser, choose Export as CSV, and import that")
                : Optional.empty();
    }

    public static void refuseSql(Path file, String text) {
        if (FileNames.endsIn(file, "sql")
                || SQL.matcher(text).region(0, Math.min(SNIFFED, text.length())).find()) {
            throw new BadInputException(
                    "this is SQL, which Levelwright does not read; export the table as CSV from your database tool, such as HeidiSQL or DBeaver, and import that");
        }
    }

    /** For text that no other format takes. Unless its name says CSV, or it is a paste, most of its lines must have several cells. */
    public static void requireDelimited(Path file, String text) {
        if (FileNames.endsIn(file, "csv") || FileNames.endsIn(file, "tsv")) {
            return;
        }
        String sample = text.substring(0, Math.min(SNIFFED, text.length()));
        String separator = String.valueOf(DelimitedText.layoutOf(text).separator());
        List<String> lines = sample.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        long divided = lines.stream()
                .filter(line -> line.indexOf(separator) > 0
                        ? line.indexOf(separator) < line.length() - 1
                        : line.contains(separator))
                .count();
        boolean mayHaveOneColumn = FileNames.endsIn(file, "txt")
                || !String.valueOf(file.getFileName()).contains(".");
        boolean blocks = BRACE.matcher(sample).results().count() > Math.max(1, lines.size() / 20);
        boolean statements = lines.stream().filter(STATEMENT.asPredicate()).count() * 2 > lines.size();
        boolean cells = divided * 2 >= lines.size();
        if (blocks || (mayHaveOneColumn ? statements && !cells : statements || !cells)) {
            throw new BadInputException(
                    "Levelwright does not know this text's format. It reads CSV, JSON, JSON5, YAML, XML, TOML, INI, Lua and CastleDB, and the data of Unity, Godot and Unreal; if it is one of these, give the file that format's usual ending");
        }
    }
}

package levelwright.cli.console;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.core.io.FileNames;

/**
 * Repairs a quoted folder that ends in a backslash, as Tab completes it. Windows reads the {@code \"} of
 * {@code "C:\My module\" --out a.json} as a quotation mark, and hands over one argument, {@code C:\My module" --out a.json}.
 */
public final class WindowsArguments {
    private static final Pattern SWALLOWED = Pattern.compile("([^\"]+)\"( .*)?");
    private static final Pattern WORD = Pattern.compile("(?:[^ \"]|\"[^\"]*\")++");

    private WindowsArguments() {}

    /** Only folders are repaired, since no name on Windows has a quotation mark. A formula or a description may have one. */
    public static List<String> repaired(List<String> arguments) {
        for (int at = 1; at < arguments.size(); at++) {
            Matcher parts = SWALLOWED.matcher(arguments.get(at));
            if (parts.matches() && isFolder(parts.group(1), arguments.get(at - 1))) {
                List<String> repaired = new ArrayList<>(arguments.subList(0, at));
                repaired.add(parts.group(1));
                repaired.addAll(split(
                        Objects.requireNonNullElse(parts.group(2), ""), arguments.subList(at + 1, arguments.size())));
                return repaired;
            }
        }
        return arguments;
    }

    private static boolean isFolder(String argument, String previous) {
        return previous.equals("--out")
                || argument.startsWith("--out=")
                || FileNames.usable(argument).filter(Files::isDirectory).isPresent();
    }

    /** From the lost quotation mark on, Windows kept the spaces between arguments, and split at those inside quotation marks. */
    private static List<String> split(String swallowed, List<String> later) {
        String line = swallowed + later.stream().map(piece -> "\" \"" + piece).collect(joining());
        return WORD.matcher(line)
                .results()
                .map(word -> word.group().replace("\"", ""))
                .toList();
    }
}

package levelwright.core.io;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.OperatingSystem;

/** Turns a stored or typed name into a path. In a locale such as LC_ALL=C, Java cannot name a file with accents. */
public final class FileNames {
    private static final Pattern EXTENSION = Pattern.compile("(.)\\.\\w+$");

    private FileNames() {}

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw refusal(e);
        }
    }

    /** Empty if this system, in this locale, can have no file of that name. */
    public static Optional<Path> usable(String name) {
        try {
            return Optional.of(Path.of(name));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** A file's name without its folder and its extension. */
    public static String stem(Path file) {
        return EXTENSION.matcher(String.valueOf(file.getFileName())).replaceFirst("$1");
    }

    /** In any letter case. The extension is given in lower case, without the dot. */
    public static boolean endsIn(Path file, String extension) {
        return Names.fold(file.toString()).endsWith("." + extension);
    }

    /** Whether only the name's letters beyond ASCII keep it from being used, so that another locale would take it. */
    public static boolean needsOtherLocale(String name) {
        return usable(name).isEmpty()
                && usable(name.replaceAll("\\P{ASCII}", "x")).isPresent();
    }

    public static BadInputException refusal(InvalidPathException e) {
        String name = e.getInput();
        return new BadInputException(
                needsOtherLocale(name)
                        ? name + ": the locale " + locale()
                                + " cannot spell this name; start Levelwright in a UTF-8 locale, such as LC_ALL=C.UTF-8"
                        : Names.quote(name) + " cannot be a file's name on this system"
                                + (OperatingSystem.CURRENT == OperatingSystem.WINDOWS ? windowsAdvice(name) : ""),
                e);
    }

    /** Plain Java gets its arguments in the system's code page, with a question mark for each letter outside it. */
    private static String windowsAdvice(String name) {
        return name.contains("?")
                ? "; if the question marks stand for letters that you typed, use levelwright-cli.exe, which takes every language"
                : "; Windows allows none of < > : \" | ? * in a name, and no space at its end";
    }

    private static String locale() {
        return Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .filter(variable -> !System.getenv().getOrDefault(variable, "").isEmpty())
                .findFirst()
                .map(variable -> variable + "=" + System.getenv(variable))
                .orElse("C");
    }
}

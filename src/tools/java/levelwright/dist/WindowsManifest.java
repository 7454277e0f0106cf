package levelwright.dist;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes UTF-8 the code page of a Windows launcher. Java takes its arguments and its own folder in that code page, so with
 * the system's own, letters of other languages become question marks. Windows reads the setting from version 10 (1903) on.
 */
final class WindowsManifest {
    private static final Pattern MANIFEST = Pattern.compile("(?s)<assembly .*?</assembly>");
    private static final String SETTINGS_END = "</asmv3:windowsSettings>";
    private static final String CODE_PAGE =
            "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";

    private WindowsManifest() {}

    /** The manifest keeps its length, so nothing else in the file moves. Writing {@code <a></a>} as {@code <a/>} makes the room. */
    static void useUtf8(Path launcher) throws IOException {
        String program = Files.readString(launcher, ISO_8859_1);
        Matcher found = MANIFEST.matcher(program);
        if (!found.find() || !found.group().contains(SETTINGS_END)) {
            throw new IOException(launcher + " has no manifest with Windows settings");
        }
        if (found.group().contains("activeCodePage")) {
            return;
        }
        String manifest = found.group()
                .replaceAll("<(\\w+)( [^<>]*)></\\1>", "<$1$2/>")
                .replace(SETTINGS_END, CODE_PAGE + SETTINGS_END);
        int spare = found.group().length() - manifest.length();
        if (spare < 0) {
            throw new IOException("the manifest of " + launcher + " has no room for a code page");
        }
        // jpackage leaves its launchers read-only.
        launcher.toFile().setWritable(true);
        Files.writeString(
                launcher,
                program.substring(0, found.start()) + manifest + " ".repeat(spare) + program.substring(found.end()),
                ISO_8859_1);
    }
}

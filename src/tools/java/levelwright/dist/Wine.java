package levelwright.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs Windows programs on Linux, in a Wine prefix (a Windows installation) that belongs to the build. */
record Wine(Path prefix) implements AutoCloseable {
    private static final int LONGEST_MINUTES = 20;
    private static final Path WINE_FONTS = Path.of("/usr/share/wine/fonts");
    private static final Path LIBERATION = Path.of("/usr/share/fonts/truetype/liberation");

    /** Java finds fonts by their files' names. Without these, the window is in Greek letters. */
    private static final Map<String, Path> FONTS = Map.of(
            "tahoma.ttf", WINE_FONTS.resolve("tahoma.ttf"),
            "tahomabd.ttf", WINE_FONTS.resolve("tahomabd.ttf"),
            "arial.ttf", LIBERATION.resolve("LiberationSans-Regular.ttf"),
            "arialbd.ttf", LIBERATION.resolve("LiberationSans-Bold.ttf"),
            "cour.ttf", LIBERATION.resolve("LiberationMono-Regular.ttf"));

    /** A program's exit status, with its standard output and standard error together. */
    record Result(int status, String output) {}

    /** Sets the prefix up, unless an earlier build has. It lies outside the project, since its links would lead tools through the whole disk. */
    static Wine start() throws IOException, InterruptedException {
        Path prefix = Path.of(System.getProperty("user.home"), ".cache", "levelwright", "wine");
        Wine wine = new Wine(Files.createDirectories(prefix));
        Path ready = prefix.resolve("ready");
        if (!Files.exists(ready)) {
            wine.require("wine", "wineboot", "--init");
            wine.require("wine", "winecfg", "-v", "win10");
            for (Map.Entry<String, Path> font : FONTS.entrySet()) {
                if (!Files.exists(font.getValue())) {
                    throw new IOException(font.getValue() + " is missing; install fonts-wine and fonts-liberation");
                }
                Files.copy(
                        font.getValue(),
                        prefix.resolve("drive_c/windows/Fonts").resolve(font.getKey()),
                        StandardCopyOption.REPLACE_EXISTING);
            }
            // Wine registers the fonts when it next starts.
            wine.close();
            Files.createFile(ready);
        }
        return wine;
    }

    /** How a Windows program names a file of this computer. */
    static String name(Path file) {
        return "Z:" + file.toAbsolutePath().toString().replace('/', '\\');
    }

    /** A Linux command, with the environment that makes {@code wine} use this prefix. */
    ProcessBuilder command(String... words) {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().remove("TERM");
        builder.environment()
                .putAll(Map.of(
                        "WINEPREFIX", prefix.toString(),
                        "WINEDEBUG", "-all",
                        // Wine would offer to download .NET and a browser, and would add menu entries to the desktop.
                        "WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=",
                        "LC_ALL", "C.UTF-8"));
        return builder;
    }

    /** The output goes through a file, because Wine's services would keep a pipe open after the program has ended. */
    Result run(ProcessBuilder command) throws IOException, InterruptedException {
        Path output = prefix.resolve("output.txt");
        Files.deleteIfExists(output);
        Process process = command.redirectOutput(output.toFile()).start();
        if (!process.waitFor(LONGEST_MINUTES, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new IOException(command.command() + " did not end within " + LONGEST_MINUTES + " minutes");
        }
        return new Result(process.exitValue(), new String(Files.readAllBytes(output), UTF_8));
    }

    void require(String... words) throws IOException, InterruptedException {
        Result result = run(command(words));
        if (result.status() != 0) {
            throw new IOException(words[1] + " failed under Wine:\n" + result.output());
        }
    }

    /** Ends the programs of this prefix, and no others. */
    @Override
    public void close() throws IOException {
        command("wineserver", "--kill").start().onExit().join();
        command("wineserver", "--wait").start().onExit().join();
    }
}

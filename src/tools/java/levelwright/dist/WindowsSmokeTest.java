package levelwright.dist;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.AWTException;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import levelwright.bench.ExampleWorkbook;

/** Unpacks the Windows archive into a folder with Polish and Japanese letters, and uses it there under Wine as a designer would. */
final class WindowsSmokeTest {
    private static final Duration LIMIT = Duration.ofSeconds(90);
    private static final String NAME = "Żółć 勇者";
    private static final String PRESET = NAME + ".json";
    private static final String CLI = "levelwright/levelwright-cli.exe";

    private final Wine wine;
    private final Path pictures;
    private final Path folder;
    private final ScreenRobot robot = new ScreenRobot();

    private WindowsSmokeTest(Wine wine, Path work) throws IOException, AWTException {
        this.wine = wine;
        pictures = work;
        folder = Files.createDirectory(work.resolve("Zażółć ゲーム"));
    }

    /** Leaves a picture of each step in {@code target/windows-smoke-test}. */
    static void run(Wine wine, Path archive) throws Exception {
        WindowsSmokeTest test = new WindowsSmokeTest(
                wine, Folders.emptied(Path.of("target", "windows-smoke-test").toAbsolutePath()));
        test.unpack(archive);
        test.commands();
        test.window();
    }

    private void unpack(Path archive) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(archive);
                Stream<Path> all = Files.walk(zip.getPath("levelwright"))) {
            for (Path entry : all.toList()) {
                Files.copy(entry, folder.resolve(entry.toString()));
            }
        }
    }

    private void commands() throws IOException, InterruptedException {
        expect(
                "a preset is saved under a Polish and Japanese name",
                cli("save", "simple-xp", "--name", NAME, "--out", PRESET),
                0,
                "");
        expect("a file or a pipe gets UTF-8", cli("describe", PRESET), 0, NAME);
        // `script` gives Wine a terminal, which it shows to the program as a console.
        expect(
                "the console shows every letter",
                wine.run(inFolder("script", "-qec", "wine " + CLI + " describe Żółć勇者.json", "/dev/null")),
                2,
                "Żółć勇");
        expect(
                "a name that Windows forbids is refused in plain words",
                cli("save", "simple-xp", "--out", "a|b.json"),
                2,
                "cannot be a file's name");

        expect("a folder may end in a backslash", cli("tables", "--out", "all views\\", "simple-xp"), 0, "");
        check("that folder has the tables", Files.exists(folder.resolve("all views/pacing.csv")));

        Files.write(folder.resolve(NAME + ".xlsx"), ExampleWorkbook.bytes(20, false));
        expect(
                "a workbook is changed and handed back",
                cli("export", NAME + ".xlsx", "--set", "Levelling!B4=137", "--as", "xlsx", "--out", "back.xlsx"),
                0,
                "");
        expect("that workbook opens with the change", cli("table", "back.xlsx", "Levelling"), 0, "137");
    }

    private void window() throws Exception {
        Path preset = folder.resolve(PRESET);
        String saved = Files.readString(preset);
        // The file dialog starts in the folder that was used last.
        new ObjectMapper()
                .writeValue(
                        Files.createDirectories(folder.resolve("home"))
                                .resolve("preferences.json")
                                .toFile(),
                        Map.of("recent", List.of(), "folder", Wine.name(folder)));
        Process window = inFolder("wine", "levelwright/levelwright.exe", PRESET)
                .redirectOutput(pictures.resolve("window.txt").toFile())
                .start();
        await("the window starts", () -> robot.firstThumb().isPresent());
        check(
                "a slider is dragged",
                robot.changesScreen(() -> robot.dragRight(robot.firstThumb().orElseThrow(), 60), LIMIT));
        robot.press(KeyEvent.VK_CONTROL, KeyEvent.VK_S);
        await("the change is saved", () -> !Files.readString(preset).equals(saved));

        Path table = folder.resolve(NAME + " awards.csv");
        export();
        await("a table is exported", () -> Files.exists(table));
        check(
                "it has the command line's numbers",
                Files.readString(table)
                        .lines()
                        .skip(1)
                        .toList()
                        .equals(cli("table", PRESET, "awards", "--format", "csv")
                                .output()
                                .lines()
                                .skip(1)
                                .toList()));

        // As Excel does, this keeps the file open until it is told to go on.
        Files.writeString(table, "");
        Process holder = inFolder(
                        "wine", "cmd", "/c", "pause", ">>", table.getFileName().toString())
                .start();
        await("another program opens that file", () -> Files.size(table) > 0);
        expect(
                "a command says that it is open",
                cli("table", PRESET, "awards", "--out", table.getFileName().toString()),
                2,
                "open in another program");
        export();
        check(
                "the window offers to try again",
                robot.changesScreen(() -> robot.press(KeyEvent.VK_ALT, KeyEvent.VK_Y), LIMIT)
                        && Files.size(table) < 100);
        holder.getOutputStream().close();
        await("the other program ends", () -> !holder.isAlive());
        robot.press(KeyEvent.VK_ENTER);
        await("the second try replaces the file", () -> Files.size(table) > 1000);

        robot.press(KeyEvent.VK_CONTROL, KeyEvent.VK_Q);
        await("the window quits", () -> !window.isAlive());
        check(
                "it leaves no lock file",
                window.exitValue() == 0
                        && Objects.requireNonNullElse(
                                                folder.resolve("home/recovery")
                                                        .toFile()
                                                        .list(),
                                                new String[0])
                                        .length
                                == 0);
    }

    /** Takes what the form and the file dialog suggest. */
    private void export() throws IOException {
        check(
                "the export form opens",
                robot.changesScreen(() -> robot.press(KeyEvent.VK_CONTROL, KeyEvent.VK_E), LIMIT));
        check("the file dialog opens", robot.changesScreen(() -> robot.press(KeyEvent.VK_ENTER), LIMIT));
        check("the file is chosen", robot.changesScreen(() -> robot.press(KeyEvent.VK_ENTER), LIMIT));
    }

    private Wine.Result cli(String... arguments) throws IOException, InterruptedException {
        return wine.run(inFolder(
                Stream.concat(Stream.of("wine", CLI), Stream.of(arguments)).toArray(String[]::new)));
    }

    private ProcessBuilder inFolder(String... words) {
        ProcessBuilder command = wine.command(words).directory(folder.toFile());
        command.environment().put("LEVELWRIGHT_HOME", Wine.name(folder.resolve("home")));
        return command;
    }

    private void expect(String step, Wine.Result result, int status, String text) throws IOException {
        boolean passed = result.status() == status && result.output().contains(text);
        check(passed ? step : step + ", but got " + result, passed);
    }

    private void await(String step, Callable<Boolean> done) throws Exception {
        Instant end = Instant.now().plus(LIMIT);
        while (!done.call() && Instant.now().isBefore(end)) {
            Thread.sleep(500);
        }
        check(step, done.call());
    }

    private void check(String step, boolean passed) throws IOException {
        Path picture = pictures.resolve((passed ? step.replaceAll("\\W+", "-") : "failure") + ".png");
        robot.savePicture(picture);
        if (!passed) {
            throw new IllegalStateException("Expected that " + step + "; see " + picture);
        }
        System.out.println("Passed: " + step);
    }
}

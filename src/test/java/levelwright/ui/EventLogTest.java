package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import levelwright.ui.log.EventLog;
import levelwright.ui.log.LogFolder;
import levelwright.ui.prompt.ScriptedUser;
import levelwright.ui.session.CrashHandler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventLogTest {
    @TempDir
    Path home;

    private final ScriptedUser user = new ScriptedUser();

    private static void logInOneRun(LogFolder folder, String message) {
        EventLog log = EventLog.open(folder);
        EventLog.LOGGER.info(message);
        log.close();
    }

    @Test
    void theLogOutlastsARestartInAnyFolder() {
        LogFolder folder = LogFolder.in(home.resolve("100%good"));
        logInOneRun(folder, "Opened Éowyn's {0}.json");
        logInOneRun(folder, "Saved");
        assertThat(folder.read().lines())
                .satisfiesExactly(
                        line -> assertThat(line).matches("[-\\d]{10} [:\\d]{8} INFO +Opened Éowyn's \\{0}\\.json"),
                        line -> assertThat(line).endsWith("Saved"));
    }

    @Test
    void theLogStaysSmallAndKeepsTheNewestLines() {
        LogFolder folder = LogFolder.in(home);
        for (int run = 1; run <= 9; run++) {
            logInOneRun(folder, "run " + run + " " + "x".repeat(60_000));
        }
        assertThat(folder.read().lines().map(line -> line.replaceFirst(".*(run \\d).*", "$1")))
                .containsExactly("run 7", "run 8", "run 9");
    }

    @Test
    void twoInstancesWriteToFilesOfTheirOwn() {
        LogFolder folder = LogFolder.in(home);
        try (EventLog first = EventLog.open(folder)) {
            assertThat(first.isWritable()).isTrue();
            logInOneRun(folder, "From the second");
        }
        assertThat(folder.path().toFile().list())
                .containsExactlyInAnyOrder("levelwright-0-0.log", "levelwright-1-0.log");
        assertThat(folder.path().resolve("levelwright-1-0.log")).content().contains("From the second");
    }

    @Test
    void faultsThatKeepComingAreLoggedOnceEach() {
        LogFolder folder = LogFolder.in(home);
        try (EventLog log = EventLog.open(folder)) {
            CrashHandler handler = new CrashHandler(log, user);
            for (int frame = 0; frame < 3; frame++) {
                handler.uncaughtException(Thread.currentThread(), new IllegalStateException("frame " + frame));
                handler.uncaughtException(Thread.currentThread(), new ArithmeticException());
            }
        }
        assertThat(folder.read()).containsOnlyOnce("IllegalStateException").containsOnlyOnce("ArithmeticException");
    }

    @Test
    void aFaultIsStillToldWhenTheLogCannotBeWritten() throws IOException {
        LogFolder folder = LogFolder.in(Files.createFile(home.resolve("not a folder")));
        OutOfMemoryError fault = new OutOfMemoryError("expected by this test");
        fault.setStackTrace(new StackTraceElement[0]);
        try (EventLog log = EventLog.open(folder)) {
            new CrashHandler(log, user).uncaughtException(Thread.currentThread(), fault);
        }
        assertThat(user.told)
                .singleElement()
                .asString()
                .contains("ran out of memory", "could not be written to " + folder.path());
        assertThat(folder.read()).isEmpty();
    }
}

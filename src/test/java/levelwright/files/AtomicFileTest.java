package levelwright.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import levelwright.bench.JavaCommand;
import levelwright.core.BadInputException;
import levelwright.core.OperatingSystem;
import levelwright.core.io.AtomicFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void savingFollowsALinkKeepsPermissionsAndLeavesNoDraft() throws IOException {
        Path real = Files.writeString(folder.resolve("real.json"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("real.json"));
        AtomicFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("real.json", "link.json");
    }

    @Test
    void aReadOnlyFileStaysAsItIs() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        assertThatThrownBy(() -> AtomicFile.write(file, "new"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("read-only");
        assertThat(file).hasContent("old");
    }

    @Test
    void aWriteThatRunsOutOfRoomLeavesTheOriginal() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");
        List<String> command = new ArrayList<>(List.of("bash", "-c", "ulimit -f 1; exec \"$@\"", "limited"));
        command.addAll(JavaCommand.of(
                "-XX:-UsePerfData", "levelwright.Levelwright", "save", "classes", "--out", file.toString()));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("cannot be written", "Nothing was changed");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.json");
    }

    /** Writes its standard input over a file, and so is in the middle of a write until that input ends. */
    static final class SlowWriter {
        private SlowWriter() {}

        public static void main(String[] arguments) {
            AtomicFile.copy(Path.of("/dev/stdin"), Path.of(arguments[0]));
        }
    }

    @Test
    void aKilledWriteLeavesTheOldFileWholeAndTheNextWriteClearsUp() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("a.json"), "old");
        Process process = new ProcessBuilder(JavaCommand.of(SlowWriter.class.getName(), file.toString())).start();
        try (OutputStream input = process.getOutputStream()) {
            // This is far more than a pipe holds, so most of it has been written once the call returns.
            input.write(new byte[4_000_000]);
            input.flush();
            process.toHandle().destroyForcibly();
            process.waitFor();
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(2);
        AtomicFile.write(file, "new");
        assertThat(folder.toFile().list()).containsExactly("a.json");
    }

    @Test
    void aPlaceThatTakesNoFileIsRefusedByName() {
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("missing/a.json"), "new"))
                .hasMessageContainingAll("a.json", "folder does not exist");
        assertThatThrownBy(() -> AtomicFile.write(folder, "new")).hasMessageContaining("it is a folder");
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "LINUX, /u/.config/levelwright",
        "MACOS, /u/Library/Application Support/Levelwright",
        "WINDOWS, /u/AppData/Roaming/Levelwright"
    })
    void theProgramsOwnFilesGoWhereThePlatformKeepsThem(OperatingSystem system, Path expected) {
        assertThat(HomeFolder.find(Map.of(), system, "/u")).isEqualTo(expected);
        assertThat(HomeFolder.find(Map.of("LEVELWRIGHT_HOME", "/x"), system, "/u"))
                .isEqualTo(Path.of("/x"));
    }
}

package levelwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import levelwright.core.Limits;
import levelwright.files.FileReplacer;
import levelwright.files.VersionStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsCommandTest {
    @TempDir
    Path folder;

    private CommandRun run(String... arguments) {
        return CommandRun.withHome(folder.resolve("home"), arguments);
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private List<VersionStore.Version> versionsOf(String name) {
        return new VersionStore(folder.resolve("home")).of(folder.resolve(name));
    }

    @Test
    void aReplacedPresetCanBeRestoredAndSoCanWhatThatReplaced() {
        run("save", "simple-xp", "--set", "cr-penalty=33", "--out", file("a.json"));
        run("save", "simple-xp", "--set", "cr-penalty=44", "--out", file("a.json"));

        assertThat(run("versions", file("a.json")).out().lines())
                .singleElement()
                .asString()
                .startsWith("  1  20");
        assertThat(run("versions", file("a.json"), "--restore", "1").out()).startsWith("Restored version 1");
        assertThat(folder.resolve("a.json")).content().contains("\"cr-penalty\": 33");
        run("versions", file("a.json"), "--restore", "2");
        assertThat(folder.resolve("a.json")).content().contains("\"cr-penalty\": 44");
    }

    @ParameterizedTest
    @CsvSource({
        "table simple-xp pacing, out.csv",
        "report simple-xp, out.xlsx",
        "chart simple-xp pacing, out.png",
        "export simple-xp --as nss, out.nss",
        "export simple-xp --as 2da, xptable.2da",
        "save simple-xp, no extension"
    })
    void everyKindOfFileKeepsWhatItHeld(String command, String name) throws IOException {
        byte[] mine = {'m', 0, (byte) 0xff};
        Files.write(folder.resolve(name), mine);

        CommandRun written = run(Stream.concat(Stream.of(command.split(" ")), Stream.of("--out", file(name)))
                .toArray(String[]::new));
        assertThat(written.status()).as(written.err()).isZero();
        run("versions", file(name), "--restore", "1");

        assertThat(folder.resolve(name)).hasBinaryContent(mine);
    }

    @Test
    void eachFileOfACsvFolderKeepsWhatItHeld() throws IOException {
        Files.writeString(folder.resolve("pacing.csv"), "mine");
        run("tables", "simple-xp", "--out", folder.toString());

        assertThat(versionsOf("pacing.csv").get(0).copy()).hasContent("mine");
        assertThat(versionsOf("awards.csv")).isEmpty();
    }

    @Test
    void theOldestOfTwentyVersionsCanBeRestoredEvenIfTheFileIsGone() throws IOException {
        VersionStore store = new VersionStore(folder.resolve("home"));
        for (int number = 1; number <= 21; number++) {
            new FileReplacer(() -> store, warning -> {}).write(folder.resolve("a.csv"), "text " + number);
        }

        run("versions", file("a.csv"), "--restore", "1");
        assertThat(folder.resolve("a.csv")).hasContent("text 1");
        Files.delete(folder.resolve("a.csv"));
        run("versions", file("a.csv"), "--restore", "21");

        assertThat(folder.resolve("a.csv")).hasContent("text 21");
        assertThat(versionsOf("a.csv")).hasSize(20);
    }

    @Test
    void aFileTooLargeToReadAsTextIsKeptToo() throws IOException {
        try (RandomAccessFile large = new RandomAccessFile(file("large.csv"), "rw")) {
            large.setLength(Limits.FILE_BYTES + 1);
        }

        assertThat(run("table", "simple-xp", "pacing", "--out", file("large.csv"))
                        .err())
                .isEmpty();
        assertThat(versionsOf("large.csv").get(0).bytes()).isEqualTo(Limits.FILE_BYTES + 1);
    }

    @Test
    void theFirstReleasesVersionsAreStillListed() throws IOException {
        Path preset = Files.writeString(folder.resolve("a.json"), "now").toRealPath();
        Path kept = Files.createDirectories(folder.resolve(
                "home/versions/" + UUID.nameUUIDFromBytes(preset.toString().getBytes(UTF_8))));
        Files.writeString(kept.resolve("7-1700000000000.json"), "then");

        assertThat(run("versions", file("a.json")).out()).startsWith("  7  2023-11-1");
    }

    @Test
    void aSaveGoesOnWithAWarningIfNoVersionCanBeKept() throws IOException {
        Files.createFile(folder.resolve("home"));
        assertThat(run("save", "simple-xp", "--out", file("a.json")).err()).isEmpty();

        CommandRun again = run("save", "classes", "--out", file("a.json"));

        assertThat(again.status()).isZero();
        assertThat(again.err())
                .contains("its earlier version could not be kept", "LEVELWRIGHT_HOME")
                .doesNotContain("Nothing was changed");
    }

    @Test
    void aVersionOrAFileThatIsNotThereIsNamed() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "mine");

        assertThat(run("versions", file("a.csv")).out()).contains("has no earlier versions");
        assertThat(run("versions", file("a.csv"), "--restore", "3").err()).contains("a.csv: there is no version `3`");
        assertThat(run("versions", file("b.csv")).err()).contains("b.csv: there is no such file");
    }
}

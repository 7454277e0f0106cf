package levelwright.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackagingTest {
    @TempDir
    Path folder;

    @Test
    void theWindowsArchiveUnpacksIntoOneFolder() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("app/runtime")).resolve("release"), "17");
        try (ZipFile zip =
                new ZipFile(Archives.of(folder.resolve("app"), "app-1", true).toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).containsExactly("app/runtime/release");
            assertThat(zip.getInputStream(zip.getEntry("app/runtime/release"))).hasContent("17");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theOtherArchivesKeepLinksAndWhatMayBeRun() throws IOException {
        Path app = Files.createDirectory(folder.resolve("app"));
        Files.writeString(app.resolve("launcher"), "run").toFile().setExecutable(true);
        Files.createSymbolicLink(app.resolve("link"), Path.of("launcher"));
        try (TarArchiveInputStream tar = new TarArchiveInputStream(
                new GZIPInputStream(Files.newInputStream(Archives.of(app, "app-1", false))))) {
            TarArchiveEntry launcher = tar.getNextEntry();
            assertThat(launcher.getName()).isEqualTo("app/launcher");
            assertThat(launcher.getMode()).isEqualTo(0755);
            assertThat(tar.getNextEntry().getLinkName()).isEqualTo("launcher");
        }
    }

    @Test
    void aLauncherGetsTheUtf8CodePageWithoutMovingItsOtherBytes() throws IOException {
        String program = "MZ<assembly a=\"1\"><asmv3:windowsSettings></asmv3:windowsSettings>"
                + "<supportedOS Id=\"7\"></supportedOS>".repeat(8) + "</assembly>END";
        Path launcher = Files.writeString(folder.resolve("a.exe"), program);
        WindowsManifest.useUtf8(launcher);
        assertThat(Files.readString(launcher))
                .hasSameSizeAs(program)
                .endsWith("END")
                .contains(">UTF-8</activeCodePage></asmv3:windowsSettings><supportedOS Id=\"7\"/>");
    }
}

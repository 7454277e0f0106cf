package levelwright.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs LibreOffice Calc, which must be on the path as {@code soffice}. */
final class LibreOffice {
    private LibreOffice() {}

    /** Each XLSX file as Calc saves it again. It works in this folder, and keeps its settings in {@code profile} there. */
    static List<byte[]> saved(Path folder, List<byte[]> files) throws IOException, InterruptedException {
        Path out = Files.createTempDirectory(folder, "calc");
        List<String> command = new ArrayList<>(List.of(
                "soffice",
                "-env:UserInstallation=" + folder.resolve("profile").toUri(),
                "--headless",
                "--convert-to",
                "xlsx",
                "--outdir",
                out.toString()));
        for (int at = 0; at < files.size(); at++) {
            command.add(Files.write(folder.resolve(at + ".xlsx"), files.get(at)).toString());
        }
        new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        List<byte[]> saved = new ArrayList<>();
        for (int at = 0; at < files.size(); at++) {
            saved.add(Files.readAllBytes(out.resolve(at + ".xlsx")));
        }
        return saved;
    }
}

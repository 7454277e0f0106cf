package levelwright.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import levelwright.core.io.AtomicFile;
import levelwright.preset.io.PresetWriter;

/**
 * Kills a process that does nothing but save, at a random moment, and checks that the file is one of its two presets,
 * whole. Exits 1 if it ever is not.
 */
public final class KillDuringSaveCheck {
    private static final int KILLS = 200;

    private KillDuringSaveCheck() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            saveForever(Path.of(args[0]));
        }
        Path folder = Files.createTempDirectory("levelwright-kills");
        List<byte[]> presets = Stream.of("simple-xp", "simple-xp-dmg")
                .map(name -> PresetWriter.bytes(Presets.LIBRARY
                        .find(name)
                        .with(RedrawCase.lengthened(Presets.settings(name), "encounters", 20_000))))
                .toList();
        Files.write(folder.resolve("0"), presets.get(0));
        Files.write(folder.resolve("1"), presets.get(1));
        Random random = new Random(1);
        int broken = 0;
        int midSave = 0;
        for (int kill = 0; kill < KILLS; kill++) {
            Process saver =
                    new ProcessBuilder(JavaCommand.of(KillDuringSaveCheck.class.getName(), folder.toString())).start();
            if (saver.getInputStream().read() < 0) {
                throw new IllegalStateException("the saver did not start");
            }
            TimeUnit.MICROSECONDS.sleep(random.nextInt(60_000));
            saver.destroyForcibly().waitFor();
            byte[] left = Files.readAllBytes(folder.resolve("preset.json"));
            broken += presets.stream().anyMatch(preset -> Arrays.equals(preset, left)) ? 0 : 1;
            midSave += folder.toFile().list().length > 3 ? 1 : 0;
        }
        System.out.printf(
                Locale.ROOT,
                "%d kills, %d of them with a draft half made; %d files were not whole%n",
                KILLS,
                midSave,
                broken);
        for (File file : folder.toFile().listFiles()) {
            Files.delete(file.toPath());
        }
        Files.delete(folder);
        System.exit(broken == 0 && midSave > 0 ? 0 : 1);
    }

    private static void saveForever(Path folder) throws IOException {
        List<byte[]> presets =
                List.of(Files.readAllBytes(folder.resolve("0")), Files.readAllBytes(folder.resolve("1")));
        for (int turn = 0; ; turn++) {
            AtomicFile.write(folder.resolve("preset.json"), presets.get(turn % 2));
            if (turn == 0) {
                System.out.println();
            }
        }
    }
}

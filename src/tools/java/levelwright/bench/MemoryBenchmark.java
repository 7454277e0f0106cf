package levelwright.bench;

import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import javafx.application.Platform;
import javafx.scene.control.Slider;
import javafx.stage.Stage;
import levelwright.ui.shell.AppServices;

/** Measures the heap in use through 10,000 slider moves and 200 tabs. Exits 1 if the second half of either adds over 5 MB. With an argument, it skips the moves. */
public final class MemoryBenchmark {
    private static final double FLAT = 5;

    private MemoryBenchmark() {}

    public static void main(String[] args) throws Exception {
        WindowDriver.start();
        Stage stage = WindowDriver.fx(Stage::new);
        AppServices services = WindowDriver.open(stage, Files.createTempDirectory("levelwright-bench"))
                .services();
        Slider slider = WindowDriver.fx(() -> (Slider) stage.getScene().lookup(".slider"));
        List<String> presets = Presets.LIBRARY.rulesets().stream()
                .flatMap(ruleset -> ruleset.shippedPresets().stream().limit(1))
                .toList();
        boolean flat =
                args.length > 0 || measure("slider moves", 10_000, stage, move -> slider.setValue(1 + move % 97));
        flat &= measure("tabs opened and closed", 200, stage, tab -> {
            List.copyOf(services.workspace().documents()).stream().skip(1).forEach(services.saveActions()::close);
            services.openActions().openNamed(presets.get(tab % presets.size()));
        });
        System.exit(flat ? 0 : 1);
    }

    private static boolean measure(String name, int count, Stage stage, IntConsumer step) throws InterruptedException {
        Semaphore frames = new Semaphore(0);
        Runnable listener = frames::release;
        WindowDriver.settle(() -> stage.getScene().addPostLayoutPulseListener(listener));
        double[] megabytes = new double[4];
        for (int done = 0; done < count; done++) {
            int now = done;
            WindowDriver.fx(() -> {
                step.accept(now);
                Platform.requestNextPulse();
                return frames.drainPermits();
            });
            frames.acquire();
            if ((done + 1) % (count / 4) == 0) {
                // A closed tab's animations must end, and its textures go only at a frame after it is collected.
                for (int round = 0; round < 5; round++) {
                    System.gc();
                    WindowDriver.settle(() -> stage.getScene()
                            .getRoot()
                            .setTranslateX(stage.getScene().getRoot().getTranslateX() == 0 ? 1 : 0));
                }
                System.gc();
                megabytes[done / (count / 4)] = (double) (Runtime.getRuntime().totalMemory()
                                - Runtime.getRuntime().freeMemory())
                        / (1 << 20);
            }
        }
        WindowDriver.settle(() -> stage.getScene().removePostLayoutPulseListener(listener));
        System.out.printf(
                Locale.ROOT,
                "%,d %s, MB after each quarter: %.1f %.1f %.1f %.1f%n",
                count,
                name,
                megabytes[0],
                megabytes[1],
                megabytes[2],
                megabytes[3]);
        return megabytes[3] - megabytes[1] <= FLAT;
    }
}

package levelwright.bench;

import static java.util.Objects.requireNonNull;

import com.sun.javafx.perf.PerformanceTracker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.parameter.Parameter;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.shell.MainWindow;

/**
 * Times a slider change to the finished frame at 1440×900, against a window that holds the slider alone. As in a drag,
 * each change follows the last frame at once. Exits 1 if a case is over its budget.
 */
public final class RedrawBenchmark {
    private static final int WARM_UP = 150;
    private static final int MEASURED = 200;

    private RedrawBenchmark() {}

    public static void main(String[] args) throws Exception {
        WindowDriver.start();
        Stage alone = WindowDriver.fx(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new VBox(new Slider(1, 100, 21)), 1440, 900));
            stage.show();
            return stage;
        });
        double floor = report("the slider alone", time(alone, () -> true, ".slider"), Double.NaN);
        boolean within = true;
        for (RedrawCase each : RedrawCase.all()) {
            if (args.length == 0 || each.name().contains(args[0])) {
                Stage stage = WindowDriver.fx(Stage::new);
                Document document = open(stage, each);
                double median = report(
                        each.name(),
                        time(
                                stage,
                                () -> isUpToDate(document),
                                "#slider-" + each.slider(),
                                "#cell-" + each.slider() + "-1"),
                        floor);
                within &= median <= each.budget() * floor;
            }
        }
        System.exit(within ? 0 : 1);
    }

    private static boolean isUpToDate(Document document) {
        return document.viewModel()
                .result()
                .filter(result -> result.request().preset().equals(document.preset()))
                .isPresent();
    }

    private static Document open(Stage stage, RedrawCase each) throws Exception {
        Path home = Files.createTempDirectory("levelwright-bench");
        home.toFile().deleteOnExit();
        return WindowDriver.fx(() -> {
            MainWindow window =
                    WindowDriver.show(stage, home, each.settings().ruleset().id());
            Document document = window.services().workspace().active().orElseThrow();
            // The slider to drag may be folded away. A list's field is already in sight.
            boolean topLevel = Names.find(
                            each.slider(), each.settings().ruleset().parameters(), Parameter::id)
                    .isPresent();
            List<String> starred = topLevel
                    ? Lists.concat(document.preset().starred(), List.of(each.slider()))
                    : document.preset().starred();
            document.edit(
                    "",
                    document.preset().withStarred(starred).with(each.settings()).withChecks(each.checks()));
            document.viewModel().show(each.view());
            if (each.compared()) {
                document.viewModel().compareWith(Baseline.of(document.preset()));
                document.viewModel().setChangeMode(Optional.of(ChangeMode.PERCENTAGE));
            }
            return document;
        });
    }

    /** Drags the first of these controls that the window has. A frame counts only if it shows the result of the last change. */
    private static double[] time(Stage stage, BooleanSupplier upToDate, String... selectors) throws Exception {
        Thread.sleep(1500);
        Scene scene = stage.getScene();
        if (stage.getWidth() != 1440 || stage.getHeight() != 900) {
            throw new IllegalStateException("the screen is too small for a 1440×900 window");
        }
        Node control = WindowDriver.fx(() -> Stream.of(selectors)
                .map(scene::lookup)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow());
        WindowDriver.fx(() -> mouse(control, MouseEvent.MOUSE_PRESSED, 0));
        AtomicBoolean changed = new AtomicBoolean();
        AtomicBoolean laidOut = new AtomicBoolean();
        BlockingQueue<Long> frames = new LinkedBlockingQueue<>();
        WindowDriver.fx(() -> {
            scene.addPostLayoutPulseListener(
                    () -> laidOut.compareAndSet(false, upToDate.getAsBoolean() && changed.getAndSet(false)));
            PerformanceTracker.getSceneTracker(scene).setOnRenderedFrameTask(() -> {
                if (laidOut.getAndSet(false)) {
                    frames.add(System.nanoTime());
                }
            });
            return scene;
        });
        double[] millis = new double[WARM_UP + MEASURED];
        for (int i = 0; i < millis.length; i++) {
            double along = 0.15 + 0.02 * Math.abs(i % 20 - 10);
            // A matrix cell goes through 200 values, so that its fights are never found in a cache.
            double pixels = 4 + 2 * (i % 200);
            long start = System.nanoTime();
            Platform.runLater(() -> {
                if (control instanceof Slider slider) {
                    slider.setValue(slider.getMin() + along * (slider.getMax() - slider.getMin()));
                } else {
                    mouse(control, MouseEvent.MOUSE_DRAGGED, pixels);
                }
                changed.set(true);
            });
            millis[i] = (requireNonNull(frames.poll(20, TimeUnit.SECONDS), "no frame was drawn") - start) / 1e6;
        }
        Platform.runLater(stage::hide);
        return Arrays.stream(millis).skip(WARM_UP).sorted().toArray();
    }

    private static boolean mouse(Node node, EventType<MouseEvent> type, double x) {
        node.fireEvent(new MouseEvent(
                type,
                x,
                0,
                x,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null));
        return true;
    }

    private static double report(String name, double[] sorted, double floor) {
        double median = sorted[sorted.length / 2];
        System.out.printf(
                Locale.ROOT,
                "%-44s median %5.1f ms   95th %5.1f ms   %.2f x floor%n",
                name,
                median,
                sorted[sorted.length * 95 / 100],
                Double.isNaN(floor) ? 1 : median / floor);
        return median;
    }
}

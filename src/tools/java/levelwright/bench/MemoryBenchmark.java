package levelwright.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import levelwright.analysis.compare.ChangeMode;
import levelwright.core.Limits;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.shell.AppServices;

/**
 * Measures the heap in use. The arguments choose among the parts {@code moves}, {@code tabs}, {@code visited},
 * {@code classes}, {@code cells} and {@code campaign}; with none it runs them all. Exits 1 if the heap keeps growing, or if
 * a part does not fit in 256 MB.
 */
public final class MemoryBenchmark {
    private static final double FLAT = 5;
    private static final double BUDGET = 256;

    private final Stage stage;
    private final Path home;
    private final AppServices services;
    private final List<String> presets = Presets.LIBRARY.rulesets().stream()
            .flatMap(ruleset -> ruleset.shippedPresets().stream().limit(1))
            .toList();

    private MemoryBenchmark(Stage stage, Path home, AppServices services) {
        this.stage = stage;
        this.home = home;
        this.services = services;
    }

    public static void main(String[] args) throws Exception {
        WindowDriver.start();
        Stage stage = WindowDriver.fx(Stage::new);
        Path home = Files.createTempDirectory("levelwright-bench");
        MemoryBenchmark benchmark =
                new MemoryBenchmark(stage, home, WindowDriver.open(stage, home).services());
        boolean passed = true;
        for (String part :
                args.length > 0 ? List.of(args) : List.of("moves", "tabs", "visited", "classes", "cells", "campaign")) {
            passed &= benchmark.run(part);
        }
        System.exit(passed ? 0 : 1);
    }

    private boolean run(String part) throws IOException, InterruptedException {
        return switch (part) {
            case "moves" -> sliderMoves();
            case "tabs" ->
                isFlat("tabs opened and closed", 200, tab -> {
                    closeAllButFirst();
                    services.openActions().openNamed(presets.get(tab % presets.size()));
                });
            case "visited" -> visitedTabs();
            case "classes" ->
                largePreset(
                        "1,000 classes",
                        LargePresets.classes(1000),
                        List.of("combat", "attributes", "growth", "pacing", "builds"),
                        "classes.1.damage-per-str=0.5");
            case "cells" ->
                largePreset("A million cells", LargePresets.millionCells(), List.of("t"), "inputs.base.value=41");
            case "campaign" ->
                largePreset(
                        "A campaign of 100,000 lines",
                        LargePresets.campaign(Limits.LIST_ENTRIES),
                        List.of("campaign"),
                        "cr-penalty=11");
            default -> throw new IllegalArgumentException("there is no part " + part);
        };
    }

    private boolean sliderMoves() throws InterruptedException {
        Slider slider = WindowDriver.fx(() -> (Slider) stage.getScene().lookup(".slider"));
        return isFlat("slider moves", 10_000, move -> slider.setValue(1 + move % 97));
    }

    private boolean visitedTabs() throws InterruptedException {
        step(this::closeAllButFirst);
        double one = megabytes();
        for (int tab = 1; tab < 50; tab++) {
            String preset = presets.get(tab % presets.size());
            step(() -> services.openActions().openNamed(preset));
        }
        double open = megabytes();
        step(this::closeAllButFirst);
        double closed = megabytes();
        System.out.printf(
                Locale.ROOT, "One tab %.0f MB, 50 visited tabs %.0f MB, after closing 49 %.0f MB%n", one, open, closed);
        return open < BUDGET;
    }

    /** Opens it, pins it, changes a setting and compares in every way, in each view. */
    private boolean largePreset(String name, String json, List<String> views, String change)
            throws IOException, InterruptedException {
        Path file = Files.writeString(Files.createTempFile(home, "large", ".json"), json);
        step(() -> services.openActions().open(file));
        boolean fits = compareInFront(name, views, change);
        step(this::closeAllButFirst);
        System.out.printf(Locale.ROOT, "  after closing it %.0f MB%n", megabytes());
        return fits;
    }

    private boolean compareInFront(String name, List<String> views, String change) throws InterruptedException {
        Document document = WindowDriver.fx(() -> services.workspace().active().orElseThrow());
        DocumentViewModel viewModel = document.viewModel();
        step(() -> viewModel.show(views.get(0)));
        double opened = megabytes();
        double key = step(() -> stage.getScene()
                .lookup(".grid")
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DOWN, false, false, false, false)));
        step(() -> viewModel.compareWith(viewModel.pin()));
        double edit = step(() -> document.edit(change, document.settings().assign(List.of(change))));
        step(() -> viewModel.setChangeMode(Optional.of(ChangeMode.PERCENTAGE)));
        double most = 0;
        for (String view : views) {
            step(() -> viewModel.show(view));
            most = Math.max(most, megabytes());
        }
        step(() -> viewModel.sideBySide().setOpen(true));
        most = Math.max(most, megabytes());

        System.out.printf(
                Locale.ROOT,
                "%s: open %.0f MB, compared %.0f MB. The window pauses %.0f ms for a key in the grid, and %.0f ms for an edit%n",
                name,
                opened,
                most,
                key,
                edit);
        return most < BUDGET;
    }

    private void closeAllButFirst() {
        List.copyOf(services.workspace().documents()).stream().skip(1).forEach(services.workspace()::remove);
    }

    /** Does something and waits until its results are drawn. Returns the longest that the window did not answer, in ms. */
    private double step(Runnable action) throws InterruptedException {
        Platform.runLater(action);
        long longest = 0;
        for (int idle = 0; idle < 5; ) {
            long asked = System.nanoTime();
            boolean computing = WindowDriver.fx(() -> shows("Computing…"));
            longest = Math.max(longest, System.nanoTime() - asked);
            idle = computing ? 0 : idle + 1;
            Thread.sleep(20);
        }
        if (WindowDriver.fx(() -> shows("This view cannot be shown"))) {
            throw new IllegalStateException("a view could not be shown");
        }
        return longest / 1e6;
    }

    private boolean shows(String text) {
        return Stream.ofNullable(stage.getScene().lookup(".results"))
                .flatMap(results -> results.lookupAll(".label").stream())
                .anyMatch(node -> node instanceof Label label
                        && text.equals(label.getText())
                        && label.getParent().isVisible());
    }

    /** Whether the second half of the steps adds little. */
    private boolean isFlat(String name, int count, IntConsumer step) throws InterruptedException {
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
                megabytes[done / (count / 4)] = megabytes();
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

    private double megabytes() throws InterruptedException {
        // A closed tab's animations must end, and its textures go only at a frame after it is collected.
        for (int round = 0; round < 4; round++) {
            System.gc();
            WindowDriver.settle(() -> stage.getScene()
                    .getRoot()
                    .setTranslateX(stage.getScene().getRoot().getTranslateX() == 0 ? 1 : 0));
        }
        System.gc();
        return (double) (Runtime.getRuntime().totalMemory()
                        - Runtime.getRuntime().freeMemory())
                / (1 << 20);
    }
}

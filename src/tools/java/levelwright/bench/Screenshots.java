package levelwright.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.embed.swing.SwingFXUtils;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import levelwright.analysis.SearchVariable;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.table.CellReference;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.shell.AppServices;

/** Retakes the manual's pictures, into {@code docs}, by walking through the tutorial in the real window. */
public final class Screenshots {
    private Screenshots() {}

    public static void main(String[] args) throws Exception {
        WindowDriver.start();
        Stage stage = WindowDriver.fx(Stage::new);
        AppServices services = WindowDriver.open(stage, Files.createTempDirectory("levelwright-pictures"))
                .services();
        Scene scene = stage.getScene();
        Document first = WindowDriver.fx(() -> services.workspace().active().orElseThrow());
        Thread.sleep(1500);
        WindowDriver.settle(() -> {
            stage.setWidth(1280);
            stage.setHeight(760);
            click(scene, "#dismiss-guidance");
            first.viewModel().compareWith(Baseline.of(first.preset()));
            first.edit(
                    "",
                    first.settings().assign(List.of("encounters-per-level=30", "classes.Warrior.damage-per-str=0.8")));
        });
        take(scene, "window");
        WindowDriver.settle(() -> click(scene, "#base-ruleset"));
        Document document = WindowDriver.fx(() -> services.workspace().active().orElseThrow());

        WindowDriver.settle(() -> {
            document.viewModel().compareWith(Baseline.of(document.preset()));
            document.edit("", document.settings().assign(List.of("member-weight=25", "max-party-level-gap=3")));
            document.viewModel().select(new CellReference("power-levelling", 1, "carrier 4"));
            document.edit(
                    "",
                    document.preset()
                            .withChecks(Stream.concat(
                                            document.preset().checks().stream(),
                                            Stream.of(Check.bounds(
                                                    "No carry over 1.25×",
                                                    "power-levelling[*,*]",
                                                    Optional.empty(),
                                                    Optional.of(Rational.of(5, 4)))))
                                    .toList()));
            click(scene, "#checks");
        });
        take(scene, "check");

        WindowDriver.settle(() -> {
            document.locks()
                    .set(
                            List.of(SearchVariable.named("cr-penalty", document.settings())
                                    .address()),
                            false);
            document.viewModel().select(new CellReference("pacing", 20, "total_hours"));
        });
        WindowDriver.settle(() -> click(scene, "#solve"));
        Scene solve = dialog(stage);
        WindowDriver.settle(() -> ((TextField) solve.lookup("#target-1")).setText("150"));
        while (WindowDriver.fx(
                () -> ((Label) solve.lookup("#solve-summary")).getText().matches("|Still.*"))) {
            Thread.sleep(200);
        }
        take(solve, "solve");
        WindowDriver.settle(() -> solve.getRoot().lookupAll(".button").stream()
                .map(Button.class::cast)
                .filter(Button::isDefaultButton)
                .forEach(Button::fire));
        WindowDriver.settle(() -> document.viewModel().select(new CellReference("awards", 10, "CR 14")));
        take(scene, "trade-off");

        WindowDriver.settle(() -> services.openActions().openNamed("custom-blank"));
        WindowDriver.settle(
                () -> ((TextArea) scene.lookup("#formula-formula")).setText("ROUND(base * level ^ growth)"));
        take(scene, "formula");

        WindowDriver.settle(() -> services.openActions().openNamed("workbook-example"));
        WindowDriver.settle(() -> services.workspace()
                .active()
                .orElseThrow()
                .viewModel()
                .select(new CellReference("Levelling", 19, "B")));
        WindowDriver.press(scene, KeyCode.RIGHT);
        take(scene, "workbook");
        WindowDriver.settle(() -> services.openActions().openNamed("custom-bestiary"));
        WindowDriver.settle(() -> services.workspace()
                .active()
                .orElseThrow()
                .viewModel()
                .select(new CellReference("monsters", "Gilded beetle", "xp")));
        take(scene, "bestiary");
        System.exit(0);
    }

    private static void click(Scene scene, String selector) {
        ((ButtonBase) scene.lookup(selector)).fire();
    }

    private static Scene dialog(Stage owner) {
        return WindowDriver.fx(() -> Window.getWindows().stream()
                .filter(window -> window instanceof Stage && !window.equals(owner))
                .findFirst()
                .orElseThrow()
                .getScene());
    }

    private static void take(Scene scene, String name) throws IOException, InterruptedException {
        WindowDriver.settle(() -> {});
        javax.imageio.ImageIO.write(
                SwingFXUtils.fromFXImage(WindowDriver.fx(() -> scene.snapshot(null)), null),
                "png",
                Path.of("docs", name + ".png").toFile());
    }
}

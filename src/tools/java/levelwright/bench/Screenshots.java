package levelwright.bench;

import static java.util.stream.Collectors.joining;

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
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.stage.Stage;
import javafx.stage.Window;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.ruleset.Settings;
import levelwright.table.CellReference;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.shell.AppServices;

/** Retakes the manual's pictures, into {@code docs}, by doing each page's example in the real window. */
public final class Screenshots {
    /** Long enough for a thousand players of the example game. */
    private static final int SIMULATION_MILLIS = 4000;

    private final Stage stage;
    private final Scene scene;
    private final AppServices services;

    private Screenshots(Stage stage, AppServices services) {
        this.stage = stage;
        this.services = services;
        scene = stage.getScene();
    }

    public static void main(String[] args) throws Exception {
        WindowDriver.start();
        Stage stage = WindowDriver.fx(Stage::new);
        Screenshots pictures = new Screenshots(
                stage,
                WindowDriver.open(stage, Files.createTempDirectory("levelwright-pictures"))
                        .services());
        WindowDriver.settle(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(1280);
            stage.setHeight(760);
        });
        pictures.classes();
        pictures.pacing();
        pictures.server();
        pictures.sharing();
        pictures.ownNumbers();
        pictures.rpgMaker();
        System.exit(0);
    }

    private void classes() throws IOException, InterruptedException {
        take(scene, "window");
        Document document = WindowDriver.fx(() -> services.workspace().active().orElseThrow());
        WindowDriver.settle(() -> {
            document.viewModel().compareWith(document.viewModel().pin());
            document.edit("", Presets.settings("xp-and-classes-even"));
            document.viewModel().select(new CellReference("class-gap", 20, "gap"));
        });
        take(scene, "balance-classes");
    }

    private void rpgMaker() throws IOException, InterruptedException {
        Document document = openAlone("rpg-maker-lantern-pass");
        Thread.sleep(SIMULATION_MILLIS);
        WindowDriver.settle(
                () -> document.viewModel().select(new CellReference("journey", "The Beacon", "wipe_chance")));
        take(scene, "rpg-maker");
    }

    private void pacing() throws IOException, InterruptedException {
        Document document = openAlone("simple-xp-default");
        WindowDriver.settle(() -> {
            document.viewModel().compareWith(document.viewModel().pin());
            document.viewModel().select(new CellReference("pacing", 20, "total_hours"));
        });
        WindowDriver.settle(() -> {
            MenuButton menu = (MenuButton) scene.lookup("#solve");
            // The goals are added as it opens.
            menu.show();
            menu.hide();
            menu.getItems().get(0).fire();
        });
        Scene solve = dialog(stage);

        while (WindowDriver.fx(
                () -> ((Label) solve.lookup("#solve-summary")).getText().isEmpty())) {
            Thread.sleep(200);
        }
        take(solve, "solve");
        WindowDriver.settle(() -> solve.getRoot().lookupAll(".button").stream()
                .map(Button.class::cast)
                .filter(Button::isDefaultButton)
                .forEach(Button::fire));
        take(scene, "pacing");
    }

    private void server() throws IOException, InterruptedException {
        Document document = openAlone("simple-xp-default");
        Check carry = Check.bounds(
                "No carry over 1.25×", "power-levelling[*,*]", Optional.empty(), Optional.of(Rational.of(5, 4)));
        WindowDriver.settle(() -> {
            assign(document, "member-weight=25", "max-party-level-gap=3");
            document.viewModel().select(new CellReference("power-levelling", 1, "carrier 4"));
            document.edit(
                    "",
                    document.preset()
                            .withChecks(Stream.concat(document.preset().checks().stream(), Stream.of(carry))
                                    .toList()));
            click(scene, "#checks");
        });
        take(scene, "check");

        Document world = openAlone("simple-xp-default");
        WindowDriver.settle(() -> {
            world.edit("", madeUpModule());
            world.viewModel().show("area-xp");
        });
        take(scene, "server");
    }

    /** Areas of our own, each with one encounter. */
    private static Settings madeUpModule() {
        String placements = Stream.of(
                        "Rat cellar,1",
                        "Goblin camp,3",
                        "Old mine,5",
                        "Spider wood,7",
                        "Sunken crypt,10",
                        "Troll bridge,13",
                        "Giants' pass,17",
                        "Dragon's lair,22")
                .map(line -> line.split(",", 2))
                .map(area -> """
                        {"name": "Foe", "area": "%s", "cr": %s, "count": 3, "encounter": "camp", "least": 2, "most": 4, "respawn-seconds": 900}
                        """.formatted(area[0], area[1]))
                .collect(joining(","));
        return Presets.LIBRARY
                .reader()
                .read("{\"ruleset\": \"simple-xp\", \"settings\": {\"placements\": [" + placements + "]}}", "")
                .preset()
                .settings();
    }

    private void sharing() throws IOException, InterruptedException {
        Document document = openAlone("simple-xp-persistent-world");
        WindowDriver.settle(() -> {
            document.viewModel().show("pacing");
            Stream.of("simple-xp-default", "simple-xp-bioware")
                    .map(Presets.LIBRARY::shipped)
                    .map(Baseline::of)
                    .forEach(document.viewModel().sideBySide()::add);
            document.viewModel().sideBySide().setOpen(true);
        });
        take(scene, "sharing");
    }

    private void ownNumbers() throws IOException, InterruptedException {
        openAlone("custom-blank");
        WindowDriver.settle(
                () -> ((TextArea) scene.lookup("#formula-formula")).setText("ROUND(base * level ^ growth)"));
        take(scene, "formula");

        Document workbook = openAlone("workbook-example");
        WindowDriver.settle(() -> workbook.viewModel().select(new CellReference("Levelling", 19, "B")));
        take(scene, "workbook");

        Document bestiary = openAlone("custom-bestiary");
        WindowDriver.settle(() -> bestiary.viewModel().select(new CellReference("monsters", "Gilded beetle", "xp")));
        take(scene, "bestiary");

        openAlone("custom-playthrough");
        Thread.sleep(3000);
        take(scene, "simulations");
    }

    /** Opens a shipped preset in place of the tab in front. */
    private Document openAlone(String preset) throws InterruptedException {
        WindowDriver.settle(() -> {
            services.workspace().active().ifPresent(services.workspace()::remove);
            services.openActions().openNamed(preset);
        });
        while (WindowDriver.fx(() -> services.workspace().active().isEmpty())) {
            Thread.sleep(200);
        }
        WindowDriver.settle(() -> {});
        return WindowDriver.fx(() -> services.workspace().active().orElseThrow());
    }

    private static void assign(Document document, String... assignments) {
        document.edit("", document.settings().assign(List.of(assignments)));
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

package levelwright.dist;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import levelwright.Levelwright;
import levelwright.bench.Presets;
import levelwright.bench.WindowDriver;
import levelwright.cli.CommandRunner;
import levelwright.files.HomeFolder;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.SourceFile;
import levelwright.ui.session.PreferencesStore;
import levelwright.ui.shell.MainWindow;

/** Exercises the common actions, so that Java can list the classes for its class-data archive. */
public final class TrainingRun {
    private TrainingRun() {}

    public static void main(String[] args) throws InterruptedException {
        Path home = Path.of(args[0]);
        WindowDriver.start();
        // The second start finds the files that the first left.
        for (int start = 0; start < 2; start++) {
            PreferencesStore.warmUp(home);
            Stage stage = WindowDriver.fx(Stage::new);
            MainWindow window = WindowDriver.open(stage, home);
            for (KeyCode key : List.of(KeyCode.RIGHT, KeyCode.LEFT)) {
                WindowDriver.press(stage.getScene(), key);
            }
            for (int view = 0; view < 3; view++) {
                String id = List.of("pacing", "campaign", "awards").get(view);
                WindowDriver.settle(() -> window.services()
                        .workspace()
                        .active()
                        .orElseThrow()
                        .viewModel()
                        .show(id));
            }
            WindowDriver.settle(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        }
        // A workbook's library stays out of the archive, which every start pays for.
        for (Ruleset ruleset : Presets.LIBRARY.rulesets().stream()
                .filter(each -> each.capability(SourceFile.class).isEmpty())
                .toList()) {
            runCommand(
                    "table",
                    ruleset.shippedPresets().get(0),
                    Settings.defaults(ruleset).views().get(0).id());
            runCommand("check", ruleset.shippedPresets().get(0));
        }
        System.exit(0);
    }

    private static void runCommand(String... arguments) {
        PrintWriter discarded = new PrintWriter(Writer.nullWriter());
        new CommandRunner(Presets.LIBRARY, Levelwright::games, HomeFolder::find, "", discarded, discarded)
                .run(List.of(arguments));
    }
}

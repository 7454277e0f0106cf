package levelwright;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import levelwright.cli.CommandRunner;
import levelwright.cli.console.WindowsArguments;
import levelwright.cli.console.WindowsConsoleWriter;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.OperatingSystem;
import levelwright.files.HomeFolder;
import levelwright.games.GameFormats;
import levelwright.games.ja2.Ja2Formats;
import levelwright.games.nwn.NwnFormats;
import levelwright.preset.io.PresetLibrary;
import levelwright.ruleset.Ruleset;
import levelwright.rulesets.classes.ClassesRuleset;
import levelwright.rulesets.custom.CustomRuleset;
import levelwright.rulesets.custom.FormulaRuleset;
import levelwright.rulesets.learning.LearnByDoingRuleset;
import levelwright.rulesets.rpgmaker.RpgMakerRuleset;
import levelwright.rulesets.simplexp.SimpleXpRuleset;
import levelwright.rulesets.skillcheck.SkillCheckRuleset;
import levelwright.rulesets.workbook.WorkbookRuleset;
import levelwright.rulesets.xpandclasses.XpAndClassesRuleset;
import levelwright.ui.WindowLauncher;

/** Starts the window or a command. It does not extend JavaFX's application class, so a command loads none of JavaFX. */
public final class Levelwright {
    private Levelwright() {}

    /** Every base, under the designer's formulas. */
    public static List<Ruleset> rulesets() {
        return Stream.of(
                        new XpAndClassesRuleset(),
                        new SimpleXpRuleset(),
                        new ClassesRuleset(),
                        new LearnByDoingRuleset(),
                        new SkillCheckRuleset(),
                        new RpgMakerRuleset(),
                        new CustomRuleset(),
                        new WorkbookRuleset())
                .<Ruleset>map(FormulaRuleset::new)
                .toList();
    }

    public static GameFormats games() {
        return new GameFormats(
                Stream.concat(NwnFormats.readers().stream(), Ja2Formats.readers().stream())
                        .toList(),
                Stream.concat(NwnFormats.writers().stream(), Ja2Formats.writers().stream())
                        .toList());
    }

    public static void main(String[] args) throws IOException {
        // JFreeChart draws with AWT, which must neither need a display nor start a second window system.
        System.setProperty("java.awt.headless", "true");
        List<String> arguments = OperatingSystem.CURRENT == OperatingSystem.WINDOWS
                ? WindowsArguments.repaired(List.of(args))
                : List.of(args);
        // With no arguments, the rulesets are made on another core while JavaFX starts.
        Lazy<PresetLibrary> library = new Lazy<>(() -> new PresetLibrary(rulesets()));
        if (!arguments.isEmpty()) {
            CommandRunner commands = new CommandRunner(
                    library.get(),
                    Levelwright::games,
                    HomeFolder::find,
                    version(),
                    writerTo(FileDescriptor.out),
                    writerTo(FileDescriptor.err));
            if (commands.accepts(arguments)) {
                System.exit(commands.run(arguments));
            }
        }
        try {
            System.exit(WindowLauncher.window(library, Levelwright::games, version(), arguments));
        } catch (BadInputException e) {
            System.err.println("levelwright: the window cannot open: " + e.reason());
            System.exit(CommandRunner.BAD_INPUT);
        }
    }

    private static PrintWriter writerTo(FileDescriptor stream) {
        return OperatingSystem.CURRENT == OperatingSystem.WINDOWS
                ? new PrintWriter(new WindowsConsoleWriter(stream))
                : new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }

    private static String version() throws IOException {
        try (InputStream in = requireNonNull(Levelwright.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        }
    }
}

package levelwright.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import levelwright.cli.commands.ChartCommand;
import levelwright.cli.commands.CheckCommand;
import levelwright.cli.commands.CompareCommand;
import levelwright.cli.commands.DescribeCommand;
import levelwright.cli.commands.ExplainCommand;
import levelwright.cli.commands.ExportCommand;
import levelwright.cli.commands.ImportCommand;
import levelwright.cli.commands.ListCommand;
import levelwright.cli.commands.ReportCommand;
import levelwright.cli.commands.SaveCommand;
import levelwright.cli.commands.SensitivityCommand;
import levelwright.cli.commands.SolveCommand;
import levelwright.cli.commands.Subcommand;
import levelwright.cli.commands.TableCommand;
import levelwright.cli.commands.TablesCommand;
import levelwright.cli.commands.VersionsCommand;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.io.FileNames;
import levelwright.files.VersionStore;
import levelwright.games.GameFormats;
import levelwright.preset.io.PresetLibrary;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs one command, and turns whatever stops it into one plain message and an exit status. */
public final class CommandRunner {
    public static final int FELL_SHORT = 1;
    public static final int BAD_INPUT = 2;

    private final CommandContext context;
    private final String version;
    private final Map<String, Supplier<Subcommand>> commands = new LinkedHashMap<>();

    /** The home folder holds earlier versions. It is asked for only by a command that needs them. */
    public CommandRunner(
            PresetLibrary library,
            Supplier<GameFormats> games,
            Supplier<Path> home,
            String version,
            PrintWriter out,
            PrintWriter err) {
        this.context = new CommandContext(
                library,
                games,
                () -> new VersionStore(home.get()),
                out,
                err,
                ForkJoinPool.commonPool(),
                new HashSet<>());
        this.version = version;
        commands.put("list", ListCommand::new);
        commands.put("describe", DescribeCommand::new);
        commands.put("table", TableCommand::new);
        commands.put("explain", ExplainCommand::new);
        commands.put("save", SaveCommand::new);
        commands.put("compare", CompareCommand::new);
        commands.put("chart", ChartCommand::new);
        commands.put("report", ReportCommand::new);
        commands.put("tables", TablesCommand::new);
        commands.put("check", CheckCommand::new);
        commands.put("solve", SolveCommand::new);
        commands.put("sensitivity", SensitivityCommand::new);
        commands.put("import", ImportCommand::new);
        commands.put("export", ExportCommand::new);
        commands.put("versions", VersionsCommand::new);
    }

    /** Whether these arguments are for the command line. Otherwise they are presets for the window. */
    public boolean accepts(List<String> arguments) {
        if (arguments.isEmpty()) {
            return false;
        }
        String first = arguments.get(0);
        return commands.containsKey(first)
                || first.startsWith("-")
                || !(first.matches("(?s).*[./\\\\].*")
                        || PresetLibrary.file(first).isPresent()
                        || context.library().builtIn(first).isPresent());
    }

    public int run(List<String> arguments) {
        try {
            boolean passed = execute(arguments);
            if (context.out().checkError()) {
                throw new BadInputException("standard output could not be written in full");
            }
            return passed ? 0 : FELL_SHORT;
        } catch (BadInputException e) {
            return refuse(e.reason());
        } catch (ParameterException e) {
            return refuse(messageFor(e));
        } catch (OutOfMemoryError e) {
            return refuse("there is not enough memory for this; give Java more with -Xmx, or use smaller lists");
        } catch (RuntimeException e) {
            return refuse("a fault in Levelwright stopped this command (" + e + "); please report it with the preset");
        } finally {
            context.out().flush();
            context.err().flush();
        }
    }

    private boolean execute(List<String> arguments) {
        for (String argument : arguments) {
            if (argument.contains("\uFFFD")) {
                throw new BadInputException(
                        Names.quote(argument)
                                + " lost some letters on its way here; run the command in a UTF-8 locale, such as LC_ALL=C.UTF-8");
            }
        }
        String first = arguments.get(0);
        if (!commands.containsKey(first) && !first.startsWith("-") && !first.equals("help")) {
            throw Names.unknown("command or preset", first, List.copyOf(commands.keySet()));
        }
        CommandSpec root = CommandSpec.create().name("levelwright");
        root.usageMessage()
                .customSynopsis(
                        "levelwright [PRESET...]   opens the window",
                        "       levelwright COMMAND ...   needs no display")
                .description("A workbench for balancing role-playing games.")
                .footer("%nExit status: 0 done, 1 a check failed or a target was missed, 2 bad input.");
        CommandLine line = new CommandLine(root.mixinStandardHelpOptions(true).version("Levelwright " + version));
        // Reading a command's annotations is slow, so only the one in use is read.
        commands.forEach((name, command) -> {
            if (name.equals(first) || !commands.containsKey(first)) {
                CommandLine subcommand = new CommandLine(command.get());
                subcommand.getCommandSpec().mixinStandardHelpOptions(true).version(root.version());
                line.addSubcommand(subcommand);
            }
        });
        line.setOut(context.out())
                .setErr(context.err())
                .setExpandAtFiles(false)
                .registerConverter(Path.class, FileNames::path);
        List<String> words = first.equals("help")
                ? Lists.concat(arguments.subList(1, arguments.size()), List.of("--help"))
                : arguments;
        CommandLine.ParseResult parsed = line.parseArgs(words.toArray(String[]::new));
        if (CommandLine.printHelpIfRequested(parsed)) {
            return true;
        }
        if (!parsed.hasSubcommand()) {
            throw new BadInputException("no command was given; see `--help`");
        }
        Subcommand command = parsed.subcommand().commandSpec().commandLine().getCommand();
        command.run(context);
        return command.passed();
    }

    private static String messageFor(ParameterException e) {
        if (e.getCause() instanceof BadInputException refusal) {
            return refusal.reason();
        }
        CommandSpec command = e.getCommandLine().getCommandSpec();
        if (e instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            List<String> known = command.options().stream()
                    .map(option -> option.longestName())
                    .toList();
            return Names.unknown("option", unmatched.getUnmatched().get(0), known)
                    .reason();
        }
        return e.getMessage() + "; see `" + command.qualifiedName() + " --help`";
    }

    private int refuse(String message) {
        context.err().println("levelwright: " + message);
        return BAD_INPUT;
    }
}

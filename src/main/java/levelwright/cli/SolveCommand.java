package levelwright.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import levelwright.analysis.Dial;
import levelwright.analysis.checks.Verdict;
import levelwright.analysis.solve.Effort;
import levelwright.analysis.solve.Request;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.Solver;
import levelwright.files.PresetReader;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.StudiedView;
import levelwright.model.Studies;
import levelwright.model.Target;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description =
                "Finds settings that meet targets and pass the preset's checks. Exits 1 if the nearest falls short.")
final class SolveCommand implements Judging {
    private static final int MOST_LISTED = 10;

    private final Terminal terminal;
    private boolean passed;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Mixin
    private AimFlags aims = new AimFlags();

    @Option(names = "--tolerance", paramLabel = "PERCENT", description = "How near counts as met; 2 by default.")
    private String tolerance = "2";

    @Option(names = "--gently", description = "Prefers a small change to an exact hit: within 0.5%% counts as exact.")
    private boolean gently;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The preset file to write, met or not.")
    private Path file = Path.of("");

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Preset preset = argument.load(terminal);
        PresetReader.checkReplaceable(file, true);
        Solution solution = new Solver(request(preset), gently ? Effort.GENTLE : Effort.THOROUGH, terminal.watch())
                .solve(early -> {});
        terminal.save(
                terminal.renamed(preset.with(solution.after().settings()), argument.name(), file),
                argument.name(),
                file);
        passed = solution.isMet();
        print(solution);
    }

    private void print(Solution solution) {
        PrintWriter out = terminal.out();
        solution.moves()
                .forEach(move -> out.println(move.dial().path() + " = "
                        + move.dial().address().parameter().text(move.to()) + " (was "
                        + move.dial().address().parameter().text(move.dial().present()) + ")"));
        solution.outcomes().stream()
                .limit(MOST_LISTED)
                .forEach(outcome -> out.println(outcome.target().cell() + " = " + Terminal.plain(outcome.after())
                        + " (was " + Terminal.plain(outcome.before()) + "; target "
                        + Numbers.plain(outcome.target().value()) + ", " + outcome.distance() + ")"));
        if (solution.outcomes().size() > MOST_LISTED) {
            out.println("and " + (solution.outcomes().size() - MOST_LISTED) + " more, none further off");
        }
        solution.verdicts().stream()
                .filter(Verdict::isTrouble)
                .map(CheckCommand::line)
                .forEach(out::println);
        if (solution.isMet()) {
            out.println(solution.summary());
        } else {
            out.flush();
            terminal.err().println("levelwright: " + solution.summary() + " The nearest result is in " + file + ".");
            solution.obstacles().forEach(obstacle -> terminal.err().println("  " + obstacle));
        }
        terminal.warnAbout(
                solution.after(),
                solution.after().views().stream()
                        .filter(view -> !(view instanceof StudiedView))
                        .toList());
    }

    @Override
    public boolean passed() {
        return passed;
    }

    private Request request(Preset preset) {
        List<Dial> dials = aims.dials(preset.settings());
        List<Target> targets = aims.targets(terminal, new Results(preset.settings()), file);
        List<Verdict> verdicts = Verdict.of(preset.checks(), new Results(preset.settings(), Studies.upTo(0)));
        verdicts.stream()
                .filter(verdict -> !verdict.binds())
                .forEach(verdict -> terminal.warn(
                        "the check " + Names.quote(verdict.check().title()) + " binds nothing: " + verdict.finding()));
        return new Request(
                preset.settings(),
                dials,
                targets,
                Verdict.binding(verdicts),
                AimFlags.at("--tolerance", () -> Request.tolerance(tolerance)));
    }
}

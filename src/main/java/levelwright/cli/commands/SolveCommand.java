package levelwright.cli.commands;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.solve.GoalSolver;
import levelwright.analysis.solve.SearchBudget;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Solver;
import levelwright.cli.console.CommandContext;
import levelwright.cli.options.SolveOptions;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetReader;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.ProgressiveView;
import levelwright.ruleset.capability.Aim;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "solve",
        description =
                "Finds settings that meet targets and pass the preset's checks. Exits 1 if the nearest falls short.")
public final class SolveCommand extends PresetCommand {
    private static final int MAX_LISTED = 10;

    private boolean passed;

    @Mixin
    private SolveOptions solveOptions = new SolveOptions();

    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description =
                    "How near counts as met; 2 by default. For even-by-xp and even-by-strengths, the widest gap allowed; 10 by default.")
    private @Nullable String tolerance;

    @Option(names = "--gently", description = "Prefers a small change to an exact hit: within 0.5%% counts as exact.")
    private boolean gently;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The preset file to write, met or not.")
    private Path file = Path.of("");

    @Override
    public void run(CommandContext context) {
        Preset preset = load(context);
        PresetReader.checkReplaceable(file, true);
        Solution solution = solve(context, preset);
        context.save(context.renamed(preset.with(solution.after().settings()), presetName(), file), presetName(), file);
        passed = solution.isMet();
        print(context, solution);
    }

    private void print(CommandContext context, Solution solution) {
        PrintWriter out = context.out();
        solution.moves()
                .forEach(move -> out.println(move.variable().path() + " = "
                        + move.variable().address().parameter().text(move.to()) + " (was "
                        + move.variable()
                                .address()
                                .parameter()
                                .text(move.variable().present()) + ")"));
        solution.outcomes().stream()
                .limit(MAX_LISTED)
                .forEach(outcome -> out.println(outcome.target().cell() + " = " + CommandContext.plain(outcome.after())
                        + " (was " + CommandContext.plain(outcome.before()) + "; target "
                        + Numbers.plain(outcome.target().value()) + ", " + outcome.distance() + ")"));
        if (solution.outcomes().size() > MAX_LISTED) {
            out.println("and " + (solution.outcomes().size() - MAX_LISTED) + " more, none further off");
        }
        solveOptions
                .headlinesOfGoal(solution.after())
                .forEach(headline ->
                        out.println(headline.label() + ": " + (headline.show() + " " + headline.detail()).strip()));
        solution.failures().stream()
                .filter(CheckResult::needsAttention)
                .map(CheckCommand::line)
                .forEach(out::println);
        if (solution.isMet()) {
            out.println(solution.summary());
            solution.diagnostics().forEach(out::println);
        } else {
            out.flush();
            context.err().println("levelwright: " + solution.summary() + " The nearest result is in " + file + ".");
            solution.diagnostics().forEach(diagnostic -> context.err().println("  " + diagnostic));
        }
        context.warnAbout(
                solution.after(),
                solution.after().views().stream()
                        .filter(view -> !(view instanceof ProgressiveView)
                                || solution.outcomes().stream()
                                        .anyMatch(outcome ->
                                                outcome.target().cell().view().equals(view.id())))
                        .toList());
    }

    @Override
    public boolean passed() {
        return passed;
    }

    private Solution solve(CommandContext context, Preset preset) {
        List<CheckResult> checkResults =
                CheckResult.of(preset.checks(), new Evaluator(preset.settings(), ComputationRunner.upTo(0)));
        checkResults.stream()
                .filter(checkResult -> !checkResult.binds())
                .forEach(checkResult -> context.warn("the check "
                        + Names.quote(checkResult.check().title()) + " binds nothing: " + checkResult.finding()));
        List<Check> checks = CheckResult.binding(checkResults);
        Optional<Aim> aim = solveOptions.answeredAim(new Evaluator(preset.settings()), Optional.ofNullable(tolerance));
        if (aim.isPresent()) {
            return GoalSolver.solve(preset.settings(), aim.get(), checks, context.monitor());
        }
        String typed = tolerance;
        SolveRequest request = new SolveRequest(
                preset.settings(),
                solveOptions.variables(preset.settings()),
                solveOptions.targets(context, preset, file),
                checks,
                (typed == null
                                ? solveOptions.usualTolerance(preset.settings())
                                : SolveOptions.at("--tolerance", () -> SolveRequest.percent(typed)))
                        / 100);
        return new Solver(request, gently ? SearchBudget.GENTLE : SearchBudget.THOROUGH, context.monitor())
                .solve(early -> {});
    }
}

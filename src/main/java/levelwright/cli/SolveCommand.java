package levelwright.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.analysis.Dial;
import levelwright.analysis.checks.Verdict;
import levelwright.analysis.solve.Effort;
import levelwright.analysis.solve.Request;
import levelwright.analysis.solve.Solution;
import levelwright.analysis.solve.Solver;
import levelwright.analysis.solve.Targets;
import levelwright.files.PresetReader;
import levelwright.files.SafeFile;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.SheetFile;
import levelwright.files.sheets.TargetImport;
import levelwright.model.BadInputException;
import levelwright.model.CellRange;
import levelwright.model.Goal;
import levelwright.model.Names;
import levelwright.model.NumberReader;
import levelwright.model.Numbers;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Scalar;
import levelwright.model.StudiedView;
import levelwright.model.Studies;
import levelwright.model.Target;
import levelwright.model.View;
import org.jspecify.annotations.Nullable;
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

    @Option(names = "--vary", arity = "1..*", paramLabel = "ID", description = "The settings that may move.")
    private List<String> vary = new ArrayList<>();

    @Option(
            names = "--target",
            arity = "1..*",
            paramLabel = "CELL=VALUE",
            description = "A wanted value, as in \"pacing[20,total_hours]=150\".")
    private List<String> values = new ArrayList<>();

    @Option(
            names = "--match",
            paramLabel = "CELLS=SOURCE",
            description = "A whole curve: these cells as another preset has them, or as other cells of this one.")
    private List<String> matches = new ArrayList<>();

    @Option(
            names = "--target-file",
            paramLabel = "CSV",
            description = "Wanted values, in the shape of the view; any rows and columns will do.")
    private @Nullable Path targetFile;

    @Option(names = "--view", paramLabel = "VIEW", description = "The view that --target-file is for.")
    private @Nullable String viewId;

    @Option(names = "--goal", paramLabel = "ID", description = "A ready-made solve; `describe` lists them.")
    private @Nullable String goalId;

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
        passed = solution.isMet();
        if (passed) {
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
        Results results = new Results(preset.settings());
        Optional<Goal> goal = Optional.ofNullable(goalId)
                .map(id ->
                        Names.require("ready-made solve", id, preset.ruleset().goals(results.values()), Goal::id));
        List<String> paths = !vary.isEmpty()
                ? vary
                : goal.stream()
                        .flatMap(it -> it.vary().stream())
                        .map(Scalar::id)
                        .toList();
        if (paths.isEmpty()) {
            throw new BadInputException("no setting may move; name some with `--vary`");
        }
        List<Dial> dials = paths.stream()
                .map(path -> at("--vary", () -> Dial.named(path, preset.settings())))
                .toList();
        List<Target> targets =
                new ArrayList<>(goal.map(it -> it.targets().apply(results)).orElse(List.of()));
        values.forEach(text -> targets.addAll(at(
                "--target",
                () -> Targets.level(
                        cells(text, results), NumberReader.read(source(text)).toDouble()))));
        matches.forEach(text -> targets.addAll(at(
                "--match",
                () -> source(text).endsWith("]")
                        ? Targets.like(cells(text, results), CellRange.parse(source(text), results))
                        : Targets.asIn(
                                cells(text, results),
                                new Results(
                                        terminal.library().find(source(text)).settings())))));
        targets.addAll(fromFile(results));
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
                at("--tolerance", () -> Request.tolerance(tolerance)));
    }

    private List<Target> fromFile(Results results) {
        if ((targetFile == null) != (viewId == null)) {
            throw new BadInputException("`--target-file` and `--view` go together; give both");
        }
        if (targetFile == null || viewId == null) {
            return List.of();
        }
        if (SafeFile.same(targetFile, file)) {
            throw new BadInputException(
                    file + ": this holds the targets, which would be lost; give `--out` another name");
        }
        View view = results.view(viewId);
        Sheet sheet = SheetFile.read(targetFile).get(0);
        return at(targetFile.toString(), () -> TargetImport.shapedAs(sheet, view.id(), results.table(view)));
    }

    private static CellRange cells(String text, Results results) {
        return CellRange.parse(text.substring(0, equalsSign(text)), results);
    }

    private static String source(String text) {
        return text.substring(equalsSign(text) + 1).strip();
    }

    private static int equalsSign(String text) {
        Matcher sign = Pattern.compile("]\\s*=").matcher(text);
        if (!sign.find()) {
            throw new BadInputException(
                    Names.quote(text) + " lacks a cell or a value; write it as `pacing[20,total_hours]=150`");
        }
        return sign.end() - 1;
    }

    private static <T> T at(String place, Supplier<T> read) {
        try {
            return read.get();
        } catch (BadInputException e) {
            throw e.at(place);
        }
    }
}

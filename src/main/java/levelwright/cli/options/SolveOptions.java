package levelwright.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.solve.SolveRequest;
import levelwright.analysis.solve.Targets;
import levelwright.chart.Overlay;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.NumberReader;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.AtomicFile;
import levelwright.files.data.TableFile;
import levelwright.files.sheets.Sheet;
import levelwright.files.sheets.TargetImport;
import levelwright.parameter.Address;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.Aim;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.SheetEditing;
import levelwright.ruleset.capability.Target;
import levelwright.table.CellRange;
import levelwright.table.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code solve} that say what to aim at, and which settings may move. */
public final class SolveOptions {
    @Option(
            names = "--vary",
            arity = "1..*",
            paramLabel = "ID",
            description =
                    "The settings that may move. A workbook's range, such as \"Waves!C2:C9\", stands for its typed numbers.")
    private List<String> vary = new ArrayList<>();

    @Option(
            names = "--target",
            arity = "1..*",
            paramLabel = "CELLS=VALUE",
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

    @Option(
            names = "--answer",
            arity = "1..*",
            paramLabel = "ID=VALUE",
            description = "Answers a question of the ready-made solve, as in hours=60; `describe` lists them.")
    private List<String> answers = new ArrayList<>();

    @Option(
            names = "--overlay",
            paramLabel = "NAME",
            description = "One of the preset's overlays; of several figures for a row, their median.")
    private List<String> overlays = new ArrayList<>();

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    public List<SearchVariable> variables(Settings settings) {
        if (!vary.isEmpty()) {
            return vary.stream()
                    .flatMap(path -> at("--vary", () -> named(path, settings)).stream())
                    .toList();
        }
        Aim aim =
                aim(settings).orElseThrow(() -> new BadInputException("no setting may move; name some with `--vary`"));
        return aim.limits().stream()
                .flatMap(limit -> SearchVariable.of(limit.address(), settings.values()).stream())
                .toList();
    }

    private static List<SearchVariable> named(String path, Settings settings) {
        List<Address> range = settings.ruleset()
                .capability(SheetEditing.class)
                .flatMap(sheets -> sheets.numbersIn(settings.values(), path))
                .orElse(null);
        if (range == null) {
            return List.of(SearchVariable.named(path, settings));
        }
        if (range.isEmpty()) {
            throw new BadInputException(Names.quote(path) + " holds no typed number; a formula cannot be varied");
        }
        return range.stream()
                .flatMap(cell -> SearchVariable.of(cell, settings.values()).stream())
                .toList();
    }

    /** In percent, for when the command line gives none. */
    public double usualTolerance(Settings settings) {
        return aim(settings).map(Aim::tolerance).orElse((double) Aim.USUAL_TOLERANCE);
    }

    /** The aim of a ready-made solve that asks questions. Empty for any other solve. */
    public Optional<Aim> answeredAim(Evaluator evaluator, Optional<String> tolerance) {
        Goal goal = goal(evaluator.settings())
                .filter(found -> !found.questions().isEmpty())
                .orElse(null);
        if (goal == null) {
            if (!answers.isEmpty()) {
                throw new BadInputException("`--answer` needs a `--goal` that asks questions; `describe` lists them");
            }
            return Optional.empty();
        }
        if (targetFile != null
                || viewId != null
                || !Lists.concat(vary, values, matches, overlays).isEmpty()) {
            throw new BadInputException("the goal " + Names.quote(goal.id())
                    + " chooses its own targets and settings; give it only `--answer` and `--tolerance`");
        }
        Values given = Values.defaults(goal.questions());
        for (String answer : answers) {
            String[] parts = answer.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException(Names.quote(answer) + " has no value; write ID=VALUE").at("--answer");
            }
            Scalar question = at("--answer", () -> Names.require("question", parts[0], goal.questions(), Scalar::id));
            given = given.with(question, at("--answer", () -> question.parse(parts[1])));
        }
        Aim aim = goal.aim(evaluator, given);
        return Optional.of(
                tolerance.isEmpty()
                        ? aim
                        : aim.withTolerance(at("--tolerance", () -> SolveRequest.percent(tolerance.get()))));
    }

    /** {@code out} is where the result will go, which must not be the file of targets. */
    public List<Target> targets(CommandContext context, Preset preset, Path out) {
        Evaluator evaluator = Evaluator.forSearch(preset.settings(), ComputationRunner.FINISHED, ProgressMonitor.NONE);
        List<Target> targets = new ArrayList<>();
        overlays.forEach(name -> targets.addAll(
                Targets.of(Names.require("overlay", name, preset.overlays(), Overlay::name), evaluator)));
        aim(preset.settings()).ifPresent(aim -> targets.addAll(aim.targets()));
        values.forEach(text -> targets.addAll(at("--target", () -> parseTarget(text, evaluator))));
        matches.forEach(text -> targets.addAll(at("--match", () -> parseMatch(text, evaluator, context))));
        targets.addAll(fromFile(context, evaluator, out));
        return targets;
    }

    /** The headline figures of the ready-made solve's own view, which may say more about the fit than its targets do. Those of pacing do not. */
    public List<Headline> headlinesOfGoal(Evaluator solved) {
        return goal(solved.settings()).stream()
                .flatMap(goal -> goal.views().stream().limit(1))
                .filter(view -> !view.equals(Pacing.ID))
                .flatMap(view -> solved.headlines().stream()
                        .filter(headline -> headline.cell().view().equals(view)))
                .toList();
    }

    private Optional<Aim> aim(Settings settings) {
        return goal(settings).map(goal -> goal.aim(new Evaluator(settings)));
    }

    private Optional<Goal> goal(Settings settings) {
        return Optional.ofNullable(goalId)
                .map(id -> Names.require("ready-made solve", id, GoalProvider.allGoalsOf(settings), Goal::id));
    }

    private static List<Target> parseTarget(String text, Evaluator evaluator) {
        return Targets.allEqualTo(
                cells(text, evaluator), NumberReader.read(source(text)).toDouble());
    }

    private static List<Target> parseMatch(String text, Evaluator evaluator, CommandContext context) {
        String source = source(text);
        return source.endsWith("]")
                ? Targets.like(cells(text, evaluator), CellResolver.range(source, evaluator))
                : Targets.asIn(
                        cells(text, evaluator),
                        new Evaluator(context.find(source).settings()));
    }

    private List<Target> fromFile(CommandContext context, Evaluator evaluator, Path out) {
        if ((targetFile == null) != (viewId == null)) {
            throw new BadInputException("`--target-file` and `--view` go together; give both");
        }
        if (targetFile == null || viewId == null) {
            return List.of();
        }
        if (AtomicFile.same(targetFile, out)) {
            throw new BadInputException(
                    out + ": this holds the targets, which would be lost; give `--out` another name");
        }
        View view = evaluator.view(viewId);
        Table table = evaluator.table(view).requireValid();
        List<Sheet> sheets = TableFile.read(targetFile, encoding.charset()).sheets();
        Sheet sheet = Sheet.firstTable(sheets);
        if (sheets.size() > 1) {
            context.warn(targetFile + ": only the sheet " + Names.quote(sheet.name()) + " was read");
        }
        return at(targetFile.toString(), () -> TargetImport.shapedAs(sheet, view.id(), table, context::warn));
    }

    private static CellRange cells(String text, Evaluator evaluator) {
        return CellResolver.range(text.substring(0, equalsSign(text)), evaluator);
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

    /** What is read, or its refusal with this place in front. */
    public static <T> T at(String place, Supplier<T> read) {
        try {
            return read.get();
        } catch (BadInputException e) {
            throw e.at(place);
        }
    }
}

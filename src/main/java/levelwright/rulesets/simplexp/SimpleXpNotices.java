package levelwright.rulesets.simplexp;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.SimpleXpRule;
import levelwright.rulesets.simplexp.game.TableAward;
import levelwright.rulesets.simplexp.pace.AreaExplainer;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.views.AwardCells;
import levelwright.rulesets.simplexp.views.EquivalenceView;
import levelwright.table.CellReference;
import levelwright.table.Position;
import levelwright.table.Table;

/** What a builder must be told about the settings: a level never reached, or a script that would pay otherwise. */
public final class SimpleXpNotices {
    private SimpleXpNotices() {}

    static List<Diagnostic> of(Evaluator evaluator, List<View> views, PaceSource pace) {
        return Lists.concat(neverReached(evaluator, views, pace), aboutTheScript(evaluator, views));
    }

    /** Those that hold for any ruleset that pays by Simple XP. */
    public static List<Diagnostic> aboutTheScript(Evaluator evaluator, List<View> views) {
        return Lists.concat(
                ServerNotices.of(evaluator, views),
                behavioursDiffer(evaluator, views).stream().toList());
    }

    private static List<Diagnostic> neverReached(Evaluator evaluator, List<View> views, PaceSource pace) {
        if (views.stream().noneMatch(view -> view.id().equals(Pacing.ID))) {
            return List.of();
        }
        List<LevelUp> levelUps = pace.levelUps(evaluator);
        OptionalInt stuckAt = levelUps.get(levelUps.size() - 1).stuckAt();
        if (stuckAt.isEmpty()) {
            return List.of();
        }
        int level = stuckAt.getAsInt();
        Award award = PlaySource.of(evaluator).usualAward(level);
        // A mistake in the award formula has a notice of its own.
        if (award instanceof Award.Unknown unknown && unknown.mistake()) {
            return List.of();
        }
        String cause = AreaParameters.huntsInModule(evaluator.values())
                ? new AreaExplainer(pace.grounds(evaluator)).whyNowhere(level)
                : AwardCells.reason(award);
        return List.of(Diagnostic.notice(
                "Level " + (level + 1) + " is never reached: kills pay nothing at level " + level
                        + ", and there is no quest XP. " + cause,
                new CellReference(Pacing.ID, level + 1, "award")));
    }

    /** Compares the real tables under both behaviours, so that the notice shows exactly when a number differs. */
    static Optional<Diagnostic> behavioursDiffer(Evaluator evaluator, List<View> views) {
        boolean asPublished =
                ScriptParameters.script(evaluator.values()).version().asPublished();
        // A module that runs some other rule today would get Levelwright's own script, and not the original.
        boolean neverOriginal = !asPublished
                && Set.of(ServerParameters.ENGINE, ModuleParameters.OTHER_SCRIPT)
                        .contains(evaluator.values().text(ModuleParameters.MODULE_RULE));
        if (!ServerParameters.runsSimpleXp(evaluator.values()) || neverOriginal || !mayDiffer(evaluator.settings())) {
            return Optional.empty();
        }

        Values published = evaluator.values().with(ScriptParameters.BEHAVIOUR, ScriptParameters.AS_PUBLISHED);
        Values documented = evaluator.values().with(ScriptParameters.BEHAVIOUR, ScriptParameters.DOCUMENTED);
        Optional<CellReference> overflow = Optional.empty();
        Optional<CellReference> gap = Optional.empty();
        for (View view : views) {
            double[] asDocumented = numbers(tableUnder(documented, view, evaluator));
            double[] asScripted = numbers(tableUnder(published, view, evaluator));
            if (!Arrays.equals(asDocumented, asScripted)) {
                // With no level gap, only an overflow can make the two differ. With a gap, under the documented
                // behaviour, only the gap can.
                Table withoutGap = tableUnder(documented.with(ScriptParameters.GAP, "0"), view, evaluator);
                gap = gap.or(() -> firstDifference(view, withoutGap, asDocumented));
                overflow = overflow.or(() -> firstDifference(view, withoutGap, asScripted));
            }
        }
        String text = "The original download of Simple XP "
                + (gap.isPresent() ? "ignores the level gap, so you are not protected from power-levelling" : "")
                + (gap.isPresent() && overflow.isPresent() ? ". It also " : "")
                + (overflow.isPresent() ? "overflows on the toughest foes here, and pays 1 XP instead of the cap" : "")
                + (asPublished
                        ? ". The tables show that. To avoid it, export a complete award script."
                        : ". To get what the tables show, export a complete award script.");
        return (gap.isPresent() ? gap : overflow).map(cell -> Diagnostic.notice(text, cell));
    }

    /** Only a level gap or an overflow can make them differ. Ruling both out spares computing every table twice. */
    private static boolean mayDiffer(Settings settings) {
        Values values = settings.values();
        if (values.whole(ScriptParameters.GAP) != 0) {
            return true;
        }
        int aboveLevel = Math.max(EquivalenceView.CR_ABOVE, values.whole(PlayParameters.CR_OFFSET));
        double highestCr = ratings(settings.ruleset().parameters(), values)
                .reduce(ServerParameters.levelCap(values) + aboveLevel, Math::max);
        Script published =
                ScriptParameters.script(values.with(ScriptParameters.BEHAVIOUR, ScriptParameters.AS_PUBLISHED));
        return IntStream.rangeClosed(1, Levels.HIGHEST).anyMatch(level -> {
            double toughestPaid = Math.min(highestCr, level + published.rating().maxCrAboveLevel() + 0.99);
            return SimpleXpRule.tableAward(published, level, (float) toughestPaid)
                            .rule()
                    == TableAward.Rule.OVERFLOWED;
        });
    }

    /** Every number among these settings, and in their lists, whose unit is the CR. */
    private static DoubleStream ratings(List<? extends Parameter> parameters, Values values) {
        return parameters.stream().flatMapToDouble(parameter -> {
            if (parameter instanceof ListParameter list) {
                List<Scalar> rated =
                        list.fields().stream().filter(SimpleXpNotices::isRating).toList();
                return rated.isEmpty()
                        ? DoubleStream.empty()
                        : values.entries(list).stream().flatMapToDouble(entry -> ratings(rated, entry));
            }
            return isRating(parameter)
                    ? DoubleStream.of(values.exact((NumberParameter) parameter).toDouble())
                    : DoubleStream.empty();
        });
    }

    private static boolean isRating(Parameter parameter) {
        return parameter instanceof NumberParameter number && number.unit().equals(ModuleParameters.CR.unit());
    }

    /** The table is not kept, since a long campaign's is large. */
    private static Table tableUnder(Values values, View view, Evaluator evaluator) {
        return evaluator.with(evaluator.settings().with(values)).table(view);
    }

    private static Optional<CellReference> firstDifference(View view, Table table, double[] other) {
        int at = Arrays.mismatch(numbers(table), other);
        int width = table.columns().size();
        return at < 0
                ? Optional.empty()
                : Optional.of(table.reference(view.id(), new Position(at / width, at % width)));
    }

    /** Far smaller than the table, which matters for a long campaign. */
    private static double[] numbers(Table table) {
        return table.rows().stream()
                .flatMap(row -> row.cells().stream())
                .mapToDouble(cell -> cell.number().orElse(Double.NaN))
                .toArray();
    }
}

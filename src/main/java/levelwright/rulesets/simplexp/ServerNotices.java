package levelwright.rulesets.simplexp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.AwardFormula;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.server.AreaXpView;
import levelwright.rulesets.simplexp.server.AreasView;
import levelwright.rulesets.simplexp.server.HuntingView;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.table.CellReference;

/** What a builder must be told where the tables and their server part ways. */
final class ServerNotices {
    private static final CellReference FIRST_AWARD = new CellReference(AwardsView.ID, 1, RatingColumns.name(1));

    private ServerNotices() {}

    static List<Diagnostic> of(Evaluator evaluator, List<View> views) {
        Values values = evaluator.values();
        boolean showsAreas = AreaParameters.huntsInModule(values)
                || views.stream()
                        .map(View::id)
                        .anyMatch(List.of(AreasView.ID, AreaXpView.ID, HuntingView.ID)::contains);
        Scalar cause = EngineParameters.thresholds(values).isStandard()
                ? ServerParameters.LEVEL_CAP
                : ServerParameters.THRESHOLDS;
        List<Diagnostic> notices = new ArrayList<>();
        brokenFormula(evaluator).ifPresent(text -> notices.add(Diagnostic.notice(text, FIRST_AWARD)));
        otherRule(evaluator).ifPresent(text -> notices.add(about(ServerParameters.AWARD_RULE, text)));
        levels(values).ifPresent(text -> notices.add(about(cause, text)));
        shortTable(evaluator).ifPresent(text -> notices.add(about(EngineParameters.XP_TABLE, text)));
        if (showsAreas && AreaParameters.ignoresModule(values)) {
            notices.add(about(
                    AreaParameters.FOES,
                    "The hours in the headlines and curves assume that there is always a suitable foe, and do not follow your module. To follow it, change "
                            + Names.quote(AreaParameters.FOES.label()) + "."));
        }
        if (showsAreas && namesNoEncounters(values)) {
            notices.add(Diagnostic.notice(
                    "These areas name no encounters, as after an import by an earlier version, so each line counts as placed and hostile. Import the module again for the right kills.",
                    new CellReference(AreasView.ID, 1, "kills")));
        }
        return notices;
    }

    private static Diagnostic about(Scalar setting, String text) {
        return Diagnostic.notice(text, FIRST_AWARD).inField(new Address.TopLevel(setting));
    }

    /** The first kill in the award table, or of the usual foe, for which the formula has no answer. */
    private static Optional<String> brokenFormula(Evaluator evaluator) {
        if (!AwardFormula.isInUse(evaluator.values())) {
            return Optional.empty();
        }
        if (!AwardFormula.exists(evaluator.values())) {
            return Optional.of(
                    "There is no formula named award yet, so no kill pays. Start one on the Awards view. It can use level, cr, players, average_level, highest_level, lowest_level, henchmen, associates and your inputs.");
        }
        PlayAssumptions play = PlaySource.of(evaluator);
        double[] ratings = RatingColumns.ratings(evaluator.values().whole(PlayParameters.HIGHEST_CR));
        play.prepare(ratings);
        for (int level = 1; level <= play.levelCap(); level++) {
            DoubleFunction<Award> pay = play.payAt(level);
            for (double cr : DoubleStream.concat(DoubleStream.of(play.foeCr(level)), Arrays.stream(ratings))
                    .toArray()) {
                if (pay.apply(cr) instanceof Award.Unknown unknown) {
                    return Optional.of(unknown.reason() + " Totals count such kills as nothing, first at level " + level
                            + " and " + RatingColumns.name(cr) + ".");
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<String> otherRule(Evaluator evaluator) {
        String module = evaluator.values().text(ModuleParameters.MODULE_RULE);
        String shown = evaluator.values().text(ServerParameters.AWARD_RULE);
        if (module.equals(ModuleParameters.UNKNOWN) || module.equals(shown) || shown.equals(ServerParameters.FORMULA)) {
            return Optional.empty();
        }
        return Optional.of("These are " + (shown.equals(ServerParameters.ENGINE) ? "the engine's" : "Simple XP's")
                + " numbers, but your module seems to "
                + switch (module) {
                    case ServerParameters.SIMPLE_XP -> "run Simple XP.";
                    case ServerParameters.ENGINE -> "pay by the engine's table.";
                    default -> "run another script.";
                }
                + " Choose its `Award rule`, or change `Your module runs` if you mean to replace it.");
    }

    /** Where the levels of the tables, of the imported exptable.2da and of the Simple XP script are not the same. */
    private static Optional<String> levels(Values values) {
        Thresholds levels = ServerParameters.levels(values);
        List<String> sentences = new ArrayList<>();
        if (levels.highest() < values.whole(ServerParameters.LEVEL_CAP)) {
            sentences.add("Your exptable.2da ends at level " + levels.highest()
                    + ", below the level cap, so the tables do too.");
        }
        ServerParameters.scriptMisjudgesLevels(values).ifPresent(sentences::add);
        if (!ServerParameters.followsExptable(values)
                && !EngineParameters.thresholds(values).isStandard()) {
            sentences.add("Only the Bioware lines follow your exptable.2da. Set `XP for each level` to pace by it.");
        }
        return Optional.of(String.join(" ", sentences)).filter(text -> !text.isEmpty());
    }

    private static Optional<String> shortTable(Evaluator evaluator) {
        PlayAssumptions play = PlaySource.of(evaluator);
        return play.rule() instanceof EngineAwardRule engine && engine.table().size() < play.levelCap() - 1
                ? Optional.of("Your xptable.2da ends at level " + engine.table().size()
                        + ", so kills above that count as nothing.")
                : Optional.empty();
    }

    private static boolean namesNoEncounters(Values values) {
        return AreaParameters.hasAreas(values)
                && values.entries(AreaParameters.PLACEMENTS).stream()
                        .allMatch(line -> line.text(AreaParameters.AREA_RESREF).isBlank()
                                && line.text(AreaParameters.ENCOUNTER).isBlank());
    }
}

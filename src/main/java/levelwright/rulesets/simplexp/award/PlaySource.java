package levelwright.rulesets.simplexp.award;

import levelwright.formula.evaluation.RecentPrograms;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.SharedResult;
import levelwright.rulesets.simplexp.game.AwardRule;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.SimpleXpRule;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;

/** Reads the settings as a server's rules and its way of playing. An evaluator does that once. */
public record PlaySource() implements SharedResult<PlayAssumptions> {
    public static PlayAssumptions of(Evaluator evaluator) {
        return evaluator.get(new PlaySource());
    }

    public static PlayAssumptions of(Values values) {
        return of(values, new RecentPrograms());
    }

    private static PlayAssumptions of(Values values, RecentPrograms recent) {
        Thresholds levels = ServerParameters.levels(values);
        AwardRule rule = switch (values.text(ServerParameters.AWARD_RULE)) {
            case ServerParameters.ENGINE -> EngineParameters.engine(values);
            case ServerParameters.FORMULA -> new FormulaAwardRule(values, recent);
            default -> new SimpleXpRule(ScriptParameters.script(values), EngineParameters.alsoPaying(values), levels);
        };
        return PlayParameters.play(values, rule, levels);
    }

    @Override
    public Class<PlayAssumptions> type() {
        return PlayAssumptions.class;
    }

    @Override
    public PlayAssumptions compute(Evaluator evaluator) {
        return of(
                evaluator.values(),
                evaluator.settings().ruleset().capability(AwardFormula.class).orElseThrow().programs);
    }
}

package levelwright.rulesets.xpandclasses.views;

import java.util.ArrayList;
import java.util.List;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.SharedResult;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.xpandclasses.game.ClassFightsCache;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.HuntingRules;
import levelwright.rulesets.xpandclasses.parameters.HuntingParameters;

/** Gives the views each class's progress, which an evaluator computes once. */
public final class ProgressSource implements SharedResult<ProgressSource.AllClasses> {
    /** In the order of the list of classes. */
    public record AllClasses(List<ClassProgress> classes) {}

    private final ClassFightsCache fights = new ClassFightsCache();

    public List<ClassProgress> all(Evaluator evaluator) {
        return evaluator.get(this).classes();
    }

    ClassProgress shown(Evaluator evaluator) {
        return all(evaluator).get(HuntingParameters.SHOWN_CLASS.index(evaluator.values()));
    }

    @Override
    public Class<AllClasses> type() {
        return AllClasses.class;
    }

    @Override
    public AllClasses compute(Evaluator evaluator) {
        HuntingRules rules = HuntingParameters.rules(evaluator.values());
        List<Values> entries = evaluator.values().entries(HuntingParameters.CLASSES);
        List<ClassProgress> classes = new ArrayList<>();
        for (HeroClass heroClass : ClassParameters.classes(evaluator.values())) {
            evaluator.checkCancelled();
            classes.add(new ClassProgress(
                    rules,
                    heroClass,
                    entries.get(classes.size()).exact(HuntingParameters.XP_GAIN),
                    fights.of(rules.fights(), heroClass)));
        }
        return new AllClasses(classes);
    }
}

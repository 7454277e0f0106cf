package levelwright.rulesets.xpandclasses.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import levelwright.parameter.EntryParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.SharedResult;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;
import levelwright.rulesets.simplexp.pace.AreaCache;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.xpandclasses.game.ClassFightsCache;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.HuntingRules;
import levelwright.rulesets.xpandclasses.parameters.HuntingParameters;

/** Gives the views each class's progress, which an evaluator computes once. */
public final class ProgressSource implements PaceSource, SharedResult<ProgressSource.AllClasses> {
    /** In the order of the list of classes. */
    public record AllClasses(List<ClassProgress> classes) {}

    private final ClassFightsCache fights = new ClassFightsCache();
    private final AreaCache areas = new AreaCache();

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
        HuntingRules rules = HuntingParameters.rules(evaluator.values(), PlaySource.of(evaluator));
        List<Values> entries = evaluator.values().entries(HuntingParameters.CLASSES);
        List<ClassProgress> classes = new ArrayList<>();
        for (HeroClass heroClass : ClassParameters.classes(evaluator.values())) {
            evaluator.checkCancelled();
            classes.add(new ClassProgress(
                    rules,
                    heroClass,
                    entries.get(classes.size()).exact(HuntingParameters.XP_GAIN),
                    fights.of(rules.fights(), heroClass),
                    hunter -> areas.grounds(evaluator, hunter)));
        }
        return new AllClasses(classes);
    }

    @Override
    public HuntingGrounds grounds(Evaluator evaluator) {
        return shown(evaluator).grounds();
    }

    @Override
    public List<LevelUp> levelUps(Evaluator evaluator) {
        return shown(evaluator).levelUps();
    }

    @Override
    public Optional<EntryParameter> subject() {
        return Optional.of(HuntingParameters.SHOWN_CLASS);
    }
}

package levelwright.rulesets.xpandclasses.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.xpandclasses.game.ClassFightsCache;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.Hunt;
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

    /** That of the class that earns least, since it gains most from being carried. XP gained would scale both sides, and is left out. */
    @Override
    public OwnAward ownAward(Evaluator evaluator, int level) {
        return all(evaluator).stream()
                .map(progress -> ownAward(progress, level))
                .filter(award -> award.xp() > 0)
                .min(Comparator.comparingDouble(OwnAward::xp))
                .orElse(new OwnAward(0, () -> "no class earns anything at this level"));
    }

    private static OwnAward ownAward(ClassProgress progress, int level) {
        String name = progress.heroClass().name();
        double gain = progress.xpGain().toDouble();
        Supplier<String> note = () -> (gain == 1 ? "" : ", before its XP gained") + "; no class earns less";
        if (progress.rules().huntsInModule()) {
            return new OwnAward(
                    gain == 0 ? 0 : progress.levelUp(level + 1).kill().xp() / gain,
                    () -> name + "'s average kill in its best area" + note.get());
        }
        Hunt hunt = progress.chosen(level);
        return new OwnAward(
                hunt.cost().canWin() ? progress.rules().award(level, hunt.cr()) : 0,
                () -> name + " against " + RatingColumns.name(hunt.cr()) + note.get());
    }

    /** Where classes choose their foes, a carrier takes on the toughest that is safe for any class. */
    @Override
    public IntUnaryOperator toughestFoe(Evaluator evaluator) {
        List<ClassProgress> classes = all(evaluator);
        HuntingRules rules = classes.get(0).rules();
        if (!rules.choosesBest()) {
            return PaceSource.super.toughestFoe(evaluator);
        }
        int[] toughest = IntStream.rangeClosed(1, rules.play().levelCap())
                .map(level -> classes.stream()
                        .mapToInt(progress -> progress.toughestSafe(level))
                        .reduce(1, Math::max))
                .toArray();
        return level -> toughest[level - 1];
    }

    @Override
    public Optional<EntryParameter> subject() {
        return Optional.of(HuntingParameters.SHOWN_CLASS);
    }
}

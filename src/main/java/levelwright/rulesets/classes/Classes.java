package levelwright.rulesets.classes;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.model.Advice;
import levelwright.model.BadInputException;
import levelwright.model.DeclaredRuleset;
import levelwright.model.Headline;
import levelwright.model.Limits;
import levelwright.model.Numbers;
import levelwright.model.Parameter;
import levelwright.model.Results;
import levelwright.model.Values;
import levelwright.model.View;

/** The ruleset {@code classes}. */
public final class Classes extends DeclaredRuleset {
    /** At six columns of 150 rows each, more would pass the limit on a table's cells. */
    private static final int MOST_CLASSES = 1000;

    public Classes() {
        super("classes", "Class multipliers", "What an attribute point is worth to each class, after Divine Divinity.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Parameter.join(
                List.of(ClassParameters.CLASSES),
                ShownParameters.ALL,
                WorldParameters.ALL,
                GearParameters.ALL,
                FoeParameters.ALL,
                SkillParameters.ALL);
    }

    @Override
    protected List<View> declareViews() {
        return List.of(
                new CombatView(), new AttributesView(), new GrowthView(), new ClassPacingView(), new BuildsView());
    }

    @Override
    public void check(Values values) {
        if (values.entries(ClassParameters.CLASSES).size() > MOST_CLASSES) {
            throw new BadInputException(Numbers.fill(
                    "there can be at most {} classes, since a table holds at most {} cells",
                    MOST_CLASSES,
                    Limits.TABLE_CELLS));
        }
        WorldParameters.check(values);
        ShownParameters.check(values);
    }

    @Override
    public List<Headline> headlines(Results results) {
        return Stream.of(ShownParameters.EARLY, ShownParameters.LATE)
                .flatMap(level -> Standing.headlines(results, results.values().whole(level)).stream())
                .toList();
    }

    @Override
    public List<Advice> advice(Results results) {
        return Standing.dominance(results).stream().toList();
    }

    @Override
    public Set<String> unlocked() {
        return Set.of("xp-factor", "classes.damage-per-str", "classes.vitality-per-con");
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("classes-divine-divinity", "classes-rpgwatch");
    }
}

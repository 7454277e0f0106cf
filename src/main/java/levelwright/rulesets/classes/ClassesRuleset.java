package levelwright.rulesets.classes;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.DeclaredRuleset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Pacing;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.PatchNoteRules;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.parameters.ClassGuide;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.classes.parameters.DisplayParameters;
import levelwright.rulesets.classes.parameters.FoeParameters;
import levelwright.rulesets.classes.parameters.GearParameters;
import levelwright.rulesets.classes.parameters.SkillParameters;
import levelwright.rulesets.classes.parameters.WorldParameters;
import levelwright.rulesets.classes.views.AttributesView;
import levelwright.rulesets.classes.views.BuildsView;
import levelwright.rulesets.classes.views.ClassGapView;
import levelwright.rulesets.classes.views.ClassPacingView;
import levelwright.rulesets.classes.views.ClassRanking;
import levelwright.rulesets.classes.views.ClassWorld;
import levelwright.rulesets.classes.views.CombatView;
import levelwright.rulesets.classes.views.GrowthView;

/** The ruleset {@code classes}. */
public final class ClassesRuleset extends DeclaredRuleset {

    private final ClassWorld world = new ClassWorld(WorldParameters::rules, values -> WorldRules.HIGHEST_LEVEL);

    public ClassesRuleset() {
        super("classes", "Class multipliers", "What an attribute point is worth to each class, after Divine Divinity.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Lists.concat(
                List.of(ClassParameters.CLASSES),
                DisplayParameters.ALL,
                WorldParameters.ALL,
                GearParameters.ALL,
                FoeParameters.ALL,
                SkillParameters.ALL);
    }

    @Override
    protected List<View> declareViews() {
        ClassPacingView pacing = new ClassPacingView();
        return List.of(
                new CombatView(world),
                new AttributesView(),
                new GrowthView(world),
                pacing,
                new ClassGapView(pacing),
                new BuildsView(world));
    }

    @Override
    protected List<Capability> declareCapabilities() {
        return List.of(
                new EvenClassesGoals(ClassParameters.CLASSES, world, List.of(Pacing.ID, ClassGapView.ID)),
                new ClassGuide(
                        world.reader(),
                        world.levelCap(),
                        Set.of(
                                "damage-per-str",
                                "vitality-per-con",
                                "offence-per-agi",
                                "defence-per-agi",
                                "mana-per-int")),
                PatchNoteRules.withChoices(ClassParameters.XP_MULTIPLIER.id()));
    }

    @Override
    public void check(Values values) {
        ClassParameters.check(values);
        WorldParameters.check(values);
        DisplayParameters.check(values);
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        return Stream.of(DisplayParameters.EARLY, DisplayParameters.LATE)
                .flatMap(level ->
                        ClassRanking.headlines(evaluator, evaluator.values().whole(level)).stream())
                .toList();
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        return ClassRanking.dominance(evaluator);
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

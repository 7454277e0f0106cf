package levelwright.rulesets.skillcheck;

import java.util.ArrayList;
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
import levelwright.rulesets.skillcheck.game.Practice;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.Recipe;
import levelwright.rulesets.skillcheck.parameters.CheckParameters;
import levelwright.rulesets.skillcheck.parameters.FastCheckParameters;
import levelwright.rulesets.skillcheck.parameters.FumbleParameters;
import levelwright.rulesets.skillcheck.parameters.GateParameters;
import levelwright.rulesets.skillcheck.parameters.HandsCheckParameters;
import levelwright.rulesets.skillcheck.parameters.RecipeParameters;
import levelwright.rulesets.skillcheck.parameters.Tenths;
import levelwright.rulesets.skillcheck.parameters.WorkParameters;
import levelwright.rulesets.skillcheck.views.ClumsinessView;
import levelwright.rulesets.skillcheck.views.CostsView;
import levelwright.rulesets.skillcheck.views.FastCheckView;
import levelwright.rulesets.skillcheck.views.OddsView;
import levelwright.rulesets.skillcheck.views.OneCheckView;
import levelwright.rulesets.skillcheck.views.QualityView;
import levelwright.rulesets.skillcheck.views.RecipeBySkillView;
import levelwright.rulesets.skillcheck.views.RecipeView;
import levelwright.rulesets.skillcheck.views.ScoreView;
import levelwright.rulesets.skillcheck.views.SkillPacingView;
import levelwright.table.CellReference;
import levelwright.table.Format;

/** The ruleset {@code skill-check}. */
public final class SkillCheckRuleset extends DeclaredRuleset {
    public SkillCheckRuleset() {
        super(
                "skill-check",
                "Graded skill checks",
                "The odds, costs and pace of crafting on Etheria, an Ultima Online server. We assumed the odds that it did not publish.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Lists.concat(
                CheckParameters.ALL,
                GateParameters.ALL,
                FastCheckParameters.ALL,
                FumbleParameters.ALL,
                HandsCheckParameters.ALL,
                RecipeParameters.ALL,
                WorkParameters.ALL);
    }

    @Override
    protected List<View> declareViews() {
        return List.of(
                new QualityView(),
                new OddsView(),
                new OneCheckView(),
                new FastCheckView(),
                new ClumsinessView(),
                new RecipeView(),
                new ScoreView(),
                new RecipeBySkillView(),
                new CostsView(),
                new SkillPacingView());
    }

    @Override
    public void check(Values values) {
        Stream.of(CheckParameters.SKILL, CheckParameters.DIFFICULTY)
                .forEach(parameter -> Tenths.check(values, parameter));
        GateParameters.check(values);
        RecipeParameters.check(values);
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        Values values = evaluator.values();
        CellReference success = new CellReference(OneCheckView.ID, CheckParameters.tier(values), "or_better");
        CellReference perfect = new CellReference(ScoreView.ID, values.whole(RecipeParameters.TOP), "chance");
        CellReference hours = new CellReference(Pacing.ID, Practice.GRANDMASTER, Pacing.TOTAL_HOURS);
        String skill = "at skill " + values.text(CheckParameters.SKILL);
        return List.of(
                Headline.of(QualityView.successName(values), evaluator, success, Format.CHANCE, skill)
                        .withMeaning("The chance in one check."),
                Headline.of("A perfect item", evaluator, perfect, Format.CHANCE, "by the recipe")
                        .withMeaning("The chance of the top score."),
                Headline.of("Checks per tool", evaluator, CostsView.CHECKS_PER_TOOL, Format.TENTHS, "")
                        .withMeaning("Uses before a tool wears out."),
                Headline.of("Grandmaster in", evaluator, hours, Format.HOURS, "")
                        .withAnnouncement("Grandmaster now takes")
                        .withMeaning("Practice to reach skill 100."));
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("skill-check-etheria", "skill-check-mining", "skill-check-master-and-apprentice");
    }

    @Override
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        Recipe.Result recipe = RecipeParameters.craft(evaluator.values());
        List<Diagnostic> notices = new ArrayList<>();
        if (!recipe.steps().isEmpty() && recipe.last().blockedAt().isPresent()) {
            CellReference step =
                    new CellReference("recipe", recipe.last().blockedAt().getAsInt() + 1, "survives");
            notices.add(Diagnostic.notice(
                    RecipeView.whyBlocked(recipe, recipe.last()).orElseThrow(), step));
        }
        Quality quality = CheckParameters.quality(evaluator.values());
        if (quality.isConflict()) {
            notices.add(Diagnostic.notice(
                    "Etheria's gates rule out every tier for this crafter at this task. Choose a result under `When no tier is possible`, or move a gate.",
                    new CellReference(OneCheckView.ID, quality.floor(), "chance")));
        }
        return notices;
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        return OddsView.hole(evaluator).stream().toList();
    }

    @Override
    public List<String> starred() {
        return List.of("difficulty", "skill", "stat-influence", "gain-cost");
    }

    @Override
    public Set<String> unlocked() {
        return Set.of("gain-cost", "difficulty");
    }

    @Override
    protected List<Capability> declareCapabilities() {
        return List.of(DiceTrial.TRIAL);
    }
}

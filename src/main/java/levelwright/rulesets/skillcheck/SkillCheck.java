package levelwright.rulesets.skillcheck;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.model.Advice;
import levelwright.model.CellReference;
import levelwright.model.DeclaredRuleset;
import levelwright.model.Format;
import levelwright.model.Headline;
import levelwright.model.Notice;
import levelwright.model.Parameter;
import levelwright.model.Results;
import levelwright.model.Trial;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.skillcheck.game.Practice;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.rulesets.skillcheck.game.Recipe;

/** The ruleset {@code skill-check}. */
public final class SkillCheck extends DeclaredRuleset {
    public SkillCheck() {
        super(
                "skill-check",
                "Graded skill checks",
                "The odds, costs and pace of crafting, with the gates of the shard Etheria and dice of our own.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Parameter.join(
                CheckParameters.ALL,
                GateParameters.ALL,
                FastParameters.ALL,
                FumbleParameters.ALL,
                HandsParameters.ALL,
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
                new PacingView());
    }

    @Override
    public void check(Values values) {
        Stream.of(CheckParameters.SKILL, CheckParameters.DIFFICULTY)
                .forEach(parameter -> Tenths.check(values, parameter));
        GateParameters.check(values);
        RecipeParameters.check(values);
    }

    @Override
    public List<Headline> headlines(Results results) {
        Values values = results.values();
        return List.of(
                Headline.of(
                        QualityView.successName(values),
                        results,
                        new CellReference(OneCheckView.ID, CheckParameters.tier(values), "or_better"),
                        Format.CHANCE,
                        "at skill " + values.text(CheckParameters.SKILL)),
                Headline.of(
                        "A perfect item",
                        results,
                        new CellReference(
                                ScoreView.ID, results.table(ScoreView.ID).rows().size() - 1, "chance"),
                        Format.CHANCE,
                        "by the recipe"),
                Headline.of("Checks per tool", results, CostsView.CHECKS_PER_TOOL, Format.TENTHS, ""),
                Headline.of(
                                "Grandmaster in",
                                results,
                                new CellReference(PacingView.ID, Practice.GRANDMASTER, "total_hours"),
                                Format.HOURS,
                                "")
                        .announced("Grandmaster now takes"));
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("skill-check-etheria", "skill-check-mining", "skill-check-master-and-apprentice");
    }

    @Override
    public List<Notice> notices(Results results, List<View> views) {
        Recipe.Result recipe = RecipeParameters.craft(results.values());
        List<Notice> notices = new ArrayList<>();
        if (!recipe.steps().isEmpty()) {
            RecipeView.obstacle(recipe, recipe.last())
                    .ifPresent(text -> notices.add(new Notice(
                            text,
                            new CellReference(
                                    "recipe", recipe.last().blockedAt().orElseThrow() + 1, "survives"))));
        }
        Quality quality = CheckParameters.quality(results.values());
        if (quality.isConflict()) {
            notices.add(new Notice(
                    "The gates leave this crafter no legal tier at this task. Choose which rule wins, or move a gate.",
                    new CellReference(OneCheckView.ID, quality.floor(), "chance")));
        }
        return notices;
    }

    @Override
    public List<Advice> advice(Results results) {
        return OddsView.hole(results).stream().toList();
    }

    @Override
    public Set<String> unlocked() {
        return Set.of("gain-cost", "difficulty");
    }

    @Override
    public List<Trial> trials() {
        return List.of(TryIt.TRIAL);
    }
}

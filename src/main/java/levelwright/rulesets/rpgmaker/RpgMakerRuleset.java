package levelwright.rulesets.rpgmaker;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Capability;
import levelwright.ruleset.DeclaredRuleset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.PatchNoteRules;
import levelwright.ruleset.capability.ViewGroups;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.rulesets.rpgmaker.parameters.GameParameters;
import levelwright.rulesets.rpgmaker.parameters.PlayerParameters;
import levelwright.rulesets.rpgmaker.parameters.ProjectGuide;
import levelwright.rulesets.rpgmaker.parameters.ProjectTables;
import levelwright.rulesets.rpgmaker.parameters.Setup;
import levelwright.rulesets.rpgmaker.parameters.Setups;
import levelwright.rulesets.rpgmaker.parameters.StageList;
import levelwright.rulesets.rpgmaker.views.FightView;
import levelwright.rulesets.rpgmaker.views.Fights;
import levelwright.rulesets.rpgmaker.views.JourneyView;
import levelwright.rulesets.rpgmaker.views.Journeys;
import levelwright.rulesets.rpgmaker.views.LevelPacingView;

/** The ruleset {@code rpg-maker}. */
public final class RpgMakerRuleset extends DeclaredRuleset {
    /** So many tips of one kind are shown. The last of them counts the rest. */
    private static final int TIPS_OF_A_KIND = 8;

    private final Setups setups = new Setups(this);

    public RpgMakerRuleset() {
        super(
                "rpg-maker",
                "RPG Maker",
                "Your MV or MZ project, played by a thousand players. Drop its folder on the window.");
    }

    @Override
    protected List<Parameter> declareParameters() {
        return Lists.concat(
                GameParameters.SCALE_SLIDERS,
                List.of(StageList.LIST),
                PlayerParameters.ALL,
                List.of(GameParameters.CLASSES, GameParameters.VARIABLES, GameParameters.SOURCE, GameParameters.COPY));
    }

    @Override
    protected List<View> declareViews() {
        Journeys journeys = new Journeys(setups);
        Fights fights = new Fights(setups);
        return List.of(
                new JourneyView(journeys),
                new FightView(fights, true),
                new FightView(fights, false),
                new LevelPacingView(journeys));
    }

    @Override
    protected List<Capability> declareCapabilities() {
        return List.of(
                new ProjectSource(setups),
                new TuningGoals(setups),
                new ProjectGuide(setups),
                new PatchNoteRules(
                        Set.of(CustomParameters.DATA.id()),
                        Set.of(StageList.LIST.id(), GameParameters.VARIABLES.id(), GameParameters.COPY.id()),
                        Map.of(),
                        values -> Map.of()),
                new ViewGroups(Map.of("Database", ProjectTables.ALL)));
    }

    @Override
    public void check(Values values) {
        setups.project(values).check(values);
    }

    @Override
    public List<Headline> headlines(Evaluator evaluator) {
        return JourneyView.headlines(evaluator, setups.project(evaluator.values()).game);
    }

    @Override
    public List<Diagnostic> notices(Evaluator evaluator, List<View> views) {
        return views.isEmpty() ? List.of() : new Notices(setups.of(evaluator.values()), evaluator.monitor()).all();
    }

    @Override
    public List<Diagnostic> advice(Evaluator evaluator) {
        Setup setup = setups.of(evaluator.values());
        if (!setup.problem.isEmpty()) {
            return List.of();
        }
        Map<String, List<Diagnostic>> byKind = Stream.concat(
                        new FightTips(setup, evaluator.monitor()).all(), new DatabaseTips(setup).all())
                .distinct()
                .collect(Collectors.groupingBy(Diagnostic::id, LinkedHashMap::new, Collectors.toList()));
        List<Diagnostic> tips = new ArrayList<>();
        byKind.forEach((id, all) -> {
            tips.addAll(all.subList(0, Math.min(TIPS_OF_A_KIND, all.size())));
            if (all.size() > TIPS_OF_A_KIND) {
                Diagnostic last = tips.remove(tips.size() - 1);
                tips.add(Diagnostic.advice(
                        id,
                        last.text() + " " + Numbers.count(all.size() - TIPS_OF_A_KIND, "other is", "others are")
                                + " like it.",
                        last.cell()));
            }
        });
        return tips;
    }

    @Override
    public List<String> shippedPresets() {
        return List.of("rpg-maker-lantern-pass");
    }

    @Override
    public List<String> starred() {
        return Stream.of(
                        GameParameters.EXP,
                        GameParameters.ENEMY_HP,
                        GameParameters.ENEMY_ATTACK,
                        PlayerParameters.EXPLORING,
                        PlayerParameters.GRINDING)
                .map(Parameter::id)
                .toList();
    }

    @Override
    public Set<String> unlocked() {
        return Set.of(GameParameters.EXP.id());
    }
}

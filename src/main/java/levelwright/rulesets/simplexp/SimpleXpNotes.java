package levelwright.rulesets.simplexp;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.PatchNoteRules;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.RosterParameters;

/** What Simple XP's patch notes tell players. */
public final class SimpleXpNotes {
    private static final int PARTY = 4;

    private SimpleXpNotes() {}

    /** With further design choices, for a ruleset that is built on this one. */
    public static PatchNoteRules rules(String... moreChoices) {
        return new PatchNoteRules(
                Stream.concat(Stream.of(EngineParameters.ALSO_PAYS.id()), Stream.of(moreChoices))
                        .collect(Collectors.toSet()),
                Stream.of(
                                ModuleParameters.PLACED,
                                ModuleParameters.IN_ENCOUNTERS,
                                ModuleParameters.DEATH_SCRIPT,
                                AreaParameters.AREA_RESREF,
                                AreaParameters.ENCOUNTER,
                                RosterParameters.ROSTER)
                        .map(Parameter::id)
                        .collect(Collectors.toSet()),
                Map.of(AreaParameters.PLACEMENTS.id(), AreaParameters.AREA),
                SimpleXpNotes::typicalAwards);
    }

    private static Map<String, Integer> typicalAwards(Values values) {
        PlayAssumptions alone = PlaySource.of(values).withParty(new PlayAssumptions.UsualParty(1, 0, 0, 0));
        Map<String, Integer> awards = new LinkedHashMap<>();
        IntStream.of(1, 10, 20)
                .filter(level -> level <= alone.levelCap())
                .forEach(level -> awards.put(
                        "At level " + level + ", a foe of your own level",
                        alone.pay(level, level).xp()));
        if (alone.levelCap() >= 10) {
            awards.put("At level 10, a tougher foe of CR 12", alone.pay(10, 12).xp());
            awards.put("At level 10, a weaker foe of CR 8", alone.pay(10, 8).xp());
            awards.put(
                    "At level 10 in a party of four, a foe of your own level",
                    alone.withPlayers(PARTY).pay(10, 10).xp());
        }
        return awards;
    }
}

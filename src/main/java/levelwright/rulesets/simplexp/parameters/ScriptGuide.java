package levelwright.rulesets.simplexp.parameters;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.Numbers;
import levelwright.parameter.Address;
import levelwright.parameter.Group;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import levelwright.ruleset.SettingGuide;
import levelwright.rulesets.simplexp.game.Party;
import levelwright.rulesets.simplexp.game.Player;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.SimpleXpRule;
import levelwright.rulesets.simplexp.game.TableAward;
import levelwright.rulesets.simplexp.game.Thresholds;

/** Says what the script's main sliders come to, and keeps a server's settings out of sight until its files are imported. */
public final class ScriptGuide implements SettingGuide {
    /** The settings that are on top of the panel at first. */
    public static final List<String> MAIN = List.of(
            ScriptParameters.ENCOUNTERS.id(),
            ScriptParameters.INCREASE.id(),
            ScriptParameters.PENALTY.id(),
            ScriptParameters.WEIGHT.id());

    private static final int LATE_LEVEL = 20;
    private static final int MIDDLE_LEVEL = 10;
    private static final int EXAMPLE_PARTY = 4;

    @Override
    public String meaning(Address address, Values values) {
        String id = address.parameter().id();
        if (!(address instanceof Address.TopLevel) || !MAIN.contains(id)) {
            return "";
        }
        Script script = ScriptParameters.script(values);
        if (script.pace().moduleXpScale() == 0) {
            return "No kill pays while Module XP scale is 0.";
        }
        if (id.equals(ScriptParameters.PENALTY.id())) {
            return "A foe 2 CR above you pays " + times(script, 2) + ", and 2 below " + times(script, -2) + ".";
        }
        if (id.equals(ScriptParameters.WEIGHT.id())) {
            int usual = values.whole(PlayParameters.PARTY_SIZE);
            int players = usual > 1 ? usual : EXAMPLE_PARTY;
            double divisor = divisor(script, players);
            int weight = script.sharing().memberWeight();
            return players * weight <= 100
                    ? Numbers.fill("At {}% each, {} players all get a kill's full XP.", weight, players)
                    : Numbers.fill(
                            "At {}% each, {} players divide a kill's XP by {}.",
                            weight, players, Math.rint(100 * divisor) / 100);
        }
        Thresholds levels = ServerParameters.levels(values);
        int late = Math.min(LATE_LEVEL, levels.highest() - 1);
        double first = evenFights(script, levels, 1);
        double last = evenFights(script, levels, late);
        if (id.equals(ScriptParameters.ENCOUNTERS.id())) {
            boolean inParty = Stream.of(PlayParameters.PARTY_SIZE, PlayParameters.HENCHMEN, PlayParameters.ASSOCIATES)
                            .mapToInt(values::whole)
                            .sum()
                    > 1;
            return Numbers.fill(
                    "Level 1 takes {} even fights, and level {} takes {}" + (inParty ? " solo." : "."),
                    Math.rint(first),
                    late,
                    Math.rint(last));
        }
        return "Level " + late + " takes " + Numbers.fixed(last / first, 1) + "× as many fights as level 1.";
    }

    @Override
    public Set<String> notYetNeeded(Values values) {
        if (!values.entries(ModuleParameters.CREATURES).isEmpty() || AreaParameters.hasAreas(values)) {
            return Set.of();
        }
        Set<Group> inUse = new HashSet<>();
        for (Parameter parameter : ServerParameters.IMPORTED) {
            if (!values.get(parameter).equals(parameter.defaultValue())) {
                inUse.add(parameter.info().group());
            }
        }

        return ServerParameters.IMPORTED.stream()
                .filter(parameter -> !inUse.contains(parameter.info().group()))
                .map(Parameter::id)
                .collect(Collectors.toSet());
    }

    /** For one player alone, before the award is rounded. The server's levels may differ from those that the script knows. */
    private static double evenFights(Script script, Thresholds levels, int level) {
        int seen = new SimpleXpRule(script, Optional.empty(), levels).seenLevel(level);
        double base = SimpleXpRule.tableAward(script, seen, seen).base();
        double award = base * script.pace().moduleXpScale() / 10 / divisor(script, 1);
        return (levels.xpFor(level + 1) - levels.xpFor(level)) / award;
    }

    private static double divisor(Script script, int players) {
        return Party.of(script, Collections.nCopies(players, Player.alone(1, 0)))
                .divisor();
    }

    /** As a multiple of an even fight's award. */
    private static String times(Script script, int crAbove) {
        TableAward other = SimpleXpRule.tableAward(script, MIDDLE_LEVEL, MIDDLE_LEVEL + crAbove);
        if (other.base() == 0) {
            return "1 XP";
        }
        return Numbers.fixed(
                        Math.min(
                                other.uncapped() / other.base(), script.rating().maxAwardTimesBase()),
                        2) + "×";
    }
}

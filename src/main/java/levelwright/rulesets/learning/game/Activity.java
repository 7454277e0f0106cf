package levelwright.rulesets.learning.game;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Something that a character does, what it takes in game minutes, and the formula of its awards. */
public record Activity(
        String id, String title, double minutes, List<Input> inputs, Function<ActivityContext, List<Award>> awards) {
    /** One that gives nothing, until a method below says what. */
    static Activity of(String id, String title, double minutes, Input... inputs) {
        return new Activity(id, title, minutes, List.of(inputs), context -> List.of());
    }

    /** With these inputs after those that it has. */
    Activity taking(Input... more) {
        return new Activity(
                id,
                title,
                minutes,
                Stream.concat(inputs.stream(), Stream.of(more)).toList(),
                awards);
    }

    Activity gives(Award... fixed) {
        return givesAll(context -> List.of(fixed));
    }

    Activity gives(Function<ActivityContext, Award> formula) {
        return givesAll(formula.andThen(List::of));
    }

    Activity givesAll(Function<ActivityContext, List<Award>> formula) {
        return new Activity(id, title, minutes, inputs, formula);
    }

    /** Every activity, under the name of its family. */
    public static Map<String, List<Activity>> families() {
        Map<String, List<Activity>> families = new LinkedHashMap<>();
        families.put("Assignments and travel", Assignments.ALL);
        families.put("Automatic battles", AutomaticBattles.ALL);
        families.put("Tactical combat", TacticalCombat.ALL);
        families.put("Explosives, locks and quests", FieldWork.ALL);
        families.put("Exploits", Exploits.ALL);
        return families;
    }

    public boolean isQuest() {
        return id.startsWith("quest-");
    }

    /** One walk triggers both travel awards, and takes as long as its input says. */
    public boolean isWalk() {
        return id.startsWith("travel-");
    }

    public boolean hasKnownBug() {
        return inputs.stream().anyMatch(input -> input.options().contains("intended"));
    }
}

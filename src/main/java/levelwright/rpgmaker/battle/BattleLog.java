package levelwright.rpgmaker.battle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.Numbers;
import levelwright.rpgmaker.data.Stats;

/** What happened in one fight, for a designer to read. */
public final class BattleLog {
    /** What one target got from an action. */
    public record Result(String target, String effect, Optional<Blow> blow) {}

    public record Deed(String user, String skill, List<Result> results) {}

    /** {@code standing} gives everybody's HP at its end. */
    public record Round(List<Deed> deeds, String standing) {}

    private final List<Round> rounds = new ArrayList<>();
    private final Map<Battler, String> names = new LinkedHashMap<>();
    private List<Deed> deeds = new ArrayList<>();

    public List<Round> rounds() {
        return List.copyOf(rounds);
    }

    /** Enemies of one name get letters, as in the game. */
    void introduce(Battler[] side) {
        for (Battler battler : side) {
            List<Battler> namesakes = Stream.of(side)
                    .filter(other -> other.who.title().equals(battler.who.title()))
                    .toList();
            String letter = namesakes.size() > 1 ? " " + (char) ('A' + namesakes.indexOf(battler) % 26) : "";
            names.put(battler, battler.who.title() + letter);
        }
    }

    void begin(Battler user, String skill) {
        deeds.add(new Deed(nameOf(user), skill, new ArrayList<>()));
    }

    void add(Battler target, String effect, Optional<Blow> blow) {
        deeds.get(deeds.size() - 1).results().add(new Result(nameOf(target), effect, blow));
    }

    /** How a target's states and buffs differ from those that {@link #conditionOf} gave before, as ", gets Poison". */
    static String changeOf(Battler target, List<String> before) {
        List<String> now = conditionOf(target);
        if (!target.isAlive()) {
            return target.isHidden ? ", and flees" : ", and falls";
        }
        return Stream.concat(
                        now.stream().filter(each -> !before.contains(each)).map(each -> ", gets " + each),
                        before.stream().filter(each -> !now.contains(each)).map(each -> ", is rid of " + each))
                .collect(joining());
    }

    static List<String> conditionOf(Battler battler) {
        Stream<String> buffs = IntStream.range(0, Stats.COUNT)
                .filter(stat -> battler.buff(stat) != 0)
                .mapToObj(stat -> Stats.NAMES.get(stat) + (battler.buff(stat) > 0 ? " +" : " −")
                        + 25 * Math.abs(battler.buff(stat)) + "%");
        return Stream.concat(Stream.of(battler.states()).map(held -> held.state.title()), buffs)
                .toList();
    }

    void endRound() {
        if (!deeds.isEmpty()) {
            String standing = names.keySet().stream()
                    .filter(battler -> !battler.isHidden)
                    .map(battler -> nameOf(battler) + " " + Numbers.forExplanation(battler.hp))
                    .collect(joining(", "));
            rounds.add(new Round(deeds, standing));
            deeds = new ArrayList<>();
        }
    }

    String nameOf(Battler battler) {
        return requireNonNull(names.get(battler));
    }
}

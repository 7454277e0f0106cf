package levelwright.rulesets.classes;

import static levelwright.Fixtures.cell;
import static levelwright.Fixtures.evaluator;
import static levelwright.Fixtures.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.rulesets.classes.game.DamageDistribution;
import levelwright.rulesets.classes.game.DamageRoll;
import levelwright.rulesets.classes.game.WorldRules;
import levelwright.rulesets.classes.parameters.DisplayParameters;
import levelwright.rulesets.classes.parameters.WorldParameters;
import levelwright.table.Content;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ClassesValuesTest {
    /** At level 1: the Warrior hits half the time for exactly 10, and is hit half the time for exactly 10. */
    private static final List<String> DUEL = List.of(
            "weapon-damage=4",
            "weapon-spread=0",
            "foe-vitality=35",
            "foe-defence=27",
            "foe-damage=11",
            "foe-spread=0",
            "foe-fire-damage=0",
            "be-hit-base=54");

    static Stream<List<String>> worked() {
        return Fixtures.values("classes.csv").stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("worked")
    void everyWorkedValueMatches(List<String> row) {
        Map<String, String> in = Stream.of(row.get(1).split(";"))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
        assertThat(compute(row.get(0), in, row.get(2))).isCloseTo(Double.parseDouble(row.get(3)), within(1e-6));
    }

    private static double compute(String kind, Map<String, String> in, String output) {
        String name = in.get("class");
        List<String> set = new ArrayList<>();
        in.forEach((key, value) -> set.addAll(
                switch (key) {
                    case "str", "agi", "int", "con" -> List.of("classes." + name + ".start-" + key + "=" + value);
                    case "base" -> List.of("hit-base=" + value, "be-hit-base=" + value);
                    case "monster_level" ->
                        List.of("foe-level-offset=" + (Integer.parseInt(value) - 1), "best-weapon-str=999");
                    case "monster_defence", "monster_offence" ->
                        List.of("foe-" + key.substring(8) + "=" + value, "foe-" + key.substring(8) + "-per-level=0");
                    case "rank" -> List.of(kind.replace('_', '-') + "-rank=" + value);
                    case "fire_resistance" -> List.of("foe-fire-resistance=" + value);
                    default -> List.<String>of();
                }));
        Evaluator evaluator = evaluator("classes-divine-divinity", set.toArray(String[]::new));
        WorldRules rules = WorldParameters.rules(evaluator.values());
        int level = Integer.parseInt(in.getOrDefault("level", "1"));
        IntSummaryStatistics spell =
                rules.skills().meteorstrike().against(rules.foes().fireResistance());
        return switch (kind.equals("meteorstrike") ? "spell_" + output : output) {
            case "damage_bonus" -> number(evaluator, "growth[1," + name + " damage]");
            case "encumbered_at" -> number(evaluator, "growth[1," + name + " walks_at]");
            case "chance_to_hit", "chance_to_be_hit" -> number(evaluator, "combat[1," + name + " " + output + "]");
            case "total_xp" ->
                level == 1
                        ? (double) WorldParameters.xpRules(evaluator.values()).totalXp(1)
                        : number(evaluator, "pacing[" + level + ",Warrior xp]");
            case "xp_to_next" ->
                (double) WorldParameters.xpRules(evaluator.values()).xpToNext(level);
            case "attribute_points" ->
                Stream.of("str", "agi", "int", "con")
                                .mapToDouble(each -> number(evaluator, "growth[" + level + ",Wizard " + each + "]"))
                                .sum()
                        - 45;
            case "skill_points" -> number(evaluator, "growth[" + level + ",Warrior skill_points]");
            case "bonus" -> rules.skills().bless().bonus();
            case "seconds" -> rules.skills().bless().seconds();
            case "mean_multiplier" ->
                new DamageDistribution(
                                new DamageRoll(1, 0), 0, 100, 0, rules.skills().kissChance())
                        .mean();
            case "spell_min" -> spell.getMin();
            case "spell_max" -> spell.getMax();
            case "spell_mean" -> spell.getAverage();
            case "spell_mana" -> rules.skills().meteorstrike().mana();
            default -> number(evaluator, "growth[1," + name + " " + output + "]");
        };
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "classes|attributes[90,Wizard offence]|62",
                "classes|attributes[1,Wizard offence]|0",
                "classes|attributes[50,Survivor damage]|7",
                "classes-rpgwatch|attributes[49,Survivor damage]|7",
                "classes-rpgwatch|attributes[50,Warrior damage]|10",
                "classes-rpgwatch|attributes[90,Wizard defence]|60",
                "classes-rpgwatch|attributes[143,Warrior defence]|100",
                "classes-rpgwatch|attributes[10,Warrior defence]|6"
            })
    void multipliersAreExact(String preset, String cell, double expected) {
        assertThat(number(evaluator(preset), cell)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "|combat[1,Warrior swings_to_kill]|8",
                "|combat[1,Warrior swings_survived]|12",
                "|combat[1,Warrior ratio]|1.5",
                "seconds-per-swing=2|combat[1,Warrior ratio]|0.75",
                "foe-armour=5|combat[1,Warrior swings_to_kill]|14",
                "best-armour-str=15;best-armour=4;best-armour-weight=150|combat[1,Warrior swings_survived]|18",
                "best-weapon-str=15;best-weapon-agi=10;best-weapon-damage=29;best-weapon-hit-bonus=30|combat[1,Warrior swings_to_kill]|1.25",
                "best-weapon-str=15;best-weapon-agi=11;best-weapon-damage=29|combat[1,Warrior swings_to_kill]|8",
                "foe-poison-damage=21;poison-resistance=50|combat[1,Warrior swings_survived]|6",
                "potions=1|combat[1,Warrior swings_survived]|18",
                "potions=1|combat[1,Warrior casts_per_pool]|22",
                "|combat[1,Warrior damage_per_pool]|270",
                "pack-weight=1254|combat[1,Warrior swings_survived]|12",
                "pack-weight=1255|combat[1,Warrior swings_survived]|10",
                "assassins-kiss-rank=5;foe-vitality=20|combat[1,Warrior swings_to_kill]|3",
                "assassins-kiss-rank=5;foe-vitality=20;weapon-is-dagger=off|combat[1,Warrior swings_to_kill]|4",
                "bless-rank=1|combat[1,Warrior chance_to_hit]|52",
                "bless-rank=1|combat[1,Warrior casts_per_pool]|13",
                "bless-rank=5|combat[1,Warrior chance_to_hit]|59",
                "bless-rank=1;bless-mana-per-rank=31|combat[1,Warrior chance_to_hit]|50",
                "hit-base=120|combat[1,Warrior wasted_offence]|6",
                "be-hit-base=20|combat[1,Warrior wasted_defence]|3",
                "hit-base=200;be-hit-base=0|combat[3,Warrior wasted_points]|3",
                "|pacing[2,Warrior kills]|20",
                "kills-per-hour=360|pacing[2,total_hours]|0.1",
                "kills-per-hour=40;fights-take-time=off;classes.warrior.xp-multiplier=2|pacing[2,total_hours]|1"
            })
    void eachRuleChangesAWorkedDuelAsItShould(String changes, String cell, double expected) {
        assertThat(number(duel(changes), cell)).isCloseTo(expected, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "foe-armour=10|combat[1,Warrior ratio]|never wins",
                "foe-armour=10|combat[1,gap]|none wins",
                "foe-armour=10|pacing[2,total_hours]|never",
                "armour=11|combat[1,Warrior ratio]|never loses",
                "armour=11;foe-armour=10|combat[1,Warrior ratio]|stalemate",
                "pack-weight=1300;walking-free-swings=12|pacing[2,total_hours]|never",
                "pack-weight=1730|combat[1,Warrior ratio]|overloaded"
            })
    void aFightWithNoRatioSaysSoInWords(String changes, String cell, String words) {
        assertThat(cell(duel(changes), cell).content())
                .isInstanceOfSatisfying(
                        Content.Empty.class, empty -> assertThat(empty.word()).isEqualTo(words));
    }

    @Property(seed = "4")
    void expectedHitsAgreeWithCountingEveryRoll(@ForAll long seed) {
        Random random = new Random(seed);
        DamageRoll roll = new DamageRoll(random.nextInt(8), 1 + random.nextInt(8));
        int armour = random.nextInt(roll.most());
        int counts = random.nextInt(101);
        int fire = random.nextInt(3);
        int doubled = random.nextInt(101);
        double[] odds = new double[64];
        for (int rolled = roll.least(); rolled <= roll.most(); rolled++) {
            for (int way = 0; way < 4; way++) {
                int damage = (Math.max(0, rolled - (way % 2) * armour) + fire) * (1 + way / 2);
                odds[damage] += (way % 2 == 1 ? counts : 100 - counts)
                        * (way / 2 == 1 ? doubled : 100 - doubled)
                        / 1e4
                        / (roll.spread() + 1);
            }
        }
        double[] expected = new double[2 + random.nextInt(80)];
        for (int left = 1; left < expected.length; left++) {
            int at = left;
            expected[left] = (1
                            + IntStream.range(1, Math.min(left, odds.length))
                                    .mapToDouble(damage -> odds[damage] * expected[at - damage])
                                    .sum())
                    / (1 - odds[0]);
        }
        assertThat(new DamageDistribution(roll, armour, counts, fire, doubled).toTake(expected.length - 1))
                .hasValueCloseTo(expected[expected.length - 1], within(1e-8));
    }

    @Test
    void aBuildsCellIsTheCombatRatioOfThatBuild() {
        Evaluator evaluator = evaluator(
                "classes",
                "builds-class=wizard",
                "classes.wizard.build-str=50",
                "classes.wizard.build-agi=20",
                "classes.wizard.build-int=10");
        assertThat(number(evaluator, "builds[50,agi 20]")).isEqualTo(number(evaluator, "combat[20,Wizard ratio]"));
        assertThat(cell(evaluator, "builds[60,agi 50]").number()).isEmpty();
    }

    @Test
    void theBuildsViewFollowsARenamedClass() {
        Settings renamed =
                Fixtures.settings("classes", "builds-class=Wizard").assign(List.of("classes.wizard.name=Mage"));
        assertThat(renamed.values().text(DisplayParameters.CLASS)).isEqualTo("Mage");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "classes.wizard.name= |the name is empty",
                "classes.wizard.name=warrior|already a class called",
                "classes.1.build-str=0;classes.1.build-agi=0;classes.1.build-con=0|all four shares at 0",
                "hit-min=95|cannot be above",
                "builds-class=Wizzard|did you mean `Wizard`?",
                "builds-rows=agi|two different attributes"
            })
    void badInputGetsAPlainMessage(String changes, String message) {
        assertThatThrownBy(() -> duel(changes))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private static Evaluator duel(String changes) {
        return evaluator(
                "classes",
                Stream.concat(DUEL.stream(), changes == null ? Stream.empty() : Stream.of(changes.split(";")))
                        .toArray(String[]::new));
    }
}

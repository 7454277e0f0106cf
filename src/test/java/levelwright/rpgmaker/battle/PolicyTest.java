package levelwright.rpgmaker.battle;

import static levelwright.rpgmaker.battle.Arena.effect;
import static levelwright.rpgmaker.battle.Arena.trait;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Skill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest {
    private static final String HARMLESS = "";
    private static final String DANGEROUS = "actions:[{skillId:1, rating:5, conditionType:0}]";

    private final Arena arena = new Arena(Engine.MZ_ROUNDS);

    @Test
    void aCarefulPlayerHealsOnlyTheBadlyHurtAndOnlyOnce() {
        int heal = arena.skill("scope:7, mpCost:5, damage:{type:3, formula:'400'}");
        arena.actor(knows(heal)).actor(knows(heal)).enemy(DANGEROUS).begin(Policy.CAREFUL);
        arena.party[1].gainHp(-400);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(Skill.ATTACK);
        arena.party[1].gainHp(-400);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(heal);
        assertThat(arena.party[0].actions.get(0).target()).isSameAs(arena.party[1]);
        assertThat(arena.choiceOf(arena.party[1], 1).skill()).isSameAs(arena.party[1].attack());
    }

    @Test
    void aCarefulPlayerTurnsToAnItemOnlyWhenOutOfMp() {
        int heal = arena.skill("scope:7, mpCost:5, damage:{type:3, formula:'300'}");
        arena.item("scope:7, damage:{type:0}, " + effect(11, 0, 0.5));
        arena.actor(knows(heal)).enemy(DANGEROUS).begin(Policy.CAREFUL);
        arena.party[0].gainHp(-800);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(heal);
        arena.party[0].gainMp(-100);
        arena.skillChosenBy(arena.party[0]);
        assertThat(arena.party[0].actions.get(0).skill()).matches(Skill::isItem);
    }

    @Test
    void aCarefulPlayerRevivesTheFallenInAHardFight() {
        int raise = arena.skill("scope:9, mpCost:5, damage:{type:3}");
        arena.actor(knows(raise)).actor().enemy(DANGEROUS).begin(Policy.CAREFUL);
        arena.party[1].gainHp(-1000);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(raise);
    }

    @Test
    void aCarefulPlayerTakesTheBestExpectedDamageWithMissesAndElements() {
        int wild = arena.skill("successRate:40, damage:{formula:'500'}");
        int resisted = arena.skill("damage:{formula:'400', elementId:2}");
        int steady = arena.skill("damage:{formula:'250'}");
        arena.actor(knows(wild), knows(resisted), knows(steady))
                .enemy(DANGEROUS, trait(11, 2, 0.5))
                .begin(Policy.CAREFUL);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(steady);
    }

    @Test
    void aCarefulPlayerStrikesAllFoesWhenThatAddsUpToMore() {
        int single = arena.skill("damage:{formula:'250'}");
        int all = arena.skill("scope:2, damage:{formula:'150'}");
        arena.actor(knows(single), knows(all)).enemy(DANGEROUS).enemy(DANGEROUS).begin(Policy.CAREFUL);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(all);
        arena.troop[1].gainHp(-1000);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(single);
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 2"})
    void aCarefulPlayerSavesMpInAnEasyFight(boolean isEasy, int skill) {
        int spell = arena.skill("mpCost:5, damage:{formula:'500'}");
        arena.actor(knows(spell)).enemy(isEasy ? HARMLESS : DANGEROUS).begin(Policy.CAREFUL);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(skill);
    }

    @Test
    void aCarefulPlayerSpendsMpOnAFoeThatAttackCannotHurt() {
        int spell = arena.skill("mpCost:5");
        arena.actor(knows(spell)).enemy(HARMLESS, trait(23, 6, 0)).begin(Policy.CAREFUL);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(spell);
    }

    @Test
    void aCarefulPlayerGangsUpOnTheWeakestUntilItShouldFall() {
        arena.actor()
                .actor()
                .actor()
                .enemy(DANGEROUS)
                .enemy("params:[150,0,1,1,1,1,1,1]")
                .begin(Policy.CAREFUL);
        assertThat(Stream.of(arena.party).map(actor -> arena.choiceOf(actor, 1).target()))
                .containsExactly(arena.troop[1], arena.troop[1], arena.troop[0]);
    }

    @ParameterizedTest
    @CsvSource({"CAREFUL, 1", "AUTO, 2"})
    void onlyAutoBattleUsesASkillThatIsNotInTheMenu(Policy policy, int skill) {
        int hidden = arena.skill("stypeId:2, damage:{formula:'500'}");
        arena.actor(knows(hidden)).enemy(DANGEROUS).begin(policy);
        assertThat(arena.skillChosenBy(arena.party[0])).isEqualTo(skill);
    }

    @Test
    void anAttackingPlayerOnlyAttacksTheFirstFoeThatStands() {
        int spell = arena.skill("damage:{formula:'500'}");
        int heal = arena.skill("scope:7, damage:{type:3, formula:'500'}");
        arena.actor(knows(spell), knows(heal))
                .enemy(DANGEROUS)
                .enemy(DANGEROUS)
                .enemy(DANGEROUS)
                .begin(Policy.ATTACK);
        arena.party[0].gainHp(-900);
        arena.troop[0].gainHp(-1000);
        arena.troop[2].gainHp(-900);
        assertThat(arena.choiceOf(arena.party[0], 1)).isEqualTo(new Action(arena.party[0].attack(), arena.troop[1]));
    }

    @ParameterizedTest
    @CsvSource({"ATTACK", "CAREFUL"})
    void aHealThatReplacesAttackIsNotGivenToAFoe(Policy policy) {
        int heal = arena.skill("scope:7, damage:{type:3}");
        Battle battle = arena.actor(trait(35, heal, 1)).enemy(HARMLESS).begin(policy);
        arena.troop[0].gainHp(-500);
        battle.fight();
        assertThat(arena.troop[0].hp).isEqualTo(500);
    }

    @Test
    void onMarshRoadACarefulPlayerWinsCloseFightsAtLeastAsOftenAsAutoBattle() {
        Game game = Games.marshRoad(Engine.MV);
        Map.of("2", "1", "3", "1", "4", "5", "5", "5", "6", "14")
                .forEach((troop, level) -> assertThat(RecordedFight.onMarshRoad(game, troop, level, Policy.CAREFUL)
                                .winChance(600))
                        .as("troop " + troop)
                        .isGreaterThanOrEqualTo(RecordedFight.onMarshRoad(game, troop, level, Policy.AUTO)
                                .winChance(600)));
    }

    @Test
    void betweenFightsThePartyIsRevivedCuredAndHealed() {
        int poison = arena.state("traits:[" + trait(22, 7, -0.1) + "]");
        int raise = arena.skill("scope:9, mpCost:10, damage:{type:3}");
        int heal = arena.skill("scope:7, mpCost:1, damage:{type:3, formula:'250'}");
        arena.item("scope:7, damage:{type:0}, " + effect(22, poison, 1));
        Battle battle =
                arena.actor(knows(raise), knows(heal)).actor().enemy(HARMLESS).begin();
        arena.party[0].addState(poison);
        arena.party[1].gainHp(-1000);
        new FirstAid(battle.game, arena.party, battle.sides.bag, battle.dice).treat();
        assertThat(arena.party[0].hasState(poison)).isFalse();
        // Raised to 100 HP, and healed three times, to above 70%.
        assertThat(arena.party[1].hp).isEqualTo(850);
        assertThat(arena.party[0].mp).isEqualTo(87);
    }

    private static String knows(int skill) {
        return trait(43, skill, 1);
    }
}

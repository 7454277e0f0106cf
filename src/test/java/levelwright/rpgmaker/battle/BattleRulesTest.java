package levelwright.rpgmaker.battle;

import static java.util.stream.Collectors.joining;
import static levelwright.rpgmaker.battle.Arena.effect;
import static levelwright.rpgmaker.battle.Arena.trait;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Gear;
import levelwright.rpgmaker.data.Outfit;
import levelwright.rpgmaker.data.State;
import levelwright.rpgmaker.data.Stats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleRulesTest {
    private final Arena arena = new Arena(Engine.MV);

    @ParameterizedTest
    @CsvSource({"MV, 999, 1", "MZ_ROUNDS, 2000, 0"})
    void onlyMvKeepsStatsFrom1To999(Engine engine, double high, double low) {
        Arena own = new Arena(engine);
        own.actor(trait(21, Stats.ATTACK, 100), trait(21, Stats.DEFENCE, 0))
                .enemy("")
                .begin();
        assertThat(own.party[0].stat(Stats.ATTACK)).isEqualTo(high);
        assertThat(own.party[0].stat(Stats.DEFENCE)).isEqualTo(low);
    }

    @Test
    void eachBuffAddsAQuarterUpToTwoAndADebuffCancelsOne() {
        int buff = arena.skill("scope:11, damage:{type:0}, " + effect(31, Stats.ATTACK, 3));
        int debuff = arena.skill("scope:11, damage:{type:0}, " + effect(32, Stats.ATTACK, 3));
        arena.actor().enemy("").begin();
        List<Double> attacks = new ArrayList<>();
        for (int skill : List.of(buff, buff, buff, debuff)) {
            arena.use(arena.party[0], skill, null);
            attacks.add(arena.party[0].stat(Stats.ATTACK));
        }
        assertThat(attacks).containsExactly(25.0, 30.0, 30.0, 25.0);
    }

    @Test
    void poisonLeavesOneHpAndEndsWhenItsTurnsAreUp() {
        int poison = arena.state("autoRemovalTiming:2, minTurns:2, maxTurns:2, traits:[" + trait(22, 7, -0.75) + "]");
        arena.actor().enemy("").begin();
        Battler actor = arena.party[0];
        actor.addState(poison);
        actor.walk(20, 1);
        assertThat(actor.hp).isEqualTo(250);
        assertThat(actor.hasState(poison)).isTrue();
        actor.walk(20, 1);
        assertThat(actor.hp).isEqualTo(1);
        assertThat(actor.hasState(poison)).isFalse();
    }

    @Test
    void aStateThatWalkingRemovesEndsAfterItsSteps() {
        int state = arena.state("removeByWalking:true, stepsToRemove:10");
        arena.actor().enemy("").begin();
        arena.party[0].addState(state);
        arena.party[0].walk(9, 0);
        Battler saved = new Battler(arena.party[0]);
        arena.party[0].walk(1, 0);
        assertThat(arena.party[0].hasState(state)).isFalse();
        assertThat(saved.hasState(state)).isTrue();
    }

    @Test
    void anImmortalStandsAtNoHpAndFallsWhenThatEnds() {
        int immortal = arena.state("traits:[" + trait(14, State.DEATH, 1) + "]");
        arena.actor().enemy("").begin();
        arena.troop[0].addState(immortal);
        arena.troop[0].gainHp(-5000);
        assertThat(arena.troop[0].isAlive()).isTrue();
        arena.troop[0].removeState(immortal);
        assertThat(arena.troop[0].isAlive()).isFalse();
    }

    @Test
    void aStateThatSealsASlotTakesItsGearOffUntilTheNextFight() {
        arena.weapon("params:[0,0,30,0,0,0,0,0]");
        int disarmed = arena.state("traits:[" + trait(54, 1, 1) + "]");
        arena.actor().enemy("").begin();
        Battler actor = arena.party[0];
        actor.addState(disarmed);
        actor.removeState(disarmed);
        assertThat(actor.stat(Stats.ATTACK)).isEqualTo(20);
        Upkeep.startBattle(actor);
        assertThat(actor.stat(Stats.ATTACK)).isEqualTo(50);
    }

    @Test
    void withTwoWeaponsANewOneReplacesTheWeakerAndNoShieldFits() {
        arena.weapon("params:[0,0,30,0,0,0,0,0]");
        Game game =
                arena.actor().actor(trait(55, 1, 1), trait(52, 1, 1)).enemy("").begin().game;
        Gear sword = game.weapons().get(1);
        Outfit ofTwo = Outfit.starting(game, game.actors().get(2));
        assertThat(Outfit.starting(game, game.actors().get(1)).gainFrom(sword)).isZero();
        assertThat(ofTwo.wearing(sword).at(1).stat(Stats.ATTACK)).isEqualTo(80);
        assertThat(ofTwo.slotFor(Gear.of(1, "Shield", false, 1, 2, 0, sword.stats(), List.of())))
                .isEqualTo(-1);
    }

    @Test
    void ratingsOf5And4And3And2AreChosenHalfAThirdASixthAndNoneOfTheTime() {
        String patterns = IntStream.of(5, 4, 3, 2)
                .mapToObj(rating -> "{conditionType:0, rating:" + rating + ", skillId:" + arena.skill("") + "}")
                .collect(joining(","));
        arena.actor().enemy("actions:[" + patterns + "]").begin();
        List<Integer> chosen = new ArrayList<>();
        for (int sixth = 0; sixth < 6; sixth++) {
            arena.luck = (sixth + 0.5) / 6;
            chosen.add(arena.skillChosenBy(arena.troop[0]));
        }
        assertThat(chosen).containsExactly(2, 2, 2, 3, 3, 4);
    }

    @ParameterizedTest
    @CsvSource({"MV, 1000", "MZ_ROUNDS, 900"})
    void theFirstRoundIsTurn0InMvAndTurn1InMz(Engine engine, double hpLeft) {
        Arena own = new Arena(engine);
        own.actor()
                .enemy(
                        "params:[100,0,1,1,1,1,99,1], actions:[{skillId:1, rating:5, conditionType:1, conditionParam1:1}]")
                .begin()
                .fight();
        assertThat(own.party[0].hp).isEqualTo(hpLeft);
    }

    @ParameterizedTest
    @CsvSource({"MV, 0", "MZ_ROUNDS, 1"})
    void whenNothingScoresAutoBattleIdlesInMvAndAttacksInMz(Engine engine, int skill) {
        Arena own = new Arena(engine);
        own.actor().enemy("", trait(23, 6, 0)).begin(Policy.AUTO);
        assertThat(own.skillChosenBy(own.party[0])).isEqualTo(skill);
    }

    @Test
    void aTieInSpeedGoesToTheParty() {
        Battle battle = arena.actor()
                .enemy("actions:[{skillId:1, rating:5, conditionType:0}]")
                .begin();
        assertThat(battle.fight()).isEqualTo(Battle.Result.WON);
        assertThat(battle.rounds()).isEqualTo(10);
        assertThat(arena.party[0].hp).isEqualTo(100);
    }

    @Test
    void aFightThatReaches100RoundsIsNotWon() {
        Battle battle = arena.actor().enemy("params:[10000,0,1,1,1,1,1,1]").begin();
        assertThat(battle.fight()).isEqualTo(Battle.Result.ENDLESS);
        assertThat(battle.rounds()).isEqualTo(100);
    }

    @Test
    void aTimeBattleEndsEvenIfAnImmortalEnemyNeverGetsATurn() {
        Arena own = new Arena(Engine.MZ_WAIT);
        int confusion = own.state("restriction:1, removeByDamage:true, chanceByDamage:100");
        int stun = own.skill(effect(21, confusion, 1));
        Battle battle = own.actor(trait(35, stun, 1))
                .enemy("params:[1000,0,1,1,1,1,1,1]", trait(14, State.DEATH, 1))
                .begin();
        assertThat(battle.fight()).isEqualTo(Battle.Result.ENDLESS);
    }

    @Test
    void anEnemyThatFleesEndsTheFightAndPaysNothing() {
        int flee = arena.skill("scope:11, damage:{type:0}, " + effect(41, 0, 0));
        Battle battle = arena.actor()
                .enemy("actions:[{skillId:" + flee + ", rating:5, conditionType:0}]")
                .begin();
        assertThat(battle.fight()).isEqualTo(Battle.Result.WON);
        assertThat(battle.killed()).isEmpty();
    }

    @Test
    void eachFailedEscapeAddsATenthToTheChance() {
        Battle battle = arena.actor().enemy("").begin();
        arena.luck = 0.75;
        assertThat(battle.fightAsEncounter(true)).isEqualTo(Battle.Result.FLED);
        // It fails at 50%, 60% and 70%.
        assertThat(battle.rounds()).isEqualTo(3);
    }

    @Test
    void aPartyThatIsAllAsleepCannotEscape() {
        int sleep = arena.state("restriction:4");
        Battle battle = arena.actor()
                .enemy("actions:[{skillId:1, rating:5, conditionType:0}]")
                .begin();
        arena.party[0].addState(sleep);
        arena.luck = 0.1;
        assertThat(battle.fightAsEncounter(true)).isEqualTo(Battle.Result.LOST);
    }

    @ParameterizedTest
    @CsvSource({"MV, LOST", "MZ_ROUNDS, FLED"})
    void whenOneActorHasFledAndTheRestFallOnlyMzLetsThePartyEscape(Engine engine, Battle.Result result) {
        Arena own = new Arena(engine);
        Battle battle = own.actor().actor().enemy("").begin();
        own.party[0].flee();
        own.party[1].gainHp(-1000);
        assertThat(battle.fight()).isEqualTo(result);
    }
}

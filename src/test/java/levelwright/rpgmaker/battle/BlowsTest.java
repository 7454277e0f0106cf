package levelwright.rpgmaker.battle;

import static levelwright.rpgmaker.battle.Arena.effect;
import static levelwright.rpgmaker.battle.Arena.trait;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Skill;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlowsTest {
    private final Arena arena = new Arena(Engine.MV);

    @Test
    void damageIsTheFormulaTimesItsRatesAndIsRoundedOnlyOnce() {
        int skill = arena.skill("hitType:1, damage:{formula:'a.atk * 4 - b.def * 2 + 1', elementId:2, critical:true}");
        arena.actor(trait(22, 2, 1))
                .enemy("", trait(11, 2, 1.5), trait(23, 6, 0.5), trait(62, 1, 1), trait(23, 1, 2))
                .begin();
        // 41 * 1.5 * 0.5 * 3 / (2 * 2) = 23.06
        assertThat(arena.damageOf(skill)).isEqualTo(23);
    }

    @ParameterizedTest
    @CsvSource({"0, 80", "0.5, 100", "0.999, 120"})
    void varianceMovesDamageByUpToItsShareEitherWay(double luck, double damage) {
        int skill = arena.skill("damage:{variance:20}");
        arena.actor().enemy("").begin();
        arena.luck = luck;
        assertThat(arena.damageOf(skill)).isEqualTo(damage);
    }

    @Test
    void thereIsNoMinimumDamageAndAFormulaBelowZeroDoesNotHeal() {
        int skill = arena.skill("damage:{formula:'a.atk - 50'}");
        arena.actor().enemy("").begin();
        arena.troop[0].gainHp(-500);
        assertThat(arena.damageOf(skill)).isZero();
    }

    @Test
    void withoutAHitRateNoPhysicalAttackLands() {
        int certain = arena.skill("");
        arena.actor(trait(22, 0, -1)).enemy("").begin();
        arena.luck = 0;
        assertThat(arena.damageOf(Skill.ATTACK)).isZero();
        assertThat(arena.damageOf(certain)).isEqualTo(100);
    }

    @Test
    void aNormalAttackTakesTheBestOfItsElementsAndBareHandsAddTheFirst() {
        arena.actor(trait(31, 2, 1))
                .enemy("", trait(11, 1, 2), trait(11, 2, 0.5))
                .begin();
        assertThat(arena.damageOf(Skill.ATTACK)).isEqualTo(200);
    }

    @Test
    void aDrainTakesNoMoreThanTheTargetHas() {
        int drain = arena.skill("damage:{type:5}");
        arena.actor().enemy("params:[30,0,1,1,1,1,1,1]").begin();
        arena.party[0].gainHp(-500);
        arena.use(arena.party[0], drain, null);
        assertThat(arena.party[0].hp).isEqualTo(530);
    }

    @Test
    void aCounterCancelsTheBlowAndStrikesBack() {
        arena.actor().enemy("", trait(22, 6, 1)).begin();
        assertThat(arena.damageOf(Skill.ATTACK)).isZero();
        assertThat(arena.party[0].hp).isEqualTo(900);
    }

    @Test
    void whoeverReflectsADrainGetsTheRestOfItToo() {
        int drain = arena.skill("hitType:2, scope:2, damage:{type:5}");
        arena.actor().enemy("", trait(22, 5, 1)).enemy("").begin();
        arena.troop[0].gainHp(-500);
        arena.use(arena.party[0], drain, null);
        assertThat(List.of(arena.party[0].hp, arena.troop[0].hp, arena.troop[1].hp))
                .containsExactly(900.0, 700.0, 900.0);
    }

    @Test
    void aSubstituteCoversAnAllyUnderAQuarterOfItsHpButNotFromACertainHit() {
        int certain = arena.skill("");
        arena.actor().enemy("").enemy("", trait(62, 2, 1)).begin();
        arena.troop[0].gainHp(-750);
        assertThat(arena.damageOf(Skill.ATTACK)).isEqualTo(100);
        assertThat(arena.damageOf(Skill.ATTACK)).isZero();
        assertThat(arena.troop[1].hp).isEqualTo(900);
        assertThat(arena.damageOf(certain)).isEqualTo(100);
    }

    @Test
    void repeatsAreNotRedirectedFromAFallenTarget() {
        int thrice = arena.skill("repeats:3");
        arena.actor().enemy("params:[100,0,1,1,1,1,1,1]").enemy("").begin();
        arena.damageOf(thrice);
        assertThat(arena.troop[1].hp).isEqualTo(1000);
    }

    @Test
    void onlyAnItemsRecoveryIsRaisedByPharmacology() {
        String heal = "scope:7, damage:{type:0}, " + effect(11, 0, 0.1);
        int skill = arena.skill(heal);
        int item = arena.item(heal);
        Battle battle =
                arena.actor(trait(23, 3, 2), trait(23, 2, 1.5)).enemy("").begin();
        Battler actor = arena.party[0];
        actor.gainHp(-900);
        arena.use(actor, skill, actor);
        assertThat(actor.hp).isEqualTo(250);
        battle.sides.perform(actor, new Action(battle.game.items().get(item), actor));
        assertThat(actor.hp).isEqualTo(550);
        assertThat(battle.sides.bag.kinds()).isEmpty();
    }

    @Test
    void damageGivesItsTargetTpByTheShareOfItsHp() {
        arena.actor().enemy("", trait(23, 5, 1.5)).begin();
        arena.damageOf(Skill.ATTACK);
        assertThat(arena.troop[0].tp).isEqualTo(7);
    }

    @Test
    void aFormulaThatCannotBeFollowedMakesAFightUnknownOnlyIfItCouldBeUsed() {
        int skill = arena.skill("damage:{formula:'Plugin.damage(a, b)'}");
        arena.actor(trait(43, skill, 1)).enemy("");
        assertThat(arena.begin(Policy.ATTACK).fight()).isEqualTo(Battle.Result.WON);
        assertThatThrownBy(arena.begin(Policy.CAREFUL)::fight)
                .isInstanceOf(UnknownFight.class)
                .hasMessageContaining("Plugin");
    }
}

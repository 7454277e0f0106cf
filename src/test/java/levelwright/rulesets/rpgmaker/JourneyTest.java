package levelwright.rulesets.rpgmaker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.ruleset.Evaluator;
import levelwright.table.Cell;
import levelwright.table.Mark;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JourneyTest {
    /** Only the village, the marsh's own steps and the cave's event are left to a test. */
    private static final String[] NO_WALKING = {"exploring=0", "stages.3.fights=", "retry-grinding=0"};

    @TempDir
    Path folder;

    private TestProject marsh;

    @BeforeEach
    void copy() {
        marsh = TestProject.copy("marsh-road", folder);
    }

    private Evaluator standing(String... more) {
        return marsh.evaluator(
                Stream.concat(Stream.of(NO_WALKING), Stream.of(more)).toArray(String[]::new));
    }

    @Test
    void theStagesFollowTheTransfersAndNotTheEditorsOrder() {
        assertThat(marsh.stages("name")).containsExactly("Village", "Marsh", "Cave");
        assertThat(marsh.stages("fights")).containsExactly("", "", "Fen king");
    }

    @Test
    void ofTwoOpenWaysTheEasierComesFirst() {
        marsh.set("Map002", "/events/3/pages/0/list", TestProject.list("0 201 0,1,0,0", "0 201 0,3,0,0"));
        assertThat(marsh.stages("name")).containsExactly("Village", "Marsh", "Cave");
    }

    @Test
    void aHardRegionIsLeftUntilAfterAnEasierMap() {
        marsh.set(
                        "Map003",
                        "/encounterList",
                        "[{'troopId':1,'weight':1,'regionSet':[1]},{'troopId':6,'weight':1,'regionSet':[2]}]")
                .set("Map003", "/data/85", "1")
                .set("Map003", "/data/95", "2")
                .set("Enemies", "/6/params/2", "200");
        assertThat(marsh.stages("name")).containsExactly("Village", "Marsh", "Cave", "Marsh 2");
        assertThat(marsh.stages("regions")).containsExactly("", "1", "", "2");
    }

    @Test
    void eachActorGetsTheWholeExpAndTimeAddsUp() {
        // Seven times 24 EXP is 168, and level 3 takes 162 for both classes.
        Evaluator evaluator = standing(
                "stages.2.fights=Newt*2 x7",
                "enemy-attack-scale=0",
                "action-seconds=0",
                "fight-seconds=36",
                "stage-seconds=360",
                "rest-seconds=0",
                "potions=0",
                "gear=starting");
        assertThat(Fixtures.number(evaluator, "journey[Marsh,level]")).isEqualTo(3);
        assertThat(Fixtures.number(evaluator, "journey[Marsh,gold]")).isEqualTo(7 * 18);
        assertThat(Fixtures.number(evaluator, "journey[Marsh,hours]"))
                .isCloseTo((2 * 360 + 7 * 36) / 3600.0, within(1e-9));
        assertThat(Fixtures.number(evaluator, "journey[Cave,gold]"))
                .as("with the chest")
                .isEqualTo(7 * 18 + 250);
        assertThat(Fixtures.number(evaluator, "pacing[2,total_hours]"))
                .as("the third fight passes 50 and 55")
                .isCloseTo((720 + 3 * 36) / 3600.0, within(1e-9));
    }

    @Test
    void stepsBringFightsAtTheMapsRate() {
        String[] calm = {"enemy-attack-scale=0", "enemy-hp-scale=1", "stages.2.steps=2500"};
        assertThat(Fixtures.number(marsh.evaluator(calm), "journey[Marsh,fights]"))
                .isCloseTo(100, within(4.0));
        assertThat(Fixtures.number(
                        marsh.evaluator(calm[0], calm[1], calm[2], "encounter-scale=500", "exploring=50", "grinding=7"),
                        "journey[Marsh,fights]"))
                .isCloseTo(1250 / 5 + 7, within(6.0));
    }

    @Test
    void thoseWhoRunAwayEarnNothing() {
        marsh.set("Enemies", "/3/actions", "[]");
        assertThat(Fixtures.number(marsh.evaluator("fleeing=100", "enemy-attack-scale=0"), "journey[Marsh,gold_p90]"))
                .isZero();
    }

    @Test
    void theyBuyWhatTheyCanWearAtTheShopsOwnPriceAndSellTheOld() {
        // The village sells the Steel spear at 800 in place of 900. The old spear sells for 20, and 10 are kept for the
        // inn.
        marsh.set("Map002", "/events/1/pages/0/list", TestProject.list("0 302 1,3,1,800,false"))
                .event("Map002", "0 125 0,0,810");
        Evaluator evaluator = standing();
        assertThat(Fixtures.cell(evaluator, "journey[Marsh,gear]").content().plain())
                .startsWith("Steel spear")
                .doesNotContain("Old spear");
        assertThat(Fixtures.number(evaluator, "journey[Marsh,gold]")).isEqualTo(30);
        assertThat(Fixtures.cell(standing("price-scale=101"), "journey[Marsh,gear]")
                        .content()
                        .plain())
                .startsWith("Old spear");
    }

    @Test
    void anEventGivesOneBranchOnceAndFollowsCommonEvents() {
        marsh.set("CommonEvents", "/1", "{'list':" + TestProject.list("0 125 0,0,7", "0 117 1") + "}")
                .event(
                        "Map003",
                        "0 102",
                        "0 402",
                        "1 0",
                        "0 402",
                        "1 125 0,0,100",
                        "1 117 1",
                        "0 402",
                        "1 125 0,0,5000",
                        "0 404",
                        "0 316 0,0,0,0,4");
        Evaluator evaluator = standing("potions=0");
        assertThat(Fixtures.number(evaluator, "journey[Marsh,gold]")).isEqualTo(107);
        assertThat(Fixtures.number(evaluator, "journey[Marsh,level]")).isEqualTo(5);
        assertThat(Fixtures.number(standing("treasure=0"), "journey[Cave,gold]"))
                .isZero();
    }

    @Test
    void anActorJoinsWhereAnEventAddsThem() {
        marsh.set("System", "/partyMembers", "[1]").event("Map001", "0 129 2,0,false");
        assertThat(marsh.stages("joins")).containsExactly("", "", "Adept");
        assertThat(OpeningProjectsTest.inside(Fixtures.cell(marsh.evaluator(), "win-chance[1,1]"), "≈ Party"))
                .doesNotContain("Adept");
        assertThat(OpeningProjectsTest.inside(Fixtures.cell(marsh.evaluator(), "win-chance[6,1]"), "≈ Party"))
                .contains("Adept");
    }

    @Test
    void whereNobodyCanGetOnTheJourneyStopsAndSaysSo() {
        String[] early = {"stages.1.fights=Fen king", "tries=3"};
        Evaluator evaluator = marsh.evaluator(early);
        assertThat(Fixtures.number(evaluator, "journey[Village,wipe_chance]")).isEqualTo(1);
        assertThat(Fixtures.number(evaluator, "journey[Village,fights]")).isEqualTo(3);
        assertThat(Fixtures.number(evaluator, "journey[Cave,given_up]")).isEqualTo(1);
        assertThat(Fixtures.cell(evaluator, "journey[Marsh,level]").number()).isEmpty();
        assertThat(marsh.notices(early))
                .singleElement()
                .asString()
                .contains("The journey stops", "Village", "Fen king in 3 tries");
    }

    @Test
    void fightsPastWhereTheJourneyStopsAreMarkedAsFoughtInOldGear() {
        Evaluator evaluator = marsh.evaluator("stages.1.fights=Fen king", "tries=1");
        assertThat(Fixtures.cell(evaluator, "win-chance[2,1]").marks()).isEmpty();
        assertThat(Fixtures.cell(evaluator, "win-chance[2,30]").marks())
                .extracting(Mark::label)
                .containsExactly("with the gear from where the journey stops");
    }

    @Test
    void aBranchWithAFightIsTakenBeforeOneWithAGift() {
        marsh.event("Map002", "0 111 0,1,0", "1 125 0,0,5", "0 411", "1 301 0,1,false,false", "0 412");
        assertThat(marsh.stages("fights")).containsExactly("Newt*2", "", "Fen king");
    }

    @Test
    void anOpeningScenesGiftIsHadByAllAndSpentInTheFirstShop() {
        marsh.set("Map002", "/events/1/pages/0/list", TestProject.list("0 302 1,3,1,800,false"))
                .event("Map002", "0 125 0,0,810")
                .set("Map002", "/events/4/pages/0/trigger", "3");
        assertThat(Fixtures.cell(standing("treasure=0"), "journey[Village,gear]")
                        .content()
                        .plain())
                .startsWith("Steel spear");
    }

    @Test
    void aHealThatTurnsItselfOffIsNoInn() {
        String[] walking = {"stages.3.fights=", "enemy-attack-scale=80"};
        double paying = Fixtures.number(marsh.evaluator(walking), "journey[Marsh,gold]");
        marsh.event("Map002", "0 314 0,0", "0 123 'A',0");
        assertThat(Fixtures.number(marsh.evaluator(walking), "journey[Marsh,gold]"))
                .isEqualTo(paying);
        marsh.set("Map002", "/events/4/pages/0/list", TestProject.list("0 314 0,0"));
        assertThat(Fixtures.number(marsh.evaluator(walking), "journey[Marsh,gold]"))
                .isNotEqualTo(paying);
    }

    @Test
    void poisonThatKillsOnTheMapIsAWipeOutThere() {
        // A Newt that always goes first poisons everybody, and the Marsh then has only steps.
        marsh.set("Enemies", "/1/params", "[1,99,1,1,1,1,999,1]")
                .set("Enemies", "/1/actions", "[{'skillId':5,'rating':5,'conditionType':0}]")
                .set("Skills", "/5/scope", "2")
                .set("Skills", "/5/hitType", "0")
                .set("Skills", "/5/effects/0/value1", "1")
                .set("States", "/3/removeAtBattleEnd", "false")
                .set("States", "/3/autoRemovalTiming", "0")
                .set("Map003", "/encounterList", "[]");
        String[] poisoned = {
            "stages.1.fights=1",
            "stages.2.maps=Marsh",
            "stages.2.steps=2000",
            "stages.2.fights=",
            "potions=0",
            "gear=starting",
            "tries=1"
        };
        marsh.set("Map002", "/events/2", "null");
        assertThat(Fixtures.number(marsh.evaluator(poisoned), "journey[2,wipe_chance]"))
                .isZero();
        marsh.set("System", "/optSlipDeath", "true");
        assertThat(Fixtures.number(marsh.evaluator(poisoned), "journey[2,wipe_chance]"))
                .isEqualTo(1);
    }

    @Test
    void aStagesDangerSaysWhoWipesThemOut() {
        Cell danger =
                Fixtures.cell(marsh.evaluator("stages.1.fights=Fen king", "tries=1"), "journey[Village,wipe_chance]");
        assertThat(danger.explanation().steps().get(0))
                .hasToString(
                        "Lost to Fen king: Typically at level 1, going in with 100% of their HP and 100% of their MP. → 100%");
    }

    @Test
    void aFightMayBeLostOnlyIfTheStoryGoesOn() {
        marsh.event("Map002", "0 301 0,6,false,true", "0 601", "1 0", "0 603", "1 0", "0 604");
        assertThat(Fixtures.number(marsh.evaluator(), "journey[Village,given_up]"))
                .isZero();
        marsh.set("Map002", "/events/4/pages/0/list/4/code", "353");
        assertThat(Fixtures.number(marsh.evaluator(), "journey[Village,given_up]"))
                .isEqualTo(1);
    }

    @Test
    void aFightThatMustBeFledIsNoFight() {
        marsh.event("Map002", "0 301 0,6,true,false", "0 601", "1 353", "0 602", "1 201 0,3,0,0", "0 604");
        assertThat(marsh.stages("fights")).containsExactly("", "", "Fen king");
    }

    @Test
    void aStageTakesNamesIdsCountsAndCommas() {
        marsh.set("Troops", "/3/name", "'Newt*2'");
        assertThat(Fixtures.number(
                        standing(
                                "enemy-attack-scale=0",
                                "enemy-hp-scale=1",
                                "stages.2.fights=adder*2, newt; Newt*2 (1) ×3; 4, 5"),
                        "journey[2,fights]"))
                .isEqualTo(6);
        assertThatThrownBy(() -> standing("stages.2.fights=Newt*2"))
                .hasMessageContaining("several troops are called `Newt*2`");
    }

    @Test
    void tooLongAJourneyIsRefusedWithoutPlayingIt() {
        assertThat(marsh.notices("stages.2.steps=1000000"))
                .singleElement()
                .asString()
                .contains("the limit is 20,000");
    }

    @Test
    void theOutlinedLevelIsTheOneAtWhichATroopIsMet() {
        Evaluator evaluator = standing("stages.2.fights=Newt*2 x7; Wisp*3", "enemy-attack-scale=0");
        assertThat(IntStream.rangeClosed(1, 6)
                        .filter(level -> !Fixtures.cell(evaluator, "win-chance[3," + level + "]")
                                .marks()
                                .isEmpty()))
                .containsExactly(3);
    }

    @Test
    void aBlowIsWorkedThroughWithTheRealNumbers() {
        // The Warden is quickest, with 18 + 6 Attack against a Newt's 12 Defense.
        marsh.set("Skills", "/1/damage/variance", "0")
                .set("Skills", "/1/damage/critical", "false")
                .set("Skills", "/1/hitType", "0")
                .set("System", "/partyMembers", "[1]")
                .set("Classes", "/1/params/6/1", "99");
        Cell cell = Fixtures.cell(marsh.evaluator("gear=starting"), "win-chance[1,1]");
        assertThat(OpeningProjectsTest.inside(cell, "One blow"))
                .contains("24 * 4 - 12 * 2 → 72", "Damage: rounded → 72");
        // A Newt deals 17 × 4 − 20 × 2, and each takes two blows.
        assertThat(OpeningProjectsTest.inside(cell, "An enemy's blow")).contains("17 * 4 - 20 * 2 → 28");
        assertThat(OpeningProjectsTest.inside(cell, "One fight"))
                .contains(
                        "Warden uses Attack: Newt A loses 72 HP.",
                        "HP left: Warden 244, Newt A 58, Newt B 130",
                        "Round 4")
                .doesNotContain("Round 5");
    }
}

package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.CampaignProgress;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.table.Mark;
import levelwright.table.Step;

/**
 * One line of the campaign, paid by the server's rule, by the DMG and by the engine. A campaign can be very long, so a line is
 * played again to explain it, not kept.
 *
 * @param held one player's XP before it, by the server's rule
 * @param dmgHeld the whole party's, by the DMG
 */
record CampaignLine(Usual party, Rational cr, int count, int questXp, double held, double dmgHeld) {
    private static final Mark UNLISTED = new Mark("the DMG lists no award", Mark.Shape.CORNER);
    private static final Mark NO_ROW = new Mark("past your xptable.2da", Mark.Shape.OUTLINE);

    /** Long campaigns repeat the same few creatures, so each is priced once for each level. */
    record Usual(PlayAssumptions play, Thresholds dmgLevels, Map<Kill, Award> paid) {
        Award pay(int level, Rational cr) {
            return paid.computeIfAbsent(new Kill(level, cr.toDouble()), kill -> play.pay(kill.level(), kill.cr()));
        }
    }

    record Kill(int level, double cr) {}

    List<Step> ownSteps() {
        return steps(byOwnRule(), 1, level -> AwardCells.reason(party.pay(level, cr)));
    }

    /** They end with one player's share of the party's XP. */
    List<Step> dmgSteps() {
        return steps(byDmg(), party.play().players(), level -> dmgNote(DmgAward.of(level, cr)));
    }

    List<Step> engineSteps(EngineAwardRule engine, double before) {
        return steps(
                byEngine(engine, before),
                1,
                level -> level > engine.table().size()
                        ? "Your xptable.2da has no row for this level, so we add nothing."
                        : party.play().players() > 1 ? "The split between several players is our assumption." : "");
    }

    CampaignProgress byEngine(EngineAwardRule engine, double before) {
        return CampaignProgress.play(
                engine.thresholds(),
                before,
                1,
                count,
                questXp,
                level -> party.play().enginePays(engine, level, cr.toDouble()).xp());
    }

    static List<Mark> engineMarks(EngineAwardRule engine, CampaignProgress progress) {
        return progress.stretches().stream()
                        .anyMatch(stretch -> stretch.level() > engine.table().size())
                ? List.of(NO_ROW)
                : List.of();
    }

    CampaignProgress byDmg() {
        return CampaignProgress.play(
                party.dmgLevels(),
                dmgHeld,
                party.play().players(),
                count,
                questXp,
                level -> DmgAward.of(level, cr).xp().orElse(0));
    }

    CampaignProgress byOwnRule() {
        return CampaignProgress.play(
                party.play().levels(),
                held,
                1,
                count,
                questXp,
                level -> party.pay(level, cr).xp());
    }

    private static List<Step> steps(CampaignProgress progress, int sharers, IntFunction<String> noteAt) {
        double held = progress.xpBefore();
        List<Step> steps = new ArrayList<>(List.of(new Step("Before this line", "XP held", held / sharers)));
        for (CampaignProgress.Stretch stretch : progress.stretches()) {
            held += (double) (stretch.kills() * stretch.award());
            String working = Numbers.fill("+ {} × {} XP", stretch.kills(), (double) stretch.award())
                    + (sharers > 1 ? " ÷ " + sharers + " players" : "");
            steps.add(new Step(
                    "After " + Numbers.count(stretch.kills(), "kill", "kills") + " at level " + stretch.level(),
                    (working + ". " + noteAt.apply(stretch.level())).strip(),
                    held / sharers));
        }
        if (progress.questXp() > 0) {
            steps.add(
                    new Step("After the quest XP", Numbers.fill("+ {}", progress.questXp()), progress.xp() / sharers));
        }
        return steps;
    }

    List<Mark> dmgMarks(CampaignProgress progress) {
        List<Mark> marks = new ArrayList<>(2);
        for (CampaignProgress.Stretch stretch : progress.stretches()) {
            DmgAward award = DmgAward.of(stretch.level(), cr);
            Mark mark = award.xp().isEmpty() ? UNLISTED : DmgExplainer.EXTENSION;
            if ((award.xp().isEmpty() || award.isExtension()) && !marks.contains(mark)) {
                marks.add(mark);
            }
        }
        return List.copyOf(marks);
    }

    private static String dmgNote(DmgAward award) {
        return switch (award.rule()) {
            case NO_CR, TOO_WEAK -> "The DMG pays nothing for so weak a creature.";
            case UNLISTED -> "The DMG lists no award for so tough a creature, so we add none.";
            case FLAT_FOR_CR_1, ORDINARY ->
                award.cr().isWhole() || award.cr().floor() == 0
                        ? ""
                        : "We use the DMG's column for CR " + award.wholeCr() + ".";
        };
    }
}

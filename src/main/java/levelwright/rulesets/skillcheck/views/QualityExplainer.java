package levelwright.rulesets.skillcheck.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.rulesets.skillcheck.game.Attempt;
import levelwright.rulesets.skillcheck.game.CheckRules;
import levelwright.rulesets.skillcheck.game.Gates;
import levelwright.rulesets.skillcheck.game.Quality;
import levelwright.table.Cell;
import levelwright.table.Mark;
import levelwright.table.Step;

/** Explains a quality check: the gap, the gates that opened or barred a tier, and the odds. */
record QualityExplainer(Quality quality) {
    private static final Mark LOW_SKILL = new Mark("no legal tier: low skill, easy task", Mark.Shape.CORNER);
    private static final Mark LOW_STAT = new Mark("no legal tier: low stat", Mark.Shape.DOT);
    private static final Mark HARD_TASK = new Mark("no legal tier: master, hardest task", Mark.Shape.OUTLINE);

    Cell chance(int tier) {
        return marked(Cell.of(quality.chance(tier), () -> {
            List<Step> steps = firstSteps();
            steps.add(new Step("Requirements for " + name(tier), gate(tier), isOpen(tier) ? "possible" : "ruled out"));
            if (isOpen(tier) && quality.floor() < quality.ceiling()) {
                steps.addAll(List.of(margin(), atLeastStep(tier), atLeastStep(tier + 1)));
            }
            steps.add(new Step(
                    "Chance of " + name(tier),
                    isOpen(tier) ? Numbers.fill("{} − {}", quality.atLeast(tier), quality.atLeast(tier + 1)) : "",
                    quality.chance(tier)));
            return steps;
        }));
    }

    Cell atLeast(int tier) {
        return marked(Cell.of(quality.atLeast(tier), () -> {
            List<Step> steps = firstSteps();
            if (tier > quality.floor() && tier <= quality.ceiling()) {
                steps.add(margin());
            }
            steps.add(atLeastStep(tier));
            return steps;
        }));
    }

    Cell conflict() {
        int flag = quality.isConflict() ? 1 : 0;
        return marked(Cell.of(
                flag,
                () -> Stream.concat(
                                firstSteps().stream(),
                                Stream.of(new Step("Conflict", "1 where the gates leave no legal tier", flag)))
                        .toList()));
    }

    /** Which of Etheria's gates decides whether a tier can come up. */
    String gate(int tier) {
        Gates gates = quality.rules().gates();
        Attempt attempt = quality.attempt();
        if (quality.rules().staff() || tier == Quality.STAFF) {
            return quality.rules().staff() ? "Staff mode makes the staff tier certain." : "It needs staff mode.";
        }
        if (quality.isImpossible() || tier == 0) {
            return Numbers.fill(
                    "There is no attempt below a gap of {}, and the gap is {}.",
                    gates.impossibleBelow() / 10.0,
                    attempt.gap() / 10.0);
        }
        List<String> reasons = new ArrayList<>();
        gates.bars().stream().filter(bar -> bar.tier() == tier).forEach(bar -> {
            addIf(reasons, bar.byGap(attempt.gap()), Numbers.fill("Barred by a gap above {}.", bar.gap() / 10.0));
            addIf(
                    reasons,
                    bar.bySkill(attempt.skill()),
                    Numbers.fill(
                            tier == 4 ? "Barred by skill above {}." : "Barred by skill of {} or more.",
                            bar.skill() / 10.0));
        });
        gates.needs().stream().filter(need -> need.tier() == tier).forEach(need -> {
            addIf(
                    reasons,
                    !need.byGap(attempt.gap()),
                    Numbers.fill("It needs a gap above {}, and has {}.", need.gap() / 10.0, attempt.gap() / 10.0));
            addIf(
                    reasons,
                    !need.bySkill(attempt.skill()),
                    "It needs " + skill(need) + Numbers.fill(", and has {}.", attempt.skill() / 10.0));
            addIf(
                    reasons,
                    !need.byStat(attempt.primary()),
                    Numbers.fill(
                            "It needs a primary stat above {}, and has {}.",
                            need.stat(),
                            attempt.primary().orElse(0)));
            addIf(
                    reasons,
                    reasons.isEmpty(),
                    Numbers.fill("It has all that it needs: a gap above {}", need.gap() / 10.0)
                            + (attempt.primary().isPresent()
                                    ? ", " + skill(need) + Numbers.fill(" and a primary stat above {}.", need.stat())
                                    : " and " + skill(need) + "."));
        });
        addIf(reasons, quality.isConflict() && isOpen(tier), "Given anyway, since no tier is legal.");
        return reasons.isEmpty() ? "Nothing bars it." : String.join(" ", reasons);
    }

    /** What the tier above the best possible one needs; nothing where only staff could do better. */
    Optional<Step> outOfReach() {
        int tier = quality.ceiling() + 1;
        return tier >= Quality.STAFF || quality.isImpossible()
                ? Optional.empty()
                : Optional.of(new Step(Quality.TIERS.get(tier), gate(tier), "ruled out"));
    }

    List<Step> firstSteps() {
        Attempt attempt = quality.attempt();
        CheckRules rules = quality.rules();
        List<Step> steps = new ArrayList<>(List.of(gap(rules, attempt)));
        if (quality.isConflict()) {
            steps.add(new Step(
                    "No tier is legal",
                    "Everything below " + name(quality.lowest()) + " is barred. "
                            + Quality.TIERS.get(quality.highest() + 1) + ": " + gate(quality.highest() + 1)
                            + (rules.gates().needsWin() ? " We let the needs win." : " We let the bars win."),
                    Quality.TIERS.get(quality.floor())));
        }
        return steps;
    }

    static Step gap(CheckRules rules, Attempt attempt) {
        return new Step(
                "Gap",
                rules.statsOnly()
                        ? "the weighted stats less the stat difficulty, in whole tenths"
                        : Numbers.fill("skill {}", attempt.skill() / 10.0)
                                + (rules.handsPenalty() > 0
                                        ? Numbers.fill(" (after {}% off for hands)", rules.handsPenalty())
                                        : "")
                                + Numbers.fill(" − difficulty {}", (attempt.skill() - attempt.gap()) / 10.0),
                attempt.gap() / 10.0);
    }

    private Cell marked(Cell cell) {
        if (!quality.isConflict()) {
            return cell;
        }
        Gates.Need unmet = quality.rules().gates().needs().get(quality.highest() + 1 - Gates.FIRST_TIER_WITH_NEEDS);
        return cell.marked(
                !unmet.bySkill(quality.attempt().skill())
                        ? LOW_SKILL
                        : !unmet.byGap(quality.attempt().gap()) ? HARD_TASK : LOW_STAT);
    }

    private Step margin() {
        Attempt attempt = quality.attempt();
        return new Step(
                "Margin (our dice)",
                quality.rules().statsOnly()
                        ? "the stats' gap"
                        : Numbers.fill(
                                "{} × gap {} + {} × the stats' gap {}",
                                1 - attempt.influence(),
                                attempt.gap() / 10.0,
                                attempt.influence(),
                                attempt.statGap()),
                attempt.margin());
    }

    private Step atLeastStep(int tier) {
        String working;
        if (tier > Quality.STAFF || tier <= quality.floor()) {
            working = tier > Quality.STAFF
                    ? "there is no better tier"
                    : tier == 0 ? "certain" : "Certain. " + Quality.TIERS.get(tier - 1) + ": " + gate(tier - 1);
        } else if (tier > quality.ceiling()) {
            working = gate(tier);
        } else {
            CheckRules.Ramp ramp = quality.rules().ramps().get(tier - 2);
            working = Numbers.fill(
                    "how far {} is along the ramp from {} to {}",
                    quality.attempt().margin(),
                    ramp.opens(),
                    ramp.certain());
        }
        return new Step(
                tier > Quality.STAFF ? "Better still" : Quality.TIERS.get(tier) + " or better",
                working,
                quality.atLeast(tier));
    }

    private boolean isOpen(int tier) {
        return quality.floor() <= tier && tier <= quality.ceiling();
    }

    private static String skill(Gates.Need need) {
        return Numbers.fill(need.tier() == 7 ? "skill of {} or more" : "skill above {}", need.skill() / 10.0);
    }

    private static void addIf(List<String> reasons, boolean applies, String reason) {
        if (applies) {
            reasons.add(reason);
        }
    }

    private static String name(int tier) {
        return Names.fold(Quality.TIERS.get(tier));
    }
}

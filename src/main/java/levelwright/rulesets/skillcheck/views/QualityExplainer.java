package levelwright.rulesets.skillcheck.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    private static final Mark LOW_SKILL = new Mark("no possible tier: low skill, easy task", Mark.Shape.CORNER);
    private static final Mark LOW_STAT = new Mark("no possible tier: low stat", Mark.Shape.DOT);
    private static final Mark HARD_TASK = new Mark("no possible tier: master, hardest task", Mark.Shape.OUTLINE);

    Cell chance(int tier) {
        return marked(Cell.of(quality.chance(tier), () -> {
            List<Step> steps = firstSteps();
            steps.add(new Step("Requirements for " + name(tier), gate(tier), isOpen(tier) ? "possible" : "ruled out"));
            if (isOpen(tier) && quality.floor() < quality.ceiling()) {
                steps.addAll(List.of(margin(), atLeastStep(tier), atLeastStep(tier + 1)));
            }
            String working = Numbers.fill("{} − {}", quality.atLeast(tier), quality.atLeast(tier + 1));
            steps.add(new Step("Chance of " + name(tier), isOpen(tier) ? working : "", quality.chance(tier)));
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
        return marked(
                Cell.worked(flag, this::firstSteps, "Conflict", () -> "1 where the gates leave no possible tier"));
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
        if (tier <= gates.bars().size()) {
            Gates.Bar bar = gates.bars().get(tier - 1);
            if (bar.byGap(attempt.gap())) {
                reasons.add(Numbers.fill("Barred by a gap above {}.", bar.gap() / 10.0));
            }
            if (bar.bySkill(attempt.skill())) {
                String words = tier == 4 ? "Barred by skill above {}." : "Barred by skill of {} or more.";
                reasons.add(Numbers.fill(words, bar.skill() / 10.0));
            }
        }
        if (tier >= Gates.FIRST_TIER_WITH_NEEDS) {
            addNeeds(gates.needs().get(tier - Gates.FIRST_TIER_WITH_NEEDS), attempt, reasons);
        }
        if (quality.isConflict() && isOpen(tier)) {
            reasons.add("Given anyway, since no tier is possible.");
        }
        return reasons.isEmpty() ? "Nothing bars it." : String.join(" ", reasons);
    }

    /** What the tier above the best possible one needs; nothing where only staff could do better. */
    Optional<Step> outOfReach(String where) {
        int tier = quality.ceiling() + 1;
        return tier >= Quality.STAFF || quality.isImpossible()
                ? Optional.empty()
                : Optional.of(new Step(Quality.TIERS.get(tier) + where, gate(tier), "ruled out"));
    }

    List<Step> firstSteps() {
        Attempt attempt = quality.attempt();
        CheckRules rules = quality.rules();
        List<Step> steps = new ArrayList<>(List.of(gap(rules, attempt)));
        if (quality.isConflict()) {
            steps.add(new Step(
                    "No tier is possible",
                    "Everything below " + name(quality.lowest()) + " is ruled out. "
                            + Quality.TIERS.get(quality.highest() + 1) + ": " + gate(quality.highest() + 1)
                            + (rules.gates().needsWin()
                                    ? " We take the best tier in reach."
                                    : " We take the worst tier that is not ruled out."),
                    Quality.TIERS.get(quality.floor())));
        }
        return steps;
    }

    static Step gap(CheckRules rules, Attempt attempt) {
        if (rules.statsOnly()) {
            return new Step(
                    "Gap", "the weighted stats less the stat difficulty, in whole tenths", attempt.gap() / 10.0);
        }
        String hands = rules.handsPenalty() > 0 ? " (after " + rules.handsPenalty() + "% off for hands)" : "";
        double difficulty = (attempt.skill() - attempt.gap()) / 10.0;
        String working = Numbers.fill("skill {}" + hands + " − difficulty {}", attempt.skill() / 10.0, difficulty);
        return new Step("Gap", working, attempt.gap() / 10.0);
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
        double share = attempt.influence();
        String mix = Numbers.fill(
                "{} × gap {} + {} × the stats' gap {}", 1 - share, attempt.gap() / 10.0, share, attempt.statGap());
        return new Step(
                "Margin (our assumption)", quality.rules().statsOnly() ? "the stats' gap" : mix, attempt.margin());
    }

    private Step atLeastStep(int tier) {
        if (tier > Quality.STAFF) {
            return new Step("Better still", "there is no better tier", 0);
        }
        String working;
        if (tier <= quality.floor()) {
            working = tier == 0 ? "certain" : "Certain. " + Quality.TIERS.get(tier - 1) + ": " + gate(tier - 1);
        } else if (tier > quality.ceiling()) {
            working = gate(tier);
        } else {
            CheckRules.Ramp ramp = quality.rules().ramps().get(tier - 2);
            double margin = quality.attempt().margin();
            working = Numbers.fill(
                    "how far the margin of {} is on the way from {} to {}", margin, ramp.opens(), ramp.certain());
        }
        return new Step(Quality.TIERS.get(tier) + " or better", working, quality.atLeast(tier));
    }

    private boolean isOpen(int tier) {
        return quality.floor() <= tier && tier <= quality.ceiling();
    }

    private static void addNeeds(Gates.Need need, Attempt attempt, List<String> reasons) {
        String gap = Numbers.fill("a gap above {}", need.gap() / 10.0);
        String skill = Numbers.fill(need.tier() == 7 ? "skill of {} or more" : "skill above {}", need.skill() / 10.0);
        String stat = Numbers.fill("a primary stat above {}", need.stat());
        if (!need.byGap(attempt.gap())) {
            reasons.add(Numbers.fill("It needs " + gap + ", and has {}.", attempt.gap() / 10.0));
        }
        if (!need.bySkill(attempt.skill())) {
            reasons.add(Numbers.fill("It needs " + skill + ", and has {}.", attempt.skill() / 10.0));
        }
        if (!need.byStat(attempt.primary())) {
            reasons.add(Numbers.fill(
                    "It needs " + stat + ", and has {}.", attempt.primary().orElse(0)));
        }
        if (reasons.isEmpty()) {
            String rest = attempt.primary().isPresent() ? ", " + skill + " and " + stat : " and " + skill;
            reasons.add("It has all that it needs: " + gap + rest + ".");
        }
    }

    private static String name(int tier) {
        return Names.fold(Quality.TIERS.get(tier));
    }
}

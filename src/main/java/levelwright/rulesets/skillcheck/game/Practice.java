package levelwright.rulesets.skillcheck.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A learner's way up by one whole point of skill, as expectations. Its stats are held still.
 *
 * @param awards how many full awards it has earned so far, counted with the learning rate
 * @param stuck the attempt at which it earns nothing, at this point or before
 */
public record Practice(
        double checks,
        double totalChecks,
        double hours,
        double totalHours,
        double tools,
        double awards,
        Optional<Quality> stuck) {
    public static final int GRANDMASTER = 100;

    public static List<Practice> allLevels(
            CheckRules rules, SkillGain skillGain, WorkCosts work, List<Integer> stats, int offset) {
        Map<Integer, Double> checksPerTool = new HashMap<>();
        List<Practice> levels = new ArrayList<>();
        Practice last = new Practice(0, 0, 0, 0, 0, 0, Optional.empty());
        for (int skill = 1; skill <= GRANDMASTER; skill++) {
            double checks = 0;
            double hours = 0;
            double tools = last.tools;
            double awards = last.awards;
            Optional<Quality> stuck = last.stuck;
            for (int tenths = 10 * (skill - 1); tenths < 10 * skill && stuck.isEmpty(); tenths++) {
                Quality quality = Quality.of(
                        rules, rules.attempt(tenths, Math.max(10, Math.min(1250, tenths + 10 * offset)), stats));
                double earned = skillGain.rate(stats.get(CheckRules.INT)) * skillGain.meanShare(quality);
                int cycles = work.cyclesAt(tenths);
                if (earned * skillGain.skillAward() == 0 || work.exhausts(cycles)) {
                    stuck = Optional.of(quality);
                } else {
                    double needed = skillGain.cost(tenths) / (earned * skillGain.skillAward());
                    checks += needed;
                    hours += needed * cycles * work.cycleSeconds() / 3600;
                    tools += needed
                            / checksPerTool.computeIfAbsent(
                                    cycles, each -> work.checksPerTool(each).orElse(Double.POSITIVE_INFINITY));
                    awards += needed * earned;
                }
            }
            last = new Practice(
                    checks, last.totalChecks + checks, hours, last.totalHours + hours, tools, awards, stuck);
            levels.add(last);
        }
        return levels;
    }
}

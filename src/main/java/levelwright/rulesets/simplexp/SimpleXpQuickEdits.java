package levelwright.rulesets.simplexp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.QuickEdit;
import levelwright.ruleset.capability.QuickEditProvider;
import levelwright.rulesets.simplexp.award.AwardFormula;
import levelwright.rulesets.simplexp.game.areas.HuntingArea;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.simplexp.views.CampaignView;

/** Puts the hostile creatures of one of a module's areas into the campaign, and starts an award formula. */
public final class SimpleXpQuickEdits implements QuickEditProvider {
    @Override
    public List<QuickEdit> quickEdits(Values values) {
        return Stream.concat(ofAreas(values).stream(), AwardFormula.quickEdits(values, AwardsView.ID))
                .toList();
    }

    private static List<QuickEdit> ofAreas(Values values) {
        List<String> areas = values.entries(AreaParameters.PLACEMENTS).stream()
                .map(entry -> entry.text(AreaParameters.AREA))
                .distinct()
                .toList();
        return areas.isEmpty()
                ? List.of()
                : List.of(
                        new QuickEdit(
                                "add-area",
                                "Add an area to the campaign",
                                CampaignView.ID,
                                areas,
                                SimpleXpQuickEdits::withArea),
                        new QuickEdit(
                                "start-with-area",
                                "Replace the campaign with",
                                CampaignView.ID,
                                areas,
                                (now, area) -> withArea(
                                        now.with(PlayParameters.ENCOUNTERS, new Value.Entries(List.of())), area)));
    }

    /** The weakest are met first. A campaign's kills are whole, so the fractions are carried from line to line. */
    private static Values withArea(Values values, String area) {
        record Kind(String name, double cr) {}
        List<Values> placements = values.entries(AreaParameters.PLACEMENTS).stream()
                .filter(entry -> entry.text(AreaParameters.AREA).equals(area))
                .toList();
        Map<Kind, Double> kills = new LinkedHashMap<>();
        for (HuntingArea each : AreaParameters.areas(placements).all()) {
            each.groups()
                    .forEach(group -> group.members()
                            .forEach(member -> kills.merge(
                                    new Kind(member.name(), member.cr()),
                                    group.kills(member, group.usualSize()),
                                    Double::sum)));
        }
        List<Values> lines = new ArrayList<>(values.entries(PlayParameters.ENCOUNTERS));
        double total = 0;
        long counted = 0;
        for (Map.Entry<Kind, Double> kind : kills.entrySet().stream()
                .sorted(Comparator.comparingDouble(each -> each.getKey().cr()))
                .toList()) {
            total += kind.getValue();
            long count = Math.round(total + 1e-9) - counted;
            counted += count;
            if (count > 0) {
                lines.add(PlayParameters.ENCOUNTERS
                        .blank(1)
                        .with(ListParameter.NAME, kind.getKey().name())
                        .with(PlayParameters.LINE_CR, ModuleParameters.rating((float)
                                kind.getKey().cr()))
                        .with(PlayParameters.LINE_COUNT, Value.of(count)));
            }
        }
        return values.with(PlayParameters.ENCOUNTERS, new Value.Entries(lines));
    }
}

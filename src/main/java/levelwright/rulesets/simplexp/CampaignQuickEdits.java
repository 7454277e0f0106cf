package levelwright.rulesets.simplexp;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.capability.QuickEdit;
import levelwright.ruleset.capability.QuickEditProvider;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.views.CreaturesView;

/** Puts the creatures of one of a module's areas into the campaign. */
public final class CampaignQuickEdits implements QuickEditProvider {
    @Override
    public List<QuickEdit> quickEdits(Values values) {
        List<String> areas = values.entries(ModuleParameters.PLACEMENTS).stream()
                .map(entry -> entry.text(ModuleParameters.AREA))
                .distinct()
                .toList();
        return areas.isEmpty()
                ? List.of()
                : List.of(
                        new QuickEdit(
                                "add-area",
                                "Add an area to the campaign",
                                CreaturesView.ID,
                                areas,
                                CampaignQuickEdits::withArea),
                        new QuickEdit(
                                "start-with-area",
                                "Replace the campaign with",
                                CreaturesView.ID,
                                areas,
                                (now, area) -> withArea(
                                        now.with(PlayParameters.ENCOUNTERS, new Value.Entries(List.of())), area)));
    }

    /** The weakest are met first. */
    private static Values withArea(Values values, String area) {
        Stream<Values> lines = values.entries(ModuleParameters.PLACEMENTS).stream()
                .filter(entry -> entry.text(ModuleParameters.AREA).equals(area))
                .sorted(Comparator.comparing(entry -> entry.exact(ModuleParameters.CR)))
                .map(entry -> PlayParameters.ENCOUNTERS
                        .blank(1)
                        .with(ListParameter.NAME, ListParameter.nameOf(entry))
                        .with(PlayParameters.LINE_CR, entry.get(ModuleParameters.CR))
                        .with(PlayParameters.LINE_COUNT, entry.get(ModuleParameters.COUNT)));
        return values.with(
                PlayParameters.ENCOUNTERS,
                new Value.Entries(Stream.concat(values.entries(PlayParameters.ENCOUNTERS).stream(), lines)
                        .toList()));
    }
}

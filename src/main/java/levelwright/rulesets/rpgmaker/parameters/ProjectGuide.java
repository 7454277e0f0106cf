package levelwright.rulesets.rpgmaker.parameters;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import levelwright.core.Numbers;
import levelwright.parameter.Address;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.data.Stats;
import levelwright.ruleset.SettingGuide;

/** What the settings panel says under an RPG Maker preset's sliders. */
public record ProjectGuide(Setups setups) implements SettingGuide {
    @Override
    public String meaning(Address address, Values values) {
        if (!(address instanceof Address.Field || address.parameter().equals(GameParameters.ENCOUNTERS))) {
            return "";
        }
        for (ProjectTable table : setups.project(values).tables) {
            for (ProjectTable.Field field : table.fields()) {
                if (field.scale()
                        .filter(scale -> scale.slider().equals(address))
                        .isPresent()) {
                    Value.DataTable data = table.dataIn(values);
                    if (!(data.cell(0, data.column(field.id())) instanceof Value.Amount first)) {
                        return "";
                    }
                    String number = Numbers.forExplanation((double) field.scaled(first.number(), field.factor(values)));
                    String row = table.rows().get(0).title();
                    return table.id().equals(ProjectTables.MAPS)
                            ? row + " has a fight every " + number + " steps."
                            : field.title() + " is " + number + " at " + row + ".";
                }
            }
        }
        return "";
    }

    @Override
    public Set<String> notYetNeeded(Values values) {
        return values.entries(GameParameters.VARIABLES).isEmpty() ? Set.of(GameParameters.VARIABLES.id()) : Set.of();
    }

    @Override
    public Set<String> mainFields() {
        return IntStream.of(Stats.MAX_HP, Stats.ATTACK, Stats.DEFENCE, Stats.MAGIC_ATTACK)
                .mapToObj(stat -> GameParameters.MULTIPLIERS.get(stat).id())
                .collect(Collectors.toSet());
    }

    @Override
    public Set<String> fixedLists() {
        return Set.of(GameParameters.CLASSES.id());
    }
}

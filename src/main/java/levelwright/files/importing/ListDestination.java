package levelwright.files.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.sheets.ColumnMapping;
import levelwright.files.sheets.ListImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.SequenceList;
import levelwright.preset.Preset;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;

/** A sheet's rows as entries of one of a preset's lists. */
public record ListDestination(Preset preset, ColumnMapping columns, ListImport.Mode mode) implements Destination {
    /** Only a ruleset's untouched example rows are replaced without being asked. */
    static ListDestination of(Preset preset, ListParameter list, List<Sheet> sheets) {
        boolean example = list instanceof SequenceList
                && !list.initial().isEmpty()
                && preset.settings().values().entries(list).equals(list.initial());
        ListImport.Mode mode =
                example ? ListImport.Mode.REPLACE : ListImport.Mode.of(list).get(0);
        return new ListDestination(preset, ColumnMapping.best(sheets, preset.ruleset(), List.of(list)), mode);
    }

    public ListParameter list() {
        return columns.list();
    }

    public ListDestination with(ListImport.Mode chosen) {
        return new ListDestination(preset, columns, chosen);
    }

    private ListDestination with(ColumnMapping chosen) {
        return new ListDestination(preset, chosen, mode);
    }

    @Override
    public Destination withHeader(int header) {
        return with(ColumnMapping.at(sheet(), preset.ruleset(), list(), header));
    }

    @Override
    public Destination withOptions(Set<Sheet.Option> options) {
        return with(new ColumnMapping(sheet().with(options), list(), header(), columns.fields()));
    }

    @Override
    public String useOf(int column) {
        return columns.fields().get(column).map(Scalar::label).orElse(LEFT_OUT);
    }

    @Override
    public List<Use> possibleUses(int column) {
        List<Use> uses = new ArrayList<>();
        list().fields()
                .forEach(field -> uses.add(new Use(field.label(), with(columns.with(column, Optional.of(field))))));
        uses.add(new Use(LEFT_OUT, with(columns.with(column, Optional.empty()))));
        return uses;
    }

    @Override
    public ImportPlan plan(String name) {
        ListImport rows = ListImport.of(columns);
        Settings settings = preset.settings();
        List<String> namesakes =
                list() instanceof SequenceList || !rows.problems().isEmpty() ? List.of() : rows.namesakes(settings);
        if (mode == ListImport.Mode.ADD && !namesakes.isEmpty()) {
            throw new BadInputException("there is already a " + list().noun() + " called "
                    + Names.quote(namesakes.get(0)) + "; rename the row, or update the list by name");
        }
        Settings result = rows.into(settings, mode);
        int before = settings.values().entries(list()).size();
        int added = result.values().entries(list()).size() - before;
        String effect = switch (mode) {
            case ADD ->
                before == 0 ? " will be added" : Numbers.fill(" will be added after the {} in the list", before);
            case UPDATE ->
                Numbers.fill(" will change {} of the {} in the list", namesakes.size(), before)
                        + (added > 0 ? Numbers.fill(", and add {}", added) : "");
            case REPLACE -> Numbers.fill(" will replace the {} in the list", before);
        };
        String count = Numbers.count(rows.entries().size(), "row", "rows");
        String summary =
                count + effect + (header() < 0 ? ". With no header the columns are taken in order, so check them" : "");
        List<String> views = result.views().stream()
                .filter(view ->
                        view.heading().editor().equals(Optional.of(list().info().group())))
                .map(View::id)
                .toList();
        return new ImportPlan(preset.with(result), summary, rows.notes(), count + " into " + list().label(), views);
    }
}

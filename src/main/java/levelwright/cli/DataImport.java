package levelwright.cli;

import java.util.ArrayList;
import java.util.List;
import levelwright.files.sheets.BlockImport;
import levelwright.files.sheets.Sheet;
import levelwright.model.BadInputException;
import levelwright.model.GridParameter;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Preset;
import levelwright.model.Scalar;
import levelwright.model.Value;
import levelwright.model.Values;

/** The part of {@code import} that fills one of a preset's data tables. */
record DataImport(Terminal terminal, String name) {
    Preset into(List<Preset> starts, Sheet sheet) {
        for (Preset start : starts) {
            for (ListParameter list : start.ruleset().lists()) {
                for (Scalar field : list.fields()) {
                    if (field instanceof GridParameter grid) {
                        return filled(start, list, grid, sheet);
                    }
                }
            }
        }
        throw new BadInputException("this preset has no data tables; give `--into` a preset of your own formulas");
    }

    private Preset filled(Preset start, ListParameter list, GridParameter grid, Sheet sheet) {
        BlockImport read = BlockImport.of(sheet, grid);
        read.notes().forEach(terminal::warn);
        List<Values> entries = new ArrayList<>(start.settings().values().entries(list));
        if (Names.find(name, entries, ListParameter::nameOf).isEmpty()) {
            entries.add(list.blank(1).with(ListParameter.NAME, name));
        }
        entries.replaceAll(
                entry -> ListParameter.nameOf(entry).equalsIgnoreCase(name) ? entry.with(grid, read.block()) : entry);
        return start.with(start.settings().with(list, new Value.Entries(entries)));
    }
}

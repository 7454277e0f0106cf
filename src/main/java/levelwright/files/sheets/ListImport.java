package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.BadInputException;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;

/**
 * A sheet's rows as a list's entries.
 *
 * @param notes what was left out or filled in
 * @param problems the first few cells that cannot be used; with any, there is nothing to import
 */
public record ListImport(ListParameter list, List<Values> entries, List<String> notes, List<String> problems) {
    static final int MOST_PROBLEMS = 10;

    public static ListImport of(ColumnMapping mapping) {
        return mapping.list() instanceof CatalogueList fixed
                ? CatalogueImport.of(mapping, fixed)
                : new EntryImport(mapping).run();
    }

    /** The settings with these entries in place of the list's own, or after them. */
    public Settings into(Settings settings, boolean append) {
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n  ", problems));
        }
        if (list instanceof CatalogueList) {
            return settings.with(
                    list,
                    new Value.Entries(CatalogueImport.merged(settings.values().entries(list), entries)));
        }
        List<Values> all = new ArrayList<>(append ? settings.values().entries(list) : List.of());
        all.addAll(entries);
        return settings.with(list, new Value.Entries(all));
    }
}

package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.List;
import levelwright.model.BadInputException;
import levelwright.model.ListParameter;
import levelwright.model.Settings;
import levelwright.model.Value;
import levelwright.model.Values;

/**
 * A sheet's rows as a list's entries.
 *
 * @param notes what was left out or filled in
 * @param problems the first few cells that cannot be used; with any, there is nothing to import
 */
public record ListImport(ListParameter list, List<Values> entries, List<String> notes, List<String> problems) {
    static final int MOST_PROBLEMS = 10;

    public static ListImport of(Matching matching) {
        return matching.list().kind() == ListParameter.Kind.CATALOGUE
                ? CatalogueImport.of(matching)
                : new NewEntries(matching).run();
    }

    /** The settings with these entries in place of the list's own, or after them. */
    public Settings into(Settings settings, boolean append) {
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n  ", problems));
        }
        if (list.kind() == ListParameter.Kind.CATALOGUE) {
            return settings.with(
                    list,
                    new Value.Entries(CatalogueImport.merged(settings.values().entries(list), entries)));
        }
        List<Values> all = new ArrayList<>(append ? settings.values().entries(list) : List.of());
        all.addAll(entries);
        return settings.with(list, new Value.Entries(all));
    }
}

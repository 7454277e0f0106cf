package levelwright.parameter;

import java.util.List;
import java.util.function.Predicate;
import levelwright.core.Lists;
import levelwright.core.Names;

/**
 * The fixed entries of a list whose entries differ in their fields, such as a game's activities. None can be added,
 * removed or renamed.
 *
 * @param inUse which entries the window puts first, under {@code inUseTitle}
 */
public record Catalogue(List<EntryDefinition> definitions, String inUseTitle, Predicate<Values> inUse) {

    /** One entry's name in files, its words in the window, and its fields after the name. */
    public record EntryDefinition(String name, String title, String section, String help, List<Scalar> fields) {
        public List<Scalar> withName() {
            return Lists.concat(List.of(ListParameter.NAME), fields);
        }

        public Values defaults() {
            return Values.defaults(withName()).with(ListParameter.NAME, name);
        }
    }

    public EntryDefinition definition(Values entry) {
        return Names.require("entry", ListParameter.nameOf(entry), definitions, EntryDefinition::name);
    }

    List<Values> defaults() {
        return definitions.stream().map(EntryDefinition::defaults).toList();
    }
}

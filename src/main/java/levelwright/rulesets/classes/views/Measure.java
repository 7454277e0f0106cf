package levelwright.rulesets.classes.views;

import java.util.function.Function;
import levelwright.core.Names;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;

/** A quantity that a view shows for every class, read from a record of the class's state in one row. */
public record Measure<T>(String id, String words, Format format, Function<T, Cell> cell) {
    /** The id is one word, so that no class's name can make two columns alike. */
    Column of(String className) {
        return new Column(className + " " + id, className, words, format);
    }

    String title() {
        return Names.capitalised(words);
    }
}

package levelwright.files.importing;

import java.util.List;
import java.util.Set;
import levelwright.files.sheets.HeadedSheet;
import levelwright.files.sheets.Sheet;

/** Where a sheet goes, and what each of its columns is used for. {@link TableImport} makes the first guess. */
public sealed interface Destination permits ListDestination, DataDestination, OverlayDestination {
    String LEFT_OUT = "Leave out";

    /** One thing that a column can be used for, and the destination once it is. */
    record Use(String label, Destination chosen) {}

    HeadedSheet columns();

    default Sheet sheet() {
        return columns().sheet();
    }

    default int header() {
        return columns().header();
    }

    /** The columns are guessed again. */
    Destination withHeader(int header);

    /** The columns stay as they are. */
    Destination withOptions(Set<Sheet.Option> options);

    String useOf(int column);

    List<Use> possibleUses(int column);

    /** A name that replaces nothing in the preset. Rows for a list need none. */
    default String suggestedName() {
        return "";
    }

    /** Changes nothing, and throws if the import cannot be done. It reads the whole sheet, so it may take long. */
    ImportPlan plan(String name);
}

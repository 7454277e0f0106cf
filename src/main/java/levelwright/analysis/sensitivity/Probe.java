package levelwright.analysis.sensitivity;

import java.util.List;
import levelwright.model.BadInputException;
import levelwright.model.Cell;
import levelwright.model.CellReference;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.Names;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Settings;
import levelwright.model.StudiedView;
import levelwright.model.Studies;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.Watch;

/** Reads one cell under changed settings. */
public final class Probe {
    private final Settings settings;
    private final CellReference cell;
    private final Studies studies;
    private final Watch watch;
    private final Table table;
    private final Position place;

    public Probe(Settings settings, CellReference cell, Watch watch) {
        this.settings = settings;
        this.cell = cell;
        this.watch = watch;
        studies = Studies.upTo(1, watch).remembered();
        table = new Results(settings, studies).table(cell.view());
        place = table.locate(cell);
        if (column().format() == Format.TEXT) {
            throw new BadInputException(
                    Names.quote(cell.toString()) + " holds words; choose a cell that holds a number");
        }
    }

    Settings settings() {
        return settings;
    }

    Watch watch() {
        return watch;
    }

    boolean isSimulated() {
        return new Results(settings).view(cell.view()) instanceof StudiedView;
    }

    /** The cell's place and present value. */
    public String words() {
        return table.title(place) + ": " + table.show(place.row(), place.column());
    }

    public Column column() {
        return table.columnAt(place);
    }

    Cell present() {
        return table.cell(place);
    }

    /** Empty where a rule across settings forbids these values. */
    Cell under(Values values) {
        watch.stopIfCancelled();
        try {
            Cell found = new Results(settings.with(values), studies).cell(cell);
            // Its explanation would keep the whole table in memory.
            return new Cell(found.content(), found.marks(), List::of);
        } catch (BadInputException e) {
            return Cell.empty("", e.reason());
        }
    }
}

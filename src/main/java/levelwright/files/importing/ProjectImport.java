package levelwright.files.importing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.core.ProgressMonitor;
import levelwright.files.folders.DataFolder;
import levelwright.files.folders.FolderTable;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;
import levelwright.table.ColumnNames;

/** Several of a folder's tables on their way into one preset. Each is linked to the innermost folder that holds its files. */
public final class ProjectImport {
    /** A table, or with {@code list} one of the lists inside its records. */
    public record Offer(FolderTable table, String list, int rows) {
        public String name() {
            return list.isEmpty() ? table.name() : table.name() + "." + list;
        }
    }

    private final DataFolder folder;

    /** So that ticking one more table does not read the others again. */
    private final Map<Offer, DataDestination> read = new ConcurrentHashMap<>();

    public ProjectImport(DataFolder folder) {
        this.folder = folder;
    }

    /** Largest first, each followed by its inner lists. */
    public List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        for (FolderTable table : folder.tables()) {
            offers.add(new Offer(table, "", table.rows()));
            table.nested().forEach((list, rows) -> {
                if (rows > 0 && !ColumnNames.isPresentation(list)) {
                    offers.add(new Offer(table, list, rows));
                }
            });
        }
        return offers;
    }

    /** With {@code alone}, the preset is the blank one, and is named after the folder. No table of the preset is replaced. */
    public ImportPlan plan(List<Offer> chosen, Preset start, boolean alone, ProgressMonitor monitor) {
        Preset preset = start;
        List<Sheet.Note> notes = new ArrayList<>();
        List<String> views = new ArrayList<>();
        for (Offer offer : chosen) {
            DataDestination table = destination(offer, start, monitor).into(preset, alone && views.isEmpty());
            ImportPlan plan = BadInputException.withPlace(offer.name(), () -> table.plan(table.suggestedName()));
            plan.notes().forEach(note -> notes.add(new Sheet.Note(offer.name() + ": " + note.text(), note.topic())));
            views.addAll(plan.views());
            preset = plan.result();
        }
        String tables = Numbers.count(chosen.size(), "data table", "data tables");
        return new ImportPlan(
                alone
                        ? preset.withName(
                                Names.asLabel(String.valueOf(folder.path().getFileName())
                                        .replace('-', ' ')),
                                "")
                        : preset,
                tables + " will be imported. In formulas: " + Names.briefQuoted(views),
                notes,
                tables,
                views);
    }

    private DataDestination destination(Offer offer, Preset start, ProgressMonitor monitor) {
        return read.computeIfAbsent(
                offer,
                first -> BadInputException.withPlace(
                        offer.name(),
                        () -> TableImport.of(
                                        folder,
                                        offer.table(),
                                        offer.name(),
                                        offer.table().place(),
                                        monitor)
                                .asData(start, false)
                                .named(String.join("_", ColumnNames.words(offer.name())))));
    }
}

package levelwright.files.importing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import levelwright.core.BadInputException;
import levelwright.core.Lazy;
import levelwright.core.Names;
import levelwright.core.ProgressMonitor;
import levelwright.files.data.TableFile;
import levelwright.files.folders.DataFolder;
import levelwright.files.folders.FolderTable;
import levelwright.files.importing.OverlayDestination.Plotted;
import levelwright.files.sheets.ColumnMapping;
import levelwright.files.sheets.DataTableImport;
import levelwright.files.sheets.OverlayImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.ListParameter;
import levelwright.preset.Preset;
import levelwright.table.ColumnNames;

/**
 * A table on its way into a preset. It guesses whatever the designer has left open: the sheet, the destination and the columns.
 *
 * @param sheets those of the file that may be meant
 * @param cells the block that was cut from them, or empty
 */
public record TableImport(TableFile file, List<Sheet> sheets, String cells) {
    public static TableImport of(
            TableFile file, Optional<String> sheetName, String cells, boolean transposed, Set<Sheet.Option> options) {
        List<Sheet> sheets =
                file.sheets().stream().map(sheet -> sheet.with(options)).toList();
        if (sheetName.isPresent()) {
            sheets = List.of(sheetNamed(sheetName.get(), sheets));
        }
        if (!cells.isEmpty() || transposed) {
            Sheet block = Sheet.firstTable(sheets).block(cells);
            sheets = List.of(transposed ? block.transposed() : block);
        }
        return new TableImport(file, sheets, cells);
    }

    /** A list inside a folder's records may be named by its field alone: drops for Foe.drops. */
    public static Sheet sheetNamed(String name, List<Sheet> sheets) {
        return Names.<Sheet>find(name, sheets, Sheet::name)
                .or(() -> Names.find(sheets.get(0).name() + "." + name, sheets, Sheet::name))
                .orElseGet(
                        () -> Names.require(sheets.get(0).isRecords() ? "list" : "sheet", name, sheets, Sheet::name));
    }

    /** One of a folder's tables, or a list inside it, by the name that the folder gives it. It is linked to {@code linked}. */
    public static TableImport of(
            DataFolder folder, FolderTable table, String name, Path linked, ProgressMonitor monitor) {
        TableFile file = folder.read(table, linked, monitor);
        String prefix = Names.fold(table.name()) + ".";
        String inner = Names.fold(name).startsWith(prefix) ? name.strip().substring(prefix.length()) : name;
        if (!Names.fold(name).equals(Names.fold(table.name()))) {
            // Where two lists of one file have such an inner list, the second's has its owner's name in front.
            Optional<Sheet> qualified = Names.find(table.list() + "." + inner, file.sheets(), Sheet::name);
            return new TableImport(file, List.of(qualified.orElseGet(() -> sheetNamed(inner, file.sheets()))), "");
        }
        Optional<Sheet> own = Names.<Sheet>find(table.list(), Sheet.visible(file.sheets()), Sheet::name)
                .filter(sheet -> table.isOneFile());
        return new TableImport(file, own.map(List::of).orElse(file.sheets()), "");
    }

    /**
     * A list if the headings fit one, or else an overlay if they fit one of the curves, or else a data table.
     *
     * @param blank if present, a data table opens in this preset and not in the other
     */
    public Destination guess(Preset preset, Supplier<List<Plotted>> curves, Optional<Preset> blank) {
        ListDestination list = asList(List.of(preset), preset.ruleset().lists());
        if (list.columns().fitsWell()) {
            return list;
        }
        Sheet sheet = Sheet.firstTable(sheets);
        List<Plotted> plotted = sheet.isRecords() ? List.of() : curves.get();
        boolean fitsCurve = plotted.stream().anyMatch(curve -> curve.fit(sheet) > 0);
        return fitsCurve ? asOverlay(preset, plotted) : asData(blank.orElse(preset), blank.isPresent());
    }

    /** Into the list that the headings fit best, in the first of the presets that has it. */
    public ListDestination asList(List<Preset> presets, List<ListParameter> lists) {
        List<ListDestination> all = new ArrayList<>();
        for (ListParameter list : lists) {
            Preset owner = presets.stream()
                    .filter(preset -> preset.ruleset().lists().contains(list))
                    .findFirst()
                    .orElseThrow();
            all.add(ListDestination.of(owner, list, Sheet.visible(sheets)));
        }
        ListDestination best =
                Collections.max(all, Comparator.comparing(ListDestination::columns, ColumnMapping.byFit()));
        return best.header() >= 0
                ? best
                : ListDestination.of(best.preset(), best.list(), List.of(Sheet.firstTable(sheets)));
    }

    public DataDestination asData(Preset preset, boolean alone) {
        Sheet sheet = Sheet.firstTable(sheets);
        String origin = file.sheets().size() > 1 && !sheet.isRecords() ? sheet.name() : file.name();
        if (file.isFolder() || (sheet.isGathered() && sheet.hidden())) {
            origin = String.join("_", ColumnNames.words(file.isFolder() ? sheet.name() : origin + "." + sheet.name()));
        }
        DataTableImport columns = DataTableImport.guess(sheet);
        return new DataDestination(
                preset, alone, file.source(sheet, cells), origin, columns, new Lazy<>(columns::read));
    }

    /** Over the curve that the headings fit best, or else the first. */
    public OverlayDestination asOverlay(Preset preset, List<Plotted> curves) {
        if (curves.isEmpty()) {
            throw new BadInputException("this view has no curve to draw over; choose another view");
        }
        Sheet sheet = Sheet.firstTable(sheets);
        Plotted best = Collections.max(curves, Comparator.comparingInt(curve -> curve.fit(sheet)));
        return new OverlayDestination(preset, curves, best, OverlayImport.guess(sheet, best.table(), best.column()));
    }
}

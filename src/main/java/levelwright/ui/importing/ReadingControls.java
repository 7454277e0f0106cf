package levelwright.ui.importing;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import levelwright.core.Lazy;
import levelwright.files.data.TableFile;
import levelwright.files.importing.Destination;
import levelwright.files.importing.OverlayDestination;
import levelwright.files.importing.TableImport;
import levelwright.files.sheets.Sheet;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import org.jspecify.annotations.Nullable;

/** The line of the Import dialog that says which part of a file is read, and how. */
final class ReadingControls extends FlowPane {
    private static final int HEADER_CHOICES = 15;

    private final MenuButton sheetMenu = Controls.menu(this::sheetItems);
    private final MenuButton headerMenu = Controls.menu(this::headerItems);
    private final TextField cells = new LineField();
    private final CheckBox transposed = new CheckBox("Swap rows and columns");
    private final CheckBox keepTotals = option("Keep rows of totals", Sheet.Option.KEEP_TOTALS);
    private final CheckBox skipHidden = option("Leave out hidden rows", Sheet.Option.SKIP_HIDDEN_ROWS);
    private final CheckBox inPercent = option("25 means 25%", Sheet.Option.CHANCES_IN_PERCENT);
    private final Set<Sheet.Option> options = EnumSet.noneOf(Sheet.Option.class);
    private final TableImportForm form;
    private Lazy<TableFile> file;
    private Optional<String> sheetName = Optional.empty();
    private List<Sheet> sheets = List.of();
    private List<Sheet.SheetRow> lines = List.of();

    /** {@code textFile} is the file's path, if it is one that can be read again in another encoding. */
    ReadingControls(TableImportForm form, Lazy<TableFile> first, Optional<Path> textFile) {
        super(12, 8);
        setPrefWrapLength(SheetPreview.WIDTH);
        this.form = form;
        file = first;
        MenuButton encodings = EncodingMenu.create(encoding -> {
            file = new Lazy<>(() -> TableFile.read(textFile.orElseThrow(), encoding));
            readSheet(Optional.empty());
        });
        Controls.setShown(encodings, textFile.isPresent());
        sheetMenu.setMaxWidth(SheetPreview.WIDTH / 2.0);
        sheetMenu.setMnemonicParsing(false);
        cells.setId("import-cells");
        cells.setPromptText("Only cells, e.g. B2:F20");
        cells.setAccessibleText("The block of cells to take, such as B2:F20. Leave it empty for the whole sheet.");
        cells.setPrefColumnCount(13);
        cells.textProperty().subscribe((was, now) -> form.guess());
        transposed.setOnAction(event -> form.guess());
        getChildren().addAll(sheetMenu, encodings, headerMenu, cells, transposed, keepTotals, skipHidden, inPercent);
    }

    Lazy<TableFile> file() {
        return file;
    }

    /** The present choices, for another thread to apply to the file. */
    Function<TableFile, TableImport> choices() {
        Optional<String> name = sheetName;
        String block = cells.getText();
        boolean swapped = transposed.isSelected();
        Set<Sheet.Option> chosen = Set.copyOf(options);
        return read -> TableImport.of(read, name, block, swapped, chosen);
    }

    /** With no destination, as while a block of cells is half typed, the controls stay as they were. */
    void show(List<Sheet> all, @Nullable Destination destination) {
        sheets = all;
        Controls.setShown(sheetMenu, all.size() > 1);
        headerMenu.setDisable(destination == null);
        sheetName.ifPresent(name -> sheetMenu.setText("Sheet: " + name));
        if (destination == null) {
            return;
        }
        Sheet sheet = destination.sheet();
        sheetName = Optional.of(sheet.name());
        lines = sheet.lines();
        int place = all.stream().map(Sheet::name).toList().indexOf(sheet.name()) + 1;
        sheetMenu.setText(
                (sheet.isRecords() ? "List " + place + " of " + all.size() + ": " : "Sheet: ") + title(sheet));
        headerMenu.setText(headerName(destination.header()));
        Stream.of(headerMenu, cells, transposed, keepTotals)
                .forEach(node -> Controls.setShown(node, !sheet.isRecords()));
        Controls.setShown(skipHidden, lines.stream().anyMatch(Sheet.SheetRow::hidden));
        Controls.setShown(
                inPercent,
                destination instanceof OverlayDestination overlay
                        && overlay.curve().column().format().isChance());
    }

    private void readSheet(Optional<String> name) {
        sheetName = name;
        form.guess();
    }

    private List<MenuItem> sheetItems() {
        return sheets.stream()
                .map(sheet -> Controls.item(title(sheet), () -> readSheet(Optional.of(sheet.name()))))
                .toList();
    }

    private List<MenuItem> headerItems() {
        return IntStream.range(-1, Math.min(HEADER_CHOICES, lines.size()))
                .mapToObj(index -> Controls.item(headerName(index), () -> form.change(each -> each.withHeader(index))))
                .toList();
    }

    private CheckBox option(String text, Sheet.Option option) {
        CheckBox box = new CheckBox(text);
        Controls.setShown(box, false);
        box.setOnAction(event -> {
            if (!options.remove(option)) {
                options.add(option);
            }
            Set<Sheet.Option> chosen = Set.copyOf(options);
            form.change(destination -> destination.withOptions(chosen));
        });
        return box;
    }

    private String headerName(int index) {
        return index < 0 ? "No header" : "Header in row " + lines.get(index).number();
    }

    private static String title(Sheet sheet) {
        return sheet.name() + (sheet.hidden() && !sheet.isRecords() ? " (hidden)" : "");
    }
}

package levelwright.ui.importing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.files.sheets.ColumnMapping;
import levelwright.files.sheets.ListImport;
import levelwright.files.sheets.Sheet;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.ruleset.Ruleset;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;

/** Shows how a sheet's columns were matched to a list's fields, and lets the designer change that. */
final class ListImportForm {
    private static final int HEADER_CHOICES = 10;

    private final Document document;
    private final List<Sheet> sheets;
    private final Ruleset ruleset;
    private final HBox choices = Controls.row("form-line");
    private final SheetPreview preview = Controls.growing(new SheetPreview());
    private final ImportPreview importPreview = new ImportPreview();
    private ColumnMapping mapping;
    private boolean append;

    private ListImportForm(Document document, List<Sheet> sheets, Optional<ListParameter> list) {
        this.document = document;
        this.sheets = sheets;
        ruleset = document.preset().ruleset();
        mapping = ColumnMapping.best(sheets, ruleset, list.map(List::of).orElse(ruleset.lists()));
    }

    static void show(Dialogs dialogs, Document document, List<Sheet> sheets, Optional<ListParameter> list) {
        ListImportForm form = new ListImportForm(document, sheets, list);
        form.use(form.mapping);
        if (dialogs.form(
                "Import rows",
                Controls.column("form", form.choices, form.preview, form.importPreview),
                "Import",
                form.importPreview.validProperty())) {
            ListImport rows = ListImport.of(form.mapping);
            document.edit("import " + Names.fold(rows.list().label()), rows.into(document.settings(), form.append));
            document.settings().views().stream()
                    .filter(view -> view.heading()
                            .editor()
                            .equals(Optional.of(rows.list().info().group())))
                    .min(Comparator.comparing(
                            view -> !view.equals(document.viewModel().view())))
                    .ifPresent(view -> document.viewModel().show(view.id()));
            dialogs.showStatus("Imported " + Numbers.count(rows.entries().size(), "row", "rows"));
        }
    }

    private void use(ColumnMapping chosen) {
        mapping = chosen;
        Sheet sheet = chosen.sheet();
        SegmentedButtons<Boolean> mode = new SegmentedButtons<>(
                List.of(false, true), adding -> adding ? "Add to the end" : "Replace the list", adding -> {
                    append = adding;
                    refreshPreview();
                });
        mode.show(append);
        mode.setVisible(!(chosen.list() instanceof CatalogueList));
        choices.getChildren()
                .setAll(
                        Controls.menu(
                                "Into: " + chosen.list().label(),
                                ruleset.lists(),
                                ListParameter::label,
                                list -> use(ColumnMapping.of(sheet, ruleset, list))),
                        Controls.menu(
                                header(chosen.header()),
                                IntStream.range(
                                                -1,
                                                Math.min(
                                                        HEADER_CHOICES,
                                                        sheet.lines().size()))
                                        .boxed()
                                        .toList(),
                                this::header,
                                index -> use(mapping.withHeader(index))),
                        Controls.spacer(),
                        mode);
        if (sheets.size() > 1) {
            choices.getChildren()
                    .add(
                            0,
                            Controls.menu(
                                    "Sheet: " + sheet.name(),
                                    sheets,
                                    Sheet::name,
                                    other -> use(ColumnMapping.of(other, ruleset, mapping.list()))));
        }
        preview.show(chosen.rows(), chosen.fields().size(), this::heading);
        refreshPreview();
    }

    private Node heading(int column) {
        Function<Optional<Scalar>, String> words =
                field -> field.map(Scalar::label).orElse("Leave out");
        List<Optional<Scalar>> fields = Stream.concat(
                        mapping.list().fields().stream().map(Optional::of), Stream.of(Optional.<Scalar>empty()))
                .toList();
        MenuButton menu = Controls.menu(
                words.apply(mapping.fields().get(column)), fields, words, field -> use(mapping.with(column, field)));
        menu.setId("column-" + Sheet.letter(column));
        menu.setPrefWidth(156);
        return Controls.column(
                "sheet-heading",
                Controls.label((Sheet.letter(column) + "  " + mapping.heading(column)).strip(), "faint"),
                menu);
    }

    private String header(int index) {
        return index < 0
                ? "No header"
                : "Header in row " + mapping.sheet().lines().get(index).number();
    }

    private void refreshPreview() {
        importPreview.update(() -> {
            ListImport rows = ListImport.of(mapping);
            int before = document.settings().values().entries(rows.list()).size();
            rows.into(document.settings(), append);
            return Stream.concat(
                            Stream.of(Numbers.count(rows.entries().size(), "row", "rows")
                                    + (rows.list() instanceof CatalogueList
                                            ? " will change their namesakes among the "
                                            : append ? " will be added after the " : " will replace the ")
                                    + Numbers.forExplanation(before) + " in the list"
                                    + (mapping.header() < 0
                                            ? ". With no header the columns are taken in order, so check them"
                                            : "")),
                            rows.notes().stream())
                    .toList();
        });
    }
}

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
import levelwright.files.sheets.ListImport;
import levelwright.files.sheets.Matching;
import levelwright.files.sheets.Sheet;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Ruleset;
import levelwright.model.Scalar;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Pills;
import levelwright.ui.state.Document;

/** Shows how a sheet's columns were matched to a list's fields, and lets the designer change that. */
final class RowsForm {
    private static final int HEADER_CHOICES = 10;

    private final Document document;
    private final List<Sheet> sheets;
    private final Ruleset ruleset;
    private final HBox choices = Parts.row("form-line");
    private final SheetPreview preview = Parts.growing(new SheetPreview());
    private final Outlook outlook = new Outlook();
    private Matching matching;
    private boolean append;

    private RowsForm(Document document, List<Sheet> sheets, Optional<ListParameter> list) {
        this.document = document;
        this.sheets = sheets;
        ruleset = document.preset().ruleset();
        matching = Matching.best(sheets, ruleset, list.map(List::of).orElse(ruleset.lists()));
    }

    static void show(Dialogs dialogs, Document document, List<Sheet> sheets, Optional<ListParameter> list) {
        RowsForm form = new RowsForm(document, sheets, list);
        form.use(form.matching);
        if (dialogs.form(
                "Import rows",
                Parts.column("form", form.choices, form.preview, form.outlook),
                "Import",
                form.outlook.goodProperty())) {
            ListImport rows = ListImport.of(form.matching);
            document.edit("import " + Names.fold(rows.list().label()), rows.into(document.settings(), form.append));
            document.settings().views().stream()
                    .filter(view -> view.heading()
                            .editor()
                            .equals(Optional.of(rows.list().about().group())))
                    .min(Comparator.comparing(
                            view -> !view.equals(document.viewing().view())))
                    .ifPresent(view -> document.viewing().show(view.id()));
            dialogs.report("Imported " + Numbers.count(rows.entries().size(), "row", "rows"));
        }
    }

    private void use(Matching chosen) {
        matching = chosen;
        Sheet sheet = chosen.sheet();
        Pills<Boolean> mode =
                new Pills<>(List.of(false, true), adding -> adding ? "Add to the end" : "Replace the list", adding -> {
                    append = adding;
                    judge();
                });
        mode.show(append);
        mode.setVisible(chosen.list().kind() != ListParameter.Kind.CATALOGUE);
        choices.getChildren()
                .setAll(
                        Parts.menu(
                                "Into: " + chosen.list().label(),
                                ruleset.lists(),
                                ListParameter::label,
                                list -> use(Matching.of(sheet, ruleset, list))),
                        Parts.menu(
                                header(chosen.header()),
                                IntStream.range(
                                                -1,
                                                Math.min(
                                                        HEADER_CHOICES,
                                                        sheet.lines().size()))
                                        .boxed()
                                        .toList(),
                                this::header,
                                index -> use(matching.withHeader(index))),
                        Parts.gap(),
                        mode);
        if (sheets.size() > 1) {
            choices.getChildren()
                    .add(
                            0,
                            Parts.menu(
                                    "Sheet: " + sheet.name(),
                                    sheets,
                                    Sheet::name,
                                    other -> use(Matching.of(other, ruleset, matching.list()))));
        }
        preview.show(chosen.rows(), chosen.fields().size(), this::heading);
        judge();
    }

    private Node heading(int column) {
        Function<Optional<Scalar>, String> words =
                field -> field.map(Scalar::label).orElse("Leave out");
        List<Optional<Scalar>> fields = Stream.concat(
                        matching.list().fields().stream().map(Optional::of), Stream.of(Optional.<Scalar>empty()))
                .toList();
        MenuButton menu = Parts.menu(
                words.apply(matching.fields().get(column)), fields, words, field -> use(matching.with(column, field)));
        menu.setId("column-" + Sheet.letter(column));
        menu.setPrefWidth(156);
        return Parts.column(
                "sheet-heading",
                Parts.label((Sheet.letter(column) + "  " + matching.heading(column)).strip(), "faint"),
                menu);
    }

    private String header(int index) {
        return index < 0
                ? "No header"
                : "Header in row " + matching.sheet().lines().get(index).number();
    }

    private void judge() {
        outlook.judge(() -> {
            ListImport rows = ListImport.of(matching);
            int before = document.settings().values().entries(rows.list()).size();
            rows.into(document.settings(), append);
            return Stream.concat(
                            Stream.of(Numbers.count(rows.entries().size(), "row", "rows")
                                    + (rows.list().kind() == ListParameter.Kind.CATALOGUE
                                            ? " will change their namesakes among the "
                                            : append ? " will be added after the " : " will replace the ")
                                    + Numbers.working(before) + " in the list"
                                    + (matching.header() < 0
                                            ? ". With no header the columns are taken in order, so check them"
                                            : "")),
                            rows.notes().stream())
                    .toList();
        });
    }
}

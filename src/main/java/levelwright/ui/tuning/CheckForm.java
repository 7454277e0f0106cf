package levelwright.ui.tuning;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import levelwright.analysis.checks.Verdict;
import levelwright.model.BadInputException;
import levelwright.model.CellRange;
import levelwright.model.CellResolver;
import levelwright.model.Check;
import levelwright.model.Format;
import levelwright.model.Preset;
import levelwright.model.Rational;
import levelwright.model.Results;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.look.Parts;
import levelwright.ui.look.Pills;
import levelwright.ui.state.Document;

/** Writes or changes one check, and shows as it is typed how it fares. */
final class CheckForm {
    private final Results results;
    private final List<Preset.OtherKey> otherKeys;
    private final TextField name = field("check-name", "Name");
    private final TextField cells = field("check-cells", "Cells");
    private final TextField min = field("check-min", "At least");
    private final TextField max = field("check-max", "At most");
    private final Label place = Parts.paragraph("", "faint");
    private final Label unit = Parts.label("", "faint");
    private final Label verdict = Parts.paragraph("");
    private final BooleanProperty complete = new SimpleBooleanProperty();
    private final Pills<Optional<Check.Trend>> trends;
    private Optional<Check.Trend> trend = Optional.empty();

    private CheckForm(Document document, String range, List<Preset.OtherKey> otherKeys) {
        results = document.viewing().results();
        this.otherKeys = otherKeys;
        cells.setText(range);
        trends = new Pills<>(
                List.of(Optional.empty(), Optional.of(Check.Trend.RISING), Optional.of(Check.Trend.FALLING)),
                way -> way.map(it -> it == Check.Trend.RISING ? "Never falls" : "Never rises")
                        .orElse("Any"),
                way -> {
                    trend = way;
                    judge();
                });
    }

    static Optional<Check> fresh(Dialogs dialogs, Document document, String range) {
        return new CheckForm(document, range, List.of()).show(dialogs, "Add a check", "Add");
    }

    static Optional<Check> changed(Dialogs dialogs, Document document, Check check) {
        CheckForm form = new CheckForm(document, check.cells(), check.otherKeys());
        form.name.setText(check.name());
        check.min().map(form.format()::typed).ifPresent(form.min::setText);
        check.max().map(form.format()::typed).ifPresent(form.max::setText);
        form.trend = check.trend();
        return form.show(dialogs, "Change the check", "Apply");
    }

    private Optional<Check> show(Dialogs dialogs, String title, String confirm) {
        Stream.of(min, max).forEach(bound -> bound.setPrefColumnCount(7));
        GridPane form = Parts.styled(new GridPane(), "tips");
        form.addRow(0, new Label("At least"), Parts.row("form-line", min, new Label("At most"), max, unit));
        form.addRow(1, new Label("Trend"), trends);
        form.addRow(2, new Label("Name"), name);
        form.addRow(3, new Label("Cells"), cells);
        form.getColumnConstraints().addAll(new ColumnConstraints(60), new ColumnConstraints(440));
        Stream.of(cells, min, max).forEach(field -> field.textProperty().subscribe((was, now) -> judge()));
        trends.show(trend);
        judge();
        verdict.setMinHeight(54);
        verdict.setAlignment(Pos.TOP_LEFT);
        VBox content = Parts.column("form", place, form, verdict);
        content.setPrefWidth(520);
        return dialogs.form(title, content, confirm, complete) ? Optional.of(check()) : Optional.empty();
    }

    private void judge() {
        place.setText(range().map(it -> results.view(it.view()).heading().title() + ": " + it.title())
                .orElse("These cells are not there."));
        unit.setText(format().unit());
        complete.set(false);
        if (min.getText().isBlank() && max.getText().isBlank() && trend.isEmpty()) {
            verdict.setText("Give a bound, or choose a trend.");
            return;
        }
        try {
            Verdict now = Verdict.of(check(), results);
            name.setPromptText(now.check().name());
            complete.set(now.status() != Verdict.Status.BROKEN);
            verdict.setText(
                    !complete.get()
                            ? Parts.sentence(now.finding())
                            : Verdict.needsSimulation(now.check(), results)
                                    ? "It is judged each time the simulation finishes."
                                    : (now.isTrouble() ? "It fails now. " : "It passes now. ") + now.finding());
        } catch (BadInputException e) {
            verdict.setText(Parts.sentence(e.reason()));
        }
    }

    private Check check() {
        Function<TextField, Optional<Rational>> bound = field ->
                Optional.of(field.getText()).filter(text -> !text.isBlank()).map(format()::read);
        Check nameless = new Check("", cells.getText().strip(), bound.apply(min), bound.apply(max), trend, otherKeys);
        String title = !name.getText().isBlank()
                ? name.getText()
                : range().map(it -> it.title() + ": " + nameless.rule(format())).orElse("");
        return new Check(title, nameless.cells(), nameless.min(), nameless.max(), trend, otherKeys);
    }

    private Format format() {
        return range().map(CellRange::format).orElse(Format.EXACT);
    }

    private Optional<CellRange> range() {
        try {
            return Optional.of(CellResolver.range(cells.getText(), results));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static TextField field(String id, String spoken) {
        TextField field = new TextField();
        field.setId(id);
        field.setAccessibleText(spoken);
        return field;
    }
}

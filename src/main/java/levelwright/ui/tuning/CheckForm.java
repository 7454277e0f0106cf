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
import levelwright.analysis.checks.CheckResult;
import levelwright.core.BadInputException;
import levelwright.core.Rational;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.table.CellRange;
import levelwright.table.Format;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.LineField;
import levelwright.ui.controls.SegmentedButtons;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.document.Document;

/** Writes or changes one check, and shows whether it passes as it is typed. */
final class CheckForm {
    private final Evaluator evaluator;
    private final List<Preset.UnknownKey> unknownKeys;
    private final TextField name = field("check-name", "Name");
    private final TextField cells = field("check-cells", "Cells");
    private final TextField min = field("check-min", "At least");
    private final TextField max = field("check-max", "At most");
    private final TextField maxJump = field("check-max-jump", "Largest jump between neighbours");
    private final ForEachEditor forEach;
    private final Label place = Controls.paragraph("", "faint");
    private final Label unit = Controls.label("", "faint");
    private final Label verdict = Controls.paragraph("");
    private final BooleanProperty complete = new SimpleBooleanProperty();
    private final SegmentedButtons<Optional<Check.Trend>> trends;
    private Optional<Check.Trend> trend = Optional.empty();

    private CheckForm(Document document, String range, List<Check.ForEach> cases, List<Preset.UnknownKey> unknownKeys) {
        forEach = new ForEachEditor(document.settings(), cases, this::refreshPreview);
        evaluator = document.viewModel().evaluator();
        this.unknownKeys = unknownKeys;
        cells.setText(range);
        trends = new SegmentedButtons<>(
                Stream.concat(
                                Stream.of(Optional.<Check.Trend>empty()),
                                Stream.of(Check.Trend.values()).map(Optional::of))
                        .toList(),
                way -> way.map(it -> (it.isStrict() ? "Always " : "Never ")
                                + (it.rises() == it.isStrict() ? "rises" : "falls"))
                        .orElse("Any"),
                way -> {
                    trend = way;
                    refreshPreview();
                });
    }

    static Optional<Check> fresh(Dialogs dialogs, Document document, String range) {
        return new CheckForm(document, range, List.of(), List.of()).show(dialogs, "Add a check", "Add");
    }

    static Optional<Check> changed(Dialogs dialogs, Document document, Check check) {
        CheckForm form = new CheckForm(document, check.cells(), check.forEach(), check.unknownKeys());
        check.maxJump().map(Rational::toString).ifPresent(form.maxJump::setText);
        form.name.setText(check.name());
        check.min().map(form.format()::typed).ifPresent(form.min::setText);
        check.max().map(form.format()::typed).ifPresent(form.max::setText);
        form.trend = check.trend();
        return form.show(dialogs, "Change the check", "Apply");
    }

    private Optional<Check> show(Dialogs dialogs, String title, String confirm) {
        Stream.of(min, max, maxJump).forEach(bound -> bound.setPrefColumnCount(7));
        GridPane form = Controls.styled(new GridPane(), "tips");
        form.addRow(0, new Label("At least"), Controls.row("form-line", min, new Label("At most"), max, unit));
        form.addRow(1, new Label("Trend"), trends);
        form.addRow(
                2,
                new Label("Jumps"),
                Controls.row(
                        "form-line",
                        new Label("No more than"),
                        maxJump,
                        Controls.label("× from one cell to the next", "faint")));
        form.addRow(3, new Label("Test with"), forEach);
        form.addRow(4, new Label("Name"), name);
        form.addRow(5, new Label("Cells"), cells);
        form.getColumnConstraints().addAll(new ColumnConstraints(64), new ColumnConstraints(500));
        Stream.of(cells, min, max, maxJump)
                .forEach(field -> field.textProperty().subscribe((was, now) -> refreshPreview()));
        trends.show(trend);
        refreshPreview();
        verdict.setMinHeight(72);
        verdict.setAlignment(Pos.TOP_LEFT);
        VBox content = Controls.column("form", place, form, verdict);
        content.setPrefWidth(590);
        return dialogs.form(title, Dialogs.withHelp(content, "tuning#checks"), confirm, complete)
                ? Optional.of(check())
                : Optional.empty();
    }

    private void refreshPreview() {
        place.setText(range().map(it -> evaluator.view(it.view()).heading().title() + ": " + it.title())
                .orElse("These cells are not there."));
        unit.setText(format().unit());
        complete.set(false);
        if (min.getText().isBlank()
                && max.getText().isBlank()
                && maxJump.getText().isBlank()
                && trend.isEmpty()) {
            verdict.setText(
                    "Type the lowest or the highest number that you allow, or choose a trend or a largest jump.");
            return;
        }
        try {
            boolean slow = CheckResult.isSlow(check(), evaluator);
            CheckResult now =
                    slow && range().isPresent() ? CheckResult.waiting(check()) : CheckResult.of(check(), evaluator);
            name.setPromptText(now.check().name());
            complete.set(now.status() != CheckResult.Status.BROKEN);
            verdict.setText(
                    !complete.get()
                            ? Controls.sentence(now.finding())
                            : slow
                                    ? "It has many cases, so it is tested in the background."
                                    : CheckResult.needsSimulation(now.check(), evaluator)
                                            ? "It is tested each time the simulation finishes."
                                            : (now.needsAttention() ? "It fails now. " : "It passes now. ")
                                                    + now.finding());
        } catch (BadInputException e) {
            verdict.setText(Controls.sentence(e.reason()));
        }
    }

    private Check check() {
        Function<TextField, Optional<Rational>> bound = field ->
                Optional.of(field.getText()).filter(text -> !text.isBlank()).map(format()::read);
        Check nameless = new Check(
                "",
                cells.getText().strip(),
                bound.apply(min),
                bound.apply(max),
                trend,
                Optional.of(maxJump.getText()).filter(text -> !text.isBlank()).map(Format.RATIO::read),
                forEach.entered(),
                unknownKeys);
        String title = !name.getText().isBlank()
                ? name.getText()
                : range().map(it -> subjectOf(it) + ": " + nameless.rule(format()))
                        .orElse("");
        return nameless.withName(title);
    }

    /** "Every column, every level" would not say which table is meant. */
    private String subjectOf(CellRange range) {
        return range.isEveryRow()
                        && range.isEveryColumn()
                        && range.table().columns().size() > 1
                ? evaluator.view(range.view()).heading().title()
                : range.title();
    }

    private Format format() {
        return range().map(CellRange::format).orElse(Format.EXACT);
    }

    private Optional<CellRange> range() {
        try {
            return Optional.of(CellResolver.range(cells.getText(), evaluator));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static TextField field(String id, String spoken) {
        TextField field = new LineField();
        field.setId(id);
        field.setAccessibleText(spoken);
        return field;
    }
}

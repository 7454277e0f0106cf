package levelwright.ui.settings.formula;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.Address;
import levelwright.parameter.FormulaParameter;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.document.StarredSettings;
import levelwright.ui.settings.field.DocumentBinding;
import levelwright.ui.settings.field.HelpPopOver;
import org.kordamp.ikonli.feather.Feather;

/**
 * A formula that takes effect as it is typed, with its mistake underlined. Whoever shows it also places its
 * {@link #completions}, its {@link #error} and its {@link #quickFix}.
 */
public final class FormulaField extends StackPane {
    private static final double LINE_HEIGHT = 15;
    private static final int MAX_LINES = 8;

    private final DocumentBinding binding;
    private final FormulaEditorSupport editorSupport;
    private final TextArea text = Controls.styled(new TextArea(), "formula");
    private final javafx.scene.shape.Path underline =
            Controls.styled(new javafx.scene.shape.Path(), "formula-underline");
    private final Label error = Controls.paragraph("", "error-text");
    private final Button quickFix = Controls.button("", () -> {}, Styles.SMALL);
    private final CompletionPopup completions;
    private Optional<FormulaEditorSupport.Problem> problem = Optional.empty();
    private Optional<Preset> typed = Optional.empty();
    private Runnable onEnter = () -> {};
    private boolean following;

    public FormulaField(DocumentBinding binding, FormulaParameter parameter, FormulaEditorSupport editorSupport) {
        this.binding = binding;
        this.editorSupport = editorSupport;
        completions = new CompletionPopup(
                text,
                () -> editorSupport.completions(
                        binding.document().viewModel().evaluator(), text.getText(), text.getCaretPosition()));
        text.setId("formula-" + parameter.id());
        text.setAccessibleText(parameter.label());
        text.setPromptText(parameter.example());
        text.setWrapText(true);
        text.setPrefColumnCount(1);
        text.textProperty().subscribe((was, now) -> write(now));
        text.focusedProperty().subscribe((was, focused) -> typed = Optional.empty());
        text.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        text.needsLayoutProperty().subscribe((was, needed) -> {
            if (!needed) {
                Platform.runLater(this::fit);
            }
        });
        quickFix.setId("quick-fix");
        underline.setManaged(false);
        underline.setMouseTransparent(true);
        getChildren().addAll(text, underline);
        fit();
    }

    public TextArea text() {
        return text;
    }

    public Region completions() {
        return completions;
    }

    public Label error() {
        return error;
    }

    public Button quickFix() {
        return quickFix;
    }

    public Button helpButton() {
        Button help = Controls.iconButton(
                Feather.HELP_CIRCLE, "About " + binding.parameter().label(), () -> {});
        help.setOnAction(
                event -> HelpPopOver.of(binding, editorSupport.reference()).show(help));
        help.setFocusTraversable(false);
        return help;
    }

    public void setOnEnter(Runnable action) {
        onEnter = action;
    }

    /** Shows the document's text, and the first mistake in it. */
    public void refresh() {
        String held = binding.parameter().text(binding.value());
        if (!held.equals(text.getText())) {
            following = true;
            text.setText(held);
            following = false;
        }
        Document document = binding.document();
        Address address = binding.address().get();
        Address.Field place = address instanceof Address.Nested inner ? inner.owner() : (Address.Field) address;
        String field = address instanceof Address.Nested inner
                ? inner.field(document.values())
                : binding.parameter().id();
        problem =
                editorSupport
                        .problems(document.viewModel().evaluator(), place.list(), place.index())
                        .getOrDefault(field, List.of())
                        .stream()
                        .findFirst();
        Controls.setTextOrHide(
                error, problem.map(it -> Controls.sentence(it.message())).orElse(""));
        text.pseudoClassStateChanged(Styles.STATE_DANGER, problem.isPresent());
        Optional<FormulaEditorSupport.QuickFix> offered = problem.flatMap(FormulaEditorSupport.Problem::quickFix);
        Controls.setShown(quickFix, offered.isPresent());
        offered.ifPresent(it -> {
            quickFix.setText(it.title());
            quickFix.setOnAction(event -> {
                text.requestFocus();
                Values fixed = it.change().apply(document.values());
                document.edit(Names.fold(it.title()), StarredSettings.withNewSliders(document.preset(), fixed));
            });
        });
        fit();
    }

    /** All that is typed in one go is one undo step. */
    private void write(String now) {
        if (following) {
            return;
        }
        Document document = binding.document();
        try {
            Preset changed = document.preset()
                    .with(document.settings()
                            .with(binding.address().get(), binding.parameter().parse(now)));
            if (typed.equals(Optional.of(document.preset()))) {
                document.amend(changed);
            } else {
                document.edit(binding.parameter().label(), changed);
            }
            typed = Optional.of(changed);
            Platform.runLater(completions::offer);
        } catch (BadInputException e) {
            Controls.setTextOrHide(error, Controls.sentence(e.reason()));
        }
    }

    /** Enter ends the edit and Tab moves on, as in a spreadsheet. Shift+Enter starts a new line. */
    private void key(KeyEvent event) {
        if (completions.accepts(event.getCode())) {
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            typed = Optional.empty();
            if (event.isShiftDown()) {
                text.replaceSelection("\n");
            } else {
                onEnter.run();
            }
        } else if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
            event.consume();
            text.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
        }
    }

    /** Makes the field as tall as its text, and puts the line under the mistake. */
    private void fit() {
        Optional<Text> drawn = text.lookupAll(".text").stream()
                .filter(Text.class::isInstance)
                .map(Text.class::cast)
                .filter(each -> each.getText().equals(text.getText()))
                .findFirst();
        double textHeight = drawn.filter(it -> it.getWrappingWidth() > 0)
                .map(it -> it.getLayoutBounds().getHeight())
                .orElse(0.0);
        double height = 14 + Math.max(LINE_HEIGHT, Math.min(MAX_LINES * LINE_HEIGHT, Math.ceil(textHeight)));
        text.setMinHeight(height);
        text.setPrefHeight(height);
        underline.getElements().clear();
        drawn.ifPresent(letters -> problem.filter(it -> !text.getText().isEmpty())
                .ifPresent(it -> {
                    int to = Math.min(text.getLength(), Math.max(it.to(), it.from() + 1));
                    underline.getElements().setAll(letters.underlineShape(Math.min(it.from(), to - 1), to));
                    Point2D origin = sceneToLocal(letters.localToScene(0, 2));
                    underline.setTranslateX(origin.getX());
                    underline.setTranslateY(origin.getY());
                    underline.setVisible(text.getScrollTop() == 0
                            && underline.getLayoutBounds().getMaxY() < height);
                }));
    }
}

package levelwright.ui.settings;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import levelwright.model.Address;
import levelwright.model.BadInputException;
import levelwright.model.FormulaParameter;
import levelwright.model.Language;
import levelwright.model.Names;
import levelwright.model.Preset;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Document;
import org.kordamp.ikonli.feather.Feather;

/** A formula that takes effect as it is typed, with its mistake underlined and names offered for completion. */
final class FormulaRow extends VBox implements Item {
    private static final double LINE_HEIGHT = 15;
    private static final int MOST_LINES = 8;

    private final DocumentSlot slot;
    private final Language language;
    private final TextArea text = Parts.styled(new TextArea(), "formula");
    private final javafx.scene.shape.Path underline = Parts.styled(new javafx.scene.shape.Path(), "formula-underline");
    private final Label complaint = Parts.paragraph("", "complaint");
    private final Button remedy = Parts.button("", () -> {}, Styles.SMALL);
    private final Completions completions;
    private Optional<Language.Flaw> flaw = Optional.empty();
    private Optional<Preset> typed = Optional.empty();
    private boolean following;

    FormulaRow(DocumentSlot slot, FormulaParameter parameter, Language language) {
        this.slot = slot;
        this.language = language;
        completions = new Completions(
                text, () -> language.words(slot.document().settings().values()));
        getStyleClass().add("setting");
        text.setId("formula-" + parameter.id());
        text.setAccessibleText(parameter.label());
        text.setPromptText(parameter.example());
        text.setWrapText(true);
        text.textProperty().subscribe((was, now) -> write(now));
        text.focusedProperty().subscribe((was, focused) -> typed = Optional.empty());
        text.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        text.needsLayoutProperty().subscribe((was, needed) -> {
            if (!needed) {
                Platform.runLater(this::fit);
            }
        });
        remedy.setId("remedy");
        underline.setManaged(false);
        underline.setMouseTransparent(true);
        Button help = Parts.iconButton(Feather.HELP_CIRCLE, "About " + parameter.label(), () -> {});
        help.setOnAction(event -> HelpPopOver.of(slot, language.reference()).show(help));
        help.setFocusTraversable(false);
        getChildren()
                .addAll(
                        Parts.row("setting-heading", new Label(parameter.label()), Parts.gap(), help),
                        text,
                        completions,
                        complaint,
                        remedy,
                        underline);
        refresh();
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void refresh() {
        String held = slot.parameter().text(slot.value());
        if (!held.equals(text.getText())) {
            following = true;
            text.setText(held);
            following = false;
        }
        Address.Field place = (Address.Field) slot.address().get();
        Document document = slot.document();
        flaw = language
                .flaws(document.settings().values(), place.list(), place.index())
                .getOrDefault(slot.parameter().id(), List.of())
                .stream()
                .findFirst();
        Parts.say(complaint, flaw.map(it -> Parts.sentence(it.message())).orElse(""));
        text.pseudoClassStateChanged(Styles.STATE_DANGER, flaw.isPresent());
        Optional<Language.Remedy> offered = flaw.flatMap(Language.Flaw::remedy);
        Parts.show(remedy, offered.isPresent());
        offered.ifPresent(it -> {
            remedy.setText(it.title());
            remedy.setOnAction(event -> {
                text.requestFocus();
                document.edit(
                        Names.fold(it.title()),
                        document.settings()
                                .with(it.change().apply(document.settings().values())));
            });
        });
        fit();
    }

    @Override
    public void filter(Search search) {
        Parts.show(this, search.finds(slot.parameter()));
    }

    /** All that is typed in one go is one undo step. */
    private void write(String now) {
        if (following) {
            return;
        }
        Document document = slot.document();
        try {
            Preset changed = document.preset()
                    .with(document.settings()
                            .with(slot.address().get(), slot.parameter().parse(now)));
            if (typed.equals(Optional.of(document.preset()))) {
                document.amend(changed);
            } else {
                document.edit(slot.parameter().label(), changed);
            }
            typed = Optional.of(changed);
            Platform.runLater(completions::offer);
        } catch (BadInputException e) {
            Parts.say(complaint, Parts.sentence(e.reason()));
        }
    }

    /** Enter ends the edit and Tab moves on, as in a spreadsheet. Shift+Enter starts a new line. */
    private void key(KeyEvent event) {
        if (completions.takes(event.getCode())) {
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            typed = Optional.empty();
            if (event.isShiftDown()) {
                text.replaceSelection("\n");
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
        double height = 14
                + Math.max(
                        LINE_HEIGHT,
                        Math.min(
                                MOST_LINES * LINE_HEIGHT,
                                Math.ceil(drawn.filter(it -> it.getWrappingWidth() > 0)
                                        .map(it -> it.getLayoutBounds().getHeight())
                                        .orElse(0.0))));
        text.setMinHeight(height);
        text.setPrefHeight(height);
        underline.getElements().clear();
        drawn.ifPresent(letters -> flaw.filter(it -> !text.getText().isEmpty()).ifPresent(it -> {
            int to = Math.min(text.getLength(), Math.max(it.to(), it.from() + 1));
            underline.getElements().setAll(letters.underlineShape(Math.min(it.from(), to - 1), to));
            Point2D origin = sceneToLocal(letters.localToScene(0, 2));
            underline.setTranslateX(origin.getX());
            underline.setTranslateY(origin.getY());
            underline.setVisible(
                    text.getScrollTop() == 0 && underline.getLayoutBounds().getMaxY() < height);
        }));
    }
}

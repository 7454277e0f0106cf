package levelwright.ui.shell;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.files.PresetLibrary;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Ruleset;
import levelwright.ui.dialogs.Dialogs;
import levelwright.ui.look.Parts;
import levelwright.ui.state.Desk;

/** The shipped presets, each with whom it suits and its headline figures. */
final class Gallery {
    private static final double CARD_WIDTH = 400;

    private Gallery() {}

    static void choose(Desk desk, Dialogs dialogs) {
        ObjectProperty<Optional<Preset>> chosen = new SimpleObjectProperty<>(Optional.empty());
        VBox cards = of(desk.library(), preset -> chosen.set(Optional.of(preset)));
        cards.setPrefSize(2 * CARD_WIDTH + 50, 500);
        chosen.subscribe((was, now) -> cards.getScene().getWindow().hide());
        dialogs.tell("Start from a shipped preset", cards);
        chosen.get().ifPresent(desk.opening()::openBuiltIn);
    }

    static VBox of(PresetLibrary library, Consumer<Preset> open) {
        VBox all = Parts.column("gallery");
        for (Ruleset ruleset : library.rulesets()) {
            FlowPane cards = Parts.styled(new FlowPane(), "cards");
            cards.setPrefWrapLength(2 * CARD_WIDTH + 30);
            ruleset.shippedPresets().forEach(name -> cards.getChildren().add(card(name, library.shipped(name), open)));
            all.getChildren()
                    .add(Parts.column(
                            "gallery-part",
                            Parts.label(ruleset.title(), "heading"),
                            Parts.paragraph(ruleset.summary(), "faint"),
                            cards));
        }
        ScrollPane scroller = Parts.growing(Parts.scrolling(all));
        HBox jumps = Parts.row("list-buttons");
        for (int index = 0; index < all.getChildren().size(); index++) {
            Node part = all.getChildren().get(index);
            jumps.getChildren()
                    .add(Parts.button(
                            library.rulesets().get(index).title(),
                            () -> {
                                Parts.scrollTo(scroller, part);
                                part.lookup(".preset-card").requestFocus();
                            },
                            Styles.SMALL));
        }
        return Parts.column("form", jumps, scroller);
    }

    private static Button card(String name, Preset preset, Consumer<Preset> open) {
        String figures = new Results(preset.settings())
                .headlines().stream()
                        .map(headline -> (headline.label()
                                        + (headline.label().matches(".*\\d") ? ": " : " ")
                                        + headline.show())
                                .replace(' ', '\u00A0'))
                        .collect(joining("  ·  "));
        VBox text = Parts.column(
                "card-text",
                Parts.label(preset.name(), "heading"),
                Parts.paragraph(preset.description()),
                Parts.gap(),
                Parts.paragraph(figures, "faint"));
        text.setMinSize(CARD_WIDTH - 28, 150);
        text.setPrefSize(CARD_WIDTH - 28, 150);
        text.setMaxSize(CARD_WIDTH - 28, 150);
        Button card = Parts.styled(new Button("", text), "preset-card");
        card.setId("card-" + name);
        card.setAccessibleText(preset.name() + ". " + preset.description());
        card.setOnAction(event -> open.accept(preset));
        return card;
    }
}

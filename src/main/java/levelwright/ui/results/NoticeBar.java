package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.ruleset.Diagnostic;
import levelwright.ui.controls.Controls;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the ruleset must tell the designer. */
final class NoticeBar extends VBox {
    private final Consumer<Diagnostic> onShow;
    private final Set<String> dismissed = new HashSet<>();
    private List<Diagnostic> shown = List.of();

    NoticeBar(Consumer<Diagnostic> onShow) {
        this.onShow = onShow;
    }

    /** One that was dismissed comes back if its cause goes away and returns. */
    void show(List<Diagnostic> notices) {
        if (!notices.equals(shown)) {
            shown = notices;
            dismissed.retainAll(notices.stream().map(Diagnostic::text).toList());
            getChildren()
                    .setAll(notices.stream()
                            .filter(notice -> !dismissed.contains(notice.text()))
                            .map(this::line)
                            .toList());
        }
    }

    private HBox line(Diagnostic notice) {
        Label text = Controls.growing(Controls.paragraph(Controls.sentence(notice.text())));
        text.setMaxWidth(Double.MAX_VALUE);
        HBox line = Controls.row(
                "notice",
                new FontIcon(Feather.ALERT_TRIANGLE),
                text,
                Controls.button("Show me", () -> onShow.accept(notice), Styles.SMALL));
        line.getChildren().add(Controls.iconButton(Feather.X, "Dismiss this warning", () -> {
            dismissed.add(notice.text());
            getChildren().remove(line);
        }));
        return line;
    }

    Set<String> dismissed() {
        return Set.copyOf(dismissed);
    }

    void dismiss(Set<String> texts) {
        dismissed.addAll(texts);
    }
}

package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.model.CellReference;
import levelwright.model.Notice;
import levelwright.ui.look.Parts;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the ruleset must tell the designer. */
final class NoticeBar extends VBox {
    private final Consumer<CellReference> onSelect;
    private List<Notice> shown = List.of();

    NoticeBar(Consumer<CellReference> onSelect) {
        this.onSelect = onSelect;
    }

    void show(List<Notice> notices) {
        if (!notices.equals(shown)) {
            shown = notices;
            getChildren().setAll(notices.stream().map(this::line).toList());
        }
    }

    private HBox line(Notice notice) {
        Label text = Parts.growing(Parts.paragraph(Parts.sentence(notice.text())));
        text.setMaxWidth(Double.MAX_VALUE);
        return Parts.row(
                "notice",
                new FontIcon(Feather.ALERT_TRIANGLE),
                text,
                Parts.button("Show me", () -> onSelect.accept(notice.cell()), Styles.SMALL));
    }
}

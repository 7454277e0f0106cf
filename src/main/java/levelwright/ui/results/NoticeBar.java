package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.model.CellReference;
import levelwright.model.Notice;
import levelwright.model.Results;
import levelwright.model.Settings;
import levelwright.ui.look.Parts;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the ruleset must tell the designer. Finding that out reads every view, so it is done off the window's thread. */
final class NoticeBar extends VBox {
    private final Consumer<CellReference> onSelect;
    private Optional<Settings> asked = Optional.empty();
    private List<Notice> shown = List.of();

    NoticeBar(Consumer<CellReference> onSelect) {
        this.onSelect = onSelect;
    }

    void check(Settings settings) {
        if (asked.equals(Optional.of(settings))) {
            return;
        }
        asked = Optional.of(settings);
        Thread worker = new Thread(
                () -> {
                    List<Notice> notices = settings.ruleset()
                            .notices(new Results(settings), settings.ruleset().views());
                    Platform.runLater(() -> {
                        if (asked.equals(Optional.of(settings)) && !notices.equals(shown)) {
                            shown = notices;
                            getChildren()
                                    .setAll(notices.stream().map(this::line).toList());
                        }
                    });
                },
                "notices");
        worker.setDaemon(true);
        worker.start();
    }

    private HBox line(Notice notice) {
        Label text = Parts.growing(Parts.paragraph(notice.text()));
        text.setMaxWidth(Double.MAX_VALUE);
        return Parts.row(
                "notice",
                new FontIcon(Feather.ALERT_TRIANGLE),
                text,
                Parts.button("Show me", () -> onSelect.accept(notice.cell()), Styles.SMALL));
    }
}

package levelwright.ui.results;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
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
    private boolean working;

    NoticeBar(Consumer<CellReference> onSelect) {
        this.onSelect = onSelect;
    }

    void check(Settings settings) {
        if (asked.equals(Optional.of(settings))) {
            return;
        }
        asked = Optional.of(settings);
        if (!working) {
            work(settings);
        }
    }

    /** One at a time; settings that were passed over meanwhile are never looked at. */
    private void work(Settings settings) {
        working = true;
        Thread worker = new Thread(
                () -> {
                    List<Notice> notices = new ArrayList<>();
                    try {
                        notices.addAll(settings.ruleset()
                                .notices(
                                        new Results(settings),
                                        settings.ruleset().views()));
                    } finally {
                        Platform.runLater(() -> finish(settings, notices));
                    }
                },
                "notices");
        worker.setDaemon(true);
        worker.start();
    }

    private void finish(Settings settings, List<Notice> notices) {
        working = false;
        if (!asked.equals(Optional.of(settings))) {
            asked.ifPresent(this::work);
        } else if (!notices.equals(shown)) {
            shown = notices;
            getChildren().setAll(notices.stream().map(this::line).toList());
        }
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

package levelwright.ui.settings;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import levelwright.parameter.Address;
import levelwright.parameter.Origin;
import levelwright.ui.controls.Controls;
import levelwright.ui.document.Document;
import levelwright.ui.settings.field.OriginMarks;
import levelwright.ui.settings.field.SettingFilter;
import levelwright.ui.settings.field.SettingRows;

/** Some settings from anywhere in the ruleset, under one heading. With none, it takes no room. */
final class HeadedRows extends VBox {
    private final Label title = Controls.label("", "heading");
    private final HBox origins = Controls.row("section-line");
    private final SettingRows rows;
    private SettingFilter filter = SettingFilter.of("");

    HeadedRows(Document document, String id) {
        setId(id);
        rows = Controls.styled(new SettingRows(document), "section-body");
        getChildren()
                .addAll(
                        Controls.styled(
                                Controls.row("section-line", title, Controls.spacer(), origins), "plain-header"),
                        rows);
        Controls.setShown(this, false);
    }

    Stream<Address> addresses() {
        return rows.addresses();
    }

    void show(String heading, List<Address> addresses) {
        title.setText(heading);
        if (rows.show(addresses)) {
            List<Origin> kinds = OriginMarks.originsOf(addresses.stream().map(Address::parameter));
            origins.getChildren().setAll(OriginMarks.forSection(kinds));
            rows.showOrigins(kinds.size() > 1);
            filter(filter);
        }
    }

    /** Says whether anything is left to show. */
    boolean filter(SettingFilter wanted) {
        filter = wanted;
        Controls.setShown(this, rows.showOnly(address -> wanted.finds(address.parameter())));
        return isVisible();
    }
}

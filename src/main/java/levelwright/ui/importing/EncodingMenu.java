package levelwright.ui.importing;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.MenuButton;
import levelwright.core.Lists;
import levelwright.ui.controls.Controls;

/** The choice of a text file's encoding. The command line takes any that Java knows, and this offers the common ones. */
final class EncodingMenu {
    /** Each label starts with the encoding's name. */
    private static final List<String> COMMON = List.of(
            "UTF-8",
            "windows-1252 (Western)",
            "windows-1250 (Central European)",
            "windows-1251 (Cyrillic)",
            "windows-1253 (Greek)",
            "windows-1254 (Turkish)",
            "windows-1257 (Baltic)",
            "Shift_JIS (Japanese)",
            "GBK (Simplified Chinese)",
            "Big5 (Traditional Chinese)",
            "EUC-KR (Korean)",
            "UTF-16LE");

    private static final String AUTOMATIC = "automatic";

    private EncodingMenu() {}

    static MenuButton create(Consumer<Optional<Charset>> choose) {
        StringProperty shown = new SimpleStringProperty(AUTOMATIC);
        MenuButton menu = Controls.menu("", Lists.concat(List.of(AUTOMATIC), COMMON), label -> label, label -> {
            shown.set(label);
            choose.accept(
                    label.equals(AUTOMATIC) ? Optional.empty() : Optional.of(Charset.forName(label.split(" ", 2)[0])));
        });
        menu.setId("import-encoding");
        menu.textProperty().bind(Bindings.concat("Encoding: ", shown));
        return menu;
    }
}

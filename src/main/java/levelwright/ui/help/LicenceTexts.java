package levelwright.ui.help;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import levelwright.ui.controls.Controls;
import levelwright.ui.controls.SegmentedButtons;

/** The libraries' licences in full, one at a time. The build puts them into the jar. */
final class LicenceTexts extends VBox {
    private static final String CARRIED = "From the libraries";
    private static final String FOLDER = "/META-INF/licenses/";

    /** Each licence by its name in the manual, with the resource that holds it. The last comes from ICU4J's jar. */
    private static final Map<String, String> STANDARD = Map.of(
            "Apache 2.0",
            FOLDER + "apache_v2/license.txt",
            "BSD 3-Clause",
            FOLDER + "bsd_3/license.txt.ftl",
            "GPL 2",
            FOLDER + "gpl_v2/license.txt",
            "LGPL 2.1",
            FOLDER + "lgpl_v2_1/license.txt",
            "MIT",
            FOLDER + "mit/license.txt.ftl",
            "Unicode",
            "/LICENSE");

    private static final List<String> CARRIED_FILES = List.of(
            "NOTICE",
            "NOTICE.txt",
            "LICENSE",
            "LICENSE.txt",
            "FastDoubleParser-LICENSE",
            "FastDoubleParser-ThirdParty-LICENSE",
            "Schubfach-LICENSE");

    LicenceTexts() {
        getStyleClass().add("form");
        TextArea shown = Controls.styled(new TextArea(text(CARRIED)), "formula");
        shown.setId("licence-text");
        shown.setEditable(false);
        shown.setPrefRowCount(24);
        shown.setAccessibleText("The licence");
        SegmentedButtons<String> names = new SegmentedButtons<>(
                Stream.concat(Stream.of(CARRIED), STANDARD.keySet().stream().sorted())
                        .toList(),
                Function.identity(),
                name -> shown.setText(text(name)));
        names.show(CARRIED);
        getChildren().addAll(names, shown);
    }

    private static String text(String name) {
        if (name.equals(CARRIED)) {
            return CARRIED_FILES.stream()
                    .flatMap(file -> LicenceTexts.class.getClassLoader().resources("META-INF/" + file))
                    .map(ManualWindow::text)
                    .distinct()
                    .collect(joining("\n"));
        }
        // The short licences have blanks for the copyright holder.
        return ManualWindow.text(requireNonNull(STANDARD.get(name)))
                .replace("${copyright.years}, ${copyright.holder}", "as given for each library in the table above")
                .replace("${organizationName}", "copyright holder");
    }
}

package levelwright.ui.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablePlacesTest {
    @TempDir
    Path home;

    @Test
    void aStoredPlaceIsFoundOnlyForItsOwnLayoutUntilANewerOneReplacesIt() throws IOException {
        String layout = "[xp-and-classes, XP and classes, awards, false, true, 1440.0x900.0]";
        Files.copy(Path.of("src/test/resources/formats/table-places-1.json"), home.resolve("table-places.json"));
        assertThat(new TablePlaces(home).find(layout)).hasValue(new TablePlaces.Place(layout, 378, 208, 1062, 337));
        assertThat(new TablePlaces(home).find(layout.replace("awards", "pacing")))
                .isEmpty();

        TablePlaces.Place moved = new TablePlaces.Place(layout, 378, 182, 1062, 352);
        new TablePlaces(home).remember(moved);
        assertThat(new TablePlaces(home).find(layout)).hasValue(moved);
    }
}

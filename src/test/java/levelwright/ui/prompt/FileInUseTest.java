package levelwright.ui.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import levelwright.core.io.FileFailure;
import levelwright.core.io.FileInUseException;
import org.junit.jupiter.api.Test;

/** Only Windows refuses to replace an open file, so the refusal is given here. The Windows smoke test meets the real one. */
class FileInUseTest {
    private static final Path FILE = Path.of("awards.csv");

    private final ScriptedUser user = new ScriptedUser();
    private int tries;

    private void exportThatFailsTwice() {
        if (++tries <= 2) {
            throw FileFailure.writing(FILE, new FileInUseException(FILE)).at("After writing 1 of the 9 files");
        }
    }

    @Test
    void theDesignerMayTryAgainUntilTheFileIsClosed() {
        user.answers.addAll(List.of("Try again", "Try again"));
        assertThat(user.attempt("The export failed", this::exportThatFailsTwice))
                .isTrue();
        assertThat(user.told).hasSize(2).allMatch(told -> told.contains("awards.csv: it is open in another program"));
    }

    @Test
    void cancellingEndsItWithNoSecondMessage() {
        assertThat(user.attempt("The export failed", this::exportThatFailsTwice))
                .isFalse();
        assertThat(user.told).hasSize(1);
    }
}

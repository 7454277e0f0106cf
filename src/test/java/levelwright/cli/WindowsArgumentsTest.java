package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import levelwright.cli.console.WindowsArguments;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The damaged arguments are those that Windows' rules give for the command line in each comment. */
class WindowsArgumentsTest {
    @TempDir
    Path folder;

    @Test
    void aLastFolderLosesItsStrayQuotationMark() {
        // tables simple-xp --out "C:\All views\"
        assertThat(WindowsArguments.repaired(List.of("tables", "simple-xp", "--out", "C:\\All views\"")))
                .containsExactly("tables", "simple-xp", "--out", "C:\\All views");
    }

    @Test
    void theArgumentsThatAFolderSwallowedAreGivenBack() throws IOException {
        // import "…\My module\" --out "My new preset.json" --into simple-xp
        String module = Files.createDirectory(folder.resolve("My module")).toString();
        assertThat(WindowsArguments.repaired(
                        List.of("import", module + "\" --out My", "new", "preset.json --into simple-xp")))
                .containsExactly("import", module, "--out", "My new preset.json", "--into", "simple-xp");
    }

    @Test
    void aQuotationMarkInOtherTextStays() {
        List<String> arguments = List.of("save", "simple-xp", "--name", "The 12\" sword", "--out", "a.json");
        assertThat(WindowsArguments.repaired(arguments)).isEqualTo(arguments);
    }

    @Test
    void aNameThatNoFileCanHaveIsRefusedInPlainWords() {
        CommandRun run = CommandRun.of("save", "simple-xp", "--out", "a\0b.json");
        assertThat(run.status()).isEqualTo(CommandRunner.BAD_INPUT);
        assertThat(run.err()).contains("cannot be a file's name").doesNotContain("Exception");
    }
}

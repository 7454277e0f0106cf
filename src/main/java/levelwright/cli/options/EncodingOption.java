package levelwright.cli.options;

import java.nio.charset.Charset;
import java.util.Optional;
import levelwright.core.io.TextFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names a text file's encoding, for when it cannot be told from the bytes. */
public final class EncodingOption {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The text's encoding, such as windows-1251, where it is neither Unicode nor Windows-1252.")
    private @Nullable String name;

    public Optional<Charset> charset() {
        return Optional.ofNullable(name).map(TextFile::charsetNamed);
    }
}

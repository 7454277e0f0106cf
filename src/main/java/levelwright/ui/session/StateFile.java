package levelwright.ui.session;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import levelwright.core.BadInputException;
import levelwright.core.io.AtomicFile;
import levelwright.core.io.FileFailure;

/** One of the program's own files, holding a record as JSON. Trouble with it is reported, and never stops the work. */
final class StateFile<T> {
    private final Path file;
    private final Class<T> shape;
    private final Consumer<String> warn;
    private boolean failing;

    StateFile(Path file, Class<T> shape, Consumer<String> warn) {
        this.file = file;
        this.shape = shape;
        this.warn = warn;
    }

    static void prepare(List<Class<?>> shapes) {
        shapes.forEach(Mapper.JSON::readerFor);
    }

    /** A damaged file is set aside, so that the next write does not destroy it. */
    Optional<T> read() {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(requireNonNull(Mapper.JSON.readValue(in, shape)));
        } catch (IOException | RuntimeException e) {
            setAside();
            return Optional.empty();
        }
    }

    boolean write(T state) {
        try {
            Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            AtomicFile.write(file, Mapper.JSON.writeValueAsBytes(state));
            failing = false;
        } catch (IOException e) {
            fail(FileFailure.writing(file, e));
        } catch (BadInputException e) {
            fail(e);
        }
        return !failing;
    }

    private void fail(BadInputException e) {
        if (!failing) {
            warn.accept("Levelwright cannot keep its own files. " + e.reason() + " for them with LEVELWRIGHT_HOME.");
        }
        failing = true;
    }

    private void setAside() {
        Path aside = file.resolveSibling(file.getFileName() + ".damaged-" + System.currentTimeMillis());
        try {
            Files.move(file, aside);
            warn.accept(file.getFileName() + " was damaged, and is set aside as " + aside + ".");
        } catch (IOException e) {
            warn.accept(file + " is damaged and cannot be moved, so Levelwright starts without it.");
        }
    }

    /** Loaded on first use: a first start has nothing to read. */
    private static final class Mapper {
        static final ObjectMapper JSON = new ObjectMapper()
                .enable(SerializationFeature.INDENT_OUTPUT)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
    }
}

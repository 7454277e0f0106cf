package levelwright.ui.session;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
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

    /** A file that cannot be used is set aside, so that the next write does not destroy it. */
    Optional<T> read() {
        return read(bytes -> Optional.empty());
    }

    /** The same, but a damaged entry of the named list costs only that entry. */
    Optional<T> readSkippingDamaged(String list, Class<?> entryShape) {
        return read(bytes -> {
            try {
                JsonNode tree = Mapper.JSON.readTree(bytes);
                for (Iterator<JsonNode> entries = tree.path(list).elements(); entries.hasNext(); ) {
                    if (convert(entries.next(), entryShape).isEmpty()) {
                        entries.remove();
                    }
                }
                return convert(tree, shape);
            } catch (IOException e) {
                return Optional.empty();
            }
        });
    }

    private Optional<T> read(Function<byte[], Optional<T>> undamagedPart) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        byte[] bytes;
        try {
            bytes = Files.readAllBytes(file);
        } catch (IOException e) {
            setAside("unread", FileFailure.reading(file, e).reason());
            return Optional.empty();
        }
        try {
            return Optional.of(requireNonNull(Mapper.JSON.readValue(bytes, shape)));
        } catch (IOException | RuntimeException e) {
            Optional<T> rest = undamagedPart.apply(bytes);
            setAside(
                    "damaged",
                    file.getFileName()
                            + (rest.isPresent() ? " was partly damaged, and the rest of it was used" : " was damaged"));
            return rest;
        }
    }

    private static <S> Optional<S> convert(JsonNode tree, Class<S> wanted) {
        try {
            return Optional.ofNullable(Mapper.JSON.treeToValue(tree, wanted));
        } catch (IOException | RuntimeException e) {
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

    private void setAside(String word, String cause) {
        Path aside = file.resolveSibling(file.getFileName() + "." + word + "-" + System.currentTimeMillis());
        try {
            Files.move(file, aside);
            warn.accept(cause + ". It is set aside as " + aside + ".");
        } catch (IOException e) {
            warn.accept(cause + ". It could not be moved out of " + file.getParent() + ".");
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

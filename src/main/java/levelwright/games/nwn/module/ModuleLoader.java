package levelwright.games.nwn.module;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.core.io.FileFailure;
import levelwright.core.io.FileNames;

/** Reads a module from its archive or its source folder, and the characters in a server vault. */
public final class ModuleLoader {
    private ModuleLoader() {}

    /** A refusal begins with the path. The encoding is that of the names, if the designer names one. */
    public static ModuleContents read(Path modOrFolder, Optional<Charset> encoding, ProgressMonitor monitor) {
        try {
            return open(modOrFolder, new ModuleScanner(encoding, monitor), monitor);
        } catch (IOException e) {
            throw FileFailure.reading(modOrFolder, e);
        } catch (UncheckedIOException e) {
            throw FileFailure.reading(modOrFolder, requireNonNull(e.getCause()));
        } catch (BadInputException e) {
            throw e.at(modOrFolder.toString());
        }
    }

    private static ModuleContents open(Path path, ModuleScanner scanner, ProgressMonitor monitor) throws IOException {
        if (Files.isDirectory(path)) {
            String name = Objects.toString(path.toAbsolutePath().normalize().getFileName(), path.toString());
            List<Resource> all = SourceFolder.resources(path, monitor, scanner.problems);
            return scanner.scan(name, NasherProject.in(path).own(all, scanner.remarks));
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new BadInputException("this is not an ordinary file; choose a .mod file or a module's source folder");
        }
        try (FileChannel file = FileChannel.open(path)) {
            return scanner.scan(FileNames.stem(path), new ErfArchive(file).resources());
        }
    }
}

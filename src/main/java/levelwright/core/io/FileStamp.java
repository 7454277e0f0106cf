package levelwright.core.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;

/** A text that changes whenever a file does, or any file in a folder. */
public final class FileStamp {
    private FileStamp() {}

    public static String of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (attributes.isDirectory()) {
                return file + " " + FolderListing.of(file, ProgressMonitor.NONE).stamp();
            }
            return file + " " + attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
        } catch (IOException | BadInputException e) {
            return file + " is gone";
        }
    }
}

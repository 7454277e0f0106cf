package levelwright.dist;

import java.io.IOException;
import java.nio.file.Path;

/** Packs the application's folder to hand out. */
final class Archives {
    private Archives() {}

    /** Beside the folder: a zip, or a tar.gz where files have permissions and links to keep. Both systems have a tar that can write theirs. */
    static Path of(Path folder, String name, boolean zip) throws IOException, InterruptedException {
        Path archive = folder.resolveSibling(name + (zip ? ".zip" : ".tar.gz"));
        Process tar = new ProcessBuilder(
                        "tar",
                        zip ? "-acf" : "-czf",
                        archive.toString(),
                        "-C",
                        folder.getParent().toString(),
                        folder.getFileName().toString())
                .inheritIO()
                .start();
        if (tar.waitFor() != 0) {
            throw new IOException("tar could not write " + archive);
        }
        return archive;
    }
}

package levelwright.ui;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import levelwright.dist.Themes;

/** The trimmed, binary stylesheets of the packaged application. The window tests use them, since they are also quicker. */
final class ShippedTheme {
    static final String OWN = "levelwright/ui/theme/workbench";
    static final String THEMES = "atlantafx/base/theme/";

    private static final Path FOLDER = prepare();

    private ShippedTheme() {}

    static String uri(String name) {
        return FOLDER.resolve(name + ".bss").toUri().toString();
    }

    /** JavaFX asks its thread's class loader for a theme, so call this on that thread. */
    static void install() throws IOException {
        URL[] folder = {FOLDER.toUri().toURL()};
        Thread.currentThread().setContextClassLoader(new URLClassLoader(folder, ShippedTheme.class.getClassLoader()) {
            @Override
            public URL getResource(String name) {
                URL shipped = findResource(name);
                return shipped != null ? shipped : super.getResource(name);
            }
        });
    }

    private static Path prepare() {
        try {
            Path folder = Files.createTempDirectory(Path.of("target"), "shipped-theme")
                    .toAbsolutePath();
            for (String name : List.of(OWN, THEMES + "primer-light", THEMES + "primer-dark")) {
                Files.createDirectories(folder.resolve(name).getParent());
                try (InputStream css = ShippedTheme.class.getResourceAsStream("/" + name + ".css")) {
                    Files.copy(css, folder.resolve(name + ".css"));
                }
            }
            Themes.prepare(folder, folder);
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

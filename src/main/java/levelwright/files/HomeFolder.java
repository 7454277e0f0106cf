package levelwright.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import levelwright.core.OperatingSystem;
import levelwright.core.io.FileNames;

/** The folder for the program's own files. */
public final class HomeFolder {
    private HomeFolder() {}

    /** Throws a {@code BadInputException} if the locale cannot spell the folder's name. */
    public static Path find() {
        return find(System.getenv(), OperatingSystem.CURRENT, System.getProperty("user.home", "."));
    }

    static Path find(Map<String, String> environment, OperatingSystem system, String userHome) {
        Optional<Path> chosen = named(environment, "LEVELWRIGHT_HOME");
        if (chosen.isPresent()) {
            return chosen.get();
        }
        Path user = FileNames.path(userHome);
        return switch (system) {
            case WINDOWS ->
                named(environment, "APPDATA")
                        .orElse(user.resolve("AppData/Roaming"))
                        .resolve("Levelwright");
            case MACOS -> user.resolve("Library/Application Support/Levelwright");
            case LINUX ->
                named(environment, "XDG_CONFIG_HOME")
                        .orElse(named(environment, "HOME").orElse(user).resolve(".config"))
                        .resolve("levelwright");
        };
    }

    private static Optional<Path> named(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(FileNames::path);
    }
}

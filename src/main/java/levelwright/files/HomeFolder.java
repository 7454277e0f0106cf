package levelwright.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import levelwright.core.io.FileNames;

/** The folder for the program's own files. */
public final class HomeFolder {
    private HomeFolder() {}

    /** Throws a {@code BadInputException} if the locale cannot spell the folder's name. */
    public static Path find() {
        Map<String, String> environment = System.getenv();
        return named(environment, "LEVELWRIGHT_HOME")
                .orElseGet(() -> find(
                        environment,
                        System.getProperty("os.name", ""),
                        FileNames.path(System.getProperty("user.home", "."))));
    }

    static Path find(Map<String, String> environment, String system, Path user) {
        Function<String, Optional<Path>> variable = name -> named(environment, name);
        return variable.apply("LEVELWRIGHT_HOME").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return variable.apply("APPDATA")
                        .orElse(user.resolve("AppData/Roaming"))
                        .resolve("Levelwright");
            }
            return system.startsWith("Mac")
                    ? user.resolve("Library/Application Support/Levelwright")
                    : variable.apply("XDG_CONFIG_HOME")
                            .orElse(variable.apply("HOME").orElse(user).resolve(".config"))
                            .resolve("levelwright");
        });
    }

    private static Optional<Path> named(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isBlank())
                .map(FileNames::path);
    }
}

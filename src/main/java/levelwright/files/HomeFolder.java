package levelwright.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The folder for the program's own files. */
public final class HomeFolder {
    private HomeFolder() {}

    public static Path find() {
        return find(System.getenv(), System.getProperty("os.name", ""), Path.of(System.getProperty("user.home", ".")));
    }

    static Path find(Map<String, String> environment, String system, Path user) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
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
}

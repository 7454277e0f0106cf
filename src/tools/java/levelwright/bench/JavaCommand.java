package levelwright.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Builds the command that starts another Java process on this process's class path. */
public final class JavaCommand {
    private JavaCommand() {}

    public static List<String> of(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(Stream.of(java, "-cp", System.getProperty("java.class.path")), Stream.of(arguments))
                .toList();
    }
}

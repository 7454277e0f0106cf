package levelwright.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Builds the Windows archive on Linux, by running {@link Packaging} on a Windows JDK under Wine, and then tries it out. */
public final class WindowsBuild {
    private WindowsBuild() {}

    /** Takes the version, and the folder of the Windows JDK. */
    public static void main(String[] args) throws Exception {
        Path java = Path.of(args[1], "bin", "java.exe");
        if (!Files.isRegularFile(java)) {
            System.err.println("There is no " + java
                    + ". Unpack a JDK for Windows, and name its folder with -Dwindows.jdk=FOLDER");
            System.exit(2);
        }
        if (System.getenv("DISPLAY") == null || !UTF_8.name().equals(System.getProperty("native.encoding"))) {
            System.err.println(
                    "The smoke test needs a display and a UTF-8 locale. Put `LC_ALL=C.UTF-8 xvfb-run -a -s \"-screen 0 1440x900x24\"` in front");
            System.exit(2);
        }
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Wine.name(Path.of(entry)))
                .collect(joining(";"));
        Path dist = Path.of("target", "dist-windows");
        try (Wine wine = Wine.start()) {
            wine.require(
                    "wine",
                    java.toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                    classPath,
                    Packaging.class.getName(),
                    args[0],
                    Wine.name(dist));
            Path archive = dist.resolve("levelwright-" + args[0] + "-windows-amd64.zip");
            WindowsSmokeTest.run(wine, archive);
            System.out.println("Built and tried " + archive);
        }
    }
}

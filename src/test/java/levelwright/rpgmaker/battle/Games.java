package levelwright.rpgmaker.battle;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import levelwright.core.ProgressMonitor;
import levelwright.rpgmaker.data.Engine;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.io.ProjectCopy;
import levelwright.rpgmaker.io.ProjectFolder;

/** The projects that the tests play. */
public final class Games {
    public static final Path FOLDER = Path.of("src/test/resources/rpgmaker");

    private Games() {}

    /** {@code project} is a project's folder, or a file with a preset's copy of one. */
    public static Game read(Path project, Engine engine) {
        try {
            ObjectNode copy = (ObjectNode) new ObjectMapper()
                    .readTree(
                            Files.isDirectory(project)
                                    ? ProjectCopy.of(ProjectFolder.at(project), ProgressMonitor.NONE)
                                    : Files.readAllBytes(project));
            copy.withObjectProperty("System")
                    .put("isMz", engine != Engine.MV)
                    .put("battleSystem", battleSystemOf(engine));
            return new ProjectCopy(copy.toString().getBytes(StandardCharsets.UTF_8)).game(Map.of(), variable -> 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Game marshRoad(Engine engine) {
        return read(FOLDER.resolve("marsh-road"), engine);
    }

    static int battleSystemOf(Engine engine) {
        return engine == Engine.MZ_WAIT ? 2 : engine == Engine.MZ_ACTIVE ? 1 : 0;
    }
}

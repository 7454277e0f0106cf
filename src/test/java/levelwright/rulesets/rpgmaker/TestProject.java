package levelwright.rulesets.rpgmaker;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.io.TextFile;
import levelwright.parameter.Scalar;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.rulesets.rpgmaker.parameters.StageList;

/** A copy of one of the test projects that a test can change. */
public record TestProject(Path root) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static Path original(String name) {
        return Path.of("src", "test", "resources", "rpgmaker", name);
    }

    public static TestProject copy(String name, Path root) {
        try (Stream<Path> files = Files.list(original(name).resolve("data"))) {
            Path data = Files.createDirectories(root.resolve("data"));
            for (Path file : files.toList()) {
                Files.write(data.resolve(file.getFileName().toString()), Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new TestProject(root);
    }

    public Path file(String name) {
        return root.resolve("data").resolve(name + ".json");
    }

    public String text(String name) {
        return TextFile.read(file(name));
    }

    TestProject write(String path, String text) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Sets a value, or adds it at the end of a list. The JSON is written with single quotes. */
    public TestProject set(String name, String pointer, String json) {
        try {
            JsonNode tree = JSON.readTree(text(name));
            JsonNode value = JSON.readTree(json.replace('\'', '"'));
            JsonNode owner = tree.at(pointer.substring(0, pointer.lastIndexOf('/')));
            String key = pointer.substring(pointer.lastIndexOf('/') + 1);
            if (owner instanceof ArrayNode list && Integer.parseInt(key) >= list.size()) {
                list.add(value);
            } else if (owner instanceof ArrayNode list) {
                list.set(Integer.parseInt(key), value);
            } else {
                ((ObjectNode) owner).set(key, value);
            }
            return write("data/" + name + ".json", tree.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds an event of one page. Each command is its indent, its code and its parameters, as in {@code 0 125 0,0,50}. */
    TestProject event(String map, String... commands) {
        return set(
                map,
                "/events/99",
                "{'name':'Extra','x':0,'y':0,'pages':[{'trigger':0,'list':" + list(commands) + "}]}");
    }

    static String list(String... commands) {
        return Stream.of(commands)
                .map(command -> (command + " ").split(" ", 3))
                .map(parts -> "{'indent':" + parts[0] + ",'code':" + parts[1] + ",'parameters':[" + parts[2] + "]}")
                .collect(joining(",", "[", "]"));
    }

    /** With few players, unless the assignments say otherwise. */
    Settings settings(String... assignments) {
        return Fixtures.LIBRARY
                .find(root.toString())
                .settings()
                .assign(Lists.concat(List.of("runs=20"), List.of(assignments)));
    }

    Evaluator evaluator(String... assignments) {
        return new Evaluator(settings(assignments));
    }

    List<String> notices(String... assignments) {
        Evaluator evaluator = evaluator(assignments);
        return evaluator.settings().ruleset().notices(evaluator, evaluator.views()).stream()
                .map(Diagnostic::text)
                .toList();
    }

    List<String> tips(String id) {
        Evaluator evaluator = evaluator();
        List<Diagnostic> tips = evaluator.settings().ruleset().advice(evaluator);
        tips.forEach(tip -> assertThat(evaluator.cell(tip.cell())).isNotNull());
        return tips.stream()
                .filter(tip -> tip.id().equals(id))
                .map(Diagnostic::text)
                .toList();
    }

    /** One field of each suggested stage. */
    List<String> stages(String field) {
        Scalar wanted = Names.require("field", field, StageList.LIST.fields(), Scalar::id);
        return settings().values().entries(StageList.LIST).stream()
                .map(stage -> stage.text(wanted))
                .toList();
    }
}

package levelwright.files.formats.engines;

import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.Sheet;

/** A resource of Godot 3 or 4 that is saved as text. It is one record, with its sub-resources as nested fields. */
public final class GodotFormat implements TreeFormat {
    @Override
    public List<String> extensions() {
        return List.of("tres");
    }

    @Override
    public boolean recognises(String text) {
        return text.startsWith("[gd_resource") || text.startsWith("[gd_scene");
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        Optional<GodotProject> project =
                projects.around(file, GodotProject.class, GodotProject::rootOf, GodotProject::new);
        return new GodotScanner(text, script -> project.flatMap(found -> found.classOf(script, file))).resource();
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return Literals.writer("null");
    }
}

package levelwright.files.formats.text;

import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import levelwright.core.io.FileNames;
import levelwright.files.formats.DataTree;
import levelwright.files.formats.GameProjects;
import levelwright.files.formats.Literals;
import levelwright.files.formats.TreeFormat;
import levelwright.files.sheets.Sheet;

/** The table literals of a Lua file. Nothing in it is run. */
public final class LuaFormat implements TreeFormat {
    private static final Pattern START =
            Pattern.compile("(?:\\s++|--.*+)*+(?:return|(?:local ++)?[\\w.]++ *+=)\\s*+\\{");

    @Override
    public List<String> extensions() {
        return List.of("lua");
    }

    @Override
    public boolean recognises(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public DataTree tree(String text, Path file, GameProjects projects) {
        return new LuaScanner(text).chunk(FileNames.stem(file));
    }

    @Override
    public Writer writer(String text, Sheet sheet) {
        return Literals.writer("nil");
    }
}

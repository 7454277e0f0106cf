package levelwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import levelwright.files.PresetLibrary;
import levelwright.files.SafeFile;
import levelwright.model.BadInputException;
import levelwright.model.Names;
import levelwright.model.Results;
import levelwright.model.View;
import org.jspecify.annotations.Nullable;

/** What every command works with: the presets that it can name, and where its words go. */
record Terminal(PresetLibrary library, PrintWriter out, PrintWriter err) {
    void warn(String warning) {
        err.println("levelwright: warning: " + warning);
    }

    /** Passes on what a reader of this view must be told. */
    void warnAbout(Results results, List<View> views) {
        results.settings().ruleset().notices(results, views).forEach(notice -> warn(notice.text()));
    }

    /** Writes to the file, or else to standard output. A preset that was read is never the file. */
    void deliver(String text, @Nullable Path file, List<String> presetsRead) {
        if (file == null) {
            out.print(text);
        } else {
            deliver(text.getBytes(UTF_8), file, presetsRead);
        }
    }

    static boolean endsIn(Path file, String extension) {
        return Names.fold(file.toString()).endsWith("." + extension);
    }

    void deliver(byte[] bytes, Path file, List<String> presetsRead) {
        if (presetsRead.stream()
                .flatMap(name -> PresetLibrary.file(name).stream())
                .anyMatch(read -> SafeFile.same(read, file))) {
            throw new BadInputException(
                    file + ": this file is read by the command, and would be lost; give `--out` another name");
        }
        SafeFile.write(file, bytes);
    }
}

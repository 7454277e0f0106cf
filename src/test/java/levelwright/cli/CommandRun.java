package levelwright.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import levelwright.Fixtures;
import levelwright.Levelwright;

/** One command's exit status and what it printed. */
public record CommandRun(int status, String out, String err) {
    /** Earlier versions go into the build's folder, never into the user's own. */
    public static CommandRun of(String... arguments) {
        return withHome(Path.of("target", "test-home"), arguments);
    }

    public static CommandRun withHome(Path home, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new CommandRunner(
                        Fixtures.LIBRARY,
                        Levelwright::games,
                        () -> home,
                        "9.9",
                        new PrintWriter(out),
                        new PrintWriter(err))
                .run(List.of(arguments));
        return new CommandRun(status, out.toString(), err.toString());
    }
}

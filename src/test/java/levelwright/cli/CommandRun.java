package levelwright.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import levelwright.Fixtures;
import levelwright.Levelwright;

/** One command's exit status and what it printed. */
public record CommandRun(int status, String out, String err) {
    public static CommandRun of(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = new CommandRunner(
                        Fixtures.LIBRARY, Levelwright::games, "9.9", new PrintWriter(out), new PrintWriter(err))
                .run(List.of(arguments));
        return new CommandRun(status, out.toString(), err.toString());
    }
}

package levelwright.cli;

import java.nio.file.Path;
import levelwright.model.Results;
import levelwright.reports.CsvFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tables", description = "Writes every view into a folder, as VIEW.csv.")
final class TablesCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "The folder; it is made if need be.")
    private Path folder = Path.of("");

    @Mixin
    private CsvFlags flags = new CsvFlags();

    TablesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Results results = new Results(argument.load(terminal).settings());
        CsvFolder.write(results, folder, flags.csv());
        terminal.warnAbout(results, results.settings().views());
    }
}

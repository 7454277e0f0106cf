package levelwright.cli.commands;

import java.nio.file.Path;
import levelwright.cli.console.CommandContext;
import levelwright.cli.options.CsvOptions;
import levelwright.reports.CsvFolder;
import levelwright.ruleset.Evaluator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tables", description = "Writes every view into a folder, as VIEW.csv.")
public final class TablesCommand extends PresetCommand {

    @Option(names = "--out", required = true, paramLabel = "FOLDER", description = "The folder; it is made if need be.")
    private Path folder = Path.of("");

    @Mixin
    private CsvOptions csvOptions = new CsvOptions();

    @Override
    public void run(CommandContext context) {
        Evaluator evaluator = new Evaluator(load(context).settings(), context.monitor());
        CsvFolder.files(evaluator.settings(), folder).forEach(context::checkNotSource);
        CsvFolder.write(evaluator, folder, csvOptions.csv(), context.replacer());
        context.warnAbout(evaluator, evaluator.settings().views());
    }
}

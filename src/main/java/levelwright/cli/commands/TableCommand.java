package levelwright.cli.commands;

import java.util.List;
import levelwright.cli.console.CommandContext;
import levelwright.cli.options.TableOutput;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "table", description = "Writes one view's table.")
public final class TableCommand extends PresetCommand {

    @Parameters(index = "1", paramLabel = "VIEW", description = "A view's id; `describe` lists them.")
    private String viewId = "";

    @Mixin
    private TableOutput output = new TableOutput();

    @Override
    public void run(CommandContext context) {
        Evaluator evaluator = new Evaluator(load(context).settings(), context.monitor());
        View view = evaluator.view(viewId);
        output.write(context, view.id(), evaluator.table(view).requireValid());
        context.warnAbout(evaluator, List.of(view));
    }
}

package levelwright.cli;

import java.util.List;
import levelwright.model.Results;
import levelwright.model.View;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "table", description = "Writes one view's table.")
final class TableCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Parameters(index = "1", paramLabel = "VIEW", description = "A view's id; `describe` lists them.")
    private String viewId = "";

    @Mixin
    private TableOutput output = new TableOutput();

    TableCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Results results = new Results(argument.load(terminal).settings());
        View view = results.view(viewId);
        output.write(terminal, view.id(), results.table(view).sound());
        terminal.warnAbout(results, List.of(view));
    }
}

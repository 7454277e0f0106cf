package levelwright.cli;

import java.util.List;
import levelwright.model.Cell;
import levelwright.model.CellReference;
import levelwright.model.Results;
import levelwright.model.Step;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Shows the steps behind one cell.")
final class ExplainCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Parameters(index = "1", paramLabel = "CELL", description = "VIEW[ROW,COLUMN], as in \"awards[5,CR 7]\".")
    private String cellText = "";

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Results results = new Results(argument.load(terminal).settings());
        CellReference reference = CellReference.parse(cellText, results);
        Cell cell = results.cell(reference);
        int number = 0;
        for (Step step : cell.explanation().steps()) {
            terminal.out().println(++number + ". " + step);
        }
        cell.marks().forEach(mark -> terminal.out().println("Marked: " + mark.label()));
        terminal.out().println(reference + " = " + Terminal.plain(cell.content()));
        terminal.warnAbout(results, List.of(results.view(reference.view())));
    }
}

package levelwright.cli;

import java.util.List;
import levelwright.model.BadInputException;
import levelwright.model.Cell;
import levelwright.model.CellReference;
import levelwright.model.Results;
import levelwright.model.Step;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Shows the steps behind one cell.")
final class ExplainCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Parameters(index = "1", paramLabel = "CELL", description = "VIEW[ROW,COLUMN], as in \"awards[5,CR 7]\".")
    private String cellText = "";

    private static final int DEEPEST = 4;

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Steps into the formulas that a formula uses, this many deep; 1 by default.")
    private int depth = 1;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    private void printInside(Step outer, int level) {
        outer.inside()
                .filter(it -> level < depth)
                .ifPresent(inside -> inside.steps().forEach(step -> {
                    terminal.out().println("    ".repeat(level) + step);
                    printInside(step, level + 1);
                }));
    }

    @Override
    public void run() {
        Results results = new Results(argument.load(terminal).settings());
        CellReference reference = CellReference.parse(cellText, results);
        Cell cell = results.cell(reference);
        int number = 0;
        if (depth < 1 || depth > DEEPEST) {
            throw new BadInputException("`--depth` takes a number from 1 to " + DEEPEST);
        }
        for (Step step : cell.explanation().steps()) {
            terminal.out().println(++number + ". " + step);
            printInside(step, 1);
        }
        cell.marks().forEach(mark -> terminal.out().println("Marked: " + mark.label()));
        terminal.out().println(reference + " = " + Terminal.plain(cell.content()));
        terminal.warnAbout(results, List.of(results.view(reference.view())));
    }
}

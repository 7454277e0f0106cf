package levelwright.cli;

import java.util.List;
import levelwright.model.BadInputException;
import levelwright.model.Cell;
import levelwright.model.CellReference;
import levelwright.model.CellResolver;
import levelwright.model.Results;
import levelwright.model.Step;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Shows the steps behind one cell.")
final class ExplainCommand implements Runnable {
    private static final int DEEPEST = 4;

    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Parameters(index = "1", paramLabel = "CELL", description = "VIEW[ROW,COLUMN], as in \"awards[5,CR 7]\".")
    private String cellText = "";

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Steps into the formulas that a formula uses, 1 to " + DEEPEST + " deep; 1 by default.")
    private int depth = 1;

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        if (depth < 1 || depth > DEEPEST) {
            throw new BadInputException("`--depth` takes a number from 1 to " + DEEPEST);
        }

        Results results = new Results(argument.load(terminal).settings());
        CellReference reference = CellResolver.cell(cellText, results);
        Cell cell = results.cell(reference);
        int number = 0;
        for (Step step : cell.explanation().steps()) {
            terminal.out().println(++number + ". " + step);
            printInside(step, 1);
        }
        cell.marks().forEach(mark -> terminal.out().println("Marked: " + mark.label()));
        terminal.out().println(reference + " = " + Terminal.plain(cell.content()));
        terminal.warnAbout(results, List.of(results.view(reference.view())));
    }

    private void printInside(Step outer, int level) {
        outer.inside()
                .filter(it -> level < depth)
                .ifPresent(inside -> inside.steps().forEach(step -> {
                    terminal.out().println("    ".repeat(level) + step);
                    printInside(step, level + 1);
                }));
    }
}

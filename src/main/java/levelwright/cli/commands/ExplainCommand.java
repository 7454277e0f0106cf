package levelwright.cli.commands;

import java.util.List;
import levelwright.cli.console.CommandContext;
import levelwright.core.BadInputException;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.Evaluator;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Step;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Shows the steps behind one cell.")
public final class ExplainCommand extends PresetCommand {
    private static final int DEEPEST = 4;

    @Parameters(index = "1", paramLabel = "CELL", description = "VIEW[ROW,COLUMN], as in \"awards[5,CR 7]\".")
    private String cellText = "";

    @Option(
            names = "--depth",
            paramLabel = "N",
            description = "Steps into the formulas that a formula uses, 1 to " + DEEPEST + " deep; 1 by default.")
    private int depth = 1;

    @Override
    public void run(CommandContext context) {
        if (depth < 1 || depth > DEEPEST) {
            throw new BadInputException("`--depth` takes a number from 1 to " + DEEPEST);
        }

        Evaluator evaluator = new Evaluator(load(context).settings(), context.monitor());
        CellReference reference = CellResolver.cell(cellText, evaluator);
        Cell cell = evaluator.cell(reference);
        int number = 0;
        for (Step step : cell.explanation().steps()) {
            context.out().println(++number + ". " + step);
            printInside(context, step, 1);
        }
        cell.marks().forEach(mark -> context.out().println("Marked: " + mark.label()));
        context.out().println(reference + " = " + CommandContext.plain(cell.content()));
        context.warnAbout(evaluator, List.of(evaluator.view(reference.view())));
    }

    private void printInside(CommandContext context, Step outer, int level) {
        outer.inside()
                .filter(it -> level < depth)
                .ifPresent(inside -> inside.steps().forEach(step -> {
                    context.out().println("    ".repeat(level) + step);
                    printInside(context, step, level + 1);
                }));
    }
}

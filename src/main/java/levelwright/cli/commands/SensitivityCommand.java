package levelwright.cli.commands;

import java.util.ArrayList;
import java.util.List;
import levelwright.analysis.SearchVariable;
import levelwright.analysis.sensitivity.CellSampler;
import levelwright.analysis.sensitivity.SensitivityResult;
import levelwright.analysis.sensitivity.Sweep;
import levelwright.cli.console.CommandContext;
import levelwright.cli.options.TableOutput;
import levelwright.core.BadInputException;
import levelwright.ruleset.CellResolver;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sensitivity",
        description = "Lists what one step down and up of each setting does to a cell, largest first.")
public final class SensitivityCommand extends PresetCommand {

    @Parameters(index = "1", paramLabel = "CELL", description = "VIEW[ROW,COLUMN], as in \"pacing[20,total_hours]\".")
    private String cellText = "";

    @Option(
            names = "--sweep",
            paramLabel = "ID",
            description = "Gives the cell along this setting's slider instead; twice for a grid.")
    private List<String> swept = new ArrayList<>();

    @Mixin
    private TableOutput output = new TableOutput();

    @Override
    public void run(CommandContext context) {
        Settings settings = load(context).settings();
        List<SearchVariable> variables = swept.stream()
                .map(path -> SearchVariable.named(path, settings))
                .distinct()
                .toList();
        if (variables.size() > 2) {
            throw new BadInputException("`--sweep` takes one or two settings");
        }
        CellSampler sampler = new CellSampler(
                settings,
                CellResolver.cell(cellText, new Evaluator(settings, ComputationRunner.upTo(0))),
                context.monitor());
        if (!variables.isEmpty()) {
            Table sweep = new Sweep(sampler, variables).table();
            output.write(context, "sweep", sweep);
            sweep.firstFailure().ifPresent(context::warn);
            return;
        }
        Table table = SensitivityResult.table(SensitivityResult.all(sampler, SensitivityResult.VariationSize.ONE_STEP));
        output.write(context, "sensitivity", table);
        table.firstFailure().ifPresent(context::warn);
        sampler.leftOut().forEach(context::warn);
    }
}

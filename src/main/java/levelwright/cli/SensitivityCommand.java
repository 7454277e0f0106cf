package levelwright.cli;

import java.util.ArrayList;
import java.util.List;
import levelwright.analysis.Dial;
import levelwright.analysis.sensitivity.Probe;
import levelwright.analysis.sensitivity.Sweep;
import levelwright.analysis.sensitivity.Swing;
import levelwright.model.BadInputException;
import levelwright.model.CellResolver;
import levelwright.model.Results;
import levelwright.model.Settings;
import levelwright.model.Studies;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sensitivity",
        description = "Lists what one step down and up of each setting does to a cell, largest first.")
final class SensitivityCommand implements Runnable {
    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Parameters(index = "1", paramLabel = "CELL", description = "VIEW[ROW,COLUMN], as in \"pacing[20,total_hours]\".")
    private String cellText = "";

    @Option(
            names = "--sweep",
            paramLabel = "ID",
            description = "Gives the cell along this setting's slider instead; twice for a grid.")
    private List<String> swept = new ArrayList<>();

    @Mixin
    private TableOutput output = new TableOutput();

    SensitivityCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Settings settings = argument.load(terminal).settings();
        List<Dial> dials = swept.stream()
                .map(path -> Dial.named(path, settings))
                .distinct()
                .toList();
        if (dials.size() > 2) {
            throw new BadInputException("`--sweep` takes one or two settings");
        }
        Probe probe = new Probe(
                settings, CellResolver.cell(cellText, new Results(settings, Studies.upTo(0))), terminal.watch());
        if (!dials.isEmpty()) {
            output.write(terminal, "sweep", new Sweep(probe, dials).table());
            return;
        }
        output.write(terminal, "sensitivity", Swing.table(Swing.all(probe, Swing.Reach.ONE_STEP)));
        Swing.leftOut(settings).forEach(terminal::warn);
    }
}

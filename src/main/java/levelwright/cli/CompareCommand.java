package levelwright.cli;

import java.util.List;
import levelwright.analysis.Change;
import levelwright.analysis.Differences;
import levelwright.model.BadInputException;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.View;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Lists the settings that differ, or with --view gives that view as B minus A.")
final class CompareCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "A", description = PresetArgument.HELP)
    private String first = "";

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    private String second = "";

    @Option(names = "--view", paramLabel = "VIEW", description = "Compares this view's cells instead of the settings.")
    private @Nullable String viewId;

    @Option(names = "--percent", description = "With --view, gives each change in percent of A.")
    private boolean percent;

    @Mixin
    private TableOutput output = new TableOutput();

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        List<String> names = List.of(first, second);
        Preset a = terminal.library().find(first);
        Preset b = terminal.library().find(second);
        if (!a.ruleset().id().equals(b.ruleset().id())) {
            throw new BadInputException(first + " is for " + a.ruleset().title() + " and " + second + " for "
                    + b.ruleset().title() + "; compare presets of one ruleset");
        }
        if (viewId == null) {
            if (percent) {
                throw new BadInputException("`--percent` compares a view's cells; add `--view`");
            }
            output.write(terminal, "settings", Differences.table(List.of(a, b)), names);
            return;
        }
        Results before = new Results(a.settings());
        Results after = new Results(b.settings());
        View view = after.view(viewId);
        output.write(
                terminal,
                view.id(),
                (percent ? Change.PERCENTAGE : Change.DIFFERENCE).between(before.table(view), after.table(view)),
                names);
        a.ruleset().notices(before, List.of(view)).forEach(notice -> terminal.warn(first + ": " + notice.text()));
        b.ruleset().notices(after, List.of(view)).forEach(notice -> terminal.warn(second + ": " + notice.text()));
    }
}

package levelwright.cli;

import java.util.ArrayList;
import java.util.List;
import levelwright.analysis.Change;
import levelwright.analysis.Comparison;
import levelwright.analysis.LargestChanges;
import levelwright.analysis.Pace;
import levelwright.analysis.Side;
import levelwright.model.BadInputException;
import levelwright.model.Names;
import levelwright.model.Table;
import levelwright.model.View;
import levelwright.reports.PatchNotes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Lists the settings that differ, or with --view gives that view as B minus A.")
final class CompareCommand implements Runnable {
    private final Terminal terminal;

    @Parameters(
            arity = "2..*",
            paramLabel = "PRESET",
            description = "A, B and up to four more. Those of different rulesets compare on their pacing.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--view", paramLabel = "VIEW", description = "Compares this view's cells instead of the settings.")
    private @Nullable String viewId;

    @Option(names = "--percent", description = "With --view, gives each change in percent of A.")
    private boolean percent;

    @Option(names = "--largest", paramLabel = "N", description = "With --view, lists only the N largest changes.")
    private @Nullable Integer largest;

    @Option(names = "--headlines", description = "Gives each preset's headline figures.")
    private boolean headlines;

    @Option(names = "--notes", description = "Writes patch notes from A to B, as Markdown.")
    private boolean notes;

    @Mixin
    private TableOutput output = new TableOutput();

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Comparison comparison = new Comparison(
                names.stream().map(terminal.library()::find).map(Side::of).toList());
        List<Side> sides = comparison.sides();
        refuseIf(
                (viewId == null ? 0 : 1) + (headlines ? 1 : 0) + (notes ? 1 : 0) > 1,
                "choose one of `--view`, `--headlines` and `--notes`");
        refuseIf(
                viewId == null && (percent || largest != null),
                "`--percent` and `--largest` compare a view's cells; add `--view`");
        refuseIf(
                sides.size() > 2 && (notes || (viewId != null && comparison.isOfOneRuleset())),
                "`--view` and `--notes` compare two presets; name just A and B");
        if (!comparison.isOfOneRuleset()) {
            sides.stream()
                    .map(Side::results)
                    .filter(results -> results.has(Pace.VIEW))
                    .forEach(results -> results.table(Pace.VIEW).sound());
        }
        if (notes) {
            output.writeMarkdown(terminal, PatchNotes.of(sides.get(0), sides.get(1)));
        } else if (!comparison.isOfOneRuleset()) {
            refuseIf(
                    headlines
                            || percent
                            || largest != null
                            || (viewId != null && !Names.fold(viewId).equals(Pace.VIEW)),
                    "these presets are for different rulesets, so only their pacing compares; use `--view pacing` alone");
            output.write(terminal, Pace.VIEW, new Pace(sides).table());
        } else if (viewId != null) {
            compareView(sides, sides.get(1).results().view(viewId));
        } else {
            output.write(
                    terminal,
                    headlines ? "headlines" : "settings",
                    headlines ? comparison.headlines() : comparison.settings());
        }
    }

    private void compareView(List<Side> sides, View view) {
        sides.forEach(side -> side.results().table(view).sound());
        Table changes = (percent ? Change.PERCENTAGE : Change.DIFFERENCE)
                .between(sides.get(0).results(), sides.get(1).results(), view);
        refuseIf(largest != null && (largest < 1 || largest > 1000), "`--largest` takes a number from 1 to 1000");
        output.write(
                terminal, view.id(), largest == null ? changes : LargestChanges.table(view.id(), changes, largest));
        sides.forEach(side -> side.ruleset()
                .notices(side.results(), List.of(view))
                .forEach(notice -> terminal.warn(side.name() + ": " + notice.text())));
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new BadInputException(message);
        }
    }
}

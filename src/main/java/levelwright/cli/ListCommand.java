package levelwright.cli;

import levelwright.model.Ruleset;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Lists the rulesets and the shipped presets.")
final class ListCommand implements Runnable {
    private final Terminal terminal;

    ListCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        for (Ruleset ruleset : terminal.library().rulesets()) {
            terminal.out().printf("%-32s %s: %s%n", ruleset.id(), ruleset.title(), ruleset.summary());
            for (String name : ruleset.shippedPresets()) {
                terminal.out()
                        .printf(
                                "  %-30s %s%n",
                                name, terminal.library().shipped(name).name());
            }
        }
    }
}

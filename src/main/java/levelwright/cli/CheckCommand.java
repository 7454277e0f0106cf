package levelwright.cli;

import java.util.List;
import levelwright.analysis.checks.Verdict;
import levelwright.model.Preset;
import levelwright.model.Results;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Runs a preset's checks, and exits 1 if one fails or is broken.")
final class CheckCommand implements Judging {
    private final Terminal terminal;
    private boolean passed;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    @Option(names = "--advice", description = "Adds the ruleset's tips, which never change the exit status.")
    private boolean advice;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Preset preset = argument.load(terminal);
        Results results = new Results(preset.settings());
        List<Verdict> verdicts = Verdict.of(preset.checks(), results);
        verdicts.forEach(verdict -> terminal.out().println(line(verdict)));
        if (advice) {
            preset.ruleset().advice(results).stream()
                    .filter(each -> !preset.mutedAdvice().contains(each.id()))
                    .forEach(each ->
                            terminal.out().println("advice  " + each.id() + ": " + each.text() + " " + each.cell()));
        }
        long passing = verdicts.stream().filter(verdict -> !verdict.isTrouble()).count();
        passed = passing == verdicts.size();
        terminal.out()
                .println(
                        verdicts.isEmpty()
                                ? "This preset has no checks."
                                : "Checks passed: " + passing + " of " + verdicts.size() + ".");
    }

    @Override
    public boolean passed() {
        return passed;
    }

    static String line(Verdict verdict) {
        String status = switch (verdict.status()) {
            case PASSES -> "pass    ";
            case FAILS -> "FAIL    ";
            case BROKEN, WAITING -> "BROKEN  ";
        };
        String where = verdict.cell()
                .filter(cell -> verdict.isTrouble())
                .map(cell -> " " + cell)
                .orElse("");
        return (status + verdict.check().title() + ": " + verdict.finding() + where).replaceAll("\\p{Cntrl}", " ");
    }
}

package levelwright.cli.commands;

import java.util.List;
import levelwright.analysis.checks.CheckResult;
import levelwright.analysis.checks.TableTips;
import levelwright.cli.console.CommandContext;
import levelwright.preset.Preset;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Runs a preset's checks, and exits 1 if one fails or is broken.")
public final class CheckCommand extends PresetCommand {
    private boolean passed;

    @Option(names = "--advice", description = "Adds the tips, which never change the exit status.")
    private boolean advice;

    @Override
    public void run(CommandContext context) {
        Preset preset = load(context);
        Evaluator evaluator = new Evaluator(preset.settings(), context.monitor());
        List<CheckResult> checkResults = CheckResult.of(preset.checks(), evaluator);
        checkResults.forEach(checkResult -> context.out().println(line(checkResult)));
        List<View> checked = checkResults.stream()
                .flatMap(checkResult -> checkResult.cell().stream())
                .map(cell -> evaluator.view(cell.view()))
                .distinct()
                .toList();
        preset.ruleset().notices(evaluator, checked).stream()
                .filter(notice -> notice.severity() == Diagnostic.Severity.DETAILS)
                .forEach(notice -> context.warn(notice.text()));
        if (advice) {
            TableTips.withRulesetsOwn(evaluator).stream()
                    .filter(each -> !preset.mutedAdvice().contains(each.id()))
                    .forEach(each ->
                            context.out().println("advice  " + each.id() + ": " + each.text() + " " + each.cell()));
        }
        long passing = checkResults.stream()
                .filter(checkResult -> !checkResult.needsAttention())
                .count();
        passed = passing == checkResults.size();
        context.out()
                .println(
                        checkResults.isEmpty()
                                ? "This preset has no checks."
                                : "Checks passed: " + passing + " of " + checkResults.size() + ".");
    }

    @Override
    public boolean passed() {
        return passed;
    }

    static String line(CheckResult checkResult) {
        String status = switch (checkResult.status()) {
            case PASSES -> "pass    ";
            case FAILS -> "FAIL    ";
            case BROKEN, WAITING -> "BROKEN  ";
        };
        String where = checkResult
                .cell()
                .filter(cell -> checkResult.needsAttention())
                .map(cell -> " " + cell)
                .orElse("");
        return (status + checkResult.check().title() + ": " + checkResult.finding() + where)
                .replaceAll("\\p{Cntrl}", " ");
    }
}

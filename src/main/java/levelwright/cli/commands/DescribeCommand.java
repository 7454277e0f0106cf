package levelwright.cli.commands;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.LinkedHashSet;
import java.util.List;
import levelwright.cli.console.CommandContext;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.parameter.Address;
import levelwright.parameter.ChangeList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Values;
import levelwright.preset.Preset;
import levelwright.ruleset.ComputationRunner;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.QuickEditProvider;
import levelwright.table.Column;
import levelwright.table.Table;
import picocli.CommandLine.Command;

@Command(name = "describe", description = "Shows a preset's settings with their ranges, and its views.")
public final class DescribeCommand extends PresetCommand {
    private static final int MAX_COLUMNS_LISTED = 12;

    @Override
    public void run(CommandContext context) {
        Preset preset = load(context);
        PrintWriter out = context.out();
        Evaluator evaluator = new Evaluator(preset.settings());
        out.println(preset.name() + " (ruleset " + preset.ruleset().id() + ")");
        if (!preset.description().isBlank()) {
            out.println(preset.description());
        }
        String group = "";
        for (Parameter parameter : preset.ruleset().parameters()) {
            if (parameter.info().isInternal()) {
                continue;
            }
            if (!parameter.info().group().title().equals(group)) {
                group = parameter.info().group().title();
                out.printf("%n%s%n", group);
            }
            if (parameter instanceof ChangeList changes) {
                for (Address.Keyed address : new LinkedHashSet<>(Lists.concat(
                        changes.keys().sliders(evaluator.values()), changes.changed(evaluator.values())))) {
                    String slider =
                            address.parameter() instanceof NumberParameter number ? "; slider " + number.slider() : "";
                    out.println(
                            "  " + address.key() + " = " + address.parameter().text(address.read(evaluator.values())));
                    out.println("      " + address.title() + slider + ".");
                }
                out.println("  " + changes.info().help());
            } else if (parameter instanceof ListParameter list) {
                describe(context, list, evaluator.values().entries(list));
            } else {
                out.println("  " + parameter.id() + " = " + text((Scalar) parameter, evaluator.values()));
                out.println("      " + help((Scalar) parameter));
            }
        }
        out.printf("%nViews%n");
        for (View view : preset.settings().views()) {
            Table table = new Evaluator(preset.settings(), ComputationRunner.upTo(0)).table(view);
            List<String> ids = table.columns().stream().map(Column::id).toList();
            out.println("  " + view.id() + ": " + view.heading().title() + ". "
                    + view.heading().summary());
            out.println("      " + Numbers.count(table.rows().size(), "row", "rows") + " by "
                    + table.key().id() + "; columns "
                    + (ids.size() > MAX_COLUMNS_LISTED
                            ? String.join(", ", ids.subList(0, MAX_COLUMNS_LISTED - 1)) + " … "
                                    + ids.get(ids.size() - 1)
                            : String.join(", ", ids)));
        }
        List<Goal> goals = GoalProvider.allGoalsOf(evaluator.settings());
        out.print(goals.isEmpty() ? "" : "\nReady-made solves\n");
        for (Goal goal : goals) {
            out.println("  " + goal.id() + ": " + goal.title());
            goal.questions()
                    .forEach(question ->
                            out.println("      --answer " + question.id() + "=" + question.text(question.defaultValue())
                                    + "  " + question.label() + "; " + question.legalValues() + "."));
        }
        QuickEditProvider.quickEditsOf(evaluator.settings())
                .forEach(edit -> out.printf(
                        "%n--apply %s=…  %s: %s%n", edit.id(), edit.title(), String.join(", ", edit.choices())));
        context.warnAbout(evaluator, preset.settings().views());
    }

    private void describe(CommandContext context, ListParameter list, List<Values> entries) {
        PrintWriter out = context.out();
        out.println("  " + list.id() + ": " + list.info().help());
        for (int i = 0; i < entries.size(); i++) {
            Values entry = entries.get(i);
            out.println("    " + (i + 1) + ". "
                    + list.fieldsOf(entry).stream()
                            .map(field -> field.id() + " = " + text(field, entry))
                            .collect(joining(", ")));
        }
        list.allFields().stream()
                .filter(field -> !(list.info().optional() && entries.isEmpty()))
                .map(field -> "    " + list.id() + ".ENTRY." + field.id() + "\n      " + help(field))
                .distinct()
                .forEach(out::println);
    }

    private static String text(Scalar parameter, Values values) {
        return parameter.brief(values.get(parameter));
    }

    private static String help(Scalar parameter) {
        String slider =
                parameter instanceof NumberParameter number ? "; slider " + number.slider() + " " + number.unit() : "";
        return parameter.label() + ". " + parameter.info().help() + "\n      Use " + parameter.legalValues()
                + slider.stripTrailing() + ". " + parameter.info().origin().label() + ".";
    }
}

package levelwright.cli;

import static java.util.stream.Collectors.joining;

import java.io.PrintWriter;
import java.util.List;
import levelwright.model.Column;
import levelwright.model.Goal;
import levelwright.model.GridParameter;
import levelwright.model.ListParameter;
import levelwright.model.NumberParameter;
import levelwright.model.Numbers;
import levelwright.model.Parameter;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Scalar;
import levelwright.model.Studies;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "describe", description = "Shows a preset's settings with their ranges, and its views.")
final class DescribeCommand implements Runnable {
    private static final int MOST_COLUMNS_LISTED = 12;

    private final Terminal terminal;

    @Mixin
    private PresetArgument argument = new PresetArgument();

    DescribeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        Preset preset = argument.load(terminal);
        PrintWriter out = terminal.out();
        Results results = new Results(preset.settings());
        out.println(preset.name() + " (ruleset " + preset.ruleset().id() + ")");
        if (!preset.description().isBlank()) {
            out.println(preset.description());
        }
        String group = "";
        for (Parameter parameter : preset.ruleset().parameters()) {
            if (!parameter.about().group().title().equals(group)) {
                group = parameter.about().group().title();
                out.printf("%n%s%n", group);
            }
            if (parameter instanceof ListParameter list) {
                describe(list, results.values().entries(list));
            } else {
                out.println("  " + parameter.id() + " = " + text((Scalar) parameter, results.values()));
                out.println("      " + help((Scalar) parameter));
            }
        }
        out.printf("%nViews%n");
        for (View view : preset.settings().views()) {
            Table table = new Results(preset.settings(), Studies.upTo(0)).table(view);
            List<String> ids = table.columns().stream().map(Column::id).toList();
            out.println("  " + view.id() + ": " + view.heading().title() + ". "
                    + view.heading().summary());
            out.println("      " + Numbers.count(table.rows().size(), "row", "rows") + " by "
                    + table.key().id() + "; columns "
                    + (ids.size() > MOST_COLUMNS_LISTED
                            ? String.join(", ", ids.subList(0, MOST_COLUMNS_LISTED - 1)) + " … "
                                    + ids.get(ids.size() - 1)
                            : String.join(", ", ids)));
        }
        List<Goal> goals = preset.ruleset().goals(results.values());
        out.print(goals.isEmpty() ? "" : "\nReady-made solves\n");
        goals.forEach(goal -> out.println("  " + goal.id() + ": " + goal.title()));
        preset.ruleset()
                .shortcuts(results.values())
                .forEach(edit -> out.printf(
                        "%n--apply %s=…  %s: %s%n", edit.id(), edit.title(), String.join(", ", edit.choices())));
        terminal.warnAbout(results, preset.settings().views());
    }

    private void describe(ListParameter list, List<Values> entries) {
        PrintWriter out = terminal.out();
        out.println("  " + list.id() + ": " + list.about().help());
        for (int i = 0; i < entries.size(); i++) {
            Values entry = entries.get(i);
            out.println("    " + (i + 1) + ". "
                    + list.fieldsOf(entry).stream()
                            .map(field -> field.id() + " = " + text(field, entry))
                            .collect(joining(", ")));
        }
        list.allFields().stream()
                .map(field -> "    " + list.id() + ".ENTRY." + field.id() + "\n      " + help(field))
                .distinct()
                .forEach(out::println);
    }

    private static String text(Scalar parameter, Values values) {
        return parameter instanceof GridParameter ? parameter.show(values.get(parameter)) : values.text(parameter);
    }

    private static String help(Scalar parameter) {
        String slider =
                parameter instanceof NumberParameter number ? "; slider " + number.slider() + " " + number.unit() : "";
        return parameter.label() + ". " + parameter.about().help() + "\n      Use " + parameter.legal()
                + slider.stripTrailing() + ". " + parameter.about().origin().label() + ".";
    }
}

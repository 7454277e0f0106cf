package levelwright.games.nwn;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.core.io.TextFile;
import levelwright.games.GameWriter;
import levelwright.games.ImportedSettings;
import levelwright.games.nwn.text.AwardScript;
import levelwright.games.nwn.text.ScriptConstants;
import levelwright.games.nwn.text.ScriptText;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.rulesets.simplexp.views.PowerLevellingView;
import levelwright.table.Position;
import levelwright.table.Table;

/** Settings as a script: the builder's own with new values, or a whole one of ours. */
final class ScriptWriter {
    private static final int LONGEST_NAME = 16;

    private ScriptWriter() {}

    static GameWriter.Written complete(GameWriter.Job job) {
        Values values = job.preset().settings().values();
        if (!ServerParameters.runsSimpleXp(values)) {
            throw new BadInputException(
                    "the complete script pays by Simple XP alone, and this preset has another `Award rule`; write these values into your own script, or export an xptable.2da");
        }

        List<String> warnings = nameWarning(job.out());
        if (isAsPublished(values)) {
            warnings.add(
                    "This script has a working level gap and no overflow, unlike the copy that the preset follows. "
                            + difference(job, ScriptParameters.DOCUMENTED)
                            + "Set Script version to `As documented` to see what it pays");
        }
        ServerParameters.scriptMisjudgesLevels(values).ifPresent(warnings::add);
        InstallSteps.warnings(values).forEach(warnings::add);
        List<String> steps = new ArrayList<>(InstallSteps.calls(values, stem(job.out())));
        steps.add(
                values.isOn(EngineParameters.ALSO_PAYS)
                        ? "The preset has the engine pay too, so set the XP scale in the toolset's Module Properties to "
                                + values.text(EngineParameters.SCALE)
                        : "Set the XP scale in the toolset's Module Properties to 0, or every kill pays twice");
        steps.add("Build the module");
        return new GameWriter.Written(
                AwardScript.text(values, job.preset().name()).getBytes(UTF_8), steps, warnings);
    }

    /** A sentence on the first number on screen that a script of this behaviour will not pay, or nothing. */
    private static String difference(GameWriter.Job job, String behaviour) {
        Settings shown = job.preset().settings();
        Evaluator now = new Evaluator(shown);
        Evaluator written = new Evaluator(shown.with(shown.values().with(ScriptParameters.BEHAVIOUR, behaviour)));
        for (String view : List.of(AwardsView.ID, PowerLevellingView.ID)) {
            Table before = now.table(view);
            Table after = written.table(view);
            for (int row = 0; row < before.rows().size(); row++) {
                for (int column = 0; column < before.columns().size(); column++) {
                    if (!before.cell(row, column)
                            .content()
                            .equals(after.cell(row, column).content())) {
                        return "It will not pay what is on screen: in "
                                + now.view(view).heading().title() + ", " + before.title(new Position(row, column))
                                + " will be " + after.show(row, column) + " and not " + before.show(row, column) + ". ";
                    }
                }
            }
        }
        return "";
    }

    static GameWriter.Written patched(GameWriter.Job job) {
        return TextFile.read(job.original().orElseThrow(), bytes -> patched(job, bytes));
    }

    private static GameWriter.Written patched(GameWriter.Job job, byte[] bytes) {
        Values values = job.preset().settings().values();
        if (!ScriptText.isSimpleXp(bytes)) {
            return ConstantsWriter.patched(new ScriptConstants(bytes), values, nameWarning(job.out()));
        }
        ScriptText script = new ScriptText(bytes);
        Map<String, Integer> wanted = AwardScript.constants(values);
        wanted.keySet().retainAll(script.constants().keySet());
        List<String> warnings = nameWarning(job.out());
        warnings.addAll(script.problems());
        ScriptParameters.CONSTANTS.forEach((name, parameter) -> {
            if (!wanted.containsKey(name) && !values.get(parameter).equals(parameter.defaultValue())) {
                warnings.add("The script has no " + name + ", so " + Names.quote(parameter.label()) + " ("
                        + parameter.show(values.get(parameter)) + ") was not written");
            }
        });
        boolean asPublished = isAsPublished(values);
        if (script.gapNeverFires() && values.whole(ScriptParameters.GAP) != 0) {
            warnings.add(
                    "In this copy the level gap can never fire, so it will not stop power-levelling. Export the complete script instead");
        }
        if (script.gapNeverFires() && !asPublished) {
            warnings.add("This copy departs from the manual that the preset follows. "
                    + difference(job, ScriptParameters.AS_PUBLISHED)
                    + "Set Script version to `The original download` to see what it pays");
        }
        if (!script.gapNeverFires() && asPublished) {
            warnings.add("This copy's level gap works, unlike that of the copy that the preset follows. "
                    + difference(job, ScriptParameters.DOCUMENTED)
                    + "Set Script version to `As documented` to see what it pays");
        }
        if (!ServerParameters.runsSimpleXp(values)) {
            warnings.add(
                    "This is a Simple XP script, and the preset has another `Award rule`. It will not pay what is on screen");
        }
        ServerParameters.scriptMisjudgesLevels(values).ifPresent(warnings::add);
        List<String> changes = new ArrayList<>();
        script.constants().forEach((name, old) -> {
            if (!wanted.getOrDefault(name, old).equals(old)) {
                changes.add(name + ": " + old + " → " + wanted.get(name));
            }
        });
        return new GameWriter.Written(
                script.patched(wanted), changes.isEmpty() ? List.of(ImportedSettings.NO_CHANGE) : changes, warnings);
    }

    private static boolean isAsPublished(Values values) {
        return values.text(ScriptParameters.BEHAVIOUR).equals(ScriptParameters.AS_PUBLISHED);
    }

    private static List<String> nameWarning(Path file) {
        return new ArrayList<>(
                stem(file).matches("\\w{1," + LONGEST_NAME + "}")
                        ? List.of()
                        : List.of("The game takes a script's name only if it has at most " + LONGEST_NAME
                                + " plain letters, digits and underscores; rename " + Names.quote(stem(file))));
    }

    private static String stem(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.nss$", "");
    }
}

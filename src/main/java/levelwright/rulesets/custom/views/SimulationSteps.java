package levelwright.rulesets.custom.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.formula.binding.BoundSimulation;
import levelwright.formula.evaluation.SimulationResult;
import levelwright.formula.simulation.Story;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Step;

/** Explains a simulation's result: how it was played, and some runs to read turn by turn. */
public record SimulationSteps(SimulationResult result) {
    public List<Step> steps() {
        return result.method()
                .map(method -> Lists.concat(howPlayed(method), runs()))
                .orElse(List.of());
    }

    private static List<Step> howPlayed(SimulationResult.Method method) {
        Step played = method.runs() == 0
                ? new Step(
                        "Worked out",
                        "The chance of every way that it can go was carried forward, turn by turn.",
                        "exactly")
                : new Step(
                        "Sampled",
                        "Each run has its own luck, which stays the same when a slider moves.",
                        Numbers.count(method.runs(), "run", "runs"));
        return method.unended() == 0
                ? List.of(played)
                : List.of(
                        played,
                        new Step(
                                "Did not end",
                                "These were still going after 100,000 turns.",
                                Format.CHANCE.show(method.unended())));
    }

    /** Only the designer knows whether much of a value is good, so the lucky run is either of the two. */
    private List<Step> runs() {
        if (result.valueName().equals(BoundSimulation.TURNS)) {
            return List.of(
                    run("A typical run", "Half of the runs end sooner.", 0.5),
                    run("A short run", "One in ten ends as soon: lucky, if the end is a prize.", 0.1),
                    run("A long run", "One in ten takes as long: unlucky, if the end is a prize.", 0.9));
        }
        String name = Names.withQuotationMarks(Names.quote(result.valueName()));
        return List.of(
                run("A typical run", "Half of the runs end with less.", 0.5),
                run("A low run", "One in ten ends as low. That is lucky if you want " + name + " low.", 0.1),
                run("A high run", "One in ten ends as high. That is lucky if you want " + name + " high.", 0.9));
    }

    private Step run(String title, String working, double share) {
        return new Step(
                title,
                working,
                "turn by turn",
                Optional.of(() -> result.story(share).map(this::told).orElse(List.of())));
    }

    /** With stages, there is a step for each, and its turns are inside. */
    private List<Step> told(Story story) {
        List<Story.Line> lines = story.lines();
        List<Step> steps = new ArrayList<>(List.of(new Step("Start", changes(story, 0, 0), outcome(story, 0))));
        for (int first = 1, last = 1; last < lines.size(); first = ++last) {
            while (last + 1 < lines.size()
                    && lines.get(last + 1).stage() == lines.get(first).stage()) {
                last++;
            }
            int[] turns = IntStream.rangeClosed(first, last).toArray();
            Explanation inside = () ->
                    IntStream.of(turns).mapToObj(line -> turn(story, line)).toList();
            if (story.stages().isEmpty()) {
                steps.addAll(inside.steps());
            } else {
                steps.add(new Step(
                        story.stages().get(lines.get(first).stage()),
                        changes(story, first - 1, last),
                        Numbers.count(lines.get(last).turn(), "turn", "turns"),
                        Optional.of(inside)));
            }
        }
        return steps;
    }

    private Step turn(Story story, int index) {
        Story.Line line = story.lines().get(index);
        Story.Line before = story.lines().get(index - 1);
        String skipped = before.stage() == line.stage() && line.turn() > before.turn() + 1
                ? Numbers.fill("Since turn {}: ", before.turn())
                : "";
        Explanation inner = () -> line.inner().size() == 1
                ? told(line.inner().get(0))
                : line.inner().stream()
                        .map(each -> new Step(each.simulation(), "", "turn by turn", Optional.of(() -> told(each))))
                        .toList();
        return new Step(
                Numbers.fill("Turn {}", line.turn()),
                skipped + changes(story, index - 1, index),
                outcome(story, index),
                Optional.of(inner).filter(any -> !line.inner().isEmpty()));
    }

    /** Of the value that is being explained, or else of the story's first. */
    private String outcome(Story story, int line) {
        int value = Math.max(0, story.values().indexOf(result.valueName()));
        return story.values().isEmpty() ? "" : story.values().get(value) + " " + words(story, line, value);
    }

    private String words(Story story, int line, int value) {
        return FormulaExplainer.words(
                result.outcome(story.lines().get(line).values().get(value)));
    }

    /** "foe 7 → 3 · hero 7 → 5". From a line to itself, it is every value. */
    private String changes(Story story, int from, int to) {
        String changed = IntStream.range(0, story.values().size())
                .filter(value -> from == to || !words(story, from, value).equals(words(story, to, value)))
                .mapToObj(value -> story.values().get(value) + " "
                        + (from == to ? "" : words(story, from, value) + " → ") + words(story, to, value))
                .collect(joining(" · "));
        return changed.isEmpty() && from != to ? "Nothing changes." : changed;
    }
}

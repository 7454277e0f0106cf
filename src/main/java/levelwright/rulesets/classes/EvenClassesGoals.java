package levelwright.rulesets.classes;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Range;
import levelwright.core.Rational;
import levelwright.parameter.Address;
import levelwright.parameter.ChoiceParameter;
import levelwright.parameter.ChoiceParameter.Option;
import levelwright.parameter.Group;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.SwitchParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.capability.Aim;
import levelwright.ruleset.capability.Goal;
import levelwright.ruleset.capability.GoalProvider;
import levelwright.ruleset.capability.Target;
import levelwright.rulesets.classes.game.HeroClass;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.classes.views.ClassGapView;
import levelwright.rulesets.classes.views.ClassWorld;
import levelwright.rulesets.classes.views.PacingByClass;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Format;

/** The ready-made solves that give every class the same pace, by its strengths or by the XP that it needs. */
public record EvenClassesGoals(ListParameter classes, ClassWorld world, List<String> views) implements GoalProvider {
    /** The levels at which the average class keeps its hours, besides the last. */
    private static final List<Integer> PACE_LEVELS = List.of(10, ClassGapView.HEADLINE_LEVEL);

    private static final Group ASKED = new Group("", "");
    private static final Group CASTERS = new Group("Who casts spells", "");

    private static final NumberParameter WITHIN = ASKED.own(
                    "tolerance",
                    "Bring their hours within",
                    "The slowest class may take this much longer than the fastest to reach a level. The average class keeps its pace.")
            .exact("%", "10", 0, 100, "1");
    private static final Option STRENGTHS = new Option("strengths", "Their strengths");
    private static final Option XP = new Option("xp", "The XP they need");
    private static final ParameterInfo BY = ASKED.own(
            "by",
            "By changing",
            "Strengths are a class's multipliers and starting attributes. XP alone leaves every fight as it is.");
    private static final NumberParameter MAX_CHANGE =
            ASKED.own("max-change", "Change no number by more than", "").count("%", 40, 100, 1000);
    private static final SwitchParameter KEEP_BEST = ASKED.own(
                    "keep-best", "Keep each class best at what it is best at", "")
            .toggle(true);

    @Override
    public List<Goal> goals(Values values) {
        return List.of(
                even("even-by-strengths", "Even out the classes", views, BY.choice(STRENGTHS, XP), MAX_CHANGE, values),
                even(
                        "even-by-xp",
                        "Even out the classes by the XP that each needs",
                        List.of(),
                        BY.choice(XP, STRENGTHS),
                        MAX_CHANGE.withDefault(1000),
                        values),
                atLevels("level-classes", "Even out the classes by XP, at levels 10, 20 and 40 only", 5, 10, 20, 40),
                atLevels(
                        "level-classes-at-20",
                        "Even out the classes by XP, at level 20 only",
                        Aim.USUAL_TOLERANCE,
                        20));
    }

    private Goal even(
            String id,
            String title,
            List<String> offeredIn,
            ChoiceParameter by,
            NumberParameter maxChange,
            Values values) {
        NumberParameter from =
                ASKED.own("from-level", "At every level, from level", "").whole("", 2, 2, world.highestLevel(values));
        List<SwitchParameter> casters = casters(values);
        return new Goal(
                id,
                title,
                offeredIn,
                Lists.concat(List.of(WITHIN, from, by, maxChange, KEEP_BEST), casters),
                (evaluator, answers) -> {
                    boolean byXp = answers.text(by).equals(XP.id());
                    List<Aim.Limit> limits = limits(
                            values,
                            byXp ? List.of(ClassParameters.XP_MULTIPLIER) : ClassParameters.STRENGTHS,
                            answers.whole(maxChange));
                    Values told = values;
                    for (int index = 0; index < casters.size(); index++) {
                        int casts = answers.isOn(casters.get(index)) ? 1 : 0;
                        Address address = new Address.Field(classes, index, ClassParameters.CASTS_SPELLS);
                        limits.add(new Aim.Limit(address, Range.of(casts, casts)));
                        told = address.write(told, Value.of(casts));
                    }
                    int first = answers.whole(from);
                    int last = world.highestLevel(values);
                    List<List<CellReference>> curves = curves(
                            evaluator.with(evaluator.settings().with(told)).base(),
                            IntStream.rangeClosed(first, last).toArray());

                    List<Aim.Average> pace = pace(evaluator, last);
                    return new Aim(
                            List.of(),
                            Optional.of(new Aim.Gap(
                                    ClassGapView.gaps(first, last), curves, !byXp && answers.isOn(KEEP_BEST), pace)),
                            limits,
                            answers.exact(WITHIN).toDouble(),
                            (before, after, within, met) -> report(before, after, met, first, within, byXp, pace));
                });
    }

    /** The average class's hours, where it has any now. Those in the headlines are held most tightly. */
    private static List<Aim.Average> pace(Evaluator evaluator, int last) {
        int headline = Math.min(ClassGapView.HEADLINE_LEVEL, last);
        List<HeroClass> all = ClassParameters.classes(evaluator.values());
        return Stream.concat(PACE_LEVELS.stream().filter(level -> level < last), Stream.of(last))
                .map(level -> new Aim.Average(
                        new CellReference(ClassGapView.ID, level, ClassGapView.AVERAGE_HOURS),
                        all.stream()
                                .map(heroClass -> PacingByClass.totalHoursOf(heroClass.name(), level))
                                .toList(),
                        level == headline ? 0.01 : 0.03))
                .filter(average -> evaluator.cell(average.cell()).number().isPresent())
                .toList();
    }

    /** A question for each class, if there is a spell to cast. */
    private List<SwitchParameter> casters(Values values) {
        List<Values> entries = values.entries(classes);
        return IntStream.range(0, world.rules(values).hasSpells() ? entries.size() : 0)
                .mapToObj(index -> CASTERS.own(
                                "casts-spells-" + (index + 1), ListParameter.nameOf(entries.get(index)), "")
                        .toggle(entries.get(index).whole(ClassParameters.CASTS_SPELLS) == 1))
                .toList();
    }

    private List<Aim.Limit> limits(Values values, List<NumberParameter> fields, int percent) {
        List<Aim.Limit> limits = new ArrayList<>();
        for (int index = 0; index < values.entries(classes).size(); index++) {
            for (NumberParameter field : fields) {
                Rational now = values.entries(classes).get(index).exact(field);
                limits.add(new Aim.Limit(
                        new Address.Field(classes, index, field),
                        new Range(
                                now.times(Rational.of(100L - percent, 100)),
                                now.times(Rational.of(100L + percent, 100)))));
            }
        }
        return limits;
    }

    private static List<String> report(
            Evaluator before,
            Evaluator after,
            boolean met,
            int from,
            double within,
            boolean byXp,
            List<Aim.Average> pace) {
        String aim =
                "within " + Format.PERCENT.showExactly(within) + " at every level" + (from > 2 ? " from " + from : "");
        List<String> sentences = new ArrayList<>();
        sentences.add(
                met
                        ? (before.values().equals(after.values())
                                        ? "The classes' hours are already "
                                        : "With these changes, the classes' hours are ")
                                + aim + "."
                        : "No way was found to bring the classes' hours " + aim
                                + ", and keep their pace. This is the nearest.");
        sentences.add(ClassGapView.worstGapChange(before, after, 2));
        if (from > 2) {
            sentences.add(ClassGapView.worstGapChange(before, after, from));
        }
        if (!pace.isEmpty() && !before.values().equals(after.values())) {
            sentences.add(paceChange(before, after, pace));
        }
        if (!met) {
            sentences.add(
                    byXp
                            ? "A class's XP changes all of its levels alike, so it cannot help one that is quick early and slow later. Try changing their strengths, or allowing larger changes."
                            : "Try allowing larger changes, a wider gap, or a later first level.");
        }
        return sentences;
    }

    private static String paceChange(Evaluator before, Evaluator after, List<Aim.Average> pace) {
        boolean stays = true;
        List<String> changes = new ArrayList<>();
        for (Aim.Average average : pace) {
            Cell was = before.cell(average.cell());
            Cell now = after.cell(average.cell());
            double ratio = now.number().orElse(Double.NaN) / was.number().orElseThrow();
            stays &= Math.abs(ratio - 1) <= average.tolerance();
            changes.add(was.content().show(Format.HOURS) + " → " + now.content().show(Format.HOURS) + " to level "
                    + average.cell().row());
        }
        return (stays ? "The average class keeps its pace: " : "The average class could not keep its pace: ")
                + String.join(", ", changes) + ".";
    }

    /** Each class aims at the geometric mean of all classes' hours, so that the game's overall pace stays. */
    private Goal atLevels(String id, String title, int tolerance, int... levels) {
        return new Goal(id, title, List.of(), List.of(), (evaluator, answers) -> {
            // Under a lower level cap, the last level stands in for those past it.
            int last = world.highestLevel(evaluator.values());
            int[] reached = IntStream.of(levels)
                    .map(level -> Math.min(level, last))
                    .distinct()
                    .toArray();
            List<List<CellReference>> curves = curves(evaluator, reached);
            List<Target> targets = new ArrayList<>();
            for (int point = 0; point < reached.length; point++) {
                int index = point;
                double mean = StrictMath.exp(curves.stream()
                        .mapToDouble(curve -> StrictMath.log(
                                evaluator.cell(curve.get(index)).number().orElseThrow()))
                        .average()
                        .orElseThrow());
                curves.forEach(curve -> targets.add(new Target(curve.get(index), mean)));
            }
            NumberParameter needed = ClassParameters.XP_MULTIPLIER;
            return Aim.of(
                    targets,
                    IntStream.range(0, curves.size())
                            .mapToObj(index -> new Aim.Limit(new Address.Field(classes, index, needed), needed.range()))
                            .toList(),
                    tolerance);
        });
    }

    /** Each class's total hours at these levels. Refuses a class that never gets there. */
    private static List<List<CellReference>> curves(Evaluator evaluator, int[] levels) {
        List<List<CellReference>> curves = new ArrayList<>();
        for (HeroClass heroClass : ClassParameters.classes(evaluator.values())) {
            List<CellReference> curve = IntStream.of(levels)
                    .mapToObj(level -> PacingByClass.totalHoursOf(heroClass.name(), level))
                    .toList();
            for (CellReference cell : curve) {
                if (evaluator.cell(cell).number().isEmpty()) {
                    throw new BadInputException(Names.quote(heroClass.name()) + " never reaches level " + cell.row()
                            + ", so there is no gap to close; its cell in Pacing says why");
                }
            }
            curves.add(curve);
        }
        return curves;
    }
}

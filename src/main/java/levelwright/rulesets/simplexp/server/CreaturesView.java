package levelwright.rulesets.simplexp.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.PlayAssumptions;
import levelwright.rulesets.simplexp.parameters.AreaParameters;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.views.AwardCells;
import levelwright.rulesets.simplexp.views.AwardsView;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** What each of a module's creatures pays, and which levels have nothing to fight. */
public final class CreaturesView implements View {
    public static final String ID = "creatures";

    /** A creature within this many CR of a level is a fair fight for it. */
    private static final int REACH = 1;

    private static final Mark OUTLIER = new Mark("far from the other creatures", Mark.Shape.CORNER);
    private static final Mark UNPAID = new Mark("pays nothing", Mark.Shape.DOT);

    @Override
    public Heading heading() {
        return new Heading(ID, "Creatures", "One player's XP for each creature.", Optional.of(ModuleParameters.MODULE));
    }

    @Override
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        PlayAssumptions play = PlaySource.of(evaluator);
        int level = ServerParameters.level(ModuleParameters.LEVEL, values);
        double[] ratings = ratings(values);
        play.prepare(level, ratings);
        DoubleFunction<Award> pay = play.payAt(level);
        List<Values> creatures = values.entries(ModuleParameters.CREATURES);
        List<String> keys = rowKeys(creatures);
        double high = upperFence(ratings);
        double low = lowerFence(ratings);
        List<Table.Row> rows = IntStream.range(0, creatures.size())
                .mapToObj(row -> new Table.Row(keys.get(row), cells(creatures.get(row), pay, low, high)))
                .toList();
        return new Table(
                new Column("resref", "Blueprint", "", Format.TEXT),
                List.of(
                        new Column("name", "Name", "", Format.TEXT),
                        new Column("cr", "CR", "", Format.FRACTION),
                        new Column("placed", "Placed", "times", Format.WHOLE),
                        new Column("xp", "XP", "at level " + level, Format.WHOLE),
                        new Column("in_encounters", "Encounters", "that list it", Format.WHOLE),
                        new Column("flag", "Flag", "", Format.TEXT),
                        new Column("hostile", "Hostile", "", Format.TEXT),
                        new Column("death_script", "OnDeath", "script", Format.TEXT)),
                rows,
                Shading.NONE);
    }

    /** A CR below {@code low} or above {@code high} is an outlier. */
    private static List<Cell> cells(Values creature, DoubleFunction<Award> pay, double low, double high) {
        double cr = cr(creature);
        boolean outlier = cr > high || (cr > 0 && cr < low);
        String script = creature.text(ModuleParameters.DEATH_SCRIPT);
        String hostile = creature.isOn(ModuleParameters.HOSTILE) ? "yes" : "no";
        return List.of(
                Cell.stated(ListParameter.nameOf(creature), "Name", "as in the module"),
                Cell.given(cr, "Challenge rating").markedIf(outlier, OUTLIER).markedIf(cr <= 0, UNPAID),
                Cell.given(creature.whole(ModuleParameters.PLACED), "Placed"),
                AwardCells.cell(pay.apply(cr)),
                Cell.given(creature.whole(ModuleParameters.IN_ENCOUNTERS), "In encounters"),
                outlier || cr <= 0 ? flag(cr, low, high) : Cell.empty("", "Nothing is odd about this CR."),
                Cell.stated(hostile, "Hostile", "by how its faction regards players"),
                script.isEmpty()
                        ? Cell.empty("", "It has no OnDeath script, or none was imported.")
                        : Cell.stated(script, "OnDeath script", "as in the module"));
    }

    private static Cell flag(double cr, double low, double high) {
        if (cr <= 0) {
            return Cell.stated("no CR", "Flag", "A CR of 0 or less pays nothing.");
        }
        String rule = cr > high
                ? "Its CR is above {}, which is far above most of the module's creatures. It may be a typing mistake."
                : "Its CR is below {}, which is far below most of the module's creatures. It may be a typing mistake.";
        return Cell.stated("outlier", "Flag", Numbers.fill(rule, cr > high ? high : low));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        int cap = ServerParameters.levelCap(evaluator.values());
        int[] counts = new int[cap + 2];
        met(evaluator.values()).forEach(entry -> counts[(int) Math.max(0, Math.min(cap + 1, cr(entry)))]++);
        List<Curve> curves = new ArrayList<>(List.of(Curve.bars("Creatures", 6, counts, 0)));
        List<Curve.Point> empty = emptyLevels(evaluator.values()).stream()
                .map(level -> new Curve.Point(level, 0))
                .toList();
        if (!empty.isEmpty()) {
            curves.add(new Curve("Level with nothing to fight", Curve.Role.DOTS, 1, false, empty));
        }
        return List.of(
                new Chart(
                        AreaParameters.hasAreas(evaluator.values())
                                ? "Hostile creatures in use, by CR"
                                : "Creatures by CR",
                        Chart.Axis.whole("CR (the last bar is all above " + cap + ")"),
                        Chart.Axis.whole("Creatures"),
                        curves),
                AwardsView.rowChart(evaluator, ServerParameters.level(ModuleParameters.LEVEL, evaluator.values()) - 1));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, table.column("xp"));
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(cell.row());
    }

    static Optional<Diagnostic> nothingToFight(Evaluator evaluator) {
        List<Integer> levels = emptyLevels(evaluator.values());
        if (levels.isEmpty()
                || evaluator.values().entries(ModuleParameters.CREATURES).isEmpty()) {
            return Optional.empty();
        }

        return Optional.of(Diagnostic.advice(
                "nothing-to-fight",
                (AreaParameters.hasAreas(evaluator.values())
                                ? "The module's areas have no hostile creature within "
                                : "The module has no creature within ")
                        + REACH + " CR of level " + ModuleAdvisor.runs(levels) + ".",
                evaluator.table(ID).reference(ID, new Position(0, 1))));
    }

    static CellReference firstWithScript(Evaluator evaluator, String script) {
        List<Values> creatures = evaluator.values().entries(ModuleParameters.CREATURES);
        int row = IntStream.range(0, creatures.size())
                .filter(index -> creatures.get(index).isOn(ModuleParameters.HOSTILE)
                        && Names.fold(creatures.get(index).text(ModuleParameters.DEATH_SCRIPT))
                                .equals(script))
                .findFirst()
                .orElse(0);
        return new CellReference(ID, rowKeys(creatures).get(row), "death_script");
    }

    private static List<Integer> emptyLevels(Values values) {
        double[] ratings = (AreaParameters.hasAreas(values)
                        ? values.entries(AreaParameters.PLACEMENTS).stream()
                                .filter(entry -> entry.isOn(ModuleParameters.HOSTILE))
                        : met(values))
                .mapToDouble(CreaturesView::cr)
                .filter(cr -> cr > 0)
                .distinct()
                .toArray();
        return IntStream.rangeClosed(1, ServerParameters.levelCap(values))
                .filter(level -> Arrays.stream(ratings).noneMatch(cr -> Math.abs(cr - level) <= REACH))
                .boxed()
                .toList();
    }

    /** The creatures that players can fight. A blueprint that nothing uses is not one, unless the module's areas are unknown. */
    private static Stream<Values> met(Values values) {
        return values.entries(ModuleParameters.CREATURES).stream()
                .filter(entry -> entry.isOn(ModuleParameters.HOSTILE)
                        && (!AreaParameters.hasAreas(values)
                                || entry.whole(ModuleParameters.PLACED) + entry.whole(ModuleParameters.IN_ENCOUNTERS)
                                        > 0));
    }

    /** Tukey's fence for "far out". A module of near-equal creatures is given a spread of 2, so that a mild boss is not flagged. */
    private static double upperFence(double[] sorted) {
        if (sorted.length == 0) {
            return 0;
        }
        double upper = sorted[3 * (sorted.length - 1) / 4];
        return upper + 3 * Math.max(2, upper - sorted[(sorted.length - 1) / 4]);
    }

    /** The same rule, mirrored. Of only two creatures, the stronger is the one that is flagged. */
    private static double lowerFence(double[] sorted) {
        return sorted.length < 3
                ? 0
                : -upperFence(Arrays.stream(sorted).map(cr -> -cr).sorted().toArray());
    }

    /** Each creature's blueprint, or its name where it has no blueprint of its own. A repeat is numbered: "Moth (2)". */
    private static List<String> rowKeys(List<Values> creatures) {
        Map<String, Long> uses = creatures.stream()
                .collect(Collectors.groupingBy(
                        entry -> Names.fold(entry.text(ModuleParameters.RESREF)), Collectors.counting()));
        Set<String> taken = new HashSet<>(uses.keySet());
        taken.removeIf(resref -> uses.getOrDefault(resref, 0L) > 1);
        Map<String, Integer> lastNumber = new HashMap<>();
        List<String> keys = new ArrayList<>();
        for (Values entry : creatures) {
            String key = entry.text(ModuleParameters.RESREF);
            if (key.isBlank() || uses.getOrDefault(Names.fold(key), 0L) > 1) {
                key = RowKeys.numbered(ListParameter.nameOf(entry), taken, lastNumber);
            }
            keys.add(key);
        }
        return keys;
    }

    private static double[] ratings(Values values) {
        return values.entries(ModuleParameters.CREATURES).stream()
                .mapToDouble(CreaturesView::cr)
                .filter(cr -> cr > 0)
                .sorted()
                .toArray();
    }

    private static double cr(Values entry) {
        return entry.exact(ModuleParameters.CR).toDouble();
    }
}

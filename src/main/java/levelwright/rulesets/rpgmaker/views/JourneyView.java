package levelwright.rulesets.rpgmaker.views;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.rpgmaker.data.Game;
import levelwright.rpgmaker.data.Gear;
import levelwright.rpgmaker.data.Troop;
import levelwright.rpgmaker.journey.Crowd;
import levelwright.rpgmaker.journey.Kit;
import levelwright.rpgmaker.journey.Playthrough;
import levelwright.rpgmaker.journey.Route;
import levelwright.rpgmaker.journey.Stage;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.ProgressiveView;
import levelwright.rulesets.rpgmaker.parameters.StageList;
import levelwright.simulation.Band;
import levelwright.simulation.BandCurves;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** A row for each stage: where the players stand on leaving it, and how dangerous it is. */
public record JourneyView(Journeys computation) implements ProgressiveView<Journeys.Played> {
    public static final String ID = "journey";
    public static final String LEVEL = "level";
    public static final String HOURS = "hours";
    public static final String WIPE_CHANCE = "wipe_chance";
    public static final String GIVEN_UP = "given_up";

    private static final int MAX_GEAR_NAMED = 4;

    /** A figure that is shown with its band. */
    private record Figure(
            String id, String label, Format format, String title, ToDoubleFunction<Playthrough.Passage> of) {}

    private static final List<Figure> FIGURES = List.of(
            new Figure(LEVEL, "Level", Format.WHOLE, "The party's level on leaving", Playthrough.Passage::level),
            new Figure("gold", "Gold", Format.WHOLE, "Gold on leaving", Playthrough.Passage::gold),
            new Figure(HOURS, "Hours", Format.TENTHS, "Hours so far", Playthrough.Passage::hours));
    private static final Figure FIGHTS = new Figure(
            "fights", "Fights", Format.WHOLE, "Fights here, with any that were lost", Playthrough.Passage::fights);

    private static final List<Column> COLUMNS = Lists.concat(
            FIGURES.stream()
                    .map(figure -> new Column(
                            figure.id(),
                            figure.label(),
                            figure.id().equals(HOURS) ? "so far" : "on leaving",
                            figure.format()))
                    .toList(),
            List.of(
                    new Column(WIPE_CHANCE, "Wiped out", "here", Format.CHANCE),
                    new Column(GIVEN_UP, "Given up", "so far", Format.CHANCE),
                    new Column(FIGHTS.id(), FIGHTS.label(), "here", FIGHTS.format()),
                    new Column("gear", "Gear", "on leaving", Format.TEXT)),
            FIGURES.stream()
                    .flatMap(figure -> Stream.of(
                            new Column(figure.id() + "_p10", figure.label(), "lowest 10%", figure.format()),
                            new Column(figure.id() + "_p90", figure.label(), "highest 10%", figure.format())))
                    .toList());

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Journey",
                "The typical player after each stage. The stages' order and steps are our guess.",
                Optional.of(StageList.GROUP));
    }

    @Override
    public boolean opensFirst() {
        return true;
    }

    @Override
    public Table table(Evaluator evaluator) {
        Journeys.Played played = evaluator.computation(computation);
        List<Table.Row> rows = new ArrayList<>();
        for (Stage stage : played.setup().route.stages) {
            int index = rows.size();
            rows.add(new Table.Row(
                    stage.name(),
                    played.missing(index)
                            .map(cell -> Collections.nCopies(COLUMNS.size(), cell))
                            .orElseGet(() -> cells(played.crowd(), index))));
        }
        return new Table(new Column("stage", "Stage", "", Format.TEXT), COLUMNS, rows, Shading.NONE);
    }

    private static List<Cell> cells(Crowd crowd, int stage) {
        Explanation story = new StageStory(crowd, stage);
        List<Playthrough.Passage> reaching = crowd.reaching(stage);
        List<Playthrough.Passage> leaving = crowd.leaving(stage);
        Cell none = Cell.unreached(reaching.isEmpty() ? "never" : "stuck", story, whyStuck(crowd, stage));
        List<Cell> medians = new ArrayList<>();
        List<Cell> ends = new ArrayList<>();
        for (Figure figure : FIGURES) {
            List<Cell> band = leaving.isEmpty() ? Collections.nCopies(3, none) : band(figure, leaving, story);
            medians.add(band.get(0));
            ends.addAll(band.subList(1, 3));
        }
        long wiped = reaching.stream().filter(passage -> passage.wipeOuts() > 0).count();
        Cell danger = reaching.isEmpty()
                ? none
                : Sampled.chance(
                                wiped,
                                reaching.size(),
                                new Defeats(crowd, stage).then(story),
                                "Wiped out at least once here")
                        .markedIf(Caveats.touch(crowd.route().troopsOf(stage)), Caveats.NOT_FOLLOWED);
        int all = crowd.players().size();
        Explanation stuck = leaving.size() == reaching.size()
                ? story
                : story.then(Explanation.of("Where they stop", whyStuck(crowd, stage), ""));
        return Lists.concat(
                medians,
                List.of(
                        danger,
                        Sampled.chance(all - leaving.size(), all, stuck, "Have given up by the end of this stage"),
                        reaching.isEmpty()
                                ? none
                                : band(FIGHTS, reaching, story).get(0),
                        crowd.kitOnLeaving(stage).map(JourneyView::gear).orElse(none)),
                ends);
    }

    /** The median, and the 10th and 90th percentiles. */
    private static List<Cell> band(Figure figure, List<Playthrough.Passage> passages, Explanation story) {
        Band band = Band.of(passages.stream().mapToDouble(figure.of()));
        return IntStream.of(50, 10, 90)
                .mapToObj(percent -> Sampled.percentile(band, percent, passages.size(), story, figure.title()))
                .toList();
    }

    /** The cell names the strongest pieces, and the explanation who wears what. */
    private static Cell gear(Kit kit) {
        List<String> best = kit.outfits().stream()
                .flatMap(outfit -> outfit.gear().stream())
                .sorted(Comparator.comparingDouble(Gear::worth).reversed())
                .map(Gear::title)
                .distinct()
                .toList();
        String text = best.isEmpty() ? "none" : Names.brief(best, MAX_GEAR_NAMED);
        Explanation worn = () -> Lists.concat(
                kit.outfits().stream()
                        .map(outfit -> new Step(outfit.actor().title(), FightStory.gearOf(outfit), ""))
                        .toList(),
                List.of(new Step("Items", FightStory.itemsOf(kit.bag()), "")));
        return Cell.of(text, worn.then(Explanation.of("A typical player's gear", "the strongest first", text)));
    }

    /** Names the troop at which most of them gave up, in this stage or the last that anybody reached. */
    public static String whyStuck(Crowd crowd, int stage) {
        int last = stage;
        while (last > 0 && crowd.gaveUpIn(last).isEmpty()) {
            last--;
        }
        List<Troop> troops = crowd.gaveUpIn(last);
        if (troops.isEmpty()) {
            return "No typical player gets this far.";
        }
        Map<Integer, Long> counts =
                troops.stream().collect(Collectors.groupingBy(Troop::id, TreeMap::new, Collectors.counting()));
        Troop worst = crowd.route()
                .game
                .troops()
                .get(Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                        .getKey());
        Route route = crowd.route();
        double level = Band.of(crowd.reaching(last).stream().mapToDouble(Playthrough.Passage::level))
                .median();
        String cause = route.fightersIn(last).isEmpty()
                ? " Nobody is in the party there; say who joins in the list of stages."
                : route.innPriceAt(last).isEmpty() ? " They have met no inn by then." : "";
        return "Players give up in " + route.stages.get(last).name() + ", at level " + Numbers.forExplanation(level)
                + ". They cannot get past " + worst.title()
                + " in " + Numbers.count(route.habits.tries(), "try", "tries") + "." + cause;
    }

    /** The selected figure with its band, beside the danger. */
    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Table table = evaluator.table(this);
        String column = COLUMNS.get(selected.column()).id();
        Figure figure = FIGURES.stream()
                .filter(each -> column.startsWith(each.id()))
                .findFirst()
                .orElse(FIGURES.get(0));
        Chart.Axis stages = Chart.Axis.named(
                "Stage", table.rows().stream().map(Table.Row::label).toList());
        return List.of(
                new Chart(
                        figure.title(),
                        stages,
                        figure.format() == Format.WHOLE
                                ? Chart.Axis.whole(figure.label())
                                : Chart.Axis.linear(figure.label()),
                        List.of(BandCurves.median(table, ID, figure.id()), BandCurves.area(table, ID, figure.id()))),
                new Chart(
                        "Danger",
                        stages,
                        new Chart.Axis("Share of players", Chart.Scale.PERCENT),
                        List.of(
                                Curve.ofColumn("Wiped out here", 1, table, ID, WIPE_CHANCE),
                                Curve.ofColumn("Given up so far", Curve.GREY, table, ID, GIVEN_UP))));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.max(0, Math.min(2, table.rows().size() - 1)), 0);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(cell.row());
    }

    @Override
    public long cost(Evaluator evaluator) {
        return computation.cost(evaluator.values());
    }

    /** They read the journey, so in the window they are rough for a moment, as it is. */
    public static List<Headline> headlines(Evaluator evaluator, Game game) {
        Table table = evaluator.table(ID);
        if (table.rows().isEmpty()) {
            return List.of();
        }
        int column = table.column(WIPE_CHANCE);
        IntToDoubleFunction danger = row -> table.cell(row, column)
                .number()
                .orElse(table.cell(row, column).content().failure().isPresent() ? 2 : -1);
        Table.Row worst = table.rows()
                .get(IntStream.range(0, table.rows().size())
                        .boxed()
                        .max(Comparator.comparingDouble(danger::applyAsDouble))
                        .orElseThrow());
        Table.Row last = table.rows().get(table.rows().size() - 1);
        String without = game.plugins().isEmpty() ? "" : "Without your plugins.";
        return List.of(
                headline(
                        "Final level",
                        evaluator,
                        last,
                        LEVEL,
                        Format.WHOLE,
                        "",
                        without.isEmpty() ? "The party's mean." : without),
                headline("Total hours", evaluator, last, HOURS, Format.HOURS, "", "By our guesses."),
                headline(
                                "Worst danger",
                                evaluator,
                                worst,
                                WIPE_CHANCE,
                                Format.CHANCE,
                                worst.cells().get(column).number().orElse(0) > 0 ? worst.label() : "",
                                without.isEmpty() ? "Players wiped out there." : without)
                        .withCells(ID + "[*," + WIPE_CHANCE + "]"),
                headline("Give up", evaluator, last, GIVEN_UP, Format.CHANCE, "", "After many wipe-outs."));
    }

    private static Headline headline(
            String label,
            Evaluator evaluator,
            Table.Row row,
            String column,
            Format format,
            String detail,
            String meaning) {
        CellReference cell = new CellReference(ID, row.key(), column);
        return new Headline(
                        label, evaluator.cell(cell).content(), format, detail, cell, label + " is now", cell.toString())
                .withMeaning(meaning);
    }
}

package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Lists;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.award.PlaySource;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Cells;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** Where a module's fights leave the usual party, line by line. */
public final class CampaignView implements View {
    public static final String ID = "campaign";
    private static final int SAMPLED_LINES = 500;
    private static final Column LINE = new Column("line", "Line", "", Format.WHOLE);

    private static final List<Column> ENGINE_COLUMNS = List.of(
            new Column("bioware_xp", "Bioware", "total XP", Format.WHOLE),
            new Column("bioware_level", "Bioware", "level", Format.WHOLE));

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Campaign",
                "Does the module still put players at the level that you planned?",
                Optional.of(PlayParameters.CAMPAIGN));
    }

    @Override
    public Table table(Evaluator evaluator) {
        CampaignTotals totals = new CampaignTotals(evaluator, engineStart(evaluator.values()));
        List<Column> own = columns(PlaySource.of(evaluator).rule().title());
        List<Column> columns = totals.hasEngineTable() ? Lists.concat(own, ENGINE_COLUMNS) : own;
        long size = (long) totals.lines() * columns.size();
        return Table.numbered(LINE, 1, totals.lines(), columns, Shading.NONE, line -> {
            IntFunction<Cell> cell =
                    column -> totals.cell(line - 1, columns.get(column).id());
            return Cells.indexed(size, columns.size(), cell);
        });
    }

    /** The starting level, or the highest that the builder's thresholds have. */
    private static int engineStart(Values values) {
        return Math.min(
                ServerParameters.level(PlayParameters.START_LEVEL, values),
                EngineParameters.engine(values).thresholds().highest());
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        int start = ServerParameters.level(PlayParameters.START_LEVEL, evaluator.values());
        Table table = evaluator.table(ID);
        String rule = PlaySource.of(evaluator).rule().title();
        List<Curve> curves = new ArrayList<>();
        curves.add(levels(rule, 0, table, "level", selected.row()).startingAt(0, start));
        curves.add(levels(DmgAward.NAME, 1, table, "dmg_level", selected.row())
                .startingAt(0, start)
                .asReference());
        if (EngineParameters.hasTable(evaluator.values())) {
            Curve engine = levels("Bioware", 2, table, "bioware_level", selected.row());
            curves.add(engine.startingAt(0, engineStart(evaluator.values())).asReference());
        }
        curves.replaceAll(Curve::asSteps);
        return List.of(new Chart(
                "Level through the campaign", Chart.Axis.whole("After line"), Chart.Axis.whole("Level"), curves));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, table.column("xp"));
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return OptionalInt.of(cell.row());
    }

    /** A long campaign's curve keeps every level-up, the selected line and a sample of the rest, so it looks the same. */
    private static Curve levels(String name, int colour, Table table, String columnId, int selectedRow) {
        int column = table.column(columnId);
        int lines = table.rows().size();
        int every = Math.max(1, lines / SAMPLED_LINES);
        double[] levels = table.rows().stream()
                .mapToDouble(row -> row.cells().get(column).number().orElseThrow())
                .toArray();
        return Curve.of(
                name,
                colour,
                IntStream.range(0, lines)
                        .filter(row -> row % every == 0
                                || row == lines - 1
                                || row == selectedRow
                                || levels[row] != levels[row - 1]
                                || levels[row] != levels[row + 1])
                        .mapToObj(row -> new Curve.Point(
                                row + 1,
                                OptionalDouble.of(levels[row]),
                                Optional.of(table.reference(ID, new Position(row, column)))))
                        .toList());
    }

    private static List<Column> columns(String rule) {
        return List.of(
                new Column("name", "Encounter", "", Format.TEXT),
                new Column("cr", "CR", "", Format.FRACTION),
                new Column("count", "Count", "kills", Format.WHOLE),
                new Column("xp", rule, "total XP", Format.WHOLE),
                new Column("level", rule, "level", Format.WHOLE),
                new Column("dmg_xp", DmgAward.NAME, "total XP", Format.AS_NEEDED),
                new Column("dmg_level", DmgAward.NAME, "level", Format.WHOLE));
    }
}

package levelwright.rulesets.simplexp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.ListParameter;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.simplexp.game.Engine;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Progress;
import levelwright.rulesets.simplexp.game.Thresholds;
import org.commonmark.node.Heading;

/** Where a module's fights leave the usual party, line by line. */
final class CampaignView implements View {
    private static final String ID = "campaign";
    private static final Column LINE = new Column("line", "Line", "", Format.WHOLE);
    private static final List<Column> COLUMNS = List.of(
            new Column("name", "Encounter", "", Format.TEXT),
            new Column("cr", "CR", "", Format.FRACTION),
            new Column("count", "Count", "kills", Format.WHOLE),
            new Column("xp", "Simple XP", "XP in all", Format.WHOLE),
            new Column("level", "Simple XP", "level", Format.WHOLE),
            new Column("dmg_xp", "DMG", "XP in all", Format.AS_NEEDED),
            new Column("dmg_level", "DMG", "level", Format.WHOLE));

    private static final List<Column> ENGINE_COLUMNS = List.of(
            new Column("bioware_xp", "Bioware", "XP in all", Format.WHOLE),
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
    public Table table(Values values) {
        CampaignLine.Usual party = new CampaignLine.Usual(
                ScriptParameters.script(values), PlayParameters.play(values), new ConcurrentHashMap<>());

        double held = Levels.xpFor(values.whole(PlayParameters.START_LEVEL));
        double dmgHeld = held * party.play().players();
        Engine engine = EngineParameters.engine(values);
        double engineHeld = engine.thresholds().xpFor(engineStart(values));
        Map<Double, Cell> ratings = new HashMap<>();
        Map<Integer, Cell> counts = new HashMap<>();
        List<Table.Row> rows = new ArrayList<>();
        for (Values entry : values.entries(PlayParameters.ENCOUNTERS)) {
            CampaignLine line = new CampaignLine(
                    party,
                    entry.exact(PlayParameters.LINE_CR),
                    entry.whole(PlayParameters.LINE_COUNT),
                    entry.whole(PlayParameters.LINE_QUEST_XP),
                    held,
                    dmgHeld);
            Progress dmg = line.dmg();
            Cell xp = line.byScript();
            Cell dmgXp = line.byDmg(dmg);
            held = xp.number().orElseThrow();
            dmgHeld = dmg.xp();
            String name = ListParameter.nameOf(entry);
            List<Cell> cells = new ArrayList<>(List.of(
                    Cell.stated(name, "Name", "as you set it"),
                    ratings.computeIfAbsent(line.cr().toDouble(), cr -> Cell.given(cr, "Challenge rating")),
                    counts.computeIfAbsent(line.count(), count -> Cell.given(count, "Count")),
                    xp,
                    level(xp, Thresholds.STOCK),
                    dmgXp,
                    level(dmgXp, Thresholds.STOCK)));
            if (!engine.table().isEmpty()) {
                Cell engineXp = line.byEngine(engine, engineHeld);
                engineHeld = engineXp.number().orElseThrow();
                cells.addAll(List.of(engineXp, level(engineXp, engine.thresholds())));
            }
            rows.add(new Table.Row(Integer.toString(rows.size() + 1), cells));
        }
        return new Table(
                LINE,
                engine.table().isEmpty()
                        ? COLUMNS
                        : Stream.concat(COLUMNS.stream(), ENGINE_COLUMNS.stream())
                                .toList(),
                rows,
                Shading.NONE);
    }

    /** The starting level, or the highest that the builder's thresholds have. */
    private static int engineStart(Values values) {
        return Math.min(
                values.whole(PlayParameters.START_LEVEL),
                EngineParameters.engine(values).thresholds().highest());
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        int start = results.values().whole(PlayParameters.START_LEVEL);
        return List.of(new Chart(
                        "Level through the campaign",
                        Chart.Axis.whole("After line"),
                        Chart.Axis.whole("Level"),
                        List.of(
                                Curve.ofColumn("Simple XP", 0, results.table(ID), ID, "level")
                                        .startingAt(0, start)
                                        .asSteps(),
                                Curve.ofColumn("DMG", 1, results.table(ID), ID, "dmg_level")
                                        .startingAt(0, start)
                                        .asSteps()
                                        .asReference()))
                .plus(
                        !EngineParameters.hasTable(results.values())
                                ? List.of()
                                : List.of(Curve.ofColumn("Bioware", 2, results.table(ID), ID, "bioware_level")
                                        .startingAt(0, engineStart(results.values()))
                                        .asSteps()
                                        .asReference())));
    }

    @Override
    public Position start(Table table) {
        return new Position(0, table.column("xp"));
    }

    @Override
    public OptionalInt entryAt(Position cell, Results results) {
        return OptionalInt.of(cell.row());
    }

    private static Cell level(Cell xp, Thresholds levels) {
        int level = levels.reachedWith(xp.number().orElseThrow());
        return Cell.of(
                level,
                () -> xp.explanation()
                        .then(() -> List.of(new Step(
                                "Level",
                                level == levels.highest()
                                        ? "the highest there is"
                                        : Numbers.fill(
                                                "level {} needs {} XP, and level {} needs {}",
                                                level,
                                                levels.xpFor(level),
                                                level + 1,
                                                levels.xpFor(level + 1)),
                                level)))
                        .steps());
    }
}

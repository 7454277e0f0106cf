package levelwright.rulesets.simplexp.views;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import levelwright.chart.Chart;
import levelwright.chart.Curve;
import levelwright.core.Numbers;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Values;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.game.CampaignProgress;
import levelwright.rulesets.simplexp.game.EngineAwardRule;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.rulesets.simplexp.parameters.EngineParameters;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** Where a module's fights leave the usual party, line by line. */
public final class CampaignView implements View {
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
    public Table table(Evaluator evaluator) {
        Values values = evaluator.values();
        CampaignLine.Usual party = new CampaignLine.Usual(
                ScriptParameters.script(values), PlayParameters.play(values), new ConcurrentHashMap<>());

        double held = Levels.xpFor(values.whole(PlayParameters.START_LEVEL));
        double dmgHeld = held * party.play().players();
        EngineAwardRule engine = EngineParameters.engine(values);
        double engineHeld = engine.thresholds().xpFor(engineStart(values));
        Map<Double, Cell> ratings = new HashMap<>();
        Map<Integer, Cell> counts = new HashMap<>();
        List<Table.Row> rows = new ArrayList<>();
        for (Values entry : values.entries(PlayParameters.ENCOUNTERS)) {
            evaluator.checkCancelled();
            CampaignLine line = new CampaignLine(
                    party,
                    entry.exact(PlayParameters.LINE_CR),
                    entry.whole(PlayParameters.LINE_COUNT),
                    entry.whole(PlayParameters.LINE_QUEST_XP),
                    held,
                    dmgHeld);
            CampaignProgress dmg = line.dmg();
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
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        int start = evaluator.values().whole(PlayParameters.START_LEVEL);
        return List.of(new Chart(
                        "Level through the campaign",
                        Chart.Axis.whole("After line"),
                        Chart.Axis.whole("Level"),
                        List.of(
                                Curve.ofColumn("Simple XP", 0, evaluator.table(ID), ID, "level")
                                        .startingAt(0, start)
                                        .asSteps(),
                                Curve.ofColumn("DMG", 1, evaluator.table(ID), ID, "dmg_level")
                                        .startingAt(0, start)
                                        .asSteps()
                                        .asReference()))
                .plus(
                        !EngineParameters.hasTable(evaluator.values())
                                ? List.of()
                                : List.of(Curve.ofColumn("Bioware", 2, evaluator.table(ID), ID, "bioware_level")
                                        .startingAt(0, engineStart(evaluator.values()))
                                        .asSteps()
                                        .asReference())));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, table.column("xp"));
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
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

package levelwright.rulesets.simplexp.server;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.ruleset.Evaluator;
import levelwright.rulesets.simplexp.game.areas.HuntingArea;
import levelwright.rulesets.simplexp.game.areas.HuntingGrounds;
import levelwright.rulesets.simplexp.game.areas.SpawnGroup;
import levelwright.rulesets.simplexp.pace.AreaExplainer;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.rulesets.simplexp.parameters.ModuleParameters;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Table;

/** What one clear of each area kills and pays. */
public record AreasView(PaceSource pace) implements PaceView {
    public static final String ID = "areas";

    static final Column AREA = new Column("area", "Area", "", Format.TEXT);

    private static final Cell NO_FOES = Cell.empty("", "The area has no hostile creature.");

    @Override
    public Heading heading() {
        return new Heading(
                ID,
                "Areas",
                "What killing everything in each area once pays, with encounters of average size.",
                Optional.of(ModuleParameters.MODULE));
    }

    @Override
    public Table table(Evaluator evaluator) {
        HuntingGrounds grounds = pace.grounds(evaluator);
        int level = ServerParameters.level(ModuleParameters.LEVEL, evaluator.values());
        DoubleUnaryOperator xp = grounds.hunter().xpAt(level);
        return tableOf(
                evaluator,
                AREA,
                List.of(
                        new Column("name", "Name", "", Format.TEXT),
                        new Column("kills", "Kills", "in one clear", Format.AS_NEEDED),
                        new Column("least_kills", "Kills", "at least", Format.AS_NEEDED),
                        new Column("most_kills", "Kills", "at most", Format.AS_NEEDED),
                        new Column("lowest_cr", "CR", "lowest", Format.FRACTION),
                        new Column("highest_cr", "CR", "highest", Format.FRACTION),
                        new Column("xp", "XP", "at level " + level, Format.WHOLE),
                        new Column("respawn_minutes", "Respawn", "minutes", Format.AS_NEEDED)),
                grounds.areas().all().stream()
                        .map(area -> new Table.Row(area.resref(), cells(area, grounds, level, xp)))
                        .toList(),
                Shading.NONE);
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        HuntingGrounds grounds = pace.grounds(evaluator);
        List<HuntingArea> all = grounds.areas().all();
        return List.of(AreaXpView.chart(
                evaluator, grounds.areas().withFoes().indexOf(all.get(Math.min(selected.row(), all.size() - 1)))));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(0, table.column("kills"));
    }

    private static List<Cell> cells(HuntingArea area, HuntingGrounds grounds, int level, DoubleUnaryOperator xp) {
        Explanation contents = () -> List.of(AreaExplainer.contents(area));
        Explanation byRating = () -> new AreaExplainer(grounds).byRating(area, level, HuntingArea.Foes::kills);
        double earned = area.foes().stream()
                .mapToDouble(foes -> foes.kills() * xp.applyAsDouble(foes.cr()))
                .sum();
        return List.of(
                Cell.stated(area.name(), "Name", "as in the module").after(contents),
                kills(area, SpawnGroup::usualSize, "with each encounter at the middle of its range"),
                kills(
                        area,
                        SpawnGroup::least,
                        "with each encounter at its minimum; for a weak party the game may spawn fewer"),
                kills(area, SpawnGroup::most, "with each encounter at its maximum"),
                rating(area, HuntingArea::lowestCr, "Lowest CR"),
                rating(area, HuntingArea::highestCr, "Highest CR"),
                Cell.worked(
                        earned,
                        contents.then(byRating),
                        "XP for one clear",
                        () -> "all of these together, if the level stays"),
                respawn(area));
    }

    private static Cell kills(HuntingArea area, ToDoubleFunction<SpawnGroup> size, String working) {
        // Thirds of a creature add up to whole ones.
        double kills = Math.rint(area.kills(size) * 1e9) / 1e9;
        return Cell.worked(kills, () -> AreaExplainer.groups(area, size), "Kills in one clear", () -> working);
    }

    private static Cell rating(HuntingArea area, ToDoubleFunction<HuntingArea> cr, String title) {
        return area.hasFoes()
                ? Cell.worked(
                        cr.applyAsDouble(area),
                        () -> List.of(AreaExplainer.contents(area)),
                        title,
                        () -> "among its hostile creatures")
                : NO_FOES;
    }

    private static Cell respawn(HuntingArea area) {
        int seconds = area.longestRespawnSeconds();
        return seconds == 0
                ? Cell.empty("", "Nothing hostile here keeps respawning.")
                : Cell.worked(
                        seconds / 60.0,
                        () -> List.of(AreaExplainer.contents(area)),
                        "Minutes until its slowest encounter is back",
                        () -> Numbers.fill("{} s ÷ 60", seconds));
    }
}

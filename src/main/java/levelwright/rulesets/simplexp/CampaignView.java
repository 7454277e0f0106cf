package levelwright.rulesets.simplexp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Content;
import levelwright.model.Curve;
import levelwright.model.Format;
import levelwright.model.ListParameter;
import levelwright.model.Mark;
import levelwright.model.Numbers;
import levelwright.model.Position;
import levelwright.model.Rational;
import levelwright.model.Results;
import levelwright.model.Shading;
import levelwright.model.Step;
import levelwright.model.Table;
import levelwright.model.Values;
import levelwright.model.View;
import levelwright.rulesets.simplexp.game.DmgAward;
import levelwright.rulesets.simplexp.game.Engine;
import levelwright.rulesets.simplexp.game.Levels;
import levelwright.rulesets.simplexp.game.Payment;
import levelwright.rulesets.simplexp.game.Progress;
import levelwright.rulesets.simplexp.game.Script;
import levelwright.rulesets.simplexp.game.Thresholds;
import levelwright.rulesets.simplexp.game.UsualPlay;

/** Where a module's fights leave the usual party, line by line. */
final class CampaignView implements View {
    private static final String ID = "campaign";
    private static final Mark UNLISTED = new Mark("the DMG lists no award", Mark.Shape.CORNER);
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
    private static final Mark NO_ROW = new Mark("past your xptable.2da", Mark.Shape.OUTLINE);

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
        Usual party =
                new Usual(ScriptParameters.script(values), PlayParameters.play(values), new ConcurrentHashMap<>());
        int players = party.play().players();
        double held = Levels.xpFor(values.whole(PlayParameters.START_LEVEL));
        double dmgHeld = held * players;
        Engine engine = EngineParameters.engine(values);
        double engineHeld = engine.thresholds().xpFor(engineStart(values));
        Map<Double, Cell> ratings = new HashMap<>();
        Map<Integer, Cell> counts = new HashMap<>();
        List<Table.Row> rows = new ArrayList<>();
        for (Values entry : values.entries(PlayParameters.ENCOUNTERS)) {
            Line line = new Line(
                    party,
                    entry.exact(PlayParameters.LINE_CR),
                    entry.whole(PlayParameters.LINE_COUNT),
                    entry.whole(PlayParameters.LINE_QUEST_XP),
                    held,
                    dmgHeld);
            Progress dmg = line.dmg();
            held = line.ours().xp();
            dmgHeld = dmg.xp();
            Cell xp = Cell.of(
                    held, () -> steps(line.ours(), 1, level -> PaymentStory.reason(party.pay(level, line.cr()))));
            Cell dmgXp = new Cell(
                    new Content.Quantity(dmgHeld / players),
                    dmgMarks(dmg, line.cr()),
                    () -> steps(line.dmg(), players, level -> dmgNote(DmgAward.of(level, line.cr()))));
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

    /** Long campaigns repeat the same few creatures, so each is priced once for each level. */
    private record Usual(Script script, UsualPlay play, Map<Kill, Payment> paid) {
        Payment pay(int level, Rational cr) {
            return paid.computeIfAbsent(
                    new Kill(level, cr.toDouble()), kill -> play.pay(script, kill.level(), kill.cr()));
        }
    }

    private record Kill(int level, double cr) {}

    /** Where a line starts from. A campaign can be very long, so a line is played again to explain it, not kept. */
    private record Line(Usual party, Rational cr, int count, int questXp, double held, double dmgHeld) {
        Progress ours() {
            return Progress.play(
                    Thresholds.STOCK,
                    held,
                    1,
                    count,
                    questXp,
                    level -> party.pay(level, cr).xp());
        }

        Cell byEngine(Engine engine, double before) {
            Supplier<Progress> play = () -> Progress.play(
                    engine.thresholds(),
                    before,
                    1,
                    count,
                    questXp,
                    level -> party.play()
                            .enginePays(engine, party.script(), level, cr.toDouble())
                            .map(Engine.Award::xp)
                            .orElse(0));
            Progress now = play.get();
            return Cell.of(
                            now.xp(),
                            () -> steps(
                                    play.get(),
                                    1,
                                    level -> level > engine.table().size()
                                            ? "Your xptable.2da has no row for this level, so we add nothing."
                                            : party.play().players() > 1
                                                    ? "The split between several players is our assumption."
                                                    : ""))
                    .markedIf(
                            now.stretches().stream()
                                    .anyMatch(stretch ->
                                            stretch.level() > engine.table().size()),
                            NO_ROW);
        }

        Progress dmg() {
            return Progress.play(
                    Thresholds.STOCK,
                    dmgHeld,
                    party.play().players(),
                    count,
                    questXp,
                    level -> DmgAward.of(level, cr).xp().orElse(0));
        }
    }

    @Override
    public List<Chart> charts(Results results, Position selected) {
        int start = results.values().whole(PlayParameters.START_LEVEL);
        return List.of(new Chart(
                        "Level through the campaign",
                        Chart.Axis.whole("After line"),
                        Chart.Axis.whole("Level"),
                        List.of(
                                Curve.ofColumn("Simple XP", 0, results, ID, "level")
                                        .startingAt(0, start)
                                        .asSteps(),
                                Curve.ofColumn("DMG", 1, results, ID, "dmg_level")
                                        .startingAt(0, start)
                                        .asSteps()
                                        .asReference()))
                .plus(
                        !EngineParameters.hasTable(results.values())
                                ? List.of()
                                : List.of(Curve.ofColumn("Bioware", 2, results, ID, "bioware_level")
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

    private static List<Step> steps(Progress progress, int sharers, IntFunction<String> noteAt) {
        double held = progress.xpBefore();
        List<Step> steps = new ArrayList<>(List.of(new Step("Before this line", "XP held", held / sharers)));
        for (Progress.Stretch stretch : progress.stretches()) {
            held += (double) (stretch.kills() * stretch.award());
            String working = Step.fill("+ {} × {} XP", stretch.kills(), (double) stretch.award())
                    + (sharers > 1 ? " ÷ " + sharers + " players" : "");
            steps.add(new Step(
                    "After " + Numbers.count(stretch.kills(), "kill", "kills") + " at level " + stretch.level(),
                    (working + ". " + noteAt.apply(stretch.level())).strip(),
                    held / sharers));
        }
        if (progress.questXp() > 0) {
            steps.add(new Step("After the quest XP", Step.fill("+ {}", progress.questXp()), progress.xp() / sharers));
        }
        return steps;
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
                                        : Step.fill(
                                                "level {} needs {} XP, and level {} needs {}",
                                                level,
                                                levels.xpFor(level),
                                                level + 1,
                                                levels.xpFor(level + 1)),
                                level)))
                        .steps());
    }

    private static List<Mark> dmgMarks(Progress progress, Rational cr) {
        List<Mark> marks = new ArrayList<>(2);
        for (Progress.Stretch stretch : progress.stretches()) {
            DmgAward award = DmgAward.of(stretch.level(), cr);
            Mark mark = award.xp().isEmpty() ? UNLISTED : DmgStory.EXTENSION;
            if ((award.xp().isEmpty() || award.isExtension()) && !marks.contains(mark)) {
                marks.add(mark);
            }
        }
        return List.copyOf(marks);
    }

    private static String dmgNote(DmgAward award) {
        return switch (award.rule()) {
            case NO_CR, TOO_WEAK -> "The DMG pays nothing for so weak a creature.";
            case UNLISTED -> "The DMG lists no award for so tough a creature, so we add none.";
            case FLAT_FOR_CR_1, ORDINARY ->
                award.cr().isWhole() || award.cr().floor() == 0
                        ? ""
                        : "We use the DMG's column for CR " + award.wholeCr() + ".";
        };
    }
}

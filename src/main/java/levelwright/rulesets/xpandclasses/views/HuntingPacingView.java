package levelwright.rulesets.xpandclasses.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.parameter.Group;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.classes.parameters.ClassParameters;
import levelwright.rulesets.classes.views.ClassColumns;
import levelwright.rulesets.classes.views.Measure;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.pace.AreaExplainer;
import levelwright.rulesets.simplexp.pace.LevelUpExplainer;
import levelwright.rulesets.simplexp.pace.RosterPoints;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.simplexp.views.PacingView;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.Hunt;
import levelwright.table.Cell;
import levelwright.table.CellReference;
import levelwright.table.Content;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;
import org.commonmark.node.Heading;

/** How long each class takes to reach each level, and which foe it fights on the way. */
public final class HuntingPacingView implements View {
    private static final Mark UNSAFE = new Mark("fights a foe that is not safe", Mark.Shape.DOT);

    /** One class on its way to one level. */
    private record Way(ClassProgress progress, LevelUp levelUp, Hunt hunt) {
        static Way of(ClassProgress progress, int level) {
            return new Way(progress, progress.levelUp(level), progress.chosen(level - 1));
        }

        boolean inModule() {
            return progress.rules().huntsInModule();
        }

        LevelUpExplainer steps() {
            return new LevelUpExplainer(levelUp, progress.rules().play());
        }

        HuntExplainer explainer() {
            return new HuntExplainer(progress);
        }
    }

    private static final Measure<Way> TOTAL_HOURS =
            measure(PacingView.TOTAL_HOURS, "hours in all", Format.HUNDREDTHS, HuntingPacingView::totalHours);
    private static final Measure<Way> HOURS =
            measure("hours", "hours this level", Format.HUNDREDTHS, HuntingPacingView::hours);
    private static final ClassColumns<Way> COLUMNS = new ClassColumns<>(
            PacingView.ID,
            ClassColumns.LEVEL,
            List.of(
                    TOTAL_HOURS,
                    HOURS,
                    measure("kills", "kills this level", Format.WHOLE, HuntingPacingView::kills),
                    measure("cr", "CR fought", Format.FRACTION, HuntingPacingView::cr)),
            false);

    private final ProgressSource source;

    public HuntingPacingView(ProgressSource source) {
        this.source = source;
    }

    @Override
    public Heading heading() {
        return new Heading(
                PacingView.ID, "Pacing", "How long each class takes to reach each level. Deaths are not counted.");
    }

    @Override
    public Table table(Evaluator evaluator) {
        List<ClassProgress> classes = source.all(evaluator);
        return Table.numberedOnDemand(
                COLUMNS.key(),
                2,
                ServerParameters.levelCap(evaluator.values()),
                COLUMNS.columnsWithFirstClass(
                        classes.stream().map(ClassProgress::heroClass).toList()),
                Shading.NONE,
                level -> COLUMNS.cellsWithFirstClass(classes.stream()
                        .map(progress -> Way.of(progress, level))
                        .toList()));
    }

    @Override
    public List<Chart> charts(Evaluator evaluator, Position selected) {
        Measure<Way> chosen = COLUMNS.measureAt(selected, evaluator.values());
        return List.of(levelUpChart(evaluator), COLUMNS.chart(evaluator, chosen.equals(TOTAL_HOURS) ? HOURS : chosen));
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.min(18, table.rows().size() - 1), 0);
    }

    @Override
    public Optional<Group> entries() {
        return Optional.of(ClassParameters.GROUP);
    }

    @Override
    public OptionalInt entryAt(Position cell, Evaluator evaluator) {
        return COLUMNS.classAt(cell, evaluator.values());
    }

    public static Chart levelUpChart(Evaluator evaluator) {
        return RosterPoints.behind(COLUMNS.levelUpChart(evaluator, TOTAL_HOURS), evaluator);
    }

    public static CellReference totalHoursOf(ClassProgress progress, int level) {
        return new CellReference(PacingView.ID, level, progress.heroClass().name() + " " + PacingView.TOTAL_HOURS);
    }

    private static Measure<Way> measure(String id, String words, Format format, Function<Way, Cell> cell) {
        return new Measure<>(
                id,
                words,
                format,
                way -> way.levelUp().stuckAt().isEmpty()
                        ? cell.apply(way)
                                .markedIf(!way.inModule() && !way.hunt().safe(), UNSAFE)
                        : new Cell(
                                new Content.Empty("never"),
                                List.of(),
                                () -> List.of(new Step(
                                        "No value",
                                        way.explainer()
                                                .whyStuck(
                                                        way.levelUp().stuckAt().getAsInt()),
                                        "never"))));
    }

    private static Cell cr(Way way) {
        if (way.inModule()) {
            AreaExplainer areas = new AreaExplainer(way.progress().grounds());
            int level = way.levelUp().level() - 1;
            return areas.grounds()
                    .best(level)
                    .map(best -> Cell.worked(
                            best.area().highestCr(),
                            () -> List.of(areas.choice(level)),
                            "CR fought",
                            () -> "the toughest there"))
                    .orElseGet(() -> Cell.empty("", areas.whyNowhere(level)));
        }
        Hunt hunt = way.hunt();
        return Cell.worked(
                hunt.cr(),
                () -> List.of(
                        way.explainer().choice(hunt.level()), way.explainer().fight(hunt.level(), hunt.cr())),
                "CR fought",
                () -> "on the way to level " + way.levelUp().level());
    }

    private static Cell kills(Way way) {
        return Cell.of((double) way.levelUp().kills(), () -> {
            List<Step> steps = new ArrayList<>(
                    way.inModule()
                            ? List.of()
                            : List.of(way.explainer().choice(way.hunt().level())));
            Rational multiplier = way.progress().heroClass().xpMultiplier();
            if (!multiplier.equals(Rational.ONE)) {
                steps.add(new Step(
                        "XP needed in all",
                        Numbers.fill(
                                        "{} × ",
                                        way.progress()
                                                .rules()
                                                .play()
                                                .levels()
                                                .xpFor(way.levelUp().level())) + multiplier + ", rounded up",
                        (double) way.levelUp().xp()));
            }
            steps.addAll(
                    way.inModule()
                            ? way.steps().killsIn(way.progress().grounds())
                            : way.steps().kills(RatingColumns.name(way.hunt().cr())));
            return steps;
        });
    }

    private static Cell hours(Way way) {
        LevelUp levelUp = way.levelUp();
        return Cell.of(levelUp.hours(), () -> {
            List<Step> steps = new ArrayList<>(kills(way).explanation().steps());
            if (way.inModule()) {
                steps.add(way.steps().hours());
            } else if (levelUp.kills() > 0) {
                steps.addAll(way.explainer().seconds(way.hunt()));
                steps.add(new Step(
                        "Hours for this level",
                        Numbers.fill(
                                "{} × {} s ÷ 3,600",
                                (double) levelUp.kills(),
                                way.hunt().seconds()),
                        levelUp.hours()));
            }
            return steps;
        });
    }

    private static Cell totalHours(Way way) {
        LevelUp levelUp = way.levelUp();
        return Cell.worked(
                levelUp.totalHours(),
                () -> hours(way).explanation().steps(),
                "Hours in all",
                () -> Numbers.fill(
                        "{} for earlier levels + {}",
                        levelUp.level() == 2
                                ? 0
                                : way.progress().levelUp(levelUp.level() - 1).totalHours(),
                        levelUp.hours()));
    }
}

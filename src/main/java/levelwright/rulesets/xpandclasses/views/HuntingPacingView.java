package levelwright.rulesets.xpandclasses.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import levelwright.chart.Chart;
import levelwright.core.Numbers;
import levelwright.core.Rational;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Pacing;
import levelwright.rulesets.classes.views.Measure;
import levelwright.rulesets.classes.views.PacingByClass;
import levelwright.rulesets.simplexp.game.LevelUp;
import levelwright.rulesets.simplexp.pace.AreaExplainer;
import levelwright.rulesets.simplexp.pace.LevelUpExplainer;
import levelwright.rulesets.simplexp.pace.RosterPoints;
import levelwright.rulesets.simplexp.parameters.RatingColumns;
import levelwright.rulesets.simplexp.parameters.ServerParameters;
import levelwright.rulesets.xpandclasses.game.ClassProgress;
import levelwright.rulesets.xpandclasses.game.Hunt;
import levelwright.table.Cell;
import levelwright.table.Content;
import levelwright.table.Explanation;
import levelwright.table.Format;
import levelwright.table.Mark;
import levelwright.table.Position;
import levelwright.table.Shading;
import levelwright.table.Step;
import levelwright.table.Table;

/** How long each class takes to reach each level, and which foe it fights on the way. */
public final class HuntingPacingView extends PacingByClass<HuntingPacingView.Way> {
    private static final Mark UNSAFE = new Mark("fights a foe that is not safe", Mark.Shape.DOT);

    /** One class on its way to one level. */
    record Way(ClassProgress progress, LevelUp levelUp, Hunt hunt) {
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

    private final ProgressSource source;

    public HuntingPacingView(ProgressSource source) {
        super(
                ifReached(HuntingPacingView::totalHours),
                ifReached(HuntingPacingView::hours),
                ifReached(HuntingPacingView::kills),
                new Measure<>("cr", "CR fought", Format.FRACTION, ifReached(HuntingPacingView::cr)));
        this.source = source;
    }

    @Override
    public Heading heading() {
        return Pacing.heading(SUMMARY, Optional.empty());
    }

    @Override
    public Table table(Evaluator evaluator) {
        List<ClassProgress> classes = source.all(evaluator);
        int cap = ServerParameters.levelCap(evaluator.values());
        return Table.numberedOnDemand(Pacing.LEVEL, 2, cap, columns(evaluator.values()), Shading.NONE, level -> {
            List<Way> ways =
                    classes.stream().map(progress -> Way.of(progress, level)).toList();
            List<Cell> cells = new ArrayList<>(byClass.cells(ways));
            cells.add(cells.get(0));
            return cells;
        });
    }

    @Override
    public Position initialSelection(Table table) {
        return new Position(Math.min(18, table.rows().size() - 1), 0);
    }

    @Override
    public Chart levelUpChart(Evaluator evaluator) {
        return RosterPoints.behind(super.levelUpChart(evaluator), evaluator);
    }

    private static Function<Way, Cell> ifReached(Function<Way, Cell> cell) {
        return way -> {
            OptionalInt stuckAt = way.levelUp().stuckAt();
            if (stuckAt.isEmpty()) {
                return cell.apply(way).markedIf(!way.inModule() && !way.hunt().safe(), UNSAFE);
            }
            // Finding the cause may mean working out a fight, so that waits until it is asked for.
            Explanation cause =
                    () -> List.of(new Step("No value", way.explainer().whyStuck(stuckAt.getAsInt()), "never"));
            return new Cell(new Content.Empty("never"), List.of(), cause);
        };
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
                double usual = way.progress()
                        .rules()
                        .play()
                        .levels()
                        .xpFor(way.levelUp().level());
                String working = Numbers.fill("{} × ", usual) + multiplier + ", rounded up";
                steps.add(new Step(
                        "Total XP needed", working, (double) way.levelUp().xp()));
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
                steps.add(Pacing.hours(levelUp.kills(), way.hunt().seconds(), levelUp.hours()));
            }
            return steps;
        });
    }

    private static Cell totalHours(Way way) {
        LevelUp levelUp = way.levelUp();
        return Pacing.total(
                "Total hours",
                levelUp.totalHours(),
                levelUp.hours(),
                () -> hours(way).explanation().steps());
    }
}

package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import levelwright.Fixtures;
import levelwright.analysis.checks.TableTips;
import levelwright.chart.Chart;
import levelwright.chart.render.ChartRenderer;
import levelwright.chart.render.Palette;
import levelwright.chart.render.PlotBounds;
import levelwright.files.importing.TablePresets;
import levelwright.ruleset.Diagnostic;
import levelwright.ruleset.Evaluator;
import levelwright.table.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HugeRowTest {
    @TempDir
    Path folder;

    @Test
    void aDummyWithHugeHitPointsGetsNoTrendTipAndLeavesTheAxesToTheRest() throws IOException {
        Path file = Files.writeString(folder.resolve("foes.csv"), """
                name,hp,defence
                Rat,10,14
                Bat,14,20
                Wolf,30,42
                Boar,45,62
                Orc,60,85
                Golem,100,600
                Ogre,120,166
                Troll,200,281
                Dummy,999999,1
                """);
        Evaluator evaluator = new Evaluator(
                TablePresets.open(Fixtures.LIBRARY, file, note -> {}).settings());
        assertThat(TableTips.withRulesetsOwn(evaluator))
                .filteredOn(tip -> tip.id().equals("off-trend"))
                .map(Diagnostic::text)
                .anyMatch(text -> text.startsWith("Golem"))
                .noneMatch(text -> text.startsWith("Dummy"));
        for (int column = 0; column < 2; column++) {
            for (Chart chart : evaluator.views().get(0).charts(evaluator, new Position(0, column))) {
                PlotBounds bounds = PlotBounds.around(chart);
                assertThat(Math.max(bounds.x().high(), bounds.y().high()))
                        .as(chart.title())
                        .isBetween(200.0, 1000.0);
            }
        }
        Chart scatter =
                evaluator.views().get(0).charts(evaluator, new Position(0, 1)).get(0);
        assertThat(ChartRenderer.Backdrop.of(scatter, PlotBounds.around(scatter), Palette.LIGHT)
                        .note())
                .isEqualTo("Off the chart: Dummy");
    }

    @Test
    void noTipQuotesATrendFarPastItsRows(@TempDir Path own) throws IOException {
        StringBuilder rows = new StringBuilder("name,hp,exp\nTitan,900,5000\n");
        for (int step = 1; step <= 10; step++) {
            rows.append("Foe " + step + "," + 10 * step + "," + (10 << step) + "\n");
        }
        Path file = Files.writeString(own.resolve("foes.csv"), rows);
        Evaluator evaluator = new Evaluator(
                TablePresets.open(Fixtures.LIBRARY, file, note -> {}).settings());
        assertThat(TableTips.withRulesetsOwn(evaluator))
                .map(Diagnostic::text)
                .noneMatch(text -> text.matches(".*the trend gives [\\d,]{12,}.*"));
    }
}

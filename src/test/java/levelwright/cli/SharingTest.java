package levelwright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import levelwright.Fixtures;
import levelwright.analysis.compare.ViewCharts;
import levelwright.chart.Curve;
import levelwright.chart.render.Palette;
import levelwright.files.data.TableFile;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.table.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharingTest {
    @TempDir
    Path folder;

    private String at(String name) {
        return folder.resolve(name).toString();
    }

    private static String done(String... arguments) {
        CommandRun run = CommandRun.of(arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    @Test
    void threePresetsCompareBySettingsAndByHeadlines() {
        assertThat(done("compare", "simple-xp", "simple-xp-dmg", "simple-xp-bioware"))
                .contains("\r\nencounters-per-level,21,13,31\r\n");
        assertThat(Fixtures.csv(done("compare", "simple-xp", "simple-xp", "--headlines"))
                        .get(2))
                .startsWith("Simple XP 2", "10.3333333333", "32.2333333333", "109.1");
        assertThat(CommandRun.of("compare", "classes", "classes", "classes", "classes", "classes", "classes", "classes")
                        .err())
                .contains("two to six");
    }

    @Test
    void theLargestChangeComesFirst() {
        done(
                "save",
                "simple-xp",
                "--set",
                "encounters.3.quest-xp=9",
                "--set",
                "encounters.2.count=21",
                "--out",
                at("b.json"));
        List<Double> sizes =
                Fixtures.csv(done("compare", "simple-xp", at("b.json"), "--view", "campaign", "--largest", "30"))
                        .stream()
                        .skip(1)
                        .map(row -> Math.abs(Double.parseDouble(row.get(1))))
                        .toList();
        assertThat(sizes)
                .hasSizeGreaterThan(10)
                .isSortedAccordingTo(Comparator.reverseOrder())
                .endsWith(1.0);
    }

    @Test
    void differentRulesetsCompareOnTheirPacing() {
        List<List<String>> rows = Fixtures.csv(done("compare", "simple-xp", "classes", "--view", "pacing"));
        assertThat(rows.get(0)).containsExactly("share", "Simple XP", "Class multipliers");
        assertThat(rows.get(10)).startsWith("100", "109.1");
    }

    @Test
    void patchNotesSpeakToPlayers() {
        done(
                "save",
                "simple-xp-persistent-world",
                "--set",
                "encounters.1.name=*x*",
                "--set",
                "highest-cr=50",
                "--out",
                at("b.json"));
        assertThat(done("compare", "simple-xp", at("b.json"), "--notes"))
                .containsPattern("- Level 20 now takes 15[23]\\.\\d hours, was 32\\.2\\.")
                .contains(
                        "- Encounters per level is now 90 fights, was 21 fights.", "Cellar rats is now called \\*x\\*.")
                .doesNotContain("Highest CR");
    }

    @Test
    void aWorkbookHoldsEveryViewAsRealNumbersUnderFrozenHeaders() throws IOException {
        done("report", "simple-xp", "--set", "members.1.name==1+1", "--out", at("r.xlsx"));
        List<Sheet> sheets =
                TableFile.read(folder.resolve("r.xlsx"), Optional.empty()).sheets();
        assertThat(sheets)
                .extracting(Sheet::name)
                .contains("awards", "pacing", "power-levelling", "campaign", "settings", "encounters");
        assertThat(sheets.get(0).lines().get(1).get(6)).isEqualTo(new Sheet.Field("47", Sheet.Kind.NUMBER));
        try (ZipFile zip = new ZipFile(at("r.xlsx"))) {
            assertThat(zip.getInputStream(zip.getEntry("xl/worksheets/sheet5.xml")))
                    .asString(UTF_8)
                    .contains("state=\"frozen\"")
                    .doesNotContain("<f>");
            assertThat(zip.getInputStream(zip.getEntry("xl/styles.xml")))
                    .asString(UTF_8)
                    .contains("5FA9D6");
        }
    }

    @ParameterizedTest
    @CsvSource({"classes-rpgwatch, classes", "simple-xp-default, encounters", "simple-xp-default, members"})
    void aListComesBackFromTheWorkbookUnchanged(String preset, String list) {
        done("report", preset, "--out", at("r.xlsx"));
        done("import", at("r.xlsx"), "--sheet", list, "--out", at("back.json"));
        assertThat(Fixtures.settings(at("back.json"))).isEqualTo(Fixtures.settings(preset));
    }

    @Test
    void theReportIsOneFileInWhichUsersTextStaysText() {
        done(
                "report",
                "classes",
                "--set",
                "classes.1.name=<script>",
                "--baseline",
                "classes-rpgwatch",
                "--out",
                at("r.html"));
        assertThat(folder.resolve("r.html"))
                .content(UTF_8)
                .contains("&lt;script&gt;", "data:image/png;base64,", "id=\"builds-change\"")
                .doesNotContain("<script", "http");
    }

    @Test
    void everyViewGoesToAFolder() {
        done("tables", "simple-xp", "--out", at("out"));
        assertThat(folder.resolve("out").toFile().list()).hasSize(9);
        assertThat(folder.resolve("out/pacing.csv")).hasContent(done("table", "simple-xp", "pacing"));
    }

    @Test
    void anImportFillsTheCampaign() throws IOException {
        Files.writeString(folder.resolve("c.csv"), "name,CR,count,quest XP\nWolves,1,10,30\n");
        done("import", at("c.csv"), "--out", at("c.json"));
        assertThat(done("table", at("c.json"), "campaign")).endsWith("\r\n1,Wolves,1,10,500,1,3030,3\r\n");
        done("import", at("c.csv"), "--into", "simple-xp-dmg", "--append", "--out", at("d.json"));
        assertThat(done("table", at("d.json"), "campaign")).contains("\r\n9,Wolves,1,10,");
    }

    @Test
    void anImportChangesOnlyTheActivitiesThatItNames() throws IOException {
        Files.writeString(
                folder.resolve("a.csv"), "Activity;Times a day;Minutes it takes\nfire-gun;30;\nReplant a bomb;5;0,5\n");
        done("import", at("a.csv"), "--out", at("a.json"));
        assertThat(Fixtures.settings(at("a.json")))
                .isEqualTo(Fixtures.settings(
                        "learn-by-doing",
                        "activities.fire-gun.per-day=30",
                        "activities.exploit-replant-bomb.per-day=5",
                        "activities.exploit-replant-bomb.cost-minutes=0.5"));
    }

    @Test
    void anOverlayIsSavedWithThePresetAndDrawnAlongTheCurvesOwnAxes() throws IOException {
        Files.writeString(folder.resolve("p.csv"), "Playtest of May\nLevel;Hours\n5;4,5\n10;14\n");
        done("import", at("p.csv"), "--into", "simple-xp", "--overlay", "pacing[*,total_hours]", "--out", at("p.json"));
        Preset preset = Fixtures.LIBRARY.find(at("p.json"));
        Evaluator evaluator = new Evaluator(preset.settings());
        assertThat(ViewCharts.of(evaluator, evaluator.view("pacing"), new Position(0, 0), List.of(), preset.overlays())
                        .get(0)
                        .curves())
                .last()
                .extracting(Curve::points)
                .isEqualTo(List.of(
                        new Curve.Point(4.5, OptionalDouble.of(5), Optional.empty(), 0, true),
                        new Curve.Point(14, OptionalDouble.of(10), Optional.empty(), 0, true)));
        done("chart", at("p.json"), "pacing", "--out", at("p.png"));
        BufferedImage image = ImageIO.read(folder.resolve("p.png").toFile());
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .anyMatch(pixel -> (pixel & 0xFFFFFF) == Palette.LIGHT.curve(3)))
                .isTrue();
    }
}

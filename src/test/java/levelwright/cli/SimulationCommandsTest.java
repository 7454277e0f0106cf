package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import levelwright.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationCommandsTest {
    @TempDir
    Path folder;

    private static String sample(String name) {
        return "src/test/resources/simulations/" + name + ".json";
    }

    private static double[] numbers(CommandRun run) {
        assertThat(run.status()).as(run.err()).isZero();
        return Fixtures.csv(run.out()).stream()
                .skip(1)
                .flatMap(row -> row.stream().skip(1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static double[] parsed(String numbers) {
        return Stream.of(numbers.split(" ")).mapToDouble(Double::parseDouble).toArray();
    }

    /** GGanalysis publishes the first, and icepool 2.2.2 gives the duel's. The others follow from a harmonic number and from linear equations. */
    @ParameterizedTest
    @CsvSource({
        "banner, 62.29733204 18 80",
        "collection, 224.96026692",
        "ladder, 1921.66666667",
        "duel, 0.58432541 0.26397980"
    })
    void theseAreExactAndSayNothingOfSampling(String name, String expected) {
        CommandRun run = CommandRun.of("table", sample(name), "answers");
        assertThat(numbers(run)).containsExactly(parsed(expected), within(1e-8));
        assertThat(run.err()).isEmpty();
    }

    /** The figures are by convolution, by carrying the states forward, and from a million runs in NumPy. */
    @ParameterizedTest
    @CsvSource({"loot, 13428 8171", "journey, 0.199696 9.237096 199.102348", "economy, 3.529 1575"})
    void theseLieWithinTheMarginsThatTheyGive(String name, String expected) {
        CommandRun run = CommandRun.of("table", sample(name), "answers");
        double[] margins = Pattern.compile("± ([\\d.]+)")
                .matcher(run.err())
                .results()
                .mapToDouble(found -> Double.parseDouble(found.group(1)))
                .toArray();
        double[] figures = parsed(expected);
        assertThat(run.err()).contains("sampled");
        assertThat(margins).hasSameSizeAs(figures);
        for (int i = 0; i < figures.length; i++) {
            assertThat(numbers(run)[i]).isCloseTo(figures[i], within(margins[i]));
            assertThat(margins[i]).isLessThan(figures[i] / 20);
        }
    }

    @Test
    void aSimulationThatNeedsNoAxisIsAView() {
        List<List<String>> plain =
                Fixtures.csv(CommandRun.of("table", sample("banner"), "banner").out());
        assertThat(plain.get(0)).containsExactly("value", "mean", "p10", "median", "p90");
        assertThat(plain).extracting(row -> row.get(0)).containsExactly("value", "won", "turns");
        assertThat(plain.get(2).get(4)).isEqualTo("80");

        List<List<String>> staged = Fixtures.csv(
                CommandRun.of("table", sample("journey"), "journey").out());
        assertThat(staged.get(0)).startsWith("area", "won", "won_p10", "won_median", "won_p90", "defeats");
        assertThat(staged).extracting(row -> row.get(0)).containsExactly("area", "Fields", "Woods", "Crypt");

        assertThat(CommandRun.of("table", sample("journey"), "fight").err()).contains("`fight`");
        assertThat(CommandRun.of("table", sample("duel"), "duel").status()).isEqualTo(2);
    }

    @Test
    void theRunsTheMethodAndEachFormulaAreSettings() {
        CommandRun run = CommandRun.of(
                "explain",
                sample("collection"),
                "hunt[turns,mean]",
                "--set",
                "simulations.hunt.method=sampled",
                "--set",
                "simulations.hunt.runs=50",
                "--set",
                "simulations.hunt.owned.next=owned + 10");
        assertThat(run.out()).contains("50 runs", "Margin of error", "hunt[turns,mean] = 5");
    }

    @Test
    void aRunCanBeReadTurnByTurn() {
        CommandRun run = CommandRun.of(
                "explain",
                sample("collection"),
                "hunt[turns,mean]",
                "--depth",
                "2",
                "--set",
                "simulations.hunt.owned.next=owned + 25");
        assertThat(run.out())
                .contains("A typical run", "Turn 1: owned 0 → 25", "Turn 2: owned 25 → 50")
                .doesNotContain("Turn 3");
    }

    @Test
    void aSimulationThatNeverEndsSaysSoAndGivesNoNumber() {
        CommandRun run =
                CommandRun.of("table", sample("economy"), "answers", "--set", "simulations.farm.until=tier < 0");
        assertThat(Fixtures.csv(run.out()).get(1)).containsExactly("1", "", "");
        assertThat(run.err()).contains("100% of the first 32 runs of `farm`", "100,000 turns");
    }

    @Test
    void aSimulationThatFailsIsRefusedWithItsPlace() {
        CommandRun run = CommandRun.of(
                "table", sample("banner"), "banner", "--set", "simulations.banner.won.next=HAPPENS(0.3 * turn)");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("a chance of 1.2", "`won` of `banner` at turn 4");
    }

    @Test
    void aCheckWhoseLimitLiesWithinTheMarginIsTooCloseToCall() throws IOException {
        Path preset = folder.resolve("checked.json");
        String checks =
                "{\"checks\": [{\"name\": \"near\", \"cells\": \"answers[1,mean_gold]\", \"min\": 13428}, {\"name\": \"far\", \"cells\": \"answers[1,mean_gold]\", \"min\": 13000}],";
        Files.writeString(preset, Files.readString(Path.of(sample("loot"))).replaceFirst("\\{", checks));
        CommandRun run = CommandRun.of("check", preset.toString());
        assertThat(run.out().lines().filter(line -> line.contains("Too close to call")))
                .singleElement()
                .asString()
                .contains("near");
        assertThat(run.err()).contains("sampled");
    }

    /** A set of 10 takes 29.29 tries, which is 10 times the tenth harmonic number. */
    @Test
    void theSolverFindsASliderForAResult() {
        CommandRun run = CommandRun.of(
                "solve",
                sample("collection"),
                "--vary",
                "inputs.prizes.value",
                "--target",
                "answers[1,mean_tries]=29.29",
                "--out",
                folder.resolve("solved.json").toString());
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("inputs.prizes.value = 10 ");
    }

    @Test
    void aSavedSimulationIsWholeAndComparesFormulaByFormula() {
        String saved = folder.resolve("saved.json").toString();
        CommandRun.of("save", sample("ladder"), "--set", "simulations.smith.plus.start=5", "--out", saved);
        assertThat(Fixtures.settings(saved, "simulations.smith.plus.start=4"))
                .isEqualTo(Fixtures.settings(sample("ladder")));
        assertThat(CommandRun.of("compare", sample("ladder"), saved).out())
                .contains("simulations.smith.plus.start")
                .doesNotContain("HAPPENS");
    }

    @Test
    void aDamagedSimulationGivesATableOrAMessageAndNeverCrashes() throws IOException {
        Random random = new Random(29);
        String whole = Files.readString(Path.of(sample("journey")))
                .replace("\"stages\"", "\"runs\": 40, \"method\": \"sampled\", \"stages\"");
        int from = whole.indexOf("\"simulations\"");
        int to = whole.indexOf("\"tables\"");
        Path preset = folder.resolve("damaged.json");
        for (int tries = 0; tries < 60; tries++) {
            byte[] part = Fixtures.damaged(whole.substring(from, to).getBytes(StandardCharsets.ISO_8859_1), random);
            Files.writeString(
                    preset,
                    whole.substring(0, from) + new String(part, StandardCharsets.ISO_8859_1) + whole.substring(to));
            CommandRun run = CommandRun.of("table", preset.toString(), "answers");
            assertThat(run.status()).as(run.err()).isIn(0, 2);
            assertThat(run.err()).doesNotContain("Exception");
        }
    }
}

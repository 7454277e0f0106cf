package levelwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import levelwright.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TuningCommandsTest {
    @TempDir
    Path folder;

    private String out() {
        return folder.resolve("out.json").toString();
    }

    @Test
    void checkExitsOneOnAFailureAndNamesTheCell() {
        assertThat(CommandRun.of("check", "simple-xp-persistent-world").status())
                .isZero();
        CommandRun run = CommandRun.of("check", "simple-xp-persistent-world", "--set", "encounters-per-level=21");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("FAIL    Level 20 takes about 150 hours", "below 140", "pacing[20,total_hours]");
        assertThat(CommandRun.of("check", "simple-xp").out()).contains("no checks");
    }

    @Test
    void aBrokenCheckFailsAndMutedAdviceIsSilent() throws IOException {
        Path file = Files.writeString(
                folder.resolve("p.json"),
                "{\"ruleset\":\"simple-xp\",\"checks\":[{\"cells\":\"pacing[99,xp]\",\"min\":1}],\"muted-advice\":[\"worst-carry\"]}");
        CommandRun run = CommandRun.of("check", file.toString(), "--advice");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("BROKEN", "higher-level-earns-more").doesNotContain("worst-carry");
    }

    @Test
    void solveWritesAPresetThatMeetsTheTargetAndKeepsItsChecks() {
        CommandRun run = CommandRun.of(
                "solve",
                "simple-xp-default",
                "--vary",
                "encounters-per-level",
                "encounter-increase",
                "--target",
                "pacing[20,total_hours]=150",
                "--out",
                out());
        assertThat(run.status()).isZero();
        assertThat(Fixtures.number(Fixtures.evaluator(out()), "pacing[20,total_hours]"))
                .isBetween(149.8, 150.2);
        assertThat(Fixtures.LIBRARY.find(out()).checks()).hasSize(3);
    }

    @Test
    void aMissExitsOneWithTheNearestAndAWiderToleranceAcceptsIt() {
        String[] arguments = {
            "solve",
            "simple-xp",
            "--vary",
            "party-size",
            "--target",
            "pacing[20,total_hours]=60",
            "--out",
            out(),
            "--tolerance",
            "2"
        };
        CommandRun run = CommandRun.of(arguments);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("party-size = 2 (was 1)");
        assertThat(run.err()).contains("cannot be met within 2%");
        arguments[arguments.length - 1] = "10";
        assertThat(CommandRun.of(arguments).status()).isZero();
    }

    @Test
    void aCurveComesFromAFileAPresetOrAReference() {
        String csv = folder.resolve("t.csv").toString();
        CommandRun.of("table", "simple-xp-bioware", "pacing", "--out", csv);
        for (List<String> way : List.of(
                List.of("--target-file", csv, "--view", "pacing"),
                List.of("--match", "pacing[*,total_hours]=simple-xp-bioware"),
                List.of("--match", "references[*,simple_xp_fights]=references[*,bioware_fights]"),
                List.of("--goal", "bioware"))) {
            CommandRun run = CommandRun.of(Stream.concat(
                            Stream.of(
                                    "solve",
                                    "simple-xp",
                                    "--vary",
                                    "encounters-per-level",
                                    "--vary",
                                    "encounter-increase",
                                    "--out",
                                    out()),
                            way.stream())
                    .toArray(String[]::new));
            assertThat(run.out()).contains("encounters-per-level = 31 ", "encounter-increase = 6 ");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cr-penality | pacing[20,hours]=1 | did you mean `cr-penalty`",
                "cr-penalty | pacing[20,hour]=1 | did you mean `hours`",
                "cr-penalty | pacing[20,hours] | lacks a cell or a value",
                "cr-penalty | pacing[20,hours]=x | not a number",
                "members.1.name | pacing[20,hours]=1 | is text"
            })
    void badInputIsNamedAndWritesNothing(String vary, String target, String why) {
        CommandRun run = CommandRun.of("solve", "simple-xp", "--vary", vary, "--target", target, "--out", out());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(why);
        assertThat(Path.of(out())).doesNotExist();
    }

    /** Level 1's even fight pays 1,000 ÷ 21 = 47. */
    @Test
    void sensitivityListsOneStepEachWayLargestFirst() {
        List<List<String>> rows = Fixtures.csv(
                CommandRun.of("sensitivity", "simple-xp", "awards[1,CR 1]").out());
        assertThat(rows.get(0)).containsExactly("parameter", "down", "up");
        assertThat(rows.get(1)).containsExactly("party-size", "", "-23");
        assertThat(rows)
                .contains(
                        List.of("encounters-per-level", "3", "-2"),
                        List.of("module-xp-scale", "-5", "5"),
                        List.of("cr-penalty", "0", "0"));
    }

    @Test
    void aSweepGivesTheCellAlongOneSliderOrTwo() {
        assertThat(Fixtures.csv(
                        CommandRun.of("sensitivity", "simple-xp", "awards[1,CR 1]", "--sweep", "encounters-per-level")
                                .out()))
                .contains(List.of("1", "1000"), List.of("21", "47"), List.of("100", "10"));
        assertThat(Fixtures.csv(CommandRun.of(
                                "sensitivity",
                                "simple-xp",
                                "awards[1,CR 1]",
                                "--sweep",
                                "encounters-per-level",
                                "--sweep",
                                "henchmen")
                        .out()))
                .contains(List.of("10", "100", "50", "33", "25", "20"));
    }
}

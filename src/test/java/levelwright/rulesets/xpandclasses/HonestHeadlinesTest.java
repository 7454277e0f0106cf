package levelwright.rulesets.xpandclasses;

import static levelwright.Fixtures.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import levelwright.Fixtures;
import levelwright.cli.CommandRun;
import levelwright.ruleset.Evaluator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HonestHeadlinesTest {
    @Test
    void aCarryIsMeasuredAgainstTheFoeThatTheClassesChoose() {
        Evaluator evaluator = Fixtures.evaluator("xp-and-classes-default");
        // At level 2 an even fight is worth 2,000 ÷ 24.3 = 82. Every class takes CR 4, which pays 82.3 × 1.35² ÷ 3 =
        // 50.
        // Carried, it gets half of the cap of 5 × 82.
        assertThat(number(evaluator, "awards[2,CR 4]")).isEqualTo(50);
        assertThat(number(evaluator, "power-levelling[2,carrier 20]")).isCloseTo(205 / 50.0, within(1e-9));
    }

    @Test
    void againstTheUsualFoeACarryIsAsInSimpleXp() {
        String cell = "power-levelling[2,carrier 4]";
        assertThat(number(Fixtures.evaluator("xp-and-classes-default", "foe-choice=usual"), cell))
                .isEqualTo(number(Fixtures.evaluator("simple-xp", "party-size=3"), cell));
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple-xp", "xp-and-classes-default"})
    void theHoursFollowAnImportedModuleOrSayThatTheyDoNot(String preset, @TempDir Path folder) {
        String out = folder.resolve("tiny.json").toString();
        assertThat(CommandRun.of("import", "src/test/resources/cases/modules/tiny", "--into", preset, "--out", out)
                        .status())
                .isZero();
        Evaluator usual = Fixtures.evaluator(out);
        Evaluator module = Fixtures.evaluator(out, "foes=module");

        assertThat(usual.headlines().get(0).detail()).contains("not in your module");
        assertThat(notices(usual)).contains("do not follow your module");
        assertThat(module.headlines().get(0).detail()).doesNotContain("module");
        assertThat(notices(module)).doesNotContain("do not follow your module");
    }

    private static String notices(Evaluator evaluator) {
        return evaluator
                .settings()
                .ruleset()
                .notices(evaluator, List.of(evaluator.view("hunting")))
                .toString();
    }
}

package levelwright.rulesets.custom;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import levelwright.Fixtures;
import levelwright.parameter.Address;
import levelwright.parameter.NumberParameter;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Settings;
import levelwright.ruleset.capability.FormulaEditorSupport;
import levelwright.rulesets.custom.parameters.CustomParameters;
import levelwright.workbook.TestWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slider that was made with nothing to go by takes its ends from its first value. */
class FirstValueTest {
    private static Settings withQuickFix() {
        Settings broken = Fixtures.settings("custom-blank", "formulas.xp_next.formula=base * rate");
        FormulaEditorSupport editor =
                broken.ruleset().capability(FormulaEditorSupport.class).orElseThrow();
        FormulaEditorSupport.Problem unknown = editor.problems(new Evaluator(broken), CustomParameters.FORMULAS, 0)
                .get("formula")
                .get(0);
        return broken.with(unknown.quickFix().orElseThrow().change().apply(broken.values()));
    }

    private static String ends(Settings settings, String setting) {
        NumberParameter slider =
                (NumberParameter) Address.parse(setting, settings.ruleset().parameters(), settings.values())
                        .parameter();
        return slider.slider().min() + " to " + slider.slider().max() + " by " + slider.step();
    }

    @ParameterizedTest
    @CsvSource({
        "250, 10 to 500 by 10",
        "0.002, 0.0001 to 0.005 by 0.0001",
        "-40, -100 to 0 by 1",
        "1.5, 0 to 10 by 0.05"
    })
    void anInputMadeFromAnUnknownNameSuitsWhatIsTyped(String typed, String expected) {
        assertThat(ends(withQuickFix().assign(List.of("inputs.rate.value=" + typed)), "inputs.rate.value"))
                .isEqualTo(expected);
    }

    @Test
    void endsThatWereFittedOrSetStay() {
        Settings settings = withQuickFix()
                .assign(List.of("inputs.rate.value=250", "inputs.rate.value=9000", "inputs.base.value=9000"));
        assertThat(ends(settings, "inputs.rate.value")).isEqualTo("10 to 500 by 10");
        assertThat(ends(settings, "inputs.base.value")).isEqualTo("10 to 500 by 5");
    }

    @Test
    void aWorkbooksZeroGetsItsEndsFromItsFirstValue() {
        Settings book = new TestWorkbook()
                .rows("A1", "Bonus|0", "Rate|4", "Total|=B1+B2 → 4")
                .preset()
                .settings();
        Settings typed = book.assign(List.of("Sheet1!B1=250", "Sheet1!B2=250"));
        assertThat(ends(typed, "Sheet1!B1")).isEqualTo("10 to 500 by 10");
        assertThat(ends(typed, "Sheet1!B2")).isEqualTo(ends(book, "Sheet1!B2"));
    }
}

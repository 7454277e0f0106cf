package levelwright.files.importing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Set;
import levelwright.Fixtures;
import levelwright.files.data.TableFile;
import levelwright.files.importing.OverlayDestination.Plotted;
import levelwright.files.sheets.Sheet;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import org.junit.jupiter.api.Test;

class DestinationTest {
    private static final Preset PRESET = Fixtures.LIBRARY.find("simple-xp");

    private static Destination guess(String text) {
        Evaluator evaluator = new Evaluator(PRESET.settings());
        return TableImport.of(TableFile.pasted(text), Optional.empty(), "", false, Set.of())
                .guess(
                        PRESET,
                        () -> Plotted.of(evaluator, evaluator.view("pacing"), Optional.empty()),
                        Optional.empty());
    }

    private static String summary(Destination destination) {
        return destination.plan(destination.suggestedName()).summary();
    }

    @Test
    void theHeadingsDecideWhereATableGoes() {
        assertThat(guess("name,cr,count\nRats,1,5\n").plan("").subject()).isEqualTo("1 row into Encounters");
        assertThat(guess("level,hours\n2,1\n5,6\n").plan("").subject()).isEqualTo("the overlay hours");
        assertThat(summary(guess("ware,price\nRope,3\n"))).endsWith("the new data table `pasted`");
    }

    @Test
    void aColumnThatWasLeftOutStaysOutWhenAnOptionChanges() {
        Destination first = guess("ware,price,weight\nRope,3,10\nLamp,5,1\nTotal,8,11\n");
        assertThat(summary(first)).startsWith("2 rows and 2 columns");
        Destination fewer = first.possibleUses(2).stream()
                .filter(use -> use.label().equals("Leave out"))
                .findFirst()
                .orElseThrow()
                .chosen();
        assertThat(summary(fewer.withOptions(Set.of(Sheet.Option.KEEP_TOTALS)))).startsWith("3 rows and 1 column ");
    }
}

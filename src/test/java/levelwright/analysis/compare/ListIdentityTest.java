package levelwright.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.cli.CommandRun;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Value;
import levelwright.ruleset.Settings;
import levelwright.rulesets.simplexp.parameters.PlayParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListIdentityTest {
    private static final ListParameter LINES = PlayParameters.ENCOUNTERS;

    /** Each line is a name and then a count of one digit. */
    private static Settings campaign(String lines) {
        return Fixtures.settings("simple-xp")
                .with(
                        LINES,
                        new Value.Entries(Stream.of(lines.split(" "))
                                .map(line -> LINES.blank(1)
                                        .with(ListParameter.NAME, line.substring(0, line.length() - 1))
                                        .with(PlayParameters.LINE_COUNT, line.substring(line.length() - 1)))
                                .toList()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Rat1 Ogre2|Bat3 Rat1 Ogre2|Bat",
                "Rat1 Bat3 Ogre2|Rat1 Ogre2|Bat",
                "Rat1 Ogre2 Rat3|Rat9 Rat1 Ogre2 Rat3|Rat",
                "Rat1 Ogre2|Rat1 Ogre5|Ogre",
                "Rat1 Ogre2 Rat3|Ogre2 Rat3 Rat1|''"
            })
    void onlyTheEntryThatChangedDiffersAndTakingItGivesTheOtherList(String before, String after, String entry) {
        List<SettingDifference> differences = DifferenceFinder.among(List.of(campaign(before), campaign(after)));
        assertThat(differences).map(SettingDifference::entry).containsOnly(entry);
        assertThat(differences).map(SettingDifference::path).doesNotHaveDuplicates();
        assertThat(DifferenceMerger.merge(campaign(before), differences.get(0), campaign(after), 1))
                .isEqualTo(campaign(after));
    }

    @Test
    void aModuleWithOneMoreAreaHasOneLineOfNotes(@TempDir Path folder) {
        List<String> presets = Stream.of("tiny", "tiny-plus-area")
                .map(name -> {
                    String preset = folder.resolve(name + ".json").toString();
                    assertThat(CommandRun.of("import", "src/test/resources/cases/modules/" + name, "--out", preset)
                                    .status())
                            .isZero();
                    return preset;
                })
                .toList();
        assertThat(CommandRun.of("compare", presets.get(0), presets.get(1), "--notes")
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("- ")))
                .singleElement()
                .asString()
                .startsWith("- New area: ");
    }
}

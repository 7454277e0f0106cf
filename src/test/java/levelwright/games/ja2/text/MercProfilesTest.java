package levelwright.games.ja2.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import levelwright.Fixtures;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import levelwright.games.ImportResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MercProfilesTest {
    private static final String XML = """
            <!-- <PROFILE><zNickname>Nobody</zNickname></PROFILE> -->
            <MERCPROFILES>
              <PROFILE>
                <uiIndex>4</uiIndex><Type>3</Type><zName>Field Medic</zName><zNickname>Médic </zNickname>
                <bLifeMax>81</bLifeMax><bLife>15</bLife><bStrength>82</bStrength><bAgility>83</bAgility>
                <bDexterity>84</bDexterity><bWisdom>85</bWisdom><bMarksmanship>86</bMarksmanship>
                <bExplosive>0</bExplosive><bLeadership>87</bLeadership><bMedical>88</bMedical>
                <bMechanical>89</bMechanical><bExpLevel>3</bExpLevel><bEvolution>4</bEvolution>
                <bCharacterTrait>6</bCharacterTrait><bOldSkillTrait>6</bOldSkillTrait><bOldSkillTrait2>6</bOldSkillTrait2>
                <bGrowthModifierLife>-5</bGrowthModifierLife><GrowthModifierExpLevel>70</GrowthModifierExpLevel>
              </PROFILE>
              <PROFILE><uiIndex>5</uiIndex><zName>First Scout</zName><zNickname>Scout</zNickname></PROFILE>
              <PROFILE><uiIndex>6</uiIndex><zName>Second Scout</zName><zNickname>Scout</zNickname></PROFILE>
              <PROFILE><uiIndex>7</uiIndex><zName/><zNickname></zNickname><bLifeMax>0</bLifeMax></PROFILE>
            </MERCPROFILES>
            """;

    @Test
    void aProfileBecomesParametersOfTheRuleset() {
        String[] assignments = read(XML).get(0).settings().entrySet().stream()
                .map(String::valueOf)
                .toArray(String[]::new);
        assertThat(assignments)
                .containsExactlyInAnyOrder(("health=81 strength=82 agility=83 dexterity=84 wisdom=85 marksmanship=86"
                                + " explosives=0 leadership=87 medical=88 mechanical=89 level=3 learner=half primitive=true"
                                + " teaching=2 local=true health-growth-modifier=-5 level-growth-modifier=70")
                        .split(" "));
        assertThat(Fixtures.settings("learn-by-doing", assignments)).isNotNull();
    }

    @ParameterizedTest
    @CsvSource({"0, normal", "1, frozen", "3, three-quarters", "4, half", "5, quarter"})
    void evolutionIsTheKindOfLearner(int evolution, String learner) {
        assertThat(with("<bEvolution>" + evolution + "</bEvolution>").settings())
                .containsEntry("learner", learner);
    }

    @ParameterizedTest
    @CsvSource({
        "<bEvolution>2</bEvolution>, regresses",
        "<fRegresses>1</fRegresses>, regresses",
        "<bEvolution>9</bEvolution>, no known kind",
        "<bNewSkillTrait2>18</bNewSkillTrait2>, is a teacher",
        "<bWisdom/>, wisdom"
    })
    void whatIsNotModelledOrNotGivenIsLeftOutAndSaid(String tags, String words) {
        assertThat(with(tags).settings()).isEmpty();
        assertThat(with(tags).notes()).anyMatch(note -> note.contains(words));
    }

    @Test
    void aCharacterIsFoundByAnyOfItsNames(@TempDir Path folder) throws IOException {
        assertThat(read(XML)).extracting(Profile::index).containsExactly(4, 5, 6);
        Path file = Files.writeString(folder.resolve("MercProfiles.xml"), XML);
        ImportResult characters =
                Fixtures.GAMES.readerOf(file).orElseThrow().parser().read(file, Optional.empty(), ProgressMonitor.NONE);
        assertThat(characters.named("4").title()).endsWith("number 4)");
        assertThat(characters.named("MÉDIC").title()).endsWith("number 4)");
        assertThat(characters.named("second scout").title()).endsWith("number 6)");
        assertThatThrownBy(() -> characters.named("scout"))
                .hasMessageContainingAll("First Scout, number 5", "number 6");
        assertThatThrownBy(() -> characters.named("Scuot")).hasMessageContaining("did you mean `Scout`");
    }

    @Test
    void badFilesAreRefusedWithTheirLine() {
        assertThatThrownBy(() -> read(XML.replace(">85<", ">high<"))).hasMessageContaining("line 6: bWisdom is `high`");
        assertThatThrownBy(() -> read(XML.replace("</bWisdom>", "")))
                .hasMessageContaining("line 11: the XML is damaged");
        assertThatThrownBy(() -> with("<bWisdom>1</bWisdom><bWisdom>2</bWisdom>"))
                .hasMessageContaining("another bWisdom");
        assertThatThrownBy(() -> with("<a>".repeat(70))).hasMessageContaining("limit of 64");
        assertThatThrownBy(() -> read("<ITEMLIST/>")).hasMessageContaining("`ITEMLIST`, not MERCPROFILES");
    }

    @Test
    void anotherFileIsNeverPulledIn(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "private");
        String xml = "<!DOCTYPE MERCPROFILES [<!ENTITY e SYSTEM \"" + other.toUri() + "\">]>"
                + XML.replace("Field Medic", "&e;");
        assertThatThrownBy(() -> read(xml))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("DOCTYPE")
                .hasMessageNotContaining("private");
    }

    @Test
    void aDamagedFileIsReadOrRefused() {
        Random random = new Random(6);
        byte[] sound = ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + XML).getBytes(UTF_8);
        for (int trial = 0; trial < 2000; trial++) {
            try {
                assertThat(MercProfiles.read(Fixtures.damaged(sound, random), Optional.empty()))
                        .isNotEmpty();
            } catch (BadInputException e) {
                assertThat(e.reason()).isNotBlank().doesNotContain("Exception");
            }
        }
    }

    private static Profile with(String tags) {
        return read("<MERCPROFILES><PROFILE><uiIndex>0</uiIndex><zNickname>A</zNickname>" + tags
                        + "</PROFILE></MERCPROFILES>")
                .get(0);
    }

    private static List<Profile> read(String text) {
        return MercProfiles.read(text.getBytes(UTF_8), Optional.empty());
    }
}

package levelwright.games;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.bench.ModuleFixtures;
import levelwright.cli.CommandRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Game files as builders and modders really have them. */
class GameCasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");
    private static final String ASSIGNMENTS = "[Strategic Assignment Settings]\n";

    @TempDir
    Path folder;

    private String preset() {
        return folder.resolve("p.json").toString();
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private CommandRun importing(Path file, String... more) {
        return CommandRun.of(Stream.concat(Stream.of("import", file.toString(), "--out", preset()), Stream.of(more))
                .toArray(String[]::new));
    }

    private List<String> creatures(int column) {
        return Fixtures.csv(CommandRun.of("table", preset(), "creatures").out()).stream()
                .skip(1)
                .map(row -> row.get(column))
                .toList();
    }

    private void assertSettings(String... assignments) {
        assertThat(Fixtures.settings(preset())).isEqualTo(Fixtures.settings("learn-by-doing", assignments));
    }

    private CommandRun patching(Path ini, String... more) {
        return CommandRun.of(Stream.concat(
                        Stream.of(
                                "export",
                                preset(),
                                "--as",
                                "ini",
                                "--patch",
                                ini.toString(),
                                "--out",
                                folder.resolve("new.ini").toString()),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    @Test
    void aFolderOfNwntFilesIsRefusedByName() {
        CommandRun run = importing(CASES.resolve("nwn/nwnt"));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("NWNT form", ".mod file").doesNotContain("damaged");
    }

    @Test
    void filesInAnUnreadFormAreNamedBesideThoseThatAreRead() throws IOException {
        Path module = GameFilesTest.module().writeFolder(folder.resolve("m"), true);
        Files.writeString(module.resolve("troll.utc.yml"), "ChallengeRating: 5");
        assertThat(importing(module).err()).contains("troll.utc.yml was left out: it is in YML form");
    }

    @Test
    void aModuleWithoutCreaturesKeepsThePresetsOwn() {
        importing(CASES.resolve("nwn/polish"));
        Path hak = ModuleFixtures.module("Tables", 10).writeArchive(folder.resolve("tables.hak"));
        assertThat(importing(hak, "--into", preset()).out()).contains("no creatures");
        assertThat(creatures(0)).containsExactly("zolw");
    }

    @Test
    void polishNamesAreInWindows1250() {
        importing(CASES.resolve("nwn/polish"));
        assertThat(creatures(1)).containsExactly("Żółw błotny");
    }

    /** The Polish case with another language's id, and another name of at most its 11 bytes. */
    @ParameterizedTest
    @CsvSource({
        "11, windows-1250, Żółwica, false",
        "4, windows-1252, Höhlenbär, false",
        "262, windows-31j, オーガ, false",
        "256, x-windows-949, 늑대, false",
        "258, Big5, 惡龍, false",
        "260, GBK, 恶龙, false",
        "0, windows-1251, Волк, true",
        "10, windows-1251, Волк, true"
    })
    void aNameIsInItsLanguagesCodePageUnlessAnEncodingIsNamed(int language, String encoding, String name, boolean named)
            throws IOException {
        ByteBuffer creature = ByteBuffer.wrap(Files.readAllBytes(CASES.resolve("nwn/polish/zolw.utc")))
                .order(ByteOrder.LITTLE_ENDIAN);
        byte[] text = name.getBytes(Charset.forName(encoding));
        creature.putInt(0x88, language).putInt(0x8c, text.length).put(0x90, text);
        Path module = Files.createDirectory(folder.resolve("m"));
        Files.write(module.resolve("a.utc"), creature.array());
        assertThat((named ? importing(module, "--encoding", encoding) : importing(module)).out())
                .contains(name);
        assertThat(creatures(1)).containsExactly(name);
    }

    @Test
    void aCreatureFarBelowTheOthersIsAnOutlier() {
        importing(CASES.resolve("nwn/low-outlier.csv"), "--list", "creatures");
        assertThat(creatures(6)).containsExactly("", "", "", "", "", "outlier");
    }

    @Test
    void creaturesWithoutABlueprintOfTheirOwnGoByName() throws IOException {
        importing(CASES.resolve("nwn/no-blueprint.csv"), "--list", "creatures");
        assertThat(creatures(0)).containsExactly("Moth", "Boar");
        importing(
                file("c.csv", "name,resref,cr\nMoth,same,1\nMoth,same,2\nBoar,same,3\nSow,boar,3\n"),
                "--list",
                "creatures");
        assertThat(creatures(0)).containsExactly("Moth", "Moth (2)", "Boar (2)", "boar");
    }

    @Test
    void aNumberOutOfRangeIsTheNearerEndAndPatchesBackUnchanged() {
        Path ini = CASES.resolve("ja2/out-of-range.ini");
        assertThat(importing(ini).err())
                .contains("line 2: MEDICAL_SUBPOINTS_TO_IMPROVE is 0", "the game uses 1", "the game uses 10");
        assertSettings("medical-subpoints=1", "health-subpoints=20", "militia-training-rate=10");
        assertThat(patching(ini).err()).contains("the game uses 10");
        assertThat(folder.resolve("new.ini")).hasSameBinaryContentAs(ini);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "yes", "TRUE ; on", ""})
    void aSwitchThatTheGameDoesNotRecogniseIsItsDefault(String value) throws IOException {
        assertThat(importing(file("a.ini", "[Recruitment Settings]\nMERCS_GROWTH_MODIFIERS_ENABLED = " + value))
                        .err())
                .contains("line 2");
        assertSettings();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void withoutEvolutionAFrozenCharacterLearnsNormally(boolean optionsFirst) {
        Path options = CASES.resolve("ja2/no-evolution.ini");
        Path profiles = CASES.resolve("ja2/frozen-profile.xml");
        if (optionsFirst) {
            importing(options);
            assertThat(importing(profiles, "--pick", "Ann", "--into", preset()).err())
                    .contains("has no effect");
        } else {
            importing(profiles, "--pick", "Ann");
            importing(options, "--into", preset());
        }
        assertThat(Fixtures.number(Fixtures.evaluator(preset()), "routine[all,subpoints]"))
                .isCloseTo(257.97, within(0.005));
        assertThat(Fixtures.number(Fixtures.evaluator(preset(), "disable-evolution=off"), "routine[all,subpoints]"))
                .isZero();
    }

    @Test
    void anOverrideFileIsAppliedLastOnImportAndNamedOnPatching() throws IOException {
        Path ini = file(
                "Ja2_Options.INI",
                ASSIGNMENTS + "TRAINING_RATE_DIVISOR = 900\nMAX_SKILL_ACHIEVABLE_BY_TRAINING = 85\n");
        file("ja2_options.override", ASSIGNMENTS + "TRAINING_RATE_DIVISOR = 500\n");
        assertThat(importing(ini).err())
                .contains("ja2_options.override", "applies it last", "TRAINING_RATE_DIVISOR = 500");
        assertSettings("training-rate-divisor=500", "training-cap=85");
        assertThat(patching(ini).err()).contains("applies it last").doesNotContain("will not use");
        assertThat(folder.resolve("new.ini")).hasSameBinaryContentAs(ini);
        assertThat(patching(ini, "--set", "training-rate-divisor=7").err())
                .contains("will not use `Practice divisor` (7)", "line 2 of ja2_options.override");
    }

    @Test
    void aMissingKeyWhoseDefaultDependsOnTheBuildIsNamed() throws IOException {
        Path ini = file("a.ini", ASSIGNMENTS + "TRAINING_RATE_DIVISOR = 900\n");
        assertThat(importing(ini).err()).contains("no DISABLE_EVOLUTION", "2018 to 2023 take a missing key as on");
        assertSettings("training-rate-divisor=900", "disable-evolution=off");
        assertThat(patching(ini).err()).contains("2018 to 2023");
        assertThat(importing(CASES.resolve("ja2/no-evolution.ini")).err()).doesNotContain("2018");
        assertThat(importing(file("Ja2_Options.Override", ASSIGNMENTS + "TRAINING_RATE_DIVISOR = 5\n"))
                        .err())
                .doesNotContain("2018");
    }

    @Test
    void anOverrideFileAloneChangesOnlyItsOwnKeys() throws IOException {
        importing(
                file("Ja2_Options.Override", ASSIGNMENTS + "TRAINING_RATE_DIVISOR = 500\n"),
                "--into",
                "learn-by-doing-vanilla-limits");
        assertThat(Fixtures.settings(preset()))
                .isEqualTo(Fixtures.settings("learn-by-doing-vanilla-limits", "training-rate-divisor=500"));
    }

    @Test
    void anOverrideFileWithoutKeysForLearningIsNotMentioned() throws IOException {
        file("Ja2_Options.Override", "; nothing yet\n");
        assertThat(importing(file("a.ini", ASSIGNMENTS + "TRAINING_RATE_DIVISOR = 900\n"))
                        .err())
                .doesNotContainIgnoringCase("override");
    }

    @Test
    void aPartialFileNamesTheValuesThatItResets() throws IOException {
        assertThat(importing(CASES.resolve("ja2/no-evolution.ini"), "--into", "learn-by-doing-vanilla-limits")
                        .err())
                .contains("Training cap 85 → 100", "Lowest value to train 1 → 0")
                .doesNotContain("Lesson divisor");
        CommandRun.of("save", "simple-xp", "--set", "cr-penalty=22", "--out", preset());
        assertThat(importing(file("a.nss", "int N_ENCOUNTERS_PER_LEVEL = 30;"), "--into", preset())
                        .err())
                .contains("CR penalty 22 → ");
    }

    @Test
    void xmlIsReadInTheEncodingThatItDeclares() {
        assertThat(importing(CASES.resolve("ja2/windows-1251.xml"), "--pick", "Иван")
                        .out())
                .contains("Иван", "Medical: 40");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "<?xml version=\"1.0\" encoding=\"ANSI\"?>", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>"})
    void xmlThatDeclaresNoCodePageStillOpensAndTakesANamedOne(String declaration) throws IOException {
        String text = new String(Files.readAllBytes(CASES.resolve("ja2/windows-1251.xml")), ISO_8859_1);
        Path xml = Files.write(
                folder.resolve("a.xml"),
                text.replaceFirst("<\\?.*?>", declaration).getBytes(ISO_8859_1));
        assertThat(importing(xml, "--pick", "1").out()).contains("Medical: 40");
        assertThat(importing(xml, "--pick", "1", "--encoding", "windows-1251").out())
                .contains("Иван");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.nss | int N_ENCOUNTERS_PER_LEVEL = много;",
                "a.2da | 2DA V2.0~~Level XP~0 1 много",
                "a.ini | [Militia Training Settings]~MILITIA_TRAINING_RATE = много"
            })
    void everyTextIsReadInTheNamedEncoding(String name, String text) throws IOException {
        Path file =
                Files.write(folder.resolve(name), text.replace('~', '\n').getBytes(Charset.forName("windows-1251")));
        assertThat(importing(file, "--encoding", "windows-1251").err()).contains("`много`");
        assertThat(importing(file, "--encoding", UTF_8.name()).err()).contains("not in UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.nss", "a.2da", "a.ini", "a.xml"})
    void anEmptyFileIsCalledEmpty(String name) throws IOException {
        assertThat(importing(file(name, "")).err()).contains(name, "the file is empty");
    }

    @Test
    void aNoBreakSpaceInAValueIsNamed() throws IOException {
        assertThat(importing(file("a.ini", ASSIGNMENTS + "TRAINING_RATE_DIVISOR =\u00a0900"))
                        .err())
                .contains("line 2", "no-break space");
    }
}

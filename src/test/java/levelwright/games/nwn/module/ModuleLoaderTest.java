package levelwright.games.nwn.module;

import static java.nio.charset.StandardCharsets.UTF_8;
import static levelwright.bench.ModuleFixtures.area;
import static levelwright.bench.ModuleFixtures.areaContents;
import static levelwright.bench.ModuleFixtures.creature;
import static levelwright.bench.ModuleFixtures.encounter;
import static levelwright.bench.ModuleFixtures.module;
import static levelwright.bench.ModuleFixtures.spawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import levelwright.Fixtures;
import levelwright.bench.ModuleFixtures.Draft;
import levelwright.bench.ModuleFixtures.Gff;
import levelwright.core.BadInputException;
import levelwright.core.ProgressMonitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModuleLoaderTest {
    private static final String SCRIPT = "const int N_ENCOUNTERS_PER_LEVEL = 30;\r\n";
    private static final Optional<String> STOCK = Optional.of("nw_c2_default7");
    private static final Gff CAVE = areaContents(
            List.of(
                    creature("rat", "Rat", 0.25f),
                    creature("RAT", "", 0.25f),
                    creature("rat", "Rat king", 3),
                    creature("stranger", "Stranger", 7)),
            List.of(
                    encounter("den", spawn("ogre", 2), spawn("stock_bat", 0.5f)),
                    encounter("den", spawn("ogre", 2), spawn("ogre", 2))));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"V1.0", "V1.1", "E1.0", "binary", "json"})
    void everyFormOfAModuleReadsAlike(String form) {
        ModuleContents contents = read(
                form.contains(".")
                        ? whole().writeArchive(folder.resolve("a.mod"), form)
                        : whole().writeFolder(folder, form.equals("json")));
        assertThat(contents.problems()).isEmpty();
        assertThat(contents.name()).isEqualTo("Vallée");
        assertThat(contents.xpScale()).hasValue(200);
        assertThat(contents.creatures())
                .containsExactly(
                        new Creature("nameless", "nameless", 5423, true, STOCK, 0, 1),
                        new Creature("ogre", "Red Ogre", 4, true, STOCK, 0, 2),
                        new Creature("rat", "Rat", 0.25f, true, STOCK, 2, 0),
                        new Creature("rat (2)", "Rat king", 3, true, STOCK, 1, 0),
                        new Creature("stock_bat", "stock_bat", 0.5f, true, Optional.empty(), 0, 1),
                        new Creature("stranger", "Stranger", 7, true, STOCK, 1, 0));
        assertThat(contents.areas())
                .containsExactly(new Area(
                        "cave",
                        "The cave",
                        List.of(
                                new CreatureGroup("Rat", 0.25f, true, 2, Optional.empty(), false),
                                new CreatureGroup("Rat king", 3, true, 1, Optional.empty(), false),
                                new CreatureGroup("Stranger", 7, true, 1, Optional.empty(), false),
                                spawned("Red Ogre", 4, "den"),
                                spawned("stock_bat", 0.5f, "den"),
                                spawned("Red Ogre", 4, "den 2"))));
        assertThat(contents.files())
                .extracting(file -> file.fileName() + " " + new String(file.bytes(), UTF_8))
                .containsExactlyInAnyOrder("inc_xp.nss " + SCRIPT, "xptable.2da awards", "exptable.2da levels");
    }

    @Test
    void aBadCreatureIsNamedAndTheRestAreRead() {
        Gff loop = creature("loop", "", 1);
        loop.list("ItemList", List.of(loop));
        Gff doubling = new Gff();
        for (int depth = 0; depth < 60; depth++) {
            doubling = new Gff().list("ItemList", List.of(doubling, doubling));
        }
        Gff deep = new Gff();
        for (int depth = 0; depth < 10_000; depth++) {
            deep = new Gff().list("ItemList", List.of(deep));
        }
        ModuleContents contents = read(module("M", 0)
                .with("loop.utc", loop)
                .with("doubling.utc", doubling)
                .with("deep.utc", deep)
                .with("huge.utc", withInt(creature("huge", "", 1).binary(), 12, -1))
                .with("packed.utc", "XRES and so on")
                .with("nan.utc", creature("nan", "", Float.NaN))
                .with("unrated.utc", new Gff().resref("TemplateResRef", "unrated"))
                .with("field.git", areaContents(List.of(new Gff(), creature("rat", "Rat", 1)), List.of()))
                .with("rat.utc", creature("rat", "Rat", 1))
                .writeArchive(folder.resolve("a.mod")));
        assertThat(contents.creatures()).containsExactly(new Creature("rat", "Rat", 1, true, STOCK, 1, 0));
        assertThat(contents.problems())
                .zipSatisfy(
                        List.of(
                                "loop.utc.*contains itself",
                                "doubling.utc.*repeat",
                                "deep.utc.*limit of 64",
                                "huge.utc.*past its end",
                                "packed.utc.*compressed",
                                "nan.utc.*ChallengeRating",
                                "unrated.utc.*ChallengeRating",
                                "field.git, creature 1.*ChallengeRating"),
                        (problem, pattern) -> assertThat(problem).containsPattern(pattern));
    }

    @Test
    void anEntryMarkedAsCompressedIsReported() throws IOException {
        Path file =
                module("M", 0).with("rat.utc", creature("rat", "", 1)).writeArchive(folder.resolve("a.mod"), "E1.0");
        Files.write(file, withInt(Files.readAllBytes(file), 160 + 2 * 44 + 16 + 8, 1));
        assertThat(read(file).problems()).singleElement().asString().contains("rat.utc", "compressed");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 7, not a Neverwinter Nights module",
        "4, 7, unknown version",
        "16, -1, 4294967295 names",
        "28, 99999, entries runs past the end",
        "216, -16, `rat.utc` runs past the end",
        "220, 99999, `rat.utc` runs past the end"
    })
    void aDamagedArchiveIsRefusedNamingThePlace(int at, int value, String words) throws IOException {
        Path file = module("M", 0).with("rat.utc", creature("rat", "", 1)).writeArchive(folder.resolve("a.mod"));
        Files.write(file, withInt(Files.readAllBytes(file), at, value));
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.mod", words);
    }

    @Test
    void aSmallArchiveCannotPoseAsAHugeOne() throws IOException {
        Draft draft = new Draft().with("big.tga", new byte[1 << 20]);
        for (int n = 1; n < 100; n++) {
            draft.with("s" + n + ".nss", "");
        }
        Path file = draft.writeArchive(folder.resolve("a.mod"));
        byte[] bytes = Files.readAllBytes(file);
        for (int n = 1; n < 100; n++) {
            withInt(withInt(bytes, 2560 + 8 * n, 0), 2564 + 8 * n, 1 << 20);
        }
        Files.write(file, bytes);
        assertThatThrownBy(() -> read(file)).hasMessageContaining("overlaps");
    }

    @Test
    void aFolderSkipsHiddenCopiesAndReportsTwins() throws IOException {
        module("M", 0).with("rat.utc", creature("rat", "Rat", 1)).writeFolder(folder.resolve("a"), true);
        new Draft().with("RAT.utc", creature("rat", "Rat", 2)).writeFolder(folder.resolve("b"), false);
        new Draft().with("old.utc", creature("old", "", 3)).writeFolder(folder.resolve(".cache"), false);
        Files.writeString(folder.resolve("cut.utc.json"), "{\n\"FirstName\": {");
        ModuleContents contents = read(folder);
        assertThat(contents.creatures()).containsExactly(new Creature("rat", "Rat", 1, true, STOCK, 0, 0));
        assertThat(contents.problems()).hasSize(2);
        assertThat(contents.problems().get(0)).contains("b/utc/RAT.utc", "a/utc/rat.utc.json");
        assertThat(contents.problems().get(1)).contains("cut.utc.json", "line 2");
    }

    @Test
    void withoutItsIfoAModuleHasItsFilesNameAndNoScale() {
        ModuleContents contents =
                read(new Draft().with("rat.utc", creature("rat", "", 1)).writeArchive(folder.resolve("vale.mod")));
        assertThat(contents.name()).isEqualTo("vale");
        assertThat(contents.xpScale()).isEmpty();
    }

    @Test
    void whatIsNoModuleSaysSo() {
        assertThatThrownBy(() -> read(folder)).hasMessageContaining("no module.ifo");
        assertThatThrownBy(() -> read(folder.resolve("gone.mod"))).hasMessageContaining("no such file");
    }

    @Test
    void progressRisesToOneAndCancellingStopsAtOnce() {
        Path file = whole().writeArchive(folder.resolve("a.mod"));
        List<Double> shares = new ArrayList<>();
        ModuleLoader.read(file, Optional.empty(), recording(shares, -1));
        assertThat(shares).isSorted().endsWith(1.0);
        shares.clear();
        assertThatThrownBy(() -> ModuleLoader.read(file, Optional.empty(), recording(shares, 2)))
                .isInstanceOf(CancellationException.class);
        assertThat(shares).hasSize(2);
    }

    @Test
    void aDamagedArchiveGivesContentsOrARefusal() throws IOException {
        Random random = new Random(1);
        Path file = whole().writeArchive(folder.resolve("a.mod"));
        byte[] sound = Files.readAllBytes(file);
        for (int trial = 0; trial < 1500; trial++) {
            Files.write(file, damaged(sound, random));
            readOrRefuse(() -> read(file));
        }
    }

    @Test
    void aDamagedStructIsReadOrRefused() {
        Random random = new Random(2);
        byte[] binary = CAVE.binary();
        byte[] json = CAVE.json();
        for (int trial = 0; trial < 4000; trial++) {
            readOrRefuse(() -> BinaryGff.read(damaged(binary, random), Optional.empty(), GffStruct.LABELS));
            readOrRefuse(() -> JsonGff.read(Fixtures.damaged(json, random), Optional.empty(), GffStruct.LABELS));
        }
    }

    private static Draft whole() {
        return module("Vallée", 200)
                .with("rat.utc", creature("rat", "Rat", 0.25f))
                .with(
                        "Ogre.utc",
                        creature("renamed", "<c\u00fe  >Red</c>", 4)
                                .localised("LastName", "Ogre")
                                .small("CRAdjust", 9))
                .with("nameless.utc", creature("nameless", "", 5423))
                .with("den.ute", encounter("den", spawn("ogre", 2)))
                .with("unplaced.ute", encounter("unplaced", spawn("nameless", 1)))
                .with("cave.are", area("The cave"))
                .with("cave.git", CAVE)
                .with("inc_xp.nss", SCRIPT)
                .with("death.nss", "void main() { int n = N_ENCOUNTERS_PER_LEVEL; }")
                .with("xptable.2da", "awards")
                .with("exptable.2da", "levels")
                .with("feat.2da", "other")
                .with("sky.tga", "picture");
    }

    /** Cutting bytes out mostly spoils the header, so half the damage is to one number, in place. */
    private static byte[] damaged(byte[] sound, Random random) {
        int[] values = {-1, 0, 1, 14, 15, Integer.MAX_VALUE, Integer.MIN_VALUE, random.nextInt(500)};
        return random.nextBoolean()
                ? Fixtures.damaged(sound, random)
                : withInt(sound.clone(), 4 * random.nextInt(sound.length / 4), values[random.nextInt(values.length)]);
    }

    private static byte[] withInt(byte[] bytes, int at, int value) {
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(at, value);
        return bytes;
    }

    private static void readOrRefuse(Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException e) {
            assertThat(e.reason()).isNotBlank().doesNotContain("Exception");
        }
    }

    private static ModuleContents read(Path path) {
        return ModuleLoader.read(path, Optional.empty(), ProgressMonitor.NONE);
    }

    private static CreatureGroup spawned(String name, float cr, String encounter) {
        return new CreatureGroup(name, cr, true, 1, Optional.of(new CreatureGroup.Spawning(encounter, 1, 1, 0)), false);
    }

    private static ProgressMonitor recording(List<Double> shares, int cancelAfter) {
        return new ProgressMonitor() {
            @Override
            public void progress(double done) {
                shares.add(done);
            }

            @Override
            public boolean isCancelled() {
                return shares.size() == cancelAfter;
            }
        };
    }
}

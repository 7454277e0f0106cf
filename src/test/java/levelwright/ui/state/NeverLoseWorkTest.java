package levelwright.ui.state;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.Change;
import levelwright.analysis.Differences;
import levelwright.analysis.Taking;
import levelwright.files.PresetWriter;
import levelwright.files.Versions;
import levelwright.model.Settings;
import org.junit.jupiter.api.Test;

class NeverLoseWorkTest extends DeskFixture {
    private static final Placement PLACE = new Placement(10, 20, 1300, 700, false);

    /** A crash lets go of the lock and leaves the folder, which is what a copy of the folder is like. */
    private void crash() throws IOException {
        desk.keeping().keep(PLACE);
        Path root = folder.resolve("home/recovery");
        Path live = Stream.of(root.toFile().listFiles(File::isDirectory))
                .findFirst()
                .orElseThrow()
                .toPath();
        Files.move(live, root.resolve("crashed"));
    }

    private Desk restart(String... answers) {
        designer.answers.addAll(List.of(answers));
        Desk next = start();
        next.reopening().restore();
        next.recovery().offer();
        return next;
    }

    private void changeOutside(Path file, String assignment) throws IOException {
        Files.writeString(
                file,
                PresetWriter.text(document.stored()
                                .preset()
                                .with(document.stored().preset().settings().assign(List.of(assignment))))
                        + " ");
    }

    @Test
    void unsavedWorkSurvivesACrashInItsOwnTabs() throws IOException {
        Path file = saveAs("a.json");
        set("cr-penalty=11");
        desk.opening().openNamed("classes");
        document = desk.workspace().active().orElseThrow();
        set("classes.1.noise=2");
        crash();
        assertThat(restart().workspace().documents()).as("with no answer").noneMatch(Document::isModified);
        List<Document> tabs = restart("Recover").workspace().documents();
        assertThat(tabs)
                .extracting(Document::settings)
                .containsExactly(
                        Fixtures.settings("simple-xp-dmg", "cr-penalty=11"),
                        Fixtures.settings("classes", "classes.1.noise=2"));
        assertThat(tabs).allMatch(Document::isModified);
        assertThat(tabs.get(0).file()).hasValue(file);
        assertThat(folder.resolve("home/recovery/crashed")).doesNotExist();
    }

    @Test
    void recoveredWorkNeverCoversAFileThatChangedMeanwhile() throws IOException {
        Path file = saveAs("a.json");
        set("cr-penalty=11");
        crash();
        changeOutside(file, "cr-penalty=40");
        assertThat(restart("Recover").workspace().documents())
                .extracting(each -> each.preset().name())
                .containsExactly("a", "a (recovered)");
    }

    @Test
    void aRunningCopysWorkIsNeitherOfferedNorRemoved() throws IOException {
        set("cr-penalty=11");
        desk.keeping().keep(PLACE);
        restart().keeping().finish(PLACE);
        assertThat(designer.told).isEmpty();
        assertThat(folder.resolve("home/recovery")).isDirectoryRecursivelyContaining("glob:**.json");
        desk.keeping().finish(PLACE);
        assertThat(folder.resolve("home/recovery")).isEmptyDirectory();
    }

    @Test
    void theWindowReopensAsItWasLeft() {
        saveAs("a.json");
        desk.opening().openNamed("simple-xp-bioware");
        Viewing viewing = desk.workspace().active().orElseThrow().viewing();
        viewing.show("party");
        viewing.compareWith(Baseline.following(document));
        viewing.showChange(Optional.of(Change.PERCENTAGE));
        viewing.sideBySide().add(Baseline.of(Fixtures.LIBRARY.find("classes")));
        desk.keeping().finish(PLACE);
        Desk next = start();
        assertThat(next.reopening().restore()).hasValue(PLACE);
        Viewing again = next.workspace().active().orElseThrow().viewing();
        assertThat(next.workspace().documents())
                .extracting(each -> each.preset().name())
                .containsExactly("a", "Like Bioware");
        assertThat(again.view().id()).isEqualTo("party");
        assertThat(again.change()).hasValue(Change.PERCENTAGE);
        assertThat(again.baseline().flatMap(Baseline::followed))
                .hasValue(next.workspace().documents().get(0));
        assertThat(again.sideBySide().others()).extracting(Baseline::name).containsExactly("Class multipliers");
    }

    @Test
    void pinsComeBackOnceEachAndTheSameSettingsMakeNoSecond() {
        desk.opening().openNamed("simple-xp-bioware");
        Document tab = desk.workspace().active().orElseThrow();
        Viewing viewing = tab.viewing();
        viewing.rename(viewing.pin(), "Live server");
        tab.edit("pace", tab.settings().assign(List.of("encounters-per-level=77")));
        viewing.compareWith(viewing.pin());
        viewing.sideBySide().add(viewing.pin());
        tab.revert();
        desk.keeping().finish(PLACE);
        Desk next = start();
        next.reopening().restore();
        Viewing again = next.workspace().active().orElseThrow().viewing();
        again.rename(again.baseline().orElseThrow(), "Slower");
        assertThat(again.pins().all()).extracting(Baseline::name).containsExactly("Live server", "Slower");
        assertThat(again.sideBySide().others()).extracting(Baseline::name).containsExactly("Slower");
    }

    @Test
    void theFirstReleasesOwnFilesStillOpen() throws IOException {
        Path home = Files.createDirectories(folder.resolve("home/recovery/old"))
                .getParent()
                .getParent();
        for (String name :
                List.of("preferences.json", "window.json", "recovery/old/first.json", "recovery/old/first.source")) {
            Files.writeString(home.resolve(name), Fixtures.resource("formats/home-1/" + name));
        }
        Desk next = restart("Recover");
        assertThat(next.memory().isDark()).isTrue();
        assertThat(next.workspace().documents()).singleElement().satisfies(tab -> {
            assertThat(tab.settings()).isEqualTo(Fixtures.settings("simple-xp", "cr-penalty=33"));
            assertThat(tab.viewing().view().id()).isEqualTo("pacing");
            assertThat(tab.viewing().baseline().map(Baseline::name)).hasValue("Pinned settings");
        });
    }

    @Test
    void damagedProgramStateNeverStopsAStart() throws IOException {
        Random random = new Random(7);
        Path home = Files.createDirectories(folder.resolve("home"));
        for (int trial = 0; trial < 200; trial++) {
            for (String name : List.of("preferences.json", "window.json")) {
                Files.write(
                        home.resolve(name),
                        Fixtures.damaged(
                                Fixtures.resource("formats/home-1/" + name).getBytes(UTF_8), random));
            }
            assertThat(restart().workspace().documents()).hasSizeLessThan(2);
        }
        assertThat(home).isDirectoryContaining("glob:**window.json.damaged-*");
    }

    @Test
    void theLastTwentySavesAreKeptNewestFirst() {
        Path file = saveAs("a.json");
        for (int penalty = 21; penalty <= 45; penalty++) {
            set("cr-penalty=" + penalty);
            desk.saving().save(document);
        }
        List<Versions.Version> versions = desk.versions().of(file);
        assertThat(versions).hasSize(20);
        assertThat(versions.get(0).copy()).content().contains("\"cr-penalty\": 45");
        assertThat(versions.get(19).copy()).content().contains("\"cr-penalty\": 26");
    }

    @Test
    void anOutsideChangeReloadsUnlessThereAreEdits() throws IOException {
        Path file = saveAs("a.json");
        changeOutside(file, "cr-penalty=40");
        desk.watching().look();
        assertThat(document.settings()).isEqualTo(Fixtures.settings("simple-xp-dmg", "cr-penalty=40"));
        assertThat(document.isModified()).isFalse();
        assertThat(designer.told).isEmpty();

        set("party-size=2");
        changeOutside(file, "cr-penalty=5");
        designer.answers.add("Open both");
        desk.watching().look();
        assertThat(desk.workspace().documents())
                .extracting(Document::settings)
                .containsExactly(
                        Fixtures.settings("simple-xp-dmg", "cr-penalty=5"),
                        Fixtures.settings("simple-xp-dmg", "cr-penalty=40", "party-size=2"));
    }

    @Test
    void aFileThatIsBrokenOrRemovedOutsideLeavesTheTabUnsaved() throws IOException {
        Path file = saveAs("a.json");
        byte[] whole = Files.readAllBytes(file);
        Files.writeString(file, "<<<<<<< HEAD");
        desk.watching().look();
        assertThat(document.isModified()).isTrue();
        Files.write(file, whole);
        desk.watching().look();
        assertThat(document.isModified()).isFalse();
        Files.delete(file);
        desk.watching().look();
        desk.watching().look();
        assertThat(document.isModified()).isTrue();
        assertThat(document.settings()).isEqualTo(Fixtures.settings("simple-xp-dmg"));
    }

    @Test
    void anUnexpectedExceptionIsLoggedAndToldPlainly() {
        new Faults(folder, designer).uncaughtException(Thread.currentThread(), new IllegalStateException("boom"));
        assertThat(folder.resolve("errors.log")).content().contains("IllegalStateException: boom");
        assertThat(designer.told)
                .singleElement()
                .asString()
                .contains("Your work is still open", "errors.log")
                .doesNotContain("Exception");
    }

    @Test
    void takingEveryDifferenceAcrossGivesTheOtherPreset() {
        ListEdits members =
                new ListEdits(document, document.preset().ruleset().lists().get(0));
        members.remove(1);
        members.copy(0);
        members.move(3, 1);
        new ListEdits(document, document.preset().ruleset().lists().get(1)).remove(0);
        Settings other = Fixtures.settings("simple-xp");
        Settings own = document.settings();
        for (int taken = 0; taken < 100 && !own.equals(other); taken++) {
            own = Taking.take(own, Differences.among(List.of(own, other)).get(0), other, 1);
        }
        assertThat(own).isEqualTo(other);
    }
}

package levelwright.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.analysis.compare.ChangeMode;
import levelwright.analysis.compare.DifferenceFinder;
import levelwright.analysis.compare.DifferenceMerger;
import levelwright.files.VersionStore;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Settings;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.DocumentViewModel;
import levelwright.ui.document.ListEdits;
import levelwright.ui.log.EventLog;
import levelwright.ui.log.LogFolder;
import levelwright.ui.session.CrashHandler;
import levelwright.ui.session.WindowBounds;
import levelwright.ui.shell.AppServices;
import org.junit.jupiter.api.Test;

class NeverLoseWorkTest extends ServicesFixture {
    private static final WindowBounds PLACE = new WindowBounds(10, 20, 1300, 700, false);

    /** A crash lets go of the lock and leaves the folder, which is what a copy of the folder is like. */
    private void crash() throws IOException {
        services.autosave().save(PLACE);
        Path root = folder.resolve("home/recovery");
        Path live = Stream.of(root.toFile().listFiles(File::isDirectory))
                .findFirst()
                .orElseThrow()
                .toPath();
        Files.move(live, root.resolve("crashed"));
    }

    private AppServices restart(String... answers) {
        user.answers.addAll(List.of(answers));
        AppServices next = start();
        next.sessionRestorer().restore();
        next.recovery().offer();
        return next;
    }

    private void changeOutside(Path file, String assignment) throws IOException {
        Files.writeString(
                file,
                PresetWriter.text(document.saved()
                                .preset()
                                .with(document.saved().preset().settings().assign(List.of(assignment))))
                        + " ");
    }

    @Test
    void unsavedWorkSurvivesACrashInItsOwnTabs() throws IOException {
        Path file = saveAs("a.json");
        set("cr-penalty=11");
        services.openActions().openNamed("classes");
        document = services.workspace().active().orElseThrow();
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
        services.autosave().save(PLACE);
        restart().autosave().finish(PLACE);
        assertThat(user.told).isEmpty();
        assertThat(folder.resolve("home/recovery")).isDirectoryRecursivelyContaining("glob:**.json");
        services.autosave().finish(PLACE);
        assertThat(folder.resolve("home/recovery")).isEmptyDirectory();
    }

    @Test
    void noLockFileStaysOpenOnceTheWorkIsSaved() {
        set("cr-penalty=11");
        services.autosave().save(PLACE);
        assertThat(folder.resolve("home/recovery")).isDirectoryContaining("glob:**.lock");
        saveAs("a.json");
        services.autosave().save(PLACE);
        assertThat(folder.resolve("home/recovery")).isEmptyDirectory();
    }

    @Test
    void theWindowReopensAsItWasLeft() {
        saveAs("a.json");
        services.openActions().openNamed("simple-xp-bioware");
        DocumentViewModel viewModel =
                services.workspace().active().orElseThrow().viewModel();
        viewModel.show("party");
        viewModel.compareWith(Baseline.following(document));
        viewModel.setChangeMode(Optional.of(ChangeMode.PERCENTAGE));
        viewModel.sideBySide().add(Baseline.of(Fixtures.LIBRARY.find("classes")));
        services.autosave().finish(PLACE);
        AppServices next = start();
        assertThat(next.sessionRestorer().restore()).hasValue(PLACE);
        DocumentViewModel again = next.workspace().active().orElseThrow().viewModel();
        assertThat(next.workspace().documents())
                .extracting(each -> each.preset().name())
                .containsExactly("a", "Like Bioware");
        assertThat(again.view().id()).isEqualTo("party");
        assertThat(again.changeMode()).hasValue(ChangeMode.PERCENTAGE);
        assertThat(again.baseline().flatMap(Baseline::followed))
                .hasValue(next.workspace().documents().get(0));
        assertThat(again.sideBySide().others()).extracting(Baseline::name).containsExactly("a", "Class multipliers");
    }

    @Test
    void pinsComeBackOnceEachAndTheSameSettingsMakeNoSecond() {
        services.openActions().openNamed("simple-xp-bioware");
        Document tab = services.workspace().active().orElseThrow();
        DocumentViewModel viewModel = tab.viewModel();
        viewModel.rename(viewModel.pin(), "Live server");
        tab.edit("pace", tab.settings().assign(List.of("encounters-per-level=77")));
        viewModel.compareWith(viewModel.pin());
        viewModel.sideBySide().add(viewModel.pin());
        tab.revert();
        services.autosave().finish(PLACE);
        AppServices next = start();
        next.sessionRestorer().restore();
        DocumentViewModel again = next.workspace().active().orElseThrow().viewModel();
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
        AppServices next = restart("Recover");
        assertThat(next.preferences().isDark()).isTrue();
        assertThat(next.workspace().documents()).singleElement().satisfies(tab -> {
            assertThat(tab.settings()).isEqualTo(Fixtures.settings("simple-xp", "cr-penalty=33"));
            assertThat(tab.viewModel().view().id()).isEqualTo("pacing");
            assertThat(tab.viewModel().baseline().map(Baseline::name)).hasValue("Pinned settings");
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
            services.saveActions().save(document);
        }
        List<VersionStore.Version> versions = services.versions().of(file);
        assertThat(versions).hasSize(20);
        assertThat(versions.get(0).copy()).content().contains("\"cr-penalty\": 45");
        assertThat(versions.get(19).copy()).content().contains("\"cr-penalty\": 26");
    }

    @Test
    void anOutsideChangeReloadsUnlessThereAreEdits() throws IOException {
        Path file = saveAs("a.json");
        changeOutside(file, "cr-penalty=40");
        poll();
        assertThat(document.settings()).isEqualTo(Fixtures.settings("simple-xp-dmg", "cr-penalty=40"));
        assertThat(document.isModified()).isFalse();
        assertThat(user.told).isEmpty();

        set("party-size=2");
        changeOutside(file, "cr-penalty=5");
        user.answers.add("Open both");
        poll();
        assertThat(services.workspace().documents())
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
        poll();
        assertThat(document.isModified()).isTrue();
        Files.write(file, whole);
        poll();
        assertThat(document.isModified()).isFalse();
        Files.delete(file);
        poll();
        assertThat(document.isModified()).isTrue();
        assertThat(document.settings()).isEqualTo(Fixtures.settings("simple-xp-dmg"));
    }

    @Test
    void anUnexpectedExceptionIsLoggedAndToldPlainly() {
        try (EventLog log = EventLog.open(LogFolder.in(folder))) {
            new CrashHandler(log, user).uncaughtException(Thread.currentThread(), new IllegalStateException("boom"));
        }
        assertThat(folder.resolve("logs/levelwright-0-0.log")).content().contains("IllegalStateException: boom");
        assertThat(user.told)
                .singleElement()
                .asString()
                .contains("Your work is still open", "Show the log")
                .doesNotContain("Exception");
    }

    @Test
    void takingEveryDifferenceAcrossGivesTheOtherPreset() {
        ListEdits members =
                new ListEdits(document, document.preset().ruleset().lists().get(0));
        members.remove(Set.of(1));
        members.copy(0);
        members.move(3, 1);
        new ListEdits(document, document.preset().ruleset().lists().get(1)).remove(Set.of(0));
        Settings other = Fixtures.settings("simple-xp");
        Settings own = document.settings();
        for (int taken = 0; taken < 100 && !own.equals(other); taken++) {
            own = DifferenceMerger.merge(
                    own, DifferenceFinder.among(List.of(own, other)).get(0), other, 1);
        }
        assertThat(own).isEqualTo(other);
    }

    @Test
    void anExportKeepsWhatItReplaces() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.md"), "mine");
        user.files.add(file);
        services.exportActions().notes(document, "new");

        assertThat(file).hasContent("new");
        assertThat(services.versions().of(file).get(0).copy()).hasContent("mine");
    }

    @Test
    void aClosedTabKeepsOnlyWhatItsFollowersNeed() {
        set("cr-penalty=11");
        document.viewModel().compareWith(document.viewModel().pin());
        Baseline followed = Baseline.following(document);
        services.workspace().remove(document);

        assertThat(document.nextUndo()).isEmpty();
        assertThat(document.viewModel().pins().all()).isEmpty();
        assertThat(followed.preset().settings()).isEqualTo(Fixtures.settings("simple-xp-dmg", "cr-penalty=11"));
    }
}

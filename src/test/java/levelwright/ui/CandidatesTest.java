package levelwright.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.Fixtures;
import levelwright.core.ProgressMonitor;
import levelwright.core.Rational;
import levelwright.core.io.AtomicFile;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.preset.io.PresetWriter;
import levelwright.ruleset.Evaluator;
import levelwright.table.CellReference;
import levelwright.table.Table;
import levelwright.ui.document.Baseline;
import levelwright.ui.document.Document;
import levelwright.ui.document.SideBySideModel;
import levelwright.ui.document.ViewResult;
import levelwright.ui.session.ComparedFiles;
import levelwright.ui.session.WindowBounds;
import levelwright.ui.shell.AppServices;
import levelwright.workbook.TestWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CandidatesTest extends ServicesFixture {
    private static final Check QUICK =
            Check.bounds("A fight pays at least 60", "awards[1,CR 1]", Optional.of(Rational.of(60)), Optional.empty());

    private Path slow;
    private Baseline compared;

    /** An even fight at level 1 pays 1,000 XP over the encounters per level: 50 in the slow one, 100 in the quick. */
    @BeforeEach
    void saveTwoAndCompareThem() {
        set("encounters-per-level=20");
        slow = saveAs("slow.json");
        set("encounters-per-level=10");
        document.edit("add a check", document.preset().withChecks(List.of(QUICK)));
        saveAs("quick.json");
        compared = Baseline.inFile(slow, new ComparedFiles(Fixtures.LIBRARY, user).read(slow));
        document.viewModel().sideBySide().add(compared);
    }

    @Test
    void aNewCandidateIsComparedWithTheOnesBeforeIt() {
        set("encounters-per-level=5");
        user.files.add(folder.resolve("quickest.json"));
        services.saveActions().saveAsCandidate(document);
        assertThat(document.viewModel().sideBySide().others())
                .map(CandidatesTest::award)
                .containsExactly(50.0, 100.0);
        assertThat(document.viewModel().sideBySide().isOpen()).isTrue();
    }

    @Test
    void aFileThatIsSavedInItsOwnTabIsCurrentAtOnce() {
        Document own = open(slow);
        own.edit("pace", own.settings().assign(List.of("encounters-per-level=5")));
        services.saveActions().save(own);
        assertThat(award(compared)).isEqualTo(200);
    }

    @Test
    void aFileThatChangesOnDiskIsFollowedAndOneThatIsGoneSaysSo() throws IOException {
        changeOnDisk();
        poll();
        assertThat(award(compared)).isEqualTo(200);
        Files.delete(slow);
        poll();
        assertThat(compared.name()).isEqualTo("slow (out of date)");
    }

    @Test
    void aFileThatChangedBetweenTwoRunsIsReadAgain() {
        services.autosave().finish(new WindowBounds(0, 0, 900, 600, false));
        changeOnDisk();
        AppServices next = start();
        next.sessionRestorer().restore();
        assertThat(award(next.workspace()
                        .active()
                        .orElseThrow()
                        .viewModel()
                        .baseline()
                        .orElseThrow()))
                .isEqualTo(200);
    }

    @Test
    void aClosedTabsDroppedChangesLeaveTheComparison() {
        Document own = open(slow);
        document.viewModel().stopComparing();
        document.viewModel().compareWith(Baseline.following(own));
        own.edit("pace", own.settings().assign(List.of("encounters-per-level=5")));
        services.workspace().remove(own);
        assertThat(award(document.viewModel().baseline().orElseThrow())).isEqualTo(50);
    }

    @Test
    void eachCandidateIsTestedWithTheChecksOfAll() {
        document.viewModel().sideBySide().setOpen(true);
        Table summary = result().figures().orElseThrow();
        int row = summary.row(QUICK.name());
        assertThat(List.of(summary.show(row, summary.column("quick")), summary.show(row, summary.column("slow"))))
                .containsExactly("Passes", "Fails");
    }

    @Test
    void theSelectedNumberSideBySideIsTheOneInSight() {
        SideBySideModel model = document.viewModel().sideBySide();
        model.setOpen(true);
        model.selectSummaryRow(QUICK.name());
        assertThat(model.cellInSight(result())).hasValue(new CellReference("awards", 1, "CR 1"));
        model.selectSummaryRow(result().figures().orElseThrow().rows().get(1).key());
        assertThat(model.cellInSight(result())).hasValue(new CellReference("pacing", 20, "total_hours"));
        model.show(SideBySideModel.Part.SETTINGS, model.mode(), 0);
        assertThat(model.cellInSight(result())).isEmpty();
    }

    @Test
    void presetsOfDifferentRulesetsShowTheirOwnChecksBesideTheirHours() {
        document.viewModel()
                .sideBySide()
                .addAndShow(Baseline.named(
                        "other", Preset.defaults(Fixtures.settings("classes").ruleset())));
        Table summary = result().figures().orElseThrow();
        int row = summary.row(QUICK.name());
        assertThat(List.of(summary.show(row, summary.column("slow")), summary.show(row, summary.column("other"))))
                .containsExactly("Fails", "");
        assertThat(summary.show(summary.row("Hours to 100% of the levels"), summary.column("other")))
                .endsWith(" h");
    }

    private ViewResult result() {
        return document.viewModel().prepareRequest().compute(ProgressMonitor.NONE);
    }

    @Test
    void theReportHoldsEveryCandidateAndWhyACheckFails() {
        // A small workbook has one chart to draw, where a built-in ruleset has a dozen.
        Check cheap = Check.bounds("Level 1 is cheap", "Sheet1[5,B]", Optional.empty(), Optional.of(Rational.of(120)));
        Preset book = TestWorkbook.levels().preset();
        document = services.workspace().addBuiltIn(book.withName("Third", "").withChecks(List.of(cheap)));
        set("Sheet1!B1=150");
        Stream.of("First", "Second")
                .forEach(name -> document.viewModel().sideBySide().add(Baseline.named(name, book)));
        user.files.add(folder.resolve("report.html"));
        services.exportActions().html(document);
        assertThat(folder.resolve("report.html"))
                .content(StandardCharsets.UTF_8)
                .containsSubsequence(
                        "<h2>Side by side",
                        "First",
                        "Second",
                        "Third",
                        cheap.name(),
                        "Passes",
                        "Passes",
                        "Fails",
                        "Settings that differ",
                        "is 150, above 120");
    }

    @Test
    void patchNotesThatCannotBeWrittenAreNotTakenForSaved() throws IOException {
        user.files.add(Files.createDirectory(folder.resolve("notes.md")));
        assertThat(services.exportActions().notes(document, "Rats are tougher."))
                .isFalse();
    }

    private void changeOnDisk() {
        Preset changed = compared.preset();
        AtomicFile.write(
                slow, PresetWriter.text(changed.with(changed.settings().assign(List.of("encounters-per-level=5")))));
    }

    private Document open(Path file) {
        services.openActions().open(file);
        return services.workspace().active().orElseThrow();
    }

    private static double award(Baseline baseline) {
        return Fixtures.number(new Evaluator(baseline.preset().settings()), "awards[1,CR 1]");
    }
}

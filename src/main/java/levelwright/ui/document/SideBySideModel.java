package levelwright.ui.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.analysis.compare.ChangeMode;
import levelwright.analysis.compare.ComparedPreset;
import levelwright.analysis.compare.Comparison;
import levelwright.analysis.compare.DifferenceFinder;
import levelwright.analysis.compare.PacingComparison;
import levelwright.core.BadInputException;
import levelwright.reports.Report;
import levelwright.ruleset.Headline;
import levelwright.table.CellReference;
import levelwright.table.Table;

/** The presets that a document is compared with, up to five, and what is shown of them side by side. One is its baseline. */
public final class SideBySideModel {
    public enum Part {
        SUMMARY,
        SETTINGS,
        CHANGES
    }

    private final DocumentViewModel viewModel;
    private final Runnable changed;
    private final List<Baseline> others = new ArrayList<>();
    private boolean open;
    private Part part = Part.SUMMARY;
    private ChangeMode mode = ChangeMode.PERCENTAGE;
    private int against;
    private String summaryRow = "";

    SideBySideModel(DocumentViewModel viewModel, Runnable changed) {
        this.viewModel = viewModel;
        this.changed = changed;
    }

    public boolean isOpen() {
        return open;
    }

    /** It stays closed while there is nothing to compare with. */
    public void setOpen(boolean wanted) {
        if (open != wanted && !others.isEmpty()) {
            open = wanted;
            changed.run();
        }
    }

    public List<Baseline> others() {
        return List.copyOf(others);
    }

    /** The preset from which changes are measured. It is always of the document's own ruleset. */
    Optional<Baseline> baseline() {
        return Stream.concat(others.stream().skip(against), others.stream())
                .filter(this::isOfOwnRuleset)
                .findFirst();
    }

    private boolean isOfOwnRuleset(Baseline other) {
        return other.preset()
                .ruleset()
                .id()
                .equals(viewModel.evaluator().settings().ruleset().id());
    }

    public void add(Baseline other) {
        if (!others.contains(other)) {
            if (isFull()) {
                throw new BadInputException(
                        "six presets are the most that can be compared. Untick one under Compare first");
            }
            part = others.isEmpty() && differsFirstInCells(other) ? Part.SETTINGS : part;
            others.add(other);
            changed.run();
        }
    }

    /** Of another version of a workbook, the first question is what was changed. And some workbooks have no figure or check. */
    private boolean differsFirstInCells(Baseline other) {
        ComparedPreset own = viewModel.asComparedPreset();
        boolean noFigures = viewModel
                .result()
                .filter(result -> result.headlines().isEmpty())
                .isPresent();
        return isOfOwnRuleset(other)
                && ((noFigures && own.checks().isEmpty())
                        || DifferenceFinder.holdOtherFiles(List.of(
                                own.evaluator().settings(), other.preset().settings())));
    }

    public boolean isFull() {
        return others.size() + 1 == Comparison.MOST;
    }

    /** A lone baseline shows in the views themselves. Anything more needs the presets side by side. */
    public void addAndShow(Baseline other) {
        add(other);
        setOpen(open || others.size() > 1 || !isOfOwnRuleset(other));
    }

    void replace(Baseline old, Baseline fresh) {
        Collections.replaceAll(others, old, fresh);
        changed.run();
    }

    public void remove(Baseline other) {
        Baseline measuredFrom = others.get(against);
        others.remove(other);
        against = Math.max(0, others.indexOf(measuredFrom));
        open &= !others.isEmpty();
        changed.run();
    }

    public Part part() {
        return part;
    }

    public ChangeMode mode() {
        return mode;
    }

    /** The index of the other preset from which changes are measured. */
    public int against() {
        return against;
    }

    public void show(Part wanted, ChangeMode wantedMode, int other) {
        part = wanted;
        mode = wantedMode;
        against = other;
        changed.run();
    }

    /** {@code key} is that of the selected row of figures and checks. */
    public void selectSummaryRow(String key) {
        summaryRow = key;
        changed.run();
    }

    /** Changes whenever {@link #cellInSight} may, apart from a change of the view's own cell. */
    public String selection() {
        return open ? part + " " + summaryRow : "";
    }

    /** The document's cell behind the number that is selected in the table in sight, if that table has one. */
    public Optional<CellReference> cellInSight(ViewResult result) {
        Optional<Table> summary = result.figures();
        if (summary.isEmpty()) {
            return open && part == Part.SETTINGS
                    ? Optional.empty()
                    : result.ownSelection()
                            .filter(place -> viewModel.selectedCell().isPresent())
                            .map(place -> result.table().reference(result.view().id(), place));
        }
        if (summary.get().rows().isEmpty()) {
            return Optional.empty();
        }
        String key = summary.get()
                .rows()
                .get(summary.get().findRow(summaryRow).orElse(0))
                .key();
        return Stream.concat(
                        result.headlines().stream()
                                .filter(figure -> figure.title().equals(key))
                                .map(Headline::cell),
                        result.checks().stream()
                                .filter(check -> check.check().title().equals(key))
                                .flatMap(check -> check.cell().stream()))
                .findFirst();
    }

    /** The document first; empty while there is nothing to compare it with, or it is not in sight. */
    public Optional<Comparison> comparison() {
        return others.isEmpty() || !open
                ? Optional.empty()
                : Optional.of(new Comparison(Stream.concat(
                                Stream.of(viewModel.asComparedPreset()),
                                others.stream().map(viewModel::asComparedPreset))
                        .toList()));
    }

    /** Its tables, the one in sight first. */
    public List<Report.Part> tables(ViewResult result) {
        if (result.request().comparison().isEmpty()) {
            return List.of();
        }
        Comparison comparison = result.request().comparison().orElseThrow();
        if (!comparison.isOfOneRuleset()) {
            return List.of(Report.Part.plain(
                    "pacing side by side", "Side by side: pacing", new PacingComparison(comparison.presets()).table()));
        }
        List<Report.Part> tables = new ArrayList<>(List.of(
                Report.Part.plain("headlines side by side", "Side by side: headline figures", comparison.headlines()),
                Report.Part.plain("settings side by side", "Side by side: settings", comparison.settings()),
                Report.Part.plain(result.view().id() + " change", "Side by side: changes", result.shown())));
        Collections.rotate(tables, -List.of(Part.values()).indexOf(part));
        return tables;
    }

    void clear() {
        others.clear();
        against = 0;
        open = false;
    }
}

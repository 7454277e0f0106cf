package levelwright.ui.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.analysis.Change;
import levelwright.analysis.Comparison;
import levelwright.analysis.Pace;
import levelwright.model.Table;
import levelwright.reports.Report;

/** A document beside up to five other presets: which, and what is shown of them. */
public final class SideBySide {
    public enum Part {
        SETTINGS,
        HEADLINES,
        CHANGES
    }

    private final Viewing viewing;
    private final Runnable changed;
    private final List<Baseline> others = new ArrayList<>();
    private boolean open;
    private Part part = Part.SETTINGS;
    private Change way = Change.PERCENTAGE;
    private int against;

    SideBySide(Viewing viewing, Runnable changed) {
        this.viewing = viewing;
        this.changed = changed;
    }

    public boolean isOpen() {
        return open;
    }

    /** Opening it with nothing to compare brings the baseline along. */
    public void setOpen(boolean wanted) {
        if (open != wanted) {
            open = wanted;
            viewing.baseline().filter(baseline -> open && others.isEmpty()).ifPresent(others::add);
            changed.run();
        }
    }

    public List<Baseline> others() {
        return List.copyOf(others);
    }

    public void add(Baseline other) {
        Comparison.checkSize(others.size() + 2);
        others.add(other);
        changed.run();
    }

    void replace(Baseline old, Baseline fresh) {
        Collections.replaceAll(others, old, fresh);
        changed.run();
    }

    public void remove(int index) {
        others.remove(index);
        against = against > index ? against - 1 : against == index ? 0 : against;
        changed.run();
    }

    public Part part() {
        return part;
    }

    public Change way() {
        return way;
    }

    /** The index of the other preset from which changes are measured. */
    public int against() {
        return against;
    }

    public void show(Part wanted, Change wantedWay, int other) {
        part = wanted;
        way = wantedWay;
        against = other;
        changed.run();
    }

    /** The document first; empty while there is nothing to compare it with, or it is not in sight. */
    public Optional<Comparison> comparison() {
        return others.isEmpty() || !open
                ? Optional.empty()
                : Optional.of(new Comparison(
                        Stream.concat(Stream.of(viewing.side()), others.stream().map(Baseline::side))
                                .toList()));
    }

    public Table changes() {
        return way.between(others.get(against).results(), viewing.results(), viewing.view());
    }

    /** Its tables, the one in sight first. */
    public List<Report.Part> tables() {
        return comparison()
                .map(comparison -> {
                    if (!comparison.isOfOneRuleset()) {
                        return List.of(Report.Part.plain(
                                "pacing side by side", "Side by side: pacing", new Pace(comparison.sides()).table()));
                    }
                    List<Report.Part> tables = new ArrayList<>(List.of(
                            Report.Part.plain("settings side by side", "Side by side: settings", comparison.settings()),
                            Report.Part.plain(
                                    "headlines side by side", "Side by side: headline figures", comparison.headlines()),
                            Report.Part.plain(viewing.view().id() + " change", "Side by side: changes", changes())));
                    Collections.rotate(
                            tables,
                            -List.of(Part.SETTINGS, Part.HEADLINES, Part.CHANGES)
                                    .indexOf(part));
                    return tables;
                })
                .orElse(List.of());
    }
}

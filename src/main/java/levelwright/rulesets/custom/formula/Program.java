package levelwright.rulesets.custom.formula;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A workbook, read and checked. It never changes, and any thread may use it. */
public final class Program {
    private final Workbook workbook;
    private final Linked linked;
    private final List<Admission.Verdict> verdicts = new ArrayList<>();
    private final List<Mistake> mistakes;

    private Program(Workbook workbook, Linked linked) {
        this.workbook = workbook;
        this.linked = linked;
        List<Optional<Shape>> shapes = new ArrayList<>();
        List<List<Mistake>> axisMistakes = new ArrayList<>();
        for (TableText table : linked.tables()) {
            List<Mistake> found = new ArrayList<>();
            shapes.add(Shape.of(table, workbook, linked.declarations(), found));
            axisMistakes.add(found);
        }
        Overrides overrides = new Overrides(workbook.overrides(), linked.tables(), shapes);
        Admission admission = new Admission(overrides);
        Set<Mistake> all = new LinkedHashSet<>(linked.mistakes());
        for (int i = 0; i < workbook.tables().size(); i++) {
            verdicts.add(
                    i < shapes.size()
                            ? admission.judge(linked.plans().get(i), shapes.get(i), axisMistakes.get(i))
                            : tooMany(i));
            all.addAll(verdicts.get(i).blockers());
        }
        all.addAll(overrides.mistakes());
        mistakes = List.copyOf(all);
    }

    private static Admission.Verdict tooMany(int index) {
        String message = "there are more than " + Workbook.MOST_TABLES + " tables; remove some";
        return new Admission.Verdict(List.of(new Mistake(TableReader.place(index, "name"), 0, 0, message)), null, null);
    }

    /** Never throws for what the workbook says: whatever is wrong is among the {@link #mistakes}. */
    public static Program of(Workbook workbook) {
        return new Program(workbook, Linked.of(workbook));
    }

    /** The same as {@link #of}, but no text is read again if only inputs' values, data's numbers or overrides differ. */
    public Program with(Workbook changed) {
        return workbook.readsLike(changed) ? new Program(changed, linked) : of(changed);
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }

    /** Computes a table, anew on each call. */
    public Sheet table(int index) {
        Admission.Verdict verdict = verdicts.get(index);
        Shape shape = verdict.shape();
        Storage storage = verdict.storage();
        return new Sheet(
                verdict.blockers(),
                shape,
                shape == null || storage == null
                        ? null
                        : new Grid(linked.plans().get(index), shape, storage, workbook, linked.declarations()));
    }

    /** For completion; {@link Functions#ALL} has the functions. */
    public List<KnownName> names() {
        return Vocabulary.of(workbook, linked.tables());
    }
}

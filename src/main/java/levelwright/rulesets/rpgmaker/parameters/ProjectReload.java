package levelwright.rulesets.rpgmaker.parameters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Merge;
import levelwright.core.Names;
import levelwright.core.Rational;
import levelwright.parameter.DataTableParameter;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rpgmaker.data.ActorClass;
import levelwright.rpgmaker.io.Place;
import levelwright.rulesets.custom.parameters.CustomParameters;

/**
 * A preset's settings, brought up to date with its project. Each value is merged as it is played, so a slider's work that was
 * written into the project is not done to it again. Opening a project is a reload from none.
 */
public final class ProjectReload {
    public final List<String> conflicts = new ArrayList<>();
    public final List<String> notes = new ArrayList<>();

    private final Project old;
    private final Project fresh;
    private final Values before;
    private final Tuning mine;
    private final Merge onConflict;
    private final Map<Place, Project.Label> labels;
    /** The preset's cells, before sliders and formulas. */
    private final Map<Place, Value> cells = new HashMap<>();
    /** The sliders whose whole work the project now holds. They go back to 100%. */
    private final Set<Scale> written = new HashSet<>();

    private final List<String> divided = new ArrayList<>();

    private Values values;

    /** {@code after} is the same settings with the later copy. */
    public ProjectReload(Setups setups, Values before, Values after, Merge onConflict) {
        this.before = before;
        this.onConflict = onConflict;
        old = setups.project(before);
        fresh = setups.project(after);
        mine = setups.tuning(before);
        labels = fresh.labels();
        values = after;
        old.tables.forEach(this::remember);
        mergeClasses();
        // A formula may read the very cells that a slider's work would be moved into.
        if (mine.byFormula.isEmpty()) {
            findWrittenSliders();
        }
        fresh.tables.forEach(this::merge);
        values = values.without(
                CustomParameters.DATA,
                entry -> old.table(ListParameter.nameOf(entry)).isPresent()
                        && fresh.table(ListParameter.nameOf(entry)).isEmpty());
        written.forEach(scale -> values = scale.slider().write(values, Value.of(scale.neutral())));
        values = values.with(
                StageList.LIST, StageList.carriedOver(before.entries(StageList.LIST), old.game, fresh.game, notes));
        addVariables();
        if (!divided.isEmpty()) {
            notes.add("These come to the project's new values only while your sliders stay where they are: "
                    + Names.briefQuoted(divided));
        }
        noteOldStandIns();
        List<String> lost = old.labels().entrySet().stream()
                .filter(each -> mine.changes.containsKey(each.getKey()) && !labels.containsKey(each.getKey()))
                .map(each -> each.getValue().toString())
                .toList();
        if (!lost.isEmpty()) {
            notes.add("You changed these, and the project no longer has them: " + Names.briefQuoted(lost));
        }
    }

    public Values values() {
        return values;
    }

    private void remember(ProjectTable table) {
        Value.DataTable data = table.dataIn(before);
        for (int column = 0; column < table.fields().size(); column++) {
            int typed = data.columns().indexOf(table.fields().get(column).id());
            for (int row = 0; row < table.rows().size(); row++) {
                Value cell = data.cell(row, typed);
                table.rows().get(row).places().get(column).ifPresent(place -> cells.put(place, cell));
            }
        }
    }

    /** A class keeps its multipliers by its id, whatever it is called now. */
    private void mergeClasses() {
        List<Values> entries = new ArrayList<>(fresh.classEntries());
        List<Integer> oldIds = old.classes.stream().map(ActorClass::id).toList();
        for (int index = 0; index < fresh.classes.size(); index++) {
            int was = oldIds.indexOf(fresh.classes.get(index).id());
            if (was < 0) {
                continue;
            }
            Values theirs = entries.get(index);
            Values entry = before.entries(GameParameters.CLASSES)
                    .get(was)
                    .with(ListParameter.NAME, ListParameter.nameOf(theirs));
            for (int number = 0; number < GameParameters.EXP_CURVE.size(); number++) {
                NumberParameter field = GameParameters.EXP_CURVE.get(number);
                entry = takesTheirs(Project.expPlace(fresh.classes.get(index), number))
                        ? entry.with(field, theirs.get(field))
                        : entry;
            }
            entries.set(index, entry);
        }
        values = values.with(GameParameters.CLASSES, entries);
    }

    private void findWrittenSliders() {
        Set<Scale> stillNeeded = new HashSet<>();
        for (ProjectTable table : fresh.tables) {
            for (int column = 0; column < table.fields().size(); column++) {
                Scale scale = table.fields().get(column).scale().orElse(null);
                for (ProjectTable.Row row : table.rows()) {
                    Place place =
                            row.places().get(column).filter(cells::containsKey).orElse(null);
                    if (scale == null || place == null) {
                        continue;
                    }
                    boolean isChanged = mine.changes.containsKey(place);
                    if (isChanged && merge(place) != Merge.SAME && merge(place).orChosen(onConflict) != Merge.THEIRS) {
                        stillNeeded.add(scale);
                    } else if (isChanged && merge(place) == Merge.SAME) {
                        written.add(scale);
                    }
                }
            }
        }
        written.removeAll(stillNeeded);
    }

    private Merge merge(Place place) {
        return Merge.of(old.copy.at(place), mine.at(place), fresh.copy.at(place));
    }

    private boolean takesTheirs(Place place) {
        Merge merge = merge(place);
        // The project's new value would become a formula's input, and the formula would undo it at the next write.
        if (merge == Merge.CONFLICT || (merge == Merge.THEIRS && mine.byFormula.contains(place))) {
            conflicts.add(Merge.describe(
                            Names.quote(String.valueOf(labels.get(place))),
                            mine.at(place).plain(),
                            fresh.copy.at(place).plain())
                    + (mine.byFormula.contains(place) ? ". Your formula still replaces it, whichever you keep" : ""));
            return onConflict == Merge.THEIRS;
        }
        return merge == Merge.THEIRS;
    }

    /** The designer's own columns stay, after the project's. */
    private void merge(ProjectTable table) {
        Optional<ProjectTable> was = old.table(table.id());
        if (was.isEmpty()) {
            if (CustomParameters.find(table.id(), CustomParameters.DATA, values).isPresent()) {
                throw new BadInputException(
                        "the project now has a table " + Names.quote(table.id()) + "; rename yours of that name first");
            }
            values = values.appended(CustomParameters.DATA, CustomParameters.named(CustomParameters.DATA, table.id()));
        }
        Value.DataTable earlier = was.map(each -> each.dataIn(before)).orElse(Value.DataTable.EMPTY);
        List<String> own = new ArrayList<>(earlier.columns());
        was.ifPresent(each -> own.removeAll(each.data().columns()));
        List<String> earlierRows = earlier.rowNames();
        List<Value.DataTable.Row> rows = new ArrayList<>();
        for (ProjectTable.Row row : table.rows()) {
            List<Value> merged = new ArrayList<>();
            for (int column = 0; column < table.fields().size(); column++) {
                merged.add(cell(
                        table.fields().get(column),
                        row.places().get(column),
                        row.cells().get(column)));
            }
            int index = earlierRows.indexOf(row.key());
            own.forEach(column ->
                    merged.add(index < 0 ? Value.DataTable.BLANK : earlier.cell(index, earlier.column(column))));
            rows.add(new Value.DataTable.Row(row.key(), merged));
        }
        Value.DataTable data =
                new Value.DataTable(table.key(), Lists.concat(table.data().columns(), own), rows);
        values = values.changed(
                CustomParameters.DATA,
                entry -> ListParameter.nameOf(entry).equalsIgnoreCase(table.id())
                        ? entry.with(CustomParameters.NUMBERS, data)
                                .with(DataTableParameter.LABELS, table.labels())
                                .with(CustomParameters.REPLACE_COLUMNS, new Value.Flag(true))
                        : entry);
    }

    private Value cell(ProjectTable.Field field, Optional<Place> place, Value theirs) {
        Value cell = place.map(cells::get).orElse(null);
        if (cell == null) {
            return theirs;
        }
        boolean takesTheirs = !place.get().isStandIn() && takesTheirs(place.get());
        if (field.scale().filter(written::contains).isPresent()) {
            return theirs;
        }
        if (!takesTheirs) {
            return cell;
        }
        Rational factor = field.factor(values);
        if (!(theirs instanceof Value.Amount amount) || factor.equals(Rational.ONE) || factor.signum() == 0) {
            return theirs;
        }
        // The cell gets the number that the slider turns into the project's.
        divided.add(String.valueOf(labels.get(place.get())));
        return new Value.Amount(
                Rational.of(amount.number().dividedBy(factor).times(10_000).ceiling(), 10_000));
    }

    private void noteOldStandIns() {
        List<String> names = mine.changes.keySet().stream()
                .filter(Place::isStandIn)
                .map(Place::formulaOfStandIn)
                .filter(formula ->
                        labels.containsKey(formula) && !old.copy.at(formula).equals(fresh.copy.at(formula)))
                .map(formula -> String.valueOf(labels.get(formula)))
                .toList();
        if (!names.isEmpty()) {
            notes.add("These have changed, and your stand-ins are still played in their place: "
                    + Names.briefQuoted(names));
        }
    }

    /** Those that the formulas read and that are not listed yet. */
    private void addVariables() {
        Set<Integer> read = new TreeSet<>();
        Lists.concat(fresh.game.skills().all(), fresh.game.items().all())
                .forEach(skill -> read.addAll(skill.damage().formula().variables()));
        values.entries(GameParameters.VARIABLES)
                .forEach(entry -> read.remove(
                        (int) entry.exact(GameParameters.VARIABLE_NUMBER).floor()));
        List<String> names = fresh.game.terms().variables();
        for (int number : read) {
            String name =
                    number < names.size() && !names.get(number).isBlank() ? names.get(number) : "Variable " + number;
            values = values.appended(
                    GameParameters.VARIABLES,
                    GameParameters.VARIABLES
                            .blank(1)
                            .with(ListParameter.NAME, name)
                            .with(GameParameters.VARIABLE_NUMBER, Value.of(number)));
        }
    }
}

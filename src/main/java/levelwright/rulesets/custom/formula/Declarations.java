package levelwright.rulesets.custom.formula;

import static java.util.Objects.requireNonNull;
import static levelwright.model.Names.fold;
import static levelwright.model.Names.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The inputs, lookups, data tables and formulas by name, with what is wrong in their names, points and data. */
final class Declarations {
    static final String NAME_FORM = "use letters, digits and `_`, starting with a letter, as in `xp_next`";

    static final int LONGEST_NAME = 100;
    static final String TOO_LONG = "the name is longer than " + LONGEST_NAME + " characters; shorten it";

    private final Map<String, Symbol> symbols = new HashMap<>();
    private final Map<String, Mistake> blockers = new HashMap<>();
    private final Map<Integer, Points> points = new HashMap<>();
    private final List<DataIndex> data = new ArrayList<>();
    private final List<Mistake> mistakes = new ArrayList<>();

    Declarations(Workbook workbook, Budget text) {
        for (int i = 0; i < workbook.inputs().size(); i++) {
            declare(workbook.inputs().get(i).name(), new Symbol.Input(i), Place.Kind.INPUT, i);
        }
        for (int i = 0; i < workbook.lookups().size(); i++) {
            declare(workbook.lookups().get(i).name(), new Symbol.Lookup(i), Place.Kind.LOOKUP, i);
            readPoints(i, workbook.lookups().get(i), text);
        }
        for (int i = 0; i < workbook.data().size(); i++) {
            Workbook.Data table = workbook.data().get(i);
            declare(table.name(), new Symbol.Data(i), Place.Kind.DATA, i);
            DataIndex index = new DataIndex(i, table);
            data.add(index);
            mistakes.addAll(index.mistakes());
            index.blockers().forEach(mistake -> blockers.putIfAbsent(fold(table.name()), mistake));
        }
        for (int i = 0; i < workbook.formulas().size(); i++) {
            declare(workbook.formulas().get(i).name(), new Symbol.Formula(i), Place.Kind.FORMULA, i);
        }
    }

    private void declare(String name, Symbol symbol, Place.Kind kind, int index) {
        objection(name)
                .ifPresent(message -> block(name, Mistake.throughout(new Place(kind, index, "name"), name, message)));
        symbols.putIfAbsent(fold(name), symbol);
    }

    private void readPoints(int index, Workbook.Lookup lookup, Budget text) {
        Place place = new Place(Place.Kind.LOOKUP, index, "points");
        if (!text.spend(lookup.points().length())) {
            block(lookup.name(), Mistake.throughout(place, lookup.points(), text.refusal()));
            return;
        }
        try {
            points.put(index, Points.read(lookup.points()));
        } catch (TextException e) {
            block(lookup.name(), e.at(place));
        }
    }

    private void block(String name, Mistake mistake) {
        mistakes.add(mistake);
        blockers.putIfAbsent(fold(name), mistake);
    }

    /** Why nothing new can have this name. */
    Optional<String> objection(String name) {
        if (name.isBlank()) {
            return Optional.of("the name is empty; " + NAME_FORM);
        }
        if (name.length() > LONGEST_NAME) {
            return Optional.of(TOO_LONG);
        }
        if (!Lexer.isWord(name.strip())) {
            return Optional.of(quote(name) + " cannot be a name; " + NAME_FORM);
        }
        if (Builtin.named(name) != null) {
            return Optional.of(quote(name) + " is the name of a function; choose another, such as "
                    + quote(name.strip() + "_value"));
        }
        return Optional.ofNullable(find(name))
                .map(taken -> quote(name) + " is already the name of " + describe(taken) + "; rename one of them");
    }

    static String describe(Symbol declared) {
        if (declared instanceof Symbol.Input) {
            return "an input";
        }
        if (declared instanceof Symbol.Lookup) {
            return "a lookup";
        }
        return declared instanceof Symbol.Data ? "a data table" : "a formula";
    }

    @Nullable
    Symbol find(String name) {
        return symbols.get(fold(name));
    }

    /** The first mistake that makes a name unsafe to use. A dotted name goes by its first part. */
    Optional<Mistake> blocker(String name) {
        int dot = name.indexOf('.');
        return Optional.ofNullable(blockers.get(fold(dot < 0 ? name : name.substring(0, dot))));
    }

    Points points(Symbol.Lookup lookup) {
        return requireNonNull(points.get(lookup.index()));
    }

    DataIndex data(int index) {
        return data.get(index);
    }

    List<Mistake> mistakes() {
        return mistakes;
    }
}

package levelwright.rulesets.custom;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import levelwright.model.FormulaParameter;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Scalar;
import levelwright.model.Values;
import levelwright.rulesets.custom.formula.Mistake;
import levelwright.rulesets.custom.formula.Program;
import levelwright.rulesets.custom.formula.Sheet;
import levelwright.rulesets.custom.formula.Workbook;

/** Reads settings as a program. It remembers the last, so that a drag does not read the formulas' text again. */
final class Programs {
    private record Read(Values values, Program program) {}

    private volatile Optional<Read> last = Optional.empty();

    Program of(Values values) {
        Optional<Read> known = last;
        if (known.filter(read -> read.values().equals(values)).isPresent()) {
            return known.get().program();
        }
        Workbook workbook = CustomParameters.workbook(values);
        Program program = known.map(read -> read.program().with(workbook)).orElseGet(() -> Program.of(workbook));
        last = Optional.of(new Read(values, program));
        return program;
    }

    /** None if these settings have no table of that name, as a baseline's may not. */
    Optional<Sheet> sheet(Values values, String table) {
        List<Values> tables = values.entries(CustomParameters.TABLES);
        return IntStream.range(0, tables.size())
                .filter(index -> ListParameter.nameOf(tables.get(index)).equalsIgnoreCase(table))
                .mapToObj(index -> of(values).table(index))
                .findFirst();
    }

    /** With its place: "formula `xp_next`, character 12: …". */
    static String words(Mistake mistake, Values values) {
        ListParameter list = CustomParameters.list(mistake.place().kind());
        Values entry = values.entries(list).get(mistake.place().index());
        Optional<Scalar> field = Names.<Scalar>find(mistake.place().field(), list.fields(), Scalar::id)
                .filter(FormulaParameter.class::isInstance);
        return list.noun() + " " + Names.quote(ListParameter.nameOf(entry))
                + field.filter(it -> list.equals(CustomParameters.TABLES))
                        .map(it -> ", `" + it.id() + "`")
                        .orElse("")
                + field.filter(it -> !entry.text(it).isEmpty())
                        .map(it -> ", character " + (mistake.from() + 1))
                        .orElse("")
                + ": " + mistake.message();
    }
}

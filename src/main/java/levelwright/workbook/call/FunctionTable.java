package levelwright.workbook.call;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import levelwright.workbook.CellValue;
import levelwright.workbook.FormulaText;
import org.jspecify.annotations.Nullable;

/** Functions by name. Each is added under its name as a file spells it, with the letters of its {@link Signature}. */
public final class FunctionTable {
    private final Map<String, SheetFunction> functions = new HashMap<>();

    /** Several names, with spaces between them, may share one body. */
    public void add(String names, String signature, SheetFunction.Body body, SheetFunction.Trait... traits) {
        for (String spelling : names.split(" ", -1)) {
            String name = FormulaText.withoutPrefix(spelling);
            String prefix = spelling.substring(0, spelling.length() - name.length());
            functions.put(name, new SheetFunction(name, prefix, Signature.of(signature), Set.of(traits), body));
        }
    }

    /** One that gives a number. Anything that is not finite becomes #NUM!. */
    public void number(
            String names, String signature, ToDoubleFunction<Arguments> body, SheetFunction.Trait... traits) {
        add(names, signature, arguments -> CellValue.of(body.applyAsDouble(arguments)), traits);
    }

    public void ofOne(String names, DoubleUnaryOperator body) {
        number(names, "v", arguments -> body.applyAsDouble(arguments.number(0)));
    }

    public void ofTwo(String names, DoubleBinaryOperator body) {
        number(names, "vv", arguments -> body.applyAsDouble(arguments.number(0), arguments.number(1)));
    }

    /** One that boils whole ranges down to a number. */
    public void summary(String names, String signature, ToDoubleFunction<Arguments> body) {
        number(names, signature, body, SheetFunction.Trait.SUMMARY);
    }

    public void text(String names, String signature, Function<Arguments, String> body) {
        add(names, signature, arguments -> CellValue.of(body.apply(arguments)));
    }

    public void logical(String names, String signature, Predicate<Arguments> body) {
        add(names, signature, arguments -> CellValue.of(body.test(arguments)));
    }

    public void array(String names, String signature, SheetFunction.Body body) {
        add(names, signature, body, SheetFunction.Trait.GIVES_ARRAY);
    }

    /** An array of as many rows as its data call for. */
    public void rows(String names, String signature, SheetFunction.Body body) {
        add(names, signature, body, SheetFunction.Trait.GIVES_ARRAY, SheetFunction.Trait.GIVES_ROWS);
    }

    /** One that works out which cells to give. */
    public void findsCells(String names, String signature, SheetFunction.Body body) {
        add(names, signature, body, SheetFunction.Trait.GIVES_CELLS, SheetFunction.Trait.READS_ANYTHING);
    }

    public @Nullable SheetFunction get(String name) {
        return functions.get(name);
    }

    public Set<String> names() {
        return functions.keySet();
    }
}

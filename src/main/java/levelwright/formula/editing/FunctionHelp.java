package levelwright.formula.editing;

import java.util.Arrays;
import java.util.List;
import levelwright.formula.syntax.Builtin;

/** The functions that a formula may call, for completion and the manual. */
public final class FunctionHelp {
    public static final List<Entry> ALL = Arrays.stream(Builtin.values())
            .map(function -> new Entry(function.word(), function.signature(), function.help()))
            .toList();

    private FunctionHelp() {}

    public record Entry(String name, String signature, String help) {}
}

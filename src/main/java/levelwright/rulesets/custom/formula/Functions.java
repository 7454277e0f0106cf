package levelwright.rulesets.custom.formula;

import java.util.Arrays;
import java.util.List;

/** The functions that a formula may call, for completion and the manual. */
public final class Functions {
    public static final List<Entry> ALL = Arrays.stream(Builtin.values())
            .map(function -> new Entry(function.name(), function.signature(), function.help()))
            .toList();

    private Functions() {}

    public record Entry(String name, String signature, String help) {}
}

package levelwright.games.nwn.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import levelwright.core.BadInputException;
import levelwright.core.Lists;
import levelwright.core.Names;
import levelwright.files.PatchableText;
import levelwright.games.nwn.text.ScriptScan.Declaration;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;

/** A Simple XP script: its constants, and the same bytes with other values for them. */
public final class ScriptText {
    /** Simple XP's constants, with the one that only older copies have and the one that only ours has. */
    public static final List<String> SETTINGS =
            Lists.concat(ScriptParameters.CONSTANTS.keySet(), List.of("B_BYPASS_BIOWARE_XP"));

    private record Constant(Declaration declaration, IntegerLiteral literal) {}

    private final PatchableText source;
    private final ScriptScan scan;
    private final Map<String, Constant> constants = new LinkedHashMap<>();

    /** Refuses a script in which the value of one of the {@link #SETTINGS} is in doubt. */
    public ScriptText(byte[] bytes) {
        source = new PatchableText(bytes);
        scan = new ScriptScan(source.text());
        ScriptScan.requireClosed("bracket", scan.unclosedBracket());
        scan.misdeclaredSettings().forEach((name, line) -> {
            throw refusal(line, name + " is not declared as a whole number; " + example(name));
        });
        scan.declarations().stream().filter(Declaration::isInt).forEach(this::add);
    }

    /** Whether this declares any of the {@link #SETTINGS}, even in a way that the constructor refuses. */
    public static boolean isSimpleXp(byte[] bytes) {
        try {
            ScriptScan scan = new ScriptScan(new PatchableText(bytes).text());
            return !scan.misdeclaredSettings().isEmpty()
                    || scan.declarations().stream()
                            .anyMatch(declared -> declared.isInt() && SETTINGS.contains(declared.name()));
        } catch (BadInputException e) {
            return false;
        }
    }

    /** Every file-level int whose value is a plain number, Simple XP's or not, in file order. */
    public Map<String, Integer> constants() {
        Map<String, Integer> values = new LinkedHashMap<>();
        constants.forEach(
                (name, constant) -> values.put(name, constant.literal().value()));
        return Collections.unmodifiableMap(values);
    }

    public int line(String name) {
        return requireNonNull(constants.get(name)).declaration().line();
    }

    /** Reasons why the game may not do as the constants say. */
    public List<String> problems() {
        List<String> problems = new ArrayList<>();
        scan.assignments()
                .forEach((name, line) -> problems.add("line " + line + ": the script gives " + name
                        + " another value while it runs, so the game may pay other amounts than are shown here"));
        if (scan.unclosedComment() > 0) {
            problems.add("line " + scan.unclosedComment()
                    + ": this comment is never closed, so nothing after it was read; end it with */");
        }
        return List.copyOf(problems);
    }

    /** Whether this is the copy that stores the party's highest level and never reads it back. */
    public boolean gapNeverFires() {
        return scan.gapNeverFires();
    }

    /** The file with these values for some of its {@link #constants}. */
    public byte[] patched(Map<String, Integer> values) {
        List<PatchableText.Edit> edits = new ArrayList<>();
        values.forEach((name, value) -> {
            Constant old = requireNonNull(constants.get(name));
            if (old.literal().value() != value) {
                Declaration place = old.declaration();
                edits.add(new PatchableText.Edit(
                        place.start(), place.end(), old.literal().respelled(value)));
            }
        });
        return source.with(edits);
    }

    private void add(Declaration declared) {
        String spelling = source.words(declared.start(), declared.end());
        Optional<IntegerLiteral> literal = IntegerLiteral.of(spelling).filter(plain -> declared.finished());
        if (SETTINGS.contains(declared.name())) {
            checkSetting(declared, spelling, literal);
        }
        literal.ifPresent(plain -> constants.putIfAbsent(declared.name(), new Constant(declared, plain)));
    }

    private void checkSetting(Declaration declared, String spelling, Optional<IntegerLiteral> literal) {
        String name = declared.name();
        Constant earlier = constants.get(name);
        if (earlier != null) {
            throw refusal(
                    declared.line(),
                    name + " is already declared on line "
                            + earlier.declaration().line() + "; put // in front of the one that you do not want");
        }
        if (spelling.isEmpty() || !declared.finished()) {
            throw refusal(
                    declared.line(), name + " lacks its value, or a semicolon straight after it; " + example(name));
        }
        if (literal.isEmpty()) {
            throw refusal(
                    declared.line(),
                    name + " is " + Names.quote(spelling)
                            + ", which is not a plain whole number that the game can hold; " + example(name));
        }
        // A script that compares a switch with TRUE takes 2 for off, and one that only tests it takes 2 for on.
        if (name.startsWith("B_") && literal.get().value() != 0 && literal.get().value() != 1) {
            throw refusal(declared.line(), name + " is " + Names.quote(spelling) + "; write TRUE or FALSE");
        }
    }

    private static String example(String name) {
        return "write it like `const int " + name + " = " + (name.startsWith("B_") ? "TRUE" : "10") + ";`";
    }

    private static BadInputException refusal(int line, String reason) {
        return new BadInputException(reason).at("line " + line);
    }
}

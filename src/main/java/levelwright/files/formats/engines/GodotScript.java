package levelwright.files.formats.engines;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import levelwright.files.formats.TextScanner;

/** What can be told of a GDScript or C# script's exported variables without running it. */
final class GodotScript {
    private static final String QUOTED = "\"[^\"\\\\\\n]*+\"|'[^'\\\\\\n]*+'";
    private static final String VALUE = "(?<value>" + QUOTED + "|[-+\\w.]++)";
    private static final Pattern COMMENT = Pattern.compile("(?s:\"\"\".*?\"\"\")|(" + QUOTED + ")|#.*+");
    private static final Pattern C_COMMENT = Pattern.compile("(" + QUOTED + ")|//.*+|(?s:/\\*.*?\\*/)");
    private static final Pattern EXPORT = Pattern.compile(
            "(?m)^@?export(?!_(?:group|subgroup|category))\\w*+ *+(?:\\((?<hint>\\w*+).{0,500}?\\))?\\s*+var ++(?<name>\\w++) *+(?:: *+(?<type>[\\w.\\[\\]]*+))? *+(?<rest>.*+)");
    private static final Pattern C_EXPORT = Pattern.compile(
            "\\[Export(?<hint>)(?:\\(.{0,500}?\\))?]\\s*+(?:(?:public|private|protected|internal)\\s++)*+(?<type>[\\w.]++)\\s++(?<name>\\w++)\\s*+(?:\\{\\s*+get;[\\w\\s]*+;\\s*+})? *+(?<rest>.*+)");
    private static final Pattern ASSIGNED = Pattern.compile("=\\s*+&?" + VALUE + "\\s*+(?:[:;].*|setget\\b.*)?");
    private static final Pattern UNASSIGNED = Pattern.compile("(?:[:;].*|setget\\b.*)?");
    private static final Pattern CONSTANT =
            Pattern.compile("(?m)^const ++(?<name>\\w++)[ :\\w]*+= *+" + VALUE + "[ \\t]*+$");
    private static final Pattern ENUM = Pattern.compile("(?m)^enum *+(\\w*+)\\s*+\\{([^{}]*+)}");
    private static final Pattern ENUM_ENTRY = Pattern.compile("\\s*+(\\w++)\\s*+(?:=\\s*+(-?\\d{1,9})\\s*+)?");
    private static final Pattern BASE = Pattern.compile(
            "(?m)^(?:@\\w++ ++|class_name \\w++ ++)*+extends ++[\"']?([^\"'\\s]++)|\\bpartial class \\w++\\s*+:\\s*+(\\w++)");
    private static final Pattern CONSTRUCTOR = Pattern.compile("(?m)^func _init\\((?s:.*?)(?=^[^\\s)]|\\z)");
    private static final Pattern C_CONSTRUCTOR = Pattern.compile("(?s)\\bpublic \\w++\\(.*+");
    private static final Map<String, String> ZEROS = Map.of(
            "int", "0", "float", "0.0", "double", "0.0", "bool", "false", "String", "\"\"", "StringName", "\"\"");

    private final String code;
    private final boolean sharp;

    GodotScript(String text, boolean sharp) {
        this.code = (sharp ? C_COMMENT : COMMENT)
                .matcher(text)
                .replaceAll(
                        found -> found.group(1) != null ? "$1" : found.group().startsWith("\"") ? "text()" : "");
        this.sharp = sharp;
    }

    /** The class's name or the script's path that it extends. */
    Optional<String> base() {
        return BASE.matcher(code).results().findFirst().map(found -> found.group(found.group(1) != null ? 1 : 2));
    }

    /** Its simple constants, and the entries of its enums as {@code Rarity.COMMON}. */
    Map<String, String> constants() {
        Map<String, String> constants = new HashMap<>();
        for (Matcher constant = CONSTANT.matcher(code); constant.find(); ) {
            constants.put(constant.group("name"), constant.group("value"));
        }
        for (Matcher list = ENUM.matcher(code); list.find(); ) {
            long number = 0;
            for (String written : list.group(2).split(",", -1)) {
                Matcher entry = ENUM_ENTRY.matcher(written);
                if (!entry.matches()) {
                    break;
                }
                number = entry.group(2) != null ? Long.parseLong(entry.group(2)) : number;
                // A variable of this type starts at 0, which is in doubt unless the first entry is 0.
                constants.putIfAbsent(list.group(1) + ".", number == 0 ? "0" : "");
                constants.put(
                        (list.group(1).isEmpty() ? "" : list.group(1) + ".") + entry.group(1), Long.toString(number++));
            }
        }
        return constants;
    }

    /**
     * Each exported variable, with its default as a number, true, false or quoted text. That is empty where the default is anything else.
     *
     * @param constants gives a constant's value, or empty text
     */
    Map<String, String> defaults(UnaryOperator<String> constants) {
        Map<String, String> defaults = new LinkedHashMap<>();
        for (Matcher export = (sharp ? C_EXPORT : EXPORT).matcher(code); export.find(); ) {
            String type = Objects.requireNonNullElse(export.group("type"), "");
            type = type.isEmpty() ? Objects.requireNonNullElse(export.group("hint"), "") : type;
            String rest = export.group("rest").strip();
            Matcher assigned = ASSIGNED.matcher(rest);
            String value = "";
            if (assigned.matches()) {
                value = assigned.group("value").replaceFirst(sharp ? "(?<=^[-\\d._]{1,40})[fFdD]$" : "^$", "");
                value = isSimple(value) ? value : constants.apply(value);
            } else if (!type.isEmpty() && UNASSIGNED.matcher(rest).matches()) {
                value = ZEROS.containsKey(type) ? ZEROS.get(type) : constants.apply(type + ".");
            }
            boolean needsPoint = type.matches("float|double") && value.matches("-?\\d++");
            boolean cutShort = type.equals("int") && !value.matches("[-+\\w]++");
            defaults.put(export.group("name"), !isSimple(value) || cutShort ? "" : needsPoint ? value + ".0" : value);
        }
        return defaults;
    }

    private static boolean isSimple(String value) {
        return value.matches(QUOTED) || TextScanner.literal(value, 0, "") != null;
    }

    boolean constructorSets(String name) {
        Matcher constructor = (sharp ? C_CONSTRUCTOR : CONSTRUCTOR).matcher(code);
        return constructor.find()
                && Pattern.compile("\\b" + name + "\\s*+[-+*/]?=(?!=)")
                        .matcher(constructor.group())
                        .find();
    }
}

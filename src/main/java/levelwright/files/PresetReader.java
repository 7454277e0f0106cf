package levelwright.files;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.model.BadInputException;
import levelwright.model.Check;
import levelwright.model.Limits;
import levelwright.model.Names;
import levelwright.model.Numbers;
import levelwright.model.Overlay;
import levelwright.model.Parameter;
import levelwright.model.Preset;
import levelwright.model.Ruleset;
import levelwright.model.Settings;

/** Reads preset files, hand-edited ones included. */
public final class PresetReader {
    private static final Set<String> OWN_KEYS =
            Set.of("format", "ruleset", "name", "description", "settings", "checks", "muted-advice", "overlays");

    private final List<Ruleset> rulesets;

    public PresetReader(List<Ruleset> rulesets) {
        this.rulesets = List.copyOf(rulesets);
    }

    public Reading read(Path file) {
        return read(file, TextFile.bytes(file));
    }

    public Reading read(Path file, byte[] bytes) {
        try {
            return read(TextFile.decode(bytes), nameOf(file));
        } catch (BadInputException e) {
            throw e.at(file.toString());
        }
    }

    /** What a preset in this file is called, if it does not say. */
    public static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(.)\\.json$", "$1");
    }

    public Reading read(String text, String fallbackName) {
        Map<String, TopValue> top = topValues(text);
        Settings defaults = Settings.defaults(ruleset(top));
        Problems problems = new Problems();
        Map<String, Integer> lines = new HashMap<>();
        Map<String, String> words = new HashMap<>();
        List<Settings> settings = new ArrayList<>(List.of(defaults));
        List<Check> checks = new ArrayList<>();
        List<String> muted = new ArrayList<>();
        List<Overlay> overlays = new ArrayList<>();
        List<Preset.OtherKey> others = new ArrayList<>();
        JsonText.walk(
                text,
                json -> json.members(key -> {
                    int line = json.line();
                    String folded = Names.fold(key);
                    Integer first = lines.putIfAbsent(OWN_KEYS.contains(folded) ? folded : key, line);
                    if (lines.size() > Limits.LIST_ENTRIES) {
                        throw new BadInputException("line " + line + ": a preset holds at most "
                                + Numbers.working(Limits.LIST_ENTRIES) + " keys");
                    }
                    if (first != null) {
                        problems.add(
                                line, Names.quote(key) + " is already given on line " + first + "; keep one of them");
                        json.skip();
                    } else if (folded.equals("settings")) {
                        settings.set(0, new SettingsReader(json, problems).read(defaults));
                    } else if (folded.equals("checks")) {
                        checks.addAll(new ChecksReader(json, problems).checks());
                    } else if (folded.equals("muted-advice")) {
                        muted.addAll(new ChecksReader(json, problems).mutedAdvice());
                    } else if (folded.equals("overlays")) {
                        overlays.addAll(new OverlaysReader(json, problems).read());
                    } else if (OWN_KEYS.contains(folded)) {
                        json.scalar()
                                .ifPresentOrElse(
                                        value -> words.put(folded, value),
                                        () -> problems.add(line, Names.quote(key) + " must be text in quotes"));
                    } else {
                        String copy = json.copy();
                        misplaced(key, copy, defaults.ruleset(), top.containsKey("settings"))
                                .ifPresentOrElse(
                                        problem -> problems.add(line, problem),
                                        () -> others.add(new Preset.OtherKey(key, copy)));
                    }
                }));
        String name = words.getOrDefault("name", "");
        return new Reading(
                new Preset(
                        name.isBlank() ? fallbackName : name,
                        words.getOrDefault("description", ""),
                        settings.get(0),
                        checks,
                        muted,
                        overlays,
                        others),
                problems.list(),
                JsonText.hasComments(text));
    }

    /** Keeping such a key as an unknown one would give the defaults to a designer who believes that they set it. */
    private static Optional<String> misplaced(String key, String json, Ruleset ruleset, boolean hasSettings) {
        if (Names.find(key.replaceAll("[_ ]", "-"), ruleset.parameters(), Parameter::id)
                .isPresent()) {
            return Optional.of(Names.quote(key) + " is a setting; move it inside `settings`");
        }
        return !hasSettings
                        && json.startsWith("{")
                        && ruleset.parameters().stream()
                                .anyMatch(parameter -> json.contains("\"" + parameter.id() + "\":"))
                ? Optional.of(Names.quote(key) + " holds settings; did you mean `settings`?")
                : Optional.empty();
    }

    /** Refuses to let anything but a preset replace a preset, and anything at all replace one of a newer format. */
    public static void checkReplaceable(Path file, boolean byPreset) {
        Map<String, TopValue> top;
        try {
            top = Files.isRegularFile(file) ? topValues(TextFile.read(file)) : Map.of();
        } catch (BadInputException e) {
            return; // Whatever it is, it is no preset.
        }
        TopValue format = top.get("format");
        if (top.containsKey("ruleset")
                && (!byPreset || (format != null && format.text().matches("[2-9]|\\d{2,}")))) {
            throw new BadInputException(file + ": this is a preset" + (byPreset ? " from a newer Levelwright" : "")
                    + ", which would be lost; choose another name");
        }
    }

    private record TopValue(String text, int line) {}

    /** A first pass, since the format and the ruleset may stand anywhere and decide how the rest is read. */
    private static Map<String, TopValue> topValues(String text) {
        Map<String, TopValue> found = new HashMap<>();
        JsonText.walk(
                text,
                json -> json.members(key -> {
                    int line = json.line();
                    String value = json.scalar().orElse("");
                    if (OWN_KEYS.contains(Names.fold(key))) {
                        found.putIfAbsent(Names.fold(key), new TopValue(value.strip(), line));
                    }
                }));
        return found;
    }

    private Ruleset ruleset(Map<String, TopValue> top) {
        Optional.ofNullable(top.get("format")).ifPresent(format -> checkFormat(format.text(), format.line()));
        TopValue id = top.get("ruleset");
        if (id == null) {
            throw new BadInputException("this is not a Levelwright preset: it names no `ruleset`; choose from "
                    + rulesets.stream()
                            .map(ruleset -> Names.quote(ruleset.id()))
                            .collect(joining(", ")));
        }
        try {
            return Names.require("ruleset", id.text(), rulesets, Ruleset::id);
        } catch (BadInputException e) {
            throw e.at("line " + id.line());
        }
    }

    private static void checkFormat(String format, int line) {
        if (!format.matches("[1-9]\\d{0,8}(\\.0+)?")) {
            throw new BadInputException(
                    "line " + line + ": `format` is " + Names.quote(format) + "; use " + PresetWriter.FORMAT);
        }
        if (Double.parseDouble(format) > PresetWriter.FORMAT) {
            throw new BadInputException("line " + line + ": this preset has format " + format
                    + ", from a newer Levelwright; this one reads up to format " + PresetWriter.FORMAT
                    + ". Update Levelwright to open it");
        }
    }
}

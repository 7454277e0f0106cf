package levelwright.files;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.model.BadInputException;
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
            Set.of("format", "ruleset", "name", "description", "settings", "overlays");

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
        Settings defaults = Settings.defaults(ruleset(text));
        Problems problems = new Problems();
        Map<String, Integer> lines = new HashMap<>();
        Map<String, String> words = new HashMap<>();
        List<Settings> settings = new ArrayList<>(List.of(defaults));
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
                    } else if (folded.equals("overlays")) {
                        overlays.addAll(new OverlaysReader(json, problems).read());
                    } else if (OWN_KEYS.contains(folded)) {
                        json.scalar()
                                .ifPresentOrElse(
                                        value -> words.put(folded, value),
                                        () -> problems.add(line, Names.quote(key) + " must be text in quotes"));
                    } else {
                        misplaced(key, defaults.ruleset()).ifPresent(problem -> problems.add(line, problem));
                        String copy = json.copy();
                        if (misplaced(key, defaults.ruleset()).isEmpty()) {
                            others.add(new Preset.OtherKey(key, copy));
                        }
                    }
                }));
        String name = words.getOrDefault("name", "");
        return new Reading(
                new Preset(
                        name.isBlank() ? fallbackName : name,
                        words.getOrDefault("description", ""),
                        settings.get(0),
                        overlays,
                        others),
                problems.list(),
                JsonText.hasComments(text));
    }

    /** Keeping such a key as an unknown one would give the defaults to a designer who believes that they set it. */
    private static Optional<String> misplaced(String key, Ruleset ruleset) {
        if (Names.find(key, ruleset.parameters(), Parameter::id).isPresent()) {
            return Optional.of(Names.quote(key) + " is a setting; move it inside `settings`");
        }
        return Names.fold(key).matches("set{1,3}ings?|settigns|setttings")
                ? Optional.of("there is no key " + Names.quote(key) + "; did you mean `settings`?")
                : Optional.empty();
    }

    /** A first pass, since the format and the ruleset may stand anywhere and decide how the rest is read. */
    private Ruleset ruleset(String text) {
        Map<String, String> found = new HashMap<>();
        JsonText.walk(
                text,
                json -> json.members(key -> {
                    String folded = Names.fold(key);
                    int line = json.line();
                    String value = json.scalar().orElse("");
                    if (folded.equals("format")) {
                        checkFormat(value.strip(), line);
                    } else if (folded.equals("ruleset")) {
                        found.putIfAbsent("id", value);
                        found.putIfAbsent("line", "line " + line);
                    }
                }));
        String id = found.get("id");
        if (id == null) {
            throw new BadInputException("this is not a Levelwright preset: it names no `ruleset`; choose from "
                    + rulesets.stream()
                            .map(ruleset -> Names.quote(ruleset.id()))
                            .collect(joining(", ")));
        }
        try {
            return Names.require("ruleset", id, rulesets, Ruleset::id);
        } catch (BadInputException e) {
            throw e.at(requireNonNull(found.get("line")));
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

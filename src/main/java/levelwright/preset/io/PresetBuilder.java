package levelwright.preset.io;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Names;
import levelwright.core.Numbers;
import levelwright.parameter.Parameter;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;

/** Gathers a preset from the keys at the top of its file. What cannot be used is reported, and left out. */
final class PresetBuilder {
    private static final Set<String> OWN_KEYS = Set.of(
            "format",
            "ruleset",
            "name",
            "description",
            "settings",
            "checks",
            "muted-advice",
            "overlays",
            PresetWriter.STARRED,
            PresetWriter.LOCKED,
            PresetWriter.UNLOCKED);

    private final boolean hasSettings;
    private final ProblemList problems = new ProblemList();
    private final Map<String, Integer> lines = new HashMap<>();
    private final Map<String, String> words = new HashMap<>();
    private final List<Preset.UnknownKey> others = new ArrayList<>();
    private final Map<String, Boolean> locks = new HashMap<>();
    private Settings settings;
    private List<Check> checks = List.of();
    private List<String> mutedAdvice = List.of();
    private List<Overlay> overlays = List.of();
    private List<String> starred = List.of();

    PresetBuilder(Ruleset ruleset, boolean hasSettings) {
        this.hasSettings = hasSettings;
        settings = Settings.defaults(ruleset);
    }

    /** Reads the value at the cursor. */
    void read(String key, JsonCursor json) throws IOException {
        int line = json.line();
        String folded = Names.fold(key);
        Integer first = lines.putIfAbsent(OWN_KEYS.contains(folded) ? folded : key, line);
        if (lines.size() > Limits.LIST_ENTRIES) {
            throw new BadInputException("line " + line + ": a preset holds at most "
                    + Numbers.forExplanation(Limits.LIST_ENTRIES) + " keys");
        }
        if (first != null) {
            problems.add(line, Names.quote(key) + " is already given on line " + first + "; keep one of them");
            json.skip();
            return;
        }
        switch (folded) {
            case "settings" -> settings = new SettingsReader(json, problems).read(settings);
            case "checks" -> checks = new ChecksReader(json, problems).checks();
            case "muted-advice" -> mutedAdvice = json.ids(folded, problems);
            case PresetWriter.STARRED -> starred = json.ids(folded, problems);
            case PresetWriter.LOCKED, PresetWriter.UNLOCKED -> {
                for (String path : json.ids(folded, problems)) {
                    boolean locked = folded.equals(PresetWriter.LOCKED);
                    if (Objects.equals(locks.put(Names.fold(path), locked), !locked)) {
                        problems.add(line, Names.quote(path) + " is both locked and unlocked; keep one of them");
                    }
                }
            }
            case "overlays" -> overlays = new OverlaysReader(json, problems).read();
            case "format", "ruleset", "name", "description" ->
                json.scalar()
                        .ifPresentOrElse(
                                value -> words.put(folded, value),
                                () -> problems.add(line, Names.quote(key) + " must be text in quotes"));
            default -> {
                String copy = json.copy();
                misplaced(key, copy)
                        .ifPresentOrElse(
                                problem -> problems.add(line, problem),
                                () -> others.add(new Preset.UnknownKey(key, copy)));
            }
        }
    }

    Preset preset(String fallbackName) {
        String name = words.getOrDefault("name", "");
        return new Preset(
                name.isBlank() ? fallbackName : name,
                words.getOrDefault("description", ""),
                settings,
                checks,
                mutedAdvice,
                overlays,
                starred,
                locks,
                others);
    }

    List<String> problems() {
        return problems.list();
    }

    /** If this key were kept as an unknown one, the designer would get the defaults while believing that they had set it. */
    private Optional<String> misplaced(String key, String json) {
        List<Parameter> parameters = settings.ruleset().parameters();
        if (Names.find(key.replaceAll("[_ ]", "-"), parameters, Parameter::id).isPresent()) {
            return Optional.of(Names.quote(key) + " is a setting; move it inside `settings`");
        }
        return !hasSettings
                        && json.startsWith("{")
                        && parameters.stream().anyMatch(parameter -> json.contains("\"" + parameter.id() + "\":"))
                ? Optional.of(Names.quote(key) + " holds settings; did you mean `settings`?")
                : Optional.empty();
    }
}

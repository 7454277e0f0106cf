package levelwright.preset;

import java.util.List;
import java.util.Map;
import levelwright.chart.Overlay;
import levelwright.core.BadInputException;
import levelwright.core.Limits;
import levelwright.core.Lists;
import levelwright.core.Numbers;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.Settings;

/**
 * Settings with a name: what a preset file holds.
 *
 * @param mutedAdvice the ids of the advice that its designer does not want
 * @param starred the settings that stay on top of the panel, each as {@code --set} names it
 * @param locks the sliders that the designer has locked (true) or unlocked against their ruleset's default, named likewise
 * @param unknownKeys the file's keys that this version has no use for, each with its JSON, kept for the next save
 */
public record Preset(
        String name,
        String description,
        Settings settings,
        List<Check> checks,
        List<String> mutedAdvice,
        List<Overlay> overlays,
        List<String> starred,
        Map<String, Boolean> locks,
        List<UnknownKey> unknownKeys) {
    public record UnknownKey(String key, String json) {}

    public Preset {
        if (checks.size() > Limits.CHECKS) {
            throw new BadInputException(Numbers.fill("a preset holds at most {} checks", Limits.CHECKS));
        }
        if (locks.size() > Limits.CHECKS) {
            throw new BadInputException(Numbers.fill("a preset holds at most {} changed locks", Limits.CHECKS));
        }
        checks = List.copyOf(checks);
        mutedAdvice = mutedAdvice.stream().distinct().sorted().toList();
        overlays = List.copyOf(overlays);
        starred = starred.stream().distinct().toList();
        locks = Map.copyOf(locks);
        unknownKeys = List.copyOf(unknownKeys);
    }

    public static Preset defaults(Ruleset ruleset) {
        Settings settings = Settings.defaults(ruleset);
        return new Preset(
                ruleset.title(), "", settings, List.of(), List.of(), List.of(), ruleset.starred(), Map.of(), List.of());
    }

    public Ruleset ruleset() {
        return settings.ruleset();
    }

    public Preset with(Settings changed) {
        return new Preset(name, description, changed, checks, mutedAdvice, overlays, starred, locks, unknownKeys);
    }

    public Preset withChecks(List<Check> changed) {
        return new Preset(name, description, settings, changed, mutedAdvice, overlays, starred, locks, unknownKeys);
    }

    public Preset withMutedAdvice(List<String> changed) {
        return new Preset(name, description, settings, checks, changed, overlays, starred, locks, unknownKeys);
    }

    public Preset withStarred(List<String> changed) {
        return new Preset(name, description, settings, checks, mutedAdvice, overlays, changed, locks, unknownKeys);
    }

    public Preset withLocks(Map<String, Boolean> changed) {
        return new Preset(name, description, settings, checks, mutedAdvice, overlays, starred, changed, unknownKeys);
    }

    public Preset withOverlays(List<Overlay> changed) {
        return new Preset(name, description, settings, checks, mutedAdvice, changed, starred, locks, unknownKeys);
    }

    /** With this overlay, in place of one of the same name on the same curve. */
    public Preset with(Overlay overlay) {
        return withOverlays(Lists.concat(without(overlay).overlays, List.of(overlay)));
    }

    public Preset without(Overlay overlay) {
        return withOverlays(overlays.stream()
                .filter(other ->
                        !other.name().equals(overlay.name()) || !other.target().equals(overlay.target()))
                .toList());
    }

    /** Its description, unless that is still the one of a shipped preset whose settings it no longer has. */
    public String descriptionSince(Preset shipped) {
        return !description.isEmpty() && description.equals(shipped.description) && !settings.equals(shipped.settings)
                ? "Based on " + shipped.name + "."
                : description;
    }

    public Preset withName(String newName, String newDescription) {
        return new Preset(
                newName, newDescription, settings, checks, mutedAdvice, overlays, starred, locks, unknownKeys);
    }
}

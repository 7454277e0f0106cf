package levelwright.games.ja2.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;

/** Turns a profile's tags into learn-by-doing's parameters. */
final class ProfileConverter {
    private static final int PRIMITIVE = 6;
    private static final int REGRESSING = 2;
    private static final int OLD_TEACHING = 6;
    private static final int NEW_TEACHING = 18;
    private static final int NEW_TRAIT_SLOTS = 30;
    private static final Map<Integer, String> LEARNERS =
            Map.of(0, "normal", 1, "frozen", 3, "three-quarters", 4, "half", 5, "quarter");

    /** By {@code Type}: the two agencies' and the player's own characters come from abroad; the others live there. */
    private static final Map<Integer, Boolean> LOCAL = Map.of(1, false, 2, false, 3, true, 4, true, 6, false);

    private final ProfileTags tags;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();

    private ProfileConverter(ProfileTags tags) {
        this.tags = tags;
    }

    /** Empty for a blank slot, which has no name and no stats. */
    static Optional<Profile> of(ProfileTags tags) {
        String name = tags.text("zName");
        String nickname = tags.text("zNickname");
        if (name.isEmpty()
                && nickname.isEmpty()
                && StatTag.ALL.stream().allMatch(stat -> tags.number(stat.tag()).orElse(0) == 0)) {
            return Optional.empty();
        }
        int index = tags.number("uiIndex")
                .orElseThrow(() -> new BadInputException(
                        "line " + tags.line() + ": this profile has no uiIndex; give it its number"));
        ProfileConverter converter = new ProfileConverter(tags);
        converter.stats();
        converter.learner();
        converter.personality();
        converter.teaching();
        converter.origin();
        converter.growth();
        return Optional.of(new Profile(index, name, nickname, converter.settings, converter.notes));
    }

    private void stats() {
        List<String> missing = new ArrayList<>();
        for (StatTag stat : StatTag.ALL) {
            tags.number(stat.tag())
                    .ifPresentOrElse(
                            value -> settings.put(stat.id(), Integer.toString(value)), () -> missing.add(stat.id()));
        }
        if (!missing.isEmpty()) {
            notes.add("The profile gives no " + String.join(", ", missing) + ".");
        }
    }

    private void learner() {
        OptionalInt evolution = tags.number("bEvolution");
        OptionalInt regresses = tags.number("fRegresses");
        int kind = evolution.orElse(0);
        String learner = LEARNERS.get(kind);
        if (kind == REGRESSING || regresses.orElse(0) != 0) {
            notes.add(
                    "This character regresses, losing points where others gain them. Levelwright does not model that, so the growth that it shows is not theirs.");
        } else if (learner == null) {
            notes.add("bEvolution is " + kind + ", which is no known kind of learner, so it was left out.");
        } else if (evolution.isPresent() || regresses.isPresent()) {
            settings.put("learner", learner);
        }
        if (kind != 0) {
            notes.add(
                    "Builds from 2018 to 2023 treat this character as a normal learner unless DISABLE_EVOLUTION is FALSE in Ja2_Options.INI.");
        }
    }

    private void personality() {
        tags.number("bCharacterTrait").ifPresent(trait -> {
            settings.put("primitive", Boolean.toString(trait == PRIMITIVE));
            if (trait == PRIMITIVE) {
                notes.add("The primitive personality counts only in a game with the newer trait system.");
            }
        });
    }

    /** Ranks of teaching belong to the original traits, where taking one twice makes an expert. */
    private void teaching() {
        List<Integer> traits = numbers(Stream.of("bOldSkillTrait", "bOldSkillTrait2"));
        long ranks = traits.stream().filter(trait -> trait == OLD_TEACHING).count();
        if (!traits.isEmpty()) {
            settings.put("teaching", Long.toString(ranks));
        }
        boolean teachesInNewer = numbers(
                        IntStream.rangeClosed(1, NEW_TRAIT_SLOTS).mapToObj(slot -> "bNewSkillTrait" + slot))
                .contains(NEW_TEACHING);
        if (ranks > 0 || teachesInNewer) {
            notes.add("Teaching is taken from the original trait system. In the newer one, whose bonuses Levelwright"
                    + " does not model, this character is " + (teachesInNewer ? "a teacher." : "no teacher."));
        }
    }

    private void origin() {
        Boolean local = LOCAL.get(tags.number("Type").orElse(0));
        if (local == null) {
            notes.add("The profile does not say whether this character is recruited in the country.");
        } else {
            settings.put("local", local.toString());
        }
    }

    private void growth() {
        boolean any = false;
        boolean misspelt = false;
        for (StatTag stat : StatTag.ALL) {
            OptionalInt usual = tags.number("bGrowthModifier" + stat.growth());
            OptionalInt value = usual.isPresent() ? usual : tags.number("GrowthModifier" + stat.growth());
            value.ifPresent(modifier -> settings.put(stat.id() + "-growth-modifier", Integer.toString(modifier)));
            any |= value.orElse(0) != 0;
            misspelt |= usual.isEmpty() && value.orElse(0) != 0;
        }
        if (any) {
            notes.add("Growth modifiers count only while MERCS_GROWTH_MODIFIERS_ENABLED is TRUE in Ja2_Options.INI.");
        }
        if (misspelt) {
            notes.add("The file spells bGrowthModifier without its b. Check that your build of the game reads that.");
        }
    }

    private List<Integer> numbers(Stream<String> names) {
        return names.flatMap(name -> tags.number(name).stream().boxed()).toList();
    }
}

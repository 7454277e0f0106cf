package levelwright.games.ja2.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import levelwright.core.Lists;
import levelwright.games.ja2.text.OptionsIni.Entry;

/** Where {@code Ja2_Options.INI} keeps each learn-by-doing parameter, now and in 2008. */
public final class OptionKeys {
    public record Key(String section, String name) {}

    /** A parameter's id, and its key in each edition that has one, the newest first. */
    public record Option(String parameter, List<Key> keys) {
        public Optional<Entry> in(OptionsIni ini) {
            return keys.stream()
                    .flatMap(key -> ini.find(key.section(), key.name()).stream())
                    .findFirst();
        }
    }

    static final String SECTION_OF_2008 = "JA2 Gameplay Settings";

    private static final String DIFFICULTY = "Tactical Difficulty Settings";
    private static final String ASSIGNMENTS = "Strategic Assignment Settings";
    private static final String MILITIA = "Militia Training Settings";

    /** Only builds from 2018 to 2023 have it, and there it is TRUE by default. */
    public static final Option DISABLE_EVOLUTION = option("disable-evolution", ASSIGNMENTS, "DISABLE_EVOLUTION");

    public static final List<Option> ALL =
            Lists.concat(StatTag.ALL.stream().map(OptionKeys::subpoints).toList(), others());

    private OptionKeys() {}

    private static Option subpoints(StatTag stat) {
        return option(
                stat.id() + "-subpoints", DIFFICULTY, stat.id().toUpperCase(Locale.ROOT) + "_SUBPOINTS_TO_IMPROVE");
    }

    private static List<Option> others() {
        return List.of(
                option("max-growth-chance-at-80", DIFFICULTY, "MAX_GROWTH_CHANCE_AT_80"),
                option("max-growth-chance-at-90", DIFFICULTY, "MAX_GROWTH_CHANCE_AT_90"),
                assignment("training-cap", "MAX_SKILL_ACHIEVABLE_BY_TRAINING", "TRAINING_SKILL_MAX"),
                assignment("training-minimum", "MIN_REQUIRED_SKILL_TO_BEGIN_TRAINING", "TRAINING_SKILL_MIN"),
                assignment("training-rate-divisor", "TRAINING_RATE_DIVISOR", "SELF_TRAINING_DIVISOR"),
                assignment("instructed-training-divisor", "INSTRUCTED_TRAINING_DIVISOR", "INSTRUCTED_TRAINING_DIVISOR"),
                assignment("teacher-bonus", "TEACHER_TRAIT_BONUS_TO_TRAINING_EFFICIENCY", "TEACH_BONUS_TO_TRAIN"),
                assignment("min-skill-to-teach", "MIN_SKILL_REQUIRED_TO_TEACH_OTHER", "MIN_RATING_TO_TEACH"),
                option("gun-range-bonus", SECTION_OF_2008, "GUN_RANGE_TRAINING_BONUS"),
                militia("militia-training-rate", "MILITIA_TRAINING_RATE", "MILITIA_TRAINING_RATE"),
                militia("local-militia-bonus", "RPC_BONUS_TO_MILITIA_TRAINING_RATE", "RPC_BONUS_TO_TRAIN_MILITIA"),
                DISABLE_EVOLUTION,
                option("growth-modifiers", "Recruitment Settings", "MERCS_GROWTH_MODIFIERS_ENABLED"));
    }

    private static Option option(String parameter, String section, String key) {
        return new Option(parameter, List.of(new Key(section, key)));
    }

    private static Option assignment(String parameter, String key, String keyOf2008) {
        return new Option(parameter, List.of(new Key(ASSIGNMENTS, key), new Key(SECTION_OF_2008, keyOf2008)));
    }

    private static Option militia(String parameter, String key, String keyOf2008) {
        return new Option(parameter, List.of(new Key(MILITIA, key), new Key(SECTION_OF_2008, keyOf2008)));
    }
}

package levelwright.games.ja2.text;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import levelwright.games.ja2.text.OptionsIni.Entry;

/** Where {@code Ja2_Options.INI} keeps each learn-by-doing parameter, now and in 2008. */
public final class OptionKeys {
    public record Key(String section, String name) {
        public Optional<Entry> in(OptionsIni ini) {
            return ini.find(section, name);
        }
    }

    /** A parameter's id, and its key in each edition that has one. */
    public record Option(String parameter, Optional<Key> current, Optional<Key> of2008) {
        /** Its entry under the current name, or else under that of 2008. */
        public Optional<Entry> in(OptionsIni ini) {
            return current.flatMap(key -> key.in(ini)).or(() -> of2008.flatMap(key -> key.in(ini)));
        }
    }

    static final String SECTION_OF_2008 = "JA2 Gameplay Settings";
    private static final String DIFFICULTY = "Tactical Difficulty Settings";
    private static final String ASSIGNMENTS = "Strategic Assignment Settings";
    private static final String MILITIA = "Militia Training Settings";

    /** Only builds from 2018 to 2023 have it, and there it is TRUE by default. */
    public static final Option DISABLE_EVOLUTION = currentOnly("disable-evolution", ASSIGNMENTS, "DISABLE_EVOLUTION");

    public static final List<Option> ALL = Stream.concat(
                    StatTag.ALL.stream()
                            .map(stat -> currentOnly(
                                    stat.id() + "-subpoints",
                                    DIFFICULTY,
                                    stat.id().toUpperCase(Locale.ROOT) + "_SUBPOINTS_TO_IMPROVE")),
                    Stream.of(
                            currentOnly("max-growth-chance-at-80", DIFFICULTY, "MAX_GROWTH_CHANCE_AT_80"),
                            currentOnly("max-growth-chance-at-90", DIFFICULTY, "MAX_GROWTH_CHANCE_AT_90"),
                            both("training-cap", ASSIGNMENTS, "MAX_SKILL_ACHIEVABLE_BY_TRAINING", "TRAINING_SKILL_MAX"),
                            both(
                                    "training-minimum",
                                    ASSIGNMENTS,
                                    "MIN_REQUIRED_SKILL_TO_BEGIN_TRAINING",
                                    "TRAINING_SKILL_MIN"),
                            both(
                                    "training-rate-divisor",
                                    ASSIGNMENTS,
                                    "TRAINING_RATE_DIVISOR",
                                    "SELF_TRAINING_DIVISOR"),
                            both(
                                    "instructed-training-divisor",
                                    ASSIGNMENTS,
                                    "INSTRUCTED_TRAINING_DIVISOR",
                                    "INSTRUCTED_TRAINING_DIVISOR"),
                            both(
                                    "teacher-bonus",
                                    ASSIGNMENTS,
                                    "TEACHER_TRAIT_BONUS_TO_TRAINING_EFFICIENCY",
                                    "TEACH_BONUS_TO_TRAIN"),
                            both(
                                    "min-skill-to-teach",
                                    ASSIGNMENTS,
                                    "MIN_SKILL_REQUIRED_TO_TEACH_OTHER",
                                    "MIN_RATING_TO_TEACH"),
                            new Option("gun-range-bonus", Optional.empty(), in2008Section("GUN_RANGE_TRAINING_BONUS")),
                            both("militia-training-rate", MILITIA, "MILITIA_TRAINING_RATE", "MILITIA_TRAINING_RATE"),
                            both(
                                    "local-militia-bonus",
                                    MILITIA,
                                    "RPC_BONUS_TO_MILITIA_TRAINING_RATE",
                                    "RPC_BONUS_TO_TRAIN_MILITIA"),
                            DISABLE_EVOLUTION,
                            currentOnly("growth-modifiers", "Recruitment Settings", "MERCS_GROWTH_MODIFIERS_ENABLED")))
            .toList();

    private OptionKeys() {}

    private static Option currentOnly(String parameter, String section, String key) {
        return new Option(parameter, Optional.of(new Key(section, key)), Optional.empty());
    }

    private static Option both(String parameter, String section, String key, String keyOf2008) {
        return new Option(parameter, Optional.of(new Key(section, key)), in2008Section(keyOf2008));
    }

    private static Optional<Key> in2008Section(String key) {
        return Optional.of(new Key(SECTION_OF_2008, key));
    }
}

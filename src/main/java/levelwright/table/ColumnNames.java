package levelwright.table;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import levelwright.core.Names;

/** Guesses from a column's name what it holds, so that tables and charts can start with the numbers that matter. */
public final class ColumnNames {
    /** What games call a creature's toughness, the most telling first. */
    public static final List<String> TOUGHNESS = List.of("hp", "health", "hitpoints", "life", "level");

    /** What a designer most often reprices, the likeliest first. */
    public static final List<String> PRICES =
            List.of("xp", "exp", "experience", "price", "cost", "gold", "reward", "score", "damage", "attack");

    private static final Pattern WORD_BREAK = Pattern.compile("[_ .]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");

    private static final Set<String> IDS =
            Set.of("id", "ids", "guid", "uid", "uuid", "index", "idx", "hash", "version");

    /** How a thing looks and sounds, and where it stands. */
    private static final Set<String> PRESENTATION =
            Set.of(("x y z sprite icon image texture portrait atlas region rect uv pivot anchor offset position pos"
                            + " rotation color colour tint hue alpha font pixel frame anim animation animator mesh model shader prefab scene"
                            + " sound sfx vfx fx audio clip music volume pitch camera shake layer sorting editor preview thumbnail description desc tooltip")
                    .split(" "));

    /** Games store a choice from a list as its number, which measures nothing. */
    private static final Set<String> CHOICES =
            Set.of("type", "kind", "category", "mode", "slot", "flags", "mask", "element", "scope", "team", "faction");

    private static final Set<String> QUESTIONS = Set.of("is", "has", "can", "use", "uses", "show");

    private ColumnNames() {}

    /** In lower case: {@code stats_maxHP} has stats, max and hp. */
    public static List<String> words(String name) {
        return WORD_BREAK
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(Names::fold)
                .toList();
    }

    /** Such as maxHealth or price, but not damageMultiplierHead. */
    public static boolean isMainAmount(String name) {
        List<String> words = words(name);
        return words.size() <= 3
                && !words.contains("multiplier")
                && words.stream().anyMatch(word -> TOUGHNESS.contains(word) || PRICES.contains(word));
    }

    public static boolean isPresentation(String name) {
        return words(name).stream()
                .anyMatch(word -> PRESENTATION.contains(word)
                        || (word.length() > 3
                                && word.endsWith("s")
                                && PRESENTATION.contains(word.substring(0, word.length() - 1))));
    }

    /** Whether its numbers are amounts, and not ids, switches, choices or a sprite's position. */
    public static boolean isAmount(String name) {
        List<String> words = words(name);
        if (words.isEmpty()) {
            return true;
        }
        String last = words.get(words.size() - 1);
        return !IDS.contains(last)
                && !CHOICES.contains(last)
                && !QUESTIONS.contains(words.get(0))
                && !isPresentation(name);
    }
}

package levelwright.table;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import levelwright.core.Names;

/** Guesses from a column's name what it holds, so that tables and charts can start with the numbers that matter. */
public final class ColumnNames {
    private static final Pattern WORD_BREAK = Pattern.compile("[_ .]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");

    private static final Set<String> IDS =
            Set.of("id", "ids", "guid", "uid", "uuid", "index", "idx", "hash", "version");

    /** How a thing looks and sounds, and where it stands. */
    private static final Set<String> PRESENTATION = Set.of(
            ("x y z sprite sprites icon image texture portrait atlas region rect uv pivot anchor offset position pos"
                            + " rotation color colour tint hue alpha font pixel pixels frame frames anim animation animations animator mesh model shader prefab scene"
                            + " sound sounds sfx vfx fx audio clip music volume pitch camera shake layer sorting editor preview thumbnail description desc tooltip")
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

    public static boolean isPresentation(String name) {
        return words(name).stream().anyMatch(PRESENTATION::contains);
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

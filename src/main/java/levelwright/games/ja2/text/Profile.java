package levelwright.games.ja2.text;

import java.util.List;
import java.util.Map;

/**
 * One character of {@code MercProfiles.xml}.
 *
 * @param settings values by parameter id, only where the file gives them, and not checked against legal ranges
 * @param notes what was left out, or holds only in some editions
 */
public record Profile(int index, String name, String nickname, Map<String, String> settings, List<String> notes) {

    /** Enough to tell namesakes apart: the nickname, the full name and the number. */
    public String label() {
        String called = nickname.isEmpty() ? name : nickname;
        if (called.isEmpty()) {
            return "number " + index;
        }
        return called + " (" + (name.isEmpty() || name.equals(called) ? "" : name + ", ") + "number " + index + ")";
    }
}

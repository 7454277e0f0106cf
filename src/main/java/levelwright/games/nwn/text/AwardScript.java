package levelwright.games.nwn.text;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Map.entry;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Map;
import java.util.Objects;
import levelwright.rulesets.simplexp.game.Script;

/** Writes Levelwright's own award script, an NWScript include in plain ASCII. */
public final class AwardScript {
    private static final int LONGEST_NAME = 100;

    private AwardScript() {}

    /** The script always behaves as documented, whatever {@link Script.Version#asPublished} says. */
    public static String text(Script script, String presetName) {
        byte[] patched = ScriptText.of(template()).patched(constants(script));
        return new String(patched, US_ASCII).replace("@PRESET@", forComment(presetName));
    }

    /** These settings under the script's names for them, with 1 and 0 for the switches. */
    public static Map<String, Integer> constants(Script script) {
        return Map.ofEntries(
                entry("N_ENCOUNTERS_PER_LEVEL", script.pace().encountersPerLevel()),
                entry("N_ENC_INCREASE_SLIDER", script.pace().encounterIncrease()),
                entry("N_MODULE_XP_SLIDER", script.pace().moduleXpScale()),
                entry("N_CR_HD_PENALTY_SLIDER", script.rating().crPenalty()),
                entry("N_MAX_AWARD_X_BASE", script.rating().maxAwardTimesBase()),
                entry("N_MAX_CR_GREATER_THAN_HD", script.rating().maxCrAboveLevel()),
                entry("N_MAX_HD_GREATER_THAN_CR", script.rating().maxLevelAboveCr()),
                entry("N_MEMBER_WEIGHT_SLIDER", script.sharing().memberWeight()),
                entry("B_COUNT_HENCHMEN", script.sharing().countHenchmen() ? 1 : 0),
                entry("B_COUNT_ASSOCIATES", script.sharing().countAssociates() ? 1 : 0),
                entry("B_AWARD_DEAD_PLAYERS", script.sharing().awardDeadPlayers() ? 1 : 0),
                entry("B_USE_MULTICLASS_PENALTY", script.sharing().multiclassPenalty() ? 1 : 0),
                entry("N_MAX_PARTY_HD_DIFFERENCE", script.levelGap().maxPartyLevelGap()),
                entry("B_NO_AWARD_FOR_PARTY", script.levelGap().noAwardForParty() ? 1 : 0),
                entry("B_SMALL_CR_COUNTS_AS_HALF", script.version().smallCrCountsAsHalf() ? 1 : 0));
    }

    /** Only a line break could end the comment, and none is left. ASCII reads the same in every code page. */
    private static String forComment(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD)
                .replaceAll("\\p{M}", "")
                .replaceAll("\\s", " ")
                .replaceAll("[^ -~]", "?");
        return plain.length() > LONGEST_NAME ? plain.substring(0, LONGEST_NAME) + "..." : plain;
    }

    private static byte[] template() {
        try (InputStream in = Objects.requireNonNull(AwardScript.class.getResourceAsStream("award.nss"))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

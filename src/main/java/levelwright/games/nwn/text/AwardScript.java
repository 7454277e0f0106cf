package levelwright.games.nwn.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.parameters.ScriptParameters;

/** Writes Levelwright's own award script, an NWScript include in plain ASCII. */
public final class AwardScript {
    private static final int LONGEST_NAME = 100;

    private AwardScript() {}

    /** The script always behaves as documented, whatever the setting {@code behaviour} says. */
    public static String text(Values values, String presetName) {
        byte[] patched = new ScriptText(template()).patched(constants(values));
        return new String(patched, US_ASCII).replace("@PRESET@", forComment(presetName));
    }

    /** These settings under the script's names for them, with 1 and 0 for the switches. */
    public static Map<String, Integer> constants(Values values) {
        Map<String, Integer> constants = new HashMap<>();
        ScriptParameters.CONSTANTS.forEach((name, parameter) -> {
            boolean on = values.get(parameter).equals(new Value.Flag(true));
            constants.put(name, parameter instanceof NumberParameter number ? values.whole(number) : on ? 1 : 0);
        });
        return constants;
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

package levelwright.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import levelwright.core.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private static final List<String> NAMES =
            List.of("Goblin", "René", "Éowyn", "Señor Ñu", "Ogre’s den", "“Boss”", "5 €", "Größe ×2", "½ orc");

    /** Letter frequencies mislead a detector in each: too little text, English prose, or an accent that comes late. */
    private static final List<String> FILES = List.of(
            "name,cr\n@,1\n",
            "cr;name\r\n1;@",
            "name,notes\n@,the leader of the band that is waiting in the hall of the king and the queen\n",
            "name,cr\n" + "Goblin,1\n".repeat(2000) + "@,2\n",
            "{\"ruleset\": \"simple-xp\", \"name\": \"@\"}");

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "windows-1252, false",
        "UTF-16LE, false",
        "UTF-16LE, true",
        "UTF-16BE, false",
        "UTF-16BE, true",
        "UTF-32LE, true",
        "UTF-32BE, true"
    })
    void aFileWithOneAccentedNameIsReadAsWritten(String encoding, boolean mark) {
        for (String file : FILES) {
            for (String name : NAMES) {
                String text = file.replace("@", name);
                assertThat(TextFile.decode(((mark ? "\uFEFF" : "") + text).getBytes(Charset.forName(encoding))))
                        .isEqualTo(text);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void aNameInAGamesFileIsReadAsWritten(String encoding) {
        assertThat(NAMES)
                .allSatisfy(name -> assertThat(TextFile.words(name.getBytes(Charset.forName(encoding))))
                        .isEqualTo(name));
    }

    @Test
    void anEmptyFileIsEmptyText() {
        assertThat(TextFile.decode(new byte[0])).isEmpty();
        assertThat(TextFile.decode("\uFEFF".getBytes(UTF_8))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "the start of a PNG, 89504e470d0a1a0a0000000d49484452",
        "text that ends in zeros, 612c620a312c320a00000000",
        "UTF-16 cut inside a character, fffe61002c0062",
        "half a surrogate pair, fffe610000d86200",
        "a UTF-8 mark before Windows-1252, efbbbf52656ee92c310a"
    })
    void aBinaryOrDamagedFileIsRefused(String what, String hex) {
        assertThatThrownBy(() -> TextFile.decode(HexFormat.of().parseHex(hex)), what)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("this is not a text file, or it is damaged or cut short");
    }

    @Test
    void aByteThatWindows1252LacksAsksForTheEncoding() {
        assertThatThrownBy(() -> TextFile.decode(HexFormat.of().parseHex("612c620a812c320a")))
                .hasMessageContaining("choose its encoding");
    }
}

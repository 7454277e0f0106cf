package levelwright.games.nwn.module;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * One file of a module, not yet read.
 *
 * @param resref the game's word for a file's name without its extension; in lower case, since the game ignores letter case
 * @param place what to call it in a message
 * @param content reads it, or refuses with a reason that does not name it
 */
record Resource(String resref, ResourceType type, String place, boolean json, Supplier<byte[]> content) {
    String fileName() {
        return type.fileName(resref);
    }

    GffStruct struct(Optional<Charset> encoding) {
        Set<String> wanted = type == ResourceType.CHARACTER ? GffStruct.CHARACTER_LABELS : GffStruct.LABELS;
        return json ? JsonGff.read(content.get(), encoding, wanted) : BinaryGff.read(content.get(), encoding, wanted);
    }
}

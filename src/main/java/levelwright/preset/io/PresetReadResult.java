package levelwright.preset.io;

import java.util.List;
import levelwright.core.BadInputException;
import levelwright.preset.Preset;

/**
 * What a preset file gave.
 *
 * @param preset everything that could be used
 * @param problems what could not, each with its line
 * @param hasComments the text holds comments, which a save does not keep
 */
public record PresetReadResult(Preset preset, List<String> problems, boolean hasComments) {

    /** The preset, if nothing had to be left out. */
    public Preset requireComplete(String place) {
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n  ", problems)).at(place);
        }
        return preset;
    }
}

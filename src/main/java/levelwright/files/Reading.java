package levelwright.files;

import java.util.List;
import levelwright.model.BadInputException;
import levelwright.model.Preset;

/**
 * What a preset file gave.
 *
 * @param preset everything that could be used
 * @param problems what could not, each with its line
 * @param hasComments the text holds comments, which a save does not keep
 */
public record Reading(Preset preset, List<String> problems, boolean hasComments) {
    public Reading {
        problems = List.copyOf(problems);
    }

    /** The preset, if nothing had to be left out. */
    public Preset whole(String place) {
        if (!problems.isEmpty()) {
            throw new BadInputException(String.join("\n  ", problems)).at(place);
        }
        return preset;
    }
}

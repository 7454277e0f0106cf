package levelwright.ruleset.capability;

import java.util.List;
import java.util.function.BiFunction;
import levelwright.parameter.Values;

/**
 * An edit in one step, such as adding an area's creatures to the campaign. The id is in users' scripts, and never changes.
 *
 * @param view where the window offers it
 */
public record QuickEdit(
        String id, String title, String view, List<String> choices, BiFunction<Values, String, Values> apply) {}

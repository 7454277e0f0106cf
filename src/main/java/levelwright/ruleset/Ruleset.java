package levelwright.ruleset;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.parameter.Address;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;

/** One game system: its parameters, and the views that answer to them. Front ends present whatever is declared here. */
public interface Ruleset {
    String id();

    String title();

    /** A sentence on what it models, naming the game. */
    String summary();

    /** In the order of the settings panel and of a saved file. */
    List<Parameter> parameters();

    /** At least one. The window opens on the first. */
    List<View> views(Values values);

    /** The few figures that stay in sight in every view. They must be quick, so none may need a {@link ProgressiveComputation}. */
    List<Headline> headlines(Evaluator evaluator);

    /** The file names, without {@code .json}, of its presets in {@code presets/}. */
    List<String> shippedPresets();

    /** Refuses, with a {@code BadInputException}, values that are each legal but break a rule together. */
    default void check(Values values) {}

    /** What a reader of the given views must be told about these settings. */
    default List<Notice> notices(Evaluator evaluator, List<View> views) {
        return List.of();
    }

    /** Other headers that a designer's spreadsheet may give a list's field, each with that field's id. */
    default Map<String, String> headerSynonyms() {
        return Map.of();
    }

    /** What it finds odd in these settings, at most one of each kind. None may need a {@link ProgressiveComputation}. */
    default List<Advice> advice(Evaluator evaluator) {
        return List.of();
    }

    /** The settings, as {@code ID} or {@code LIST.FIELD}, that may move when a curve is dragged, until the designer says otherwise. */
    Set<String> unlocked();

    /** The ids of views that these values lack, each with how to get it. */
    default Map<String, String> absentViews(Values values) {
        return Map.of();
    }

    /** There is one if any parameter is a {@code FormulaParameter}. */
    default Optional<FormulaEditorSupport> editorSupport() {
        return Optional.empty();
    }

    default Optional<CellOverrides> cellOverrides() {
        return Optional.empty();
    }

    /** The values after a change at one address, with whatever must change along with it, such as the uses of a name. */
    default Values propagate(Address address, Values before, Values after) {
        return after;
    }

    default List<QuickEdit> quickEdits(Values values) {
        return List.of();
    }

    default List<Goal> goals(Values values) {
        return List.of();
    }

    default List<ListParameter> lists() {
        return parameters().stream()
                .filter(ListParameter.class::isInstance)
                .map(ListParameter.class::cast)
                .toList();
    }

    default List<Trial> trials() {
        return List.of();
    }

    default List<Calculator> calculators() {
        return List.of();
    }
}

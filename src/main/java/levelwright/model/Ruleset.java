package levelwright.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One game system: its parameters, and the views that answer to them. Front ends present whatever is declared here. */
public interface Ruleset {
    String id();

    String title();

    /** A sentence on what it models, naming the game. */
    String summary();

    /** In the order of the settings panel and of a saved file. */
    List<Parameter> parameters();

    /** The window opens on the first. */
    List<View> views();

    /** The few figures that stay in sight in every view. They must be quick, so none may need a {@link Study}. */
    List<Headline> headlines(Results results);

    /** The file names, without {@code .json}, of its presets in {@code presets/}. */
    List<String> shippedPresets();

    /** Refuses, with a {@link BadInputException}, values that are each legal but break a rule together. */
    default void check(Values values) {}

    /** What a reader of the given views must be told about these settings. */
    default List<Notice> notices(Results results, List<View> views) {
        return List.of();
    }

    /** Other headers that a designer's spreadsheet may give a list's field, each with that field's id. */
    default Map<String, String> headerSynonyms() {
        return Map.of();
    }

    default List<Study<?>> studies() {
        return views().stream()
                .<Study<?>>flatMap(
                        view -> view instanceof StudiedView<?> studied ? Stream.of(studied.study()) : Stream.empty())
                .distinct()
                .toList();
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

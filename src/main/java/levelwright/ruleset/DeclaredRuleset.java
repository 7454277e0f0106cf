package levelwright.ruleset;

import java.util.List;
import java.util.Map;
import levelwright.core.Lazy;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;

/**
 * A ruleset whose parameters and views are written in its code. They are built on first use, so that listing the
 * rulesets costs nothing.
 */
public abstract class DeclaredRuleset implements Ruleset {
    private record Declared(List<Parameter> parameters, List<View> views, List<Capability> capabilities) {}

    private final String id;
    private final String title;
    private final String summary;
    /** Views are equal only to themselves, so two threads must not each build their own. */
    private final Lazy<Declared> declared =
            new Lazy<>(() -> new Declared(declareParameters(), declareViews(), declareCapabilities()));

    protected DeclaredRuleset(String id, String title, String summary) {
        this.id = id;
        this.title = title;
        this.summary = summary;
    }

    /** In the order of the settings panel and of a saved file. */
    protected abstract List<Parameter> declareParameters();

    /** In the order of the tabs, with those that some settings lack: {@link OptionalViews} takes them out. */
    protected abstract List<View> declareViews();

    protected List<Capability> declareCapabilities() {
        return List.of();
    }

    @Override
    public final List<Capability> capabilities() {
        return declared.get().capabilities();
    }

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String title() {
        return title;
    }

    @Override
    public final String summary() {
        return summary;
    }

    @Override
    public final List<Parameter> parameters() {
        return declared.get().parameters();
    }

    @Override
    public final List<View> views(Values values) {
        Map<String, String> absent = OptionalViews.absentIn(this, values);
        return declared.get().views().stream()
                .filter(view -> !absent.containsKey(view.id()))
                .toList();
    }
}

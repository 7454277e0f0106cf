package levelwright.ruleset;

import java.util.List;
import java.util.Map;
import levelwright.parameter.Parameter;
import levelwright.parameter.Values;
import org.jspecify.annotations.Nullable;

/**
 * A ruleset whose parameters and views are written in its code. They are built on first use, so that listing the
 * rulesets costs nothing.
 */
public abstract class DeclaredRuleset implements Ruleset {
    private record Declared(List<Parameter> parameters, List<View> views, List<Capability> capabilities) {}

    private final String id;
    private final String title;
    private final String summary;
    private volatile @Nullable Declared declared;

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
        return declared().capabilities();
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
        return declared().parameters();
    }

    @Override
    public final List<View> views(Values values) {
        Map<String, String> absent = OptionalViews.absentIn(this, values);
        return declared().views().stream()
                .filter(view -> !absent.containsKey(view.id()))
                .toList();
    }

    private Declared declared() {
        Declared known = declared;
        return known != null ? known : declare();
    }

    /** Views are equal only to themselves, so two threads must not each build their own. */
    private synchronized Declared declare() {
        Declared known = declared;
        if (known == null) {
            known = new Declared(declareParameters(), declareViews(), declareCapabilities());
            declared = known;
        }
        return known;
    }
}

package levelwright.model;

import java.util.List;

/** A ready-made solve: its targets, and the settings that may move. The id is in users' scripts, and never changes. */
public record Goal(String id, String title, List<Target> targets, List<Scalar> vary) {
    public Goal {
        targets = List.copyOf(targets);
        vary = List.copyOf(vary);
    }
}

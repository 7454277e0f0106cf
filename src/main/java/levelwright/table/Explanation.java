package levelwright.table;

import java.util.List;
import levelwright.core.Lists;

/** The steps that made a cell. Their text is written on demand, from the same record that gave the value. */
@FunctionalInterface
public interface Explanation {
    List<Step> steps();

    static Explanation of(String title, String working, String outcome) {
        return () -> List.of(new Step(title, working, outcome));
    }

    default Explanation then(Explanation later) {
        return () -> Lists.concat(steps(), later.steps());
    }
}

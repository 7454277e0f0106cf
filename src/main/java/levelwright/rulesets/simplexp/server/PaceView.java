package levelwright.rulesets.simplexp.server;

import java.util.List;
import java.util.Optional;
import levelwright.parameter.EntryParameter;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.View;
import levelwright.rulesets.simplexp.pace.PaceSource;
import levelwright.table.Column;
import levelwright.table.Shading;
import levelwright.table.Table;

/** A view that follows a ruleset's pace, and is about one class where that ruleset has classes. */
interface PaceView extends View {
    PaceSource pace();

    @Override
    default Optional<EntryParameter> subject() {
        return pace().subject();
    }

    default Table tableOf(
            Evaluator evaluator, Column key, List<Column> columns, List<Table.Row> rows, Shading shading) {
        return new Table(key, columns, rows, shading, pace().subjectName(evaluator));
    }
}

package levelwright.formula.evaluation;

import java.util.List;
import levelwright.formula.WorkBudget;
import levelwright.formula.function.CellBlock;
import levelwright.formula.function.Frame;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.syntax.Token;
import levelwright.formula.value.ErrorCause;

/** Gives one formula the results of a simulation: a row for each stage, and a column for each value and for the turns. */
final class ResultTable extends ReadableTable {
    private final SimulatedCell cell;
    private final Frame reader;
    private final Computation computation;

    ResultTable(SimulatedCell cell, Frame reader, Computation computation) {
        this.cell = cell;
        this.reader = reader;
        this.computation = computation;
    }

    @Override
    public int rows() {
        return cell.stages(cell.simulation).size();
    }

    @Override
    protected int ownColumns() {
        return cell.simulation.starts().size();
    }

    @Override
    protected double find(Frame frame, double key, boolean ofRows) {
        if (ofRows) {
            return cell.findStage(cell.simulation, key);
        }
        int result = cell.simulation.resultCalled(frame.asText(key));
        return result < 0 ? ErrorCause.NO_SUCH_CELL.fault() : result + 1;
    }

    @Override
    public String written(CellBlock cells) {
        List<String> results = cell.simulation.source().results();
        String columns = SourceTable.run(cells.left() - 1, cells.width(), results::get);
        if (cells.size() == 1 && cells.top() == rows() - 1) {
            return cell.simulation.name() + "." + columns;
        }
        return cell.simulation.name() + "["
                + SourceTable.run(cells.top(), cells.height(), stage -> Token.rowKey(cell.stageKey(stage))) + ","
                + columns + "]";
    }

    @Override
    public double value(int row, int column, WorkBudget work) {
        return cell.roll(row, column - 1, reader);
    }

    SimulationResult result(int row, int column) {
        return new SimulationResult(
                computation, cell, written(new CellBlock(this, row, 1, column, 1)), row, column - 1);
    }
}

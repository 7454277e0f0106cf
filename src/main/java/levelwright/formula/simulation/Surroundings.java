package levelwright.formula.simulation;

import java.util.List;
import java.util.function.Supplier;
import levelwright.core.ProgressMonitor;
import levelwright.formula.WorkBudget;
import levelwright.formula.binding.BoundSimulation;
import levelwright.formula.binding.LookupPoints;
import levelwright.formula.binding.Simulations;
import levelwright.formula.binding.Symbol;
import levelwright.formula.function.ReadableTable;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.value.ValuePool;

/** What a simulation reads of the table cell that asks for it. Every double is a packed value. */
public interface Surroundings {
    Simulations simulations();

    /** The value of an input, an axis or a formula that does not change while the simulation is played. */
    double outside(NameReference name);

    ReadableTable table(Symbol table);

    LookupPoints points(Symbol.Lookup lookup);

    /** The stages' names. A simulation with no stages has one. */
    List<String> stages(BoundSimulation simulation);

    /** The index of the stage with this key, or a fault. */
    double findStage(BoundSimulation simulation, double key);

    /** The value of the stages' axis, or of one of its columns. */
    double atStage(BoundSimulation simulation, int stage, Symbol name);

    ValuePool pool();

    WorkBudget work();

    /** That of the work in hand. */
    ProgressMonitor monitor();

    /** Runs work that reads tables or spends the budget. Runs are played on several threads, which take turns at this. */
    <T> T exclusively(Supplier<T> work);
}

package levelwright.workbook.calc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import levelwright.core.Numbers;
import levelwright.simulation.RandomStreams;
import levelwright.workbook.CellAddress;
import levelwright.workbook.CellArea;
import levelwright.workbook.CellValue;
import levelwright.workbook.GoogleFormula;
import levelwright.workbook.Operand;
import levelwright.workbook.SheetCell;
import levelwright.workbook.Workbook;
import levelwright.workbook.call.Signature;
import levelwright.workbook.syntax.FormulaCompiler;
import levelwright.workbook.syntax.Node;
import levelwright.workbook.value.CannotComputeException;
import levelwright.workbook.value.CellBlock;
import levelwright.workbook.value.Context;
import levelwright.workbook.value.Conversions;
import levelwright.workbook.value.Deferred;
import levelwright.workbook.value.Grid;
import levelwright.workbook.value.Lambda;
import levelwright.workbook.value.Matrix;
import levelwright.workbook.value.Omitted;
import levelwright.workbook.value.RangeCache;
import levelwright.workbook.value.Union;
import org.jspecify.annotations.Nullable;

/** Walks one formula at a time. It sees every other cell as a plain value, so a chain of cells never recurses. */
final class FormulaEvaluator implements Context {
    static final int MAX_STEPS = 5_000_000;
    private static final int MAX_CALL_DEPTH = 300;

    /** The names that LET and LAMBDA have given so far, latest first. */
    private record Scope(
            String name, Operand value, @Nullable Scope outer) {}

    private final FormulaCompiler compiler;
    private final Workbook workbook;
    private final CalculationRun cells;
    private RangeCache cache = new RangeCache();
    /** Which of many runs this is, or −1 for the one that the sheets show. */
    private int run = -1;

    private @Nullable SheetCell current;
    private @Nullable SplittableRandom random;
    private long steps;
    private long earlierSteps;
    private int callDepth;

    FormulaEvaluator(FormulaGraph graph, CalculationRun cells) {
        this.cells = cells;
        compiler = graph.compiler();
        workbook = graph.workbook();
    }

    /** Counts its steps afresh, and draws this run's random numbers from now on. */
    void beginRun(int next) {
        run = next;
        forget();
        steps = 0;
        earlierSteps = 0;
    }

    /** Drops what it has learnt about ranges. */
    void forget() {
        cache = new RangeCache();
    }

    /** Of every formula so far. */
    long allSteps() {
        return earlierSteps + steps;
    }

    /** One value, or for an array formula perhaps a {@link Matrix}. */
    Operand evaluate(SheetCell cell, Node root) {
        current = cell;
        random = null;
        earlierSteps += steps;
        steps = 0;
        callDepth = 0;
        // A formula that Google Sheets wrapped may spill, but is an array formula only inside ARRAYFORMULA.
        boolean asArray =
                cell.array() != null && GoogleFormula.of(cell.formula()).isEmpty();
        Operand result = evaluate(root, null, asArray);
        if (result instanceof CellBlock block && cell.array() == null) {
            result = block.intersection();
        }
        return result instanceof Grid grid && grid.size() > 1 && cell.array() != null
                ? Matrix.copyOf(this, grid)
                : Conversions.single(result);
    }

    private Operand evaluate(Node node, @Nullable Scope scope, boolean asArray) {
        if (node instanceof Node.Cells reference) {
            return new CellBlock(this, reference.area());
        }
        if (node instanceof Node.Constant constant) {
            return constant.value();
        }
        spend(1);
        if (node instanceof Node.Call call) {
            return call(call, scope, asArray);
        }
        if (node instanceof Node.Local local) {
            return valueOf(local.name(), requireNonNull(scope));
        }
        if (node instanceof Node.Let let) {
            return evaluate(let.body(), new Scope(let.name(), evaluate(let.value(), scope, true), scope), asArray);
        }
        if (node instanceof Node.Name name) {
            return nested(compiler.definition(name.name(), cell().address()), null);
        }
        if (node instanceof Node.LambdaOf lambda) {
            return (Lambda) arguments -> invoke(lambda, arguments, scope);
        }
        if (node instanceof Node.Invoke invoke) {
            return invoke(invoke, scope);
        }
        return new Union(((Node.AcrossSheets) node)
                .areas().stream().map(area -> new CellBlock(this, area)).toList());
    }

    private Operand call(Node.Call call, @Nullable Scope scope, boolean asArray) {
        Operand[] operands = new Operand[call.arguments().size()];
        for (int at = 0; at < operands.length; at++) {
            Node argument = call.arguments().get(at);
            Signature.Kind kind = call.function().signature().kind(at);
            operands[at] = kind == Signature.Kind.LAZY && !(argument instanceof Node.Constant)
                    ? (Deferred) () -> evaluate(argument, scope, asArray)
                    : evaluate(argument, scope, asArray || kind == Signature.Kind.ARRAY);
        }
        return call.function().call(this, operands, asArray);
    }

    private static Operand valueOf(String name, Scope scope) {
        Scope found = scope;
        while (!found.name().equals(name)) {
            found = requireNonNull(found.outer());
        }
        return found.value();
    }

    private Operand invoke(Node.Invoke invoke, @Nullable Scope scope) {
        Operand target = evaluate(invoke.lambda(), scope, true);
        if (!(target instanceof Lambda lambda)) {
            return target instanceof CellValue.ErrorValue ? target : CellValue.ErrorValue.VALUE;
        }
        List<Operand> arguments = new ArrayList<>();
        for (Node argument : invoke.arguments()) {
            arguments.add(evaluate(argument, scope, true));
        }
        return lambda.call(arguments);
    }

    private Operand invoke(Node.LambdaOf lambda, List<Operand> arguments, @Nullable Scope outer) {
        if (arguments.size() < lambda.required()
                || arguments.size() > lambda.parameters().size()) {
            return CellValue.ErrorValue.VALUE;
        }
        Scope scope = outer;
        for (int at = 0; at < lambda.parameters().size(); at++) {
            scope = new Scope(
                    lambda.parameters().get(at), at < arguments.size() ? arguments.get(at) : Omitted.ARGUMENT, scope);
        }
        return nested(lambda.body(), scope);
    }

    /** A name's formula or a lambda's body. Either may use itself. */
    private Operand nested(Node body, @Nullable Scope scope) {
        spend(1);
        if (++callDepth > MAX_CALL_DEPTH) {
            throw new CannotComputeException(
                    "a name or a LAMBDA in it calls itself more than " + MAX_CALL_DEPTH + " deep");
        }
        Operand result = evaluate(body, scope, true);
        callDepth--;
        return result;
    }

    @Override
    public Workbook workbook() {
        return workbook;
    }

    @Override
    public SheetCell cell() {
        return requireNonNull(current);
    }

    @Override
    public boolean isGoogle() {
        return compiler.isGoogle();
    }

    @Override
    public CellValue read(int sheet, int row, int column) {
        spend(1);
        int index = workbook.indexOf(sheet, row, column);
        return index < 0 ? CellValue.Blank.VALUE : cells.read(index);
    }

    @Override
    public void require(CellArea area) {
        cells.require(workbook.runs(area));
    }

    @Override
    public void spend(long more) {
        steps += more;
        if (steps > MAX_STEPS) {
            steps = MAX_STEPS + 1L;
            throw new CannotComputeException(
                    Numbers.fill("it reads or computes more than the limit of {} values", MAX_STEPS));
        }
    }

    /** The seed is the formula's place, and the run. */
    @Override
    public double random() {
        if (random == null) {
            CellAddress cell = cell().address();
            long place = ((long) cell.sheet() * CellArea.MAX_ROWS + cell.row()) * CellArea.MAX_COLUMNS + cell.column();
            random = new SplittableRandom(run < 0 ? place : RandomStreams.seedOf(run, place));
        }
        return random.nextDouble();
    }

    @Override
    public Operand resolve(String text) {
        spend(text.length());
        return compiler.resolve(text, cell().address())
                .<Operand>map(area -> new CellBlock(this, area))
                .orElse(CellValue.ErrorValue.REF);
    }

    @Override
    public RangeCache cache() {
        return cache;
    }
}

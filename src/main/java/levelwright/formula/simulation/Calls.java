package levelwright.formula.simulation;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import levelwright.formula.binding.BoundFormula;
import levelwright.formula.function.Calculation;
import levelwright.formula.function.ExpressionCompiler;
import levelwright.formula.syntax.Builtin;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** Makes the {@link Call}s of one playing. Each takes its operands as the names 0, 1, 2 and so on. */
final class Calls {
    private static final Map<List<Object>, Calculation> COMPILED = new ConcurrentHashMap<>();

    private final Surroundings around;
    private final Map<List<Object>, Call> made = new HashMap<>();
    private final IdentityHashMap<Expression, Call> written = new IdentityHashMap<>();

    /** Dice and inner simulations are numbered as they are met, which no slider and no new name changes. */
    private final IdentityHashMap<Object, Long> sites = new IdentityHashMap<>();

    Calls(Surroundings around) {
        this.around = around;
    }

    long siteOf(Object roll) {
        return sites.computeIfAbsent(roll, first -> sites.size() + 1L);
    }

    Call operator(Operator operator, boolean inFloats) {
        Supplier<Expression> template = () -> new Expression.Chain(
                new Expression.Name(0), List.of(new Expression.Link(operator, new Expression.Name(1))), inFloats);
        return shared(
                List.of(operator, inFloats),
                template,
                operator == Operator.JOIN,
                inFloats ? null : Kernel.of(operator));
    }

    /** For a function of values alone. */
    Call function(Builtin function, int operands) {
        Supplier<Expression> template = () -> new Expression.Call(
                function,
                IntStream.range(0, operands)
                        .<Expression>mapToObj(Expression.Name::new)
                        .toList());
        return shared(
                List.of(function, operands), template, function == Builtin.BINOM_DIST, Kernel.of(function, operands));
    }

    /** Draws from its operand, which is a roll from outside. */
    Call outsideRoll() {
        return shared(List.of(), () -> new Expression.Name(0), true, null);
    }

    private Call shared(List<Object> key, Supplier<Expression> template, boolean costly, @Nullable Kernel kernel) {
        return made.computeIfAbsent(
                key,
                absent -> new Call(
                        COMPILED.computeIfAbsent(key, first -> ExpressionCompiler.compile(template.get())),
                        costly ? Call.Nature.COSTLY : Call.Nature.PLAIN,
                        kernel,
                        0,
                        List.of(),
                        around));
    }

    /** For dice, and for what reads a table or a lookup. The template is the expression with names in place of its operands. */
    Call asWritten(Expression expression, Expression template, BoundFormula formula) {
        return written.computeIfAbsent(expression, absent -> {
            Calculation calculation = ExpressionCompiler.compile(template);
            Builtin function = template instanceof Expression.Call call ? call.function() : Builtin.INDEX;
            if (function.rollsDice()) {
                return new Call(
                        calculation,
                        Call.Nature.DICE,
                        Kernel.ofDice(function),
                        siteOf(expression),
                        formula.symbols(),
                        around);
            }
            boolean plain = function == Builtin.LOOKUP || function == Builtin.INTERPOLATE;
            return new Call(
                    calculation, plain ? Call.Nature.PLAIN : Call.Nature.COSTLY, null, 0, formula.symbols(), around);
        });
    }
}

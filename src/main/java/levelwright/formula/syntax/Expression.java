package levelwright.formula.syntax;

import java.util.List;

/** A formula as a tree. Only brackets make it deeper, so the limit on nesting also protects the stack. */
public sealed interface Expression {
    record Constant(double value) implements Expression {}

    /** Counts into the references of the text that it came from. */
    record Name(int reference) implements Expression {}

    record Negation(Expression operand) implements Expression {}

    /** Operators of one rank, applied from the left. Flat, however many terms there are. */
    record Chain(Expression first, List<Link> links) implements Expression {}

    record Link(Operator operator, Expression operand) {}

    record Call(Builtin function, List<Expression> arguments) implements Expression {}

    record LookupCall(Builtin function, int reference, Expression x) implements Expression {}
}

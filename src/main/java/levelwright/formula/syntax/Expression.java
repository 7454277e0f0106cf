package levelwright.formula.syntax;

import java.util.List;

/** A formula as a tree. Only brackets make it deeper, so the limit on nesting also protects the stack. */
public sealed interface Expression {
    record Constant(double value) implements Expression {}

    record Text(String text) implements Expression {}

    /** One cell or a range of a table, written from one character of the text to just before another. */
    record Cells(int reference, Selector rows, Selector columns, int from, int to) implements Expression {
        public boolean isRange() {
            return !(rows instanceof One && columns instanceof One);
        }
    }

    /** Which rows, or which columns. */
    sealed interface Selector {}

    record All() implements Selector {}

    record One(Expression key) implements Selector {}

    record Span(Expression first, Expression last) implements Selector {}

    /** Counts into the references of the text that it came from. */
    record Name(int reference) implements Expression {}

    /** Operators of one rank, applied from the left. Flat, however many terms there are. {@code inFloats} is true inside FLOAT32. */
    record Chain(Expression first, List<Link> links, boolean inFloats) implements Expression {}

    record Link(Operator operator, Expression operand) {}

    record Call(Builtin function, List<Expression> arguments) implements Expression {}
}

package levelwright.rpgmaker.formula;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;

/** A part of a parsed formula. It is worked out with JavaScript's arithmetic, where true is 1, false is 0 and undefined is NaN. */
sealed interface Expression {
    double of(Combatant user, Combatant target, DoubleSupplier random);

    /** Whether JavaScript would call its value true or false, which {@code ===} tells from a number. */
    default boolean isBoolean() {
        return false;
    }

    static boolean isTrue(double value) {
        return value != 0 && !Double.isNaN(value);
    }

    record Constant(double value, boolean isBoolean) implements Expression {
        static final Constant UNDEFINED = new Constant(Double.NaN, false);

        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            return value;
        }
    }

    record Read(boolean ofUser, Combatant.Reading what, int id, boolean isBoolean) implements Expression {
        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            return (ofUser ? user : target).read(what, id);
        }
    }

    record Random() implements Expression {
        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            return random.getAsDouble();
        }
    }

    /** A stat with no {@code a.} or {@code b.} in front. JavaScript throws an error, and the engine then deals 0. */
    record Undeclared() implements Expression {
        /** It is thrown in every blow of such a skill, so it is made once, without a stack trace. */
        @SuppressWarnings("StaticAssignmentOfThrowable")
        private static final Reached REACHED = new Reached();

        static final class Reached extends RuntimeException {
            private static final long serialVersionUID = 1L;

            private Reached() {
                super("", null, false, false);
            }
        }

        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            throw REACHED;
        }
    }

    /** The four operators that nearly every formula is made of. They are worked out without a further call. */
    record Arithmetic(char operator, Expression left, Expression right) implements Expression {
        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            double first = left.of(user, target, random);
            double second = right instanceof Constant known ? known.value() : right.of(user, target, random);
            return switch (operator) {
                case '+' -> first + second;
                case '-' -> first - second;
                case '*' -> first * second;
                default -> first / second;
            };
        }
    }

    /** Any other operator or function. One that takes a single number ignores the second. */
    record Call(DoubleBinaryOperator function, Expression left, Expression right, boolean isBoolean)
            implements Expression {
        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            return function.applyAsDouble(left.of(user, target, random), right.of(user, target, random));
        }
    }

    /** {@code &&} and {@code ||} give one of their operands, and read the right one only if they must. */
    record Logical(boolean isAnd, Expression left, Expression right) implements Expression {
        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            double first = left.of(user, target, random);
            return isTrue(first) == isAnd ? right.of(user, target, random) : first;
        }

        @Override
        public boolean isBoolean() {
            return left.isBoolean() || right.isBoolean();
        }
    }

    record Choice(Expression test, Expression then, Expression otherwise) implements Expression {
        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            return (isTrue(test.of(user, target, random)) ? then : otherwise).of(user, target, random);
        }

        @Override
        public boolean isBoolean() {
            return then.isBoolean() || otherwise.isBoolean();
        }
    }
}

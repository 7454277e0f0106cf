package levelwright.rpgmaker.formula;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleSupplier;

/** A part of a parsed formula. It is worked out with JavaScript's arithmetic, where true is 1, false is 0 and undefined is NaN. */
sealed interface Expression {
    double of(Combatant user, Combatant target, DoubleSupplier random);

    /** What JavaScript would call a value. Only a test for equality tells them apart. */
    enum Type {
        NUMBER,
        BOOLEAN,
        UNDEFINED
    }

    /** Those that its value may have. */
    default Set<Type> types() {
        return Set.of(Type.NUMBER);
    }

    private static Set<Type> typesOfEither(Expression one, Expression other) {
        Set<Type> types = EnumSet.copyOf(one.types());
        types.addAll(other.types());
        return types;
    }

    static boolean isTrue(double value) {
        return value != 0 && !Double.isNaN(value);
    }

    record Constant(double value, Type type) implements Expression {
        static final Constant UNDEFINED = new Constant(Double.NaN, Type.UNDEFINED);

        @Override
        public Set<Type> types() {
            return Set.of(type);
        }

        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            return value;
        }
    }

    record Read(boolean ofUser, Combatant.Reading what, int id) implements Expression {
        /** An enemy has no level and no actor's id, and an actor has no enemy's id. */
        @Override
        public Set<Type> types() {
            return switch (what) {
                case LEVEL, ACTOR_ID, ENEMY_ID -> Set.of(Type.NUMBER, Type.UNDEFINED);
                case HAS_STATE, IS_ACTOR, IS_ENEMY, IS_GUARDING, IS_DYING -> Set.of(Type.BOOLEAN);
                default -> Set.of(Type.NUMBER);
            };
        }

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
            double second = right.of(user, target, random);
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
        public Set<Type> types() {
            return Set.of(isBoolean ? Type.BOOLEAN : Type.NUMBER);
        }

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
        public Set<Type> types() {
            return typesOfEither(left, right);
        }
    }

    record Choice(Expression test, Expression then, Expression otherwise) implements Expression {
        @Override
        public double of(Combatant user, Combatant target, DoubleSupplier random) {
            return (isTrue(test.of(user, target, random)) ? then : otherwise).of(user, target, random);
        }

        @Override
        public Set<Type> types() {
            return typesOfEither(then, otherwise);
        }
    }
}

package levelwright.core;

/** From one number to another, both included. */
public record Range(Rational min, Rational max) {
    public Range {
        if (min.compareTo(max) > 0) {
            throw new IllegalArgumentException(min + " is above " + max);
        }
    }

    public static Range of(long min, long max) {
        return new Range(Rational.of(min), Rational.of(max));
    }

    public boolean contains(Rational number) {
        return min.compareTo(number) <= 0 && number.compareTo(max) <= 0;
    }

    public Rational nearest(Rational number) {
        return contains(number) ? number : number.compareTo(min) < 0 ? min : max;
    }

    @Override
    public String toString() {
        return min + " to " + max;
    }
}

package levelwright.rpgmaker.battle;

import java.util.function.DoubleSupplier;
import levelwright.simulation.RandomStreams;

/** One run's random numbers. The same seed always gives the same. Tests load it, by overriding {@link #getAsDouble}. */
public class Dice implements DoubleSupplier {
    private long place;

    public Dice(long seed) {
        place = seed;
    }

    /** From 0 to just under 1. */
    @Override
    public double getAsDouble() {
        return RandomStreams.shareAt(place++);
    }

    /** A whole number from 0 to just under {@code end}, which must not be negative. */
    public double below(double end) {
        return (double) (long) (end * getAsDouble());
    }

    public boolean happens(double chance) {
        return chance > 0 && (chance >= 1 || getAsDouble() < chance);
    }
}

package levelwright.simulation;

import java.util.SplittableRandom;

/** Gives each run random numbers of its own, so that its luck depends on neither the other runs nor the number of threads. */
public final class RandomStreams {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private RandomStreams() {}

    /** The same seed and run always give the same numbers. */
    public static SplittableRandom of(long seed, int run) {
        return new SplittableRandom(new SplittableRandom((seed << 32) + run).nextLong());
    }

    /** The seed of one part of something, such as a run of a simulation or a turn of a run. */
    public static long seedOf(long whole, long part) {
        return bitsAt(bitsAt(whole) + part + 1);
    }

    /** A random number from 0 to just under 1. Any place of the stream can be read, without those before it. */
    public static double shareAt(long place) {
        return shareOf(bitsAt(place));
    }

    /** Random bits as a number from 0 to just under 1. */
    public static double shareOf(long bits) {
        return Double.longBitsToDouble(0x3ffL << 52 | bits >>> 12) - 1;
    }

    /** The SplitMix64 generator of Steele, Lea and Flood. {@link SplittableRandom} is the same, but can only be read in order. */
    public static long bitsAt(long place) {
        long bits = place * GOLDEN_RATIO;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}

package levelwright.workbook.calc;

import java.util.BitSet;

/** A set of cell indexes. Unlike {@link java.util.BitSet}, it can stop a search at the end of a range. */
final class IndexSet {
    private final long[] words;

    IndexSet(int size) {
        words = new long[size / Long.SIZE + 1];
    }

    void add(int index) {
        words[index / Long.SIZE] |= 1L << index;
    }

    void remove(int index) {
        words[index / Long.SIZE] &= ~(1L << index);
    }

    boolean contains(int index) {
        return (words[index / Long.SIZE] & (1L << index)) != 0;
    }

    /** The first member from {@code from} to just before {@code to}, or −1. */
    int first(int from, int to) {
        int word = from / Long.SIZE;
        long bits = words[word] & (-1L << from);
        while (bits == 0 && (word + 1) * Long.SIZE < to) {
            bits = words[++word];
        }
        int found = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        return bits != 0 && found < to ? found : -1;
    }

    /** The runs are pairs, as {@code Workbook.runs} gives them. */
    boolean containsAny(int[] runs) {
        for (int at = 0; at < runs.length; at += 2) {
            if (first(runs[at], runs[at + 1]) >= 0) {
                return true;
            }
        }
        return false;
    }

    BitSet toBitSet() {
        return BitSet.valueOf(words);
    }
}

package levelwright.rpgmaker.data;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import levelwright.core.Lists;

/** All the traits of one battler, sorted by their codes so that a fight can read them quickly. */
public final class Traits {
    private static final int CODES = Trait.PARTY_ABILITY + 1;
    private static final int RATES = 10;
    private static final Trait[] NONE = {};

    private final List<Trait> all;
    private final Trait[][] byCode = new Trait[CODES][];
    private final double[] extraRates = new double[RATES];
    private final double[] specialRates = new double[RATES];
    /** The same states come and go in every fight. */
    private final Map<Integer, Traits> withState = new ConcurrentHashMap<>(2);

    public Traits(List<Trait> all) {
        this.all = all;
        Arrays.fill(byCode, NONE);
        for (Trait trait : all) {
            if (trait.code() >= 0 && trait.code() < CODES) {
                Trait[] longer = Arrays.copyOf(byCode[trait.code()], byCode[trait.code()].length + 1);
                longer[longer.length - 1] = trait;
                byCode[trait.code()] = longer;
            }
        }
        Arrays.setAll(extraRates, id -> sum(Trait.EXTRA_RATE, id));
        Arrays.setAll(specialRates, id -> product(Trait.SPECIAL_RATE, id));
    }

    public Traits with(State state) {
        if (state.traits().isEmpty()) {
            return this;
        }
        Traits known = withState.get(state.id());
        return known != null
                ? known
                : withState.computeIfAbsent(state.id(), id -> new Traits(Lists.concat(state.traits(), all)));
    }

    /** Those with one code. The caller must not change the array. */
    public Trait[] of(int code) {
        return byCode[code];
    }

    public double extraRate(int id) {
        return extraRates[id];
    }

    public double specialRate(int id) {
        return specialRates[id];
    }

    public boolean has(int code, int id) {
        for (Trait trait : byCode[code]) {
            if (trait.id() == id) {
                return true;
            }
        }
        return false;
    }

    public double product(int code, int id) {
        double product = 1;
        for (Trait trait : byCode[code]) {
            product *= trait.id() == id ? trait.value() : 1;
        }
        return product;
    }

    public double sum(int code, int id) {
        double sum = 0;
        for (Trait trait : byCode[code]) {
            sum += trait.id() == id ? trait.value() : 0;
        }
        return sum;
    }

    public double sum(int code) {
        double sum = 0;
        for (Trait trait : byCode[code]) {
            sum += trait.value();
        }
        return sum;
    }
}

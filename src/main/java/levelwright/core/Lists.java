package levelwright.core;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** What {@link List} itself lacks. */
public final class Lists {
    private Lists() {}

    /** The items of each part in turn, as an immutable list. */
    @SafeVarargs
    public static <T> List<T> concat(Collection<? extends T>... parts) {
        List<T> all = new ArrayList<>();
        for (Collection<? extends T> part : parts) {
            all.addAll(part);
        }
        return List.copyOf(all);
    }

    /** A list that is made when it is first read. */
    public static <T> List<T> lazy(Supplier<List<T>> make) {
        Lazy<List<T>> made = new Lazy<>(make);
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return made.get().get(index);
            }

            @Override
            public int size() {
                return made.get().size();
            }
        };
    }

    /** A list whose elements are made each time that they are read, and never stored. */
    public static final class OnDemand<T> extends AbstractList<T> implements RandomAccess {
        private final int size;
        private final IntFunction<T> element;

        public OnDemand(int size, IntFunction<T> element) {
            this.size = size;
            this.element = element;
        }

        @Override
        public T get(int index) {
            return element.apply(Objects.checkIndex(index, size));
        }

        @Override
        public int size() {
            return size;
        }
    }
}

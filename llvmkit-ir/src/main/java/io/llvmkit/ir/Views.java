package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.ModuleStore;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Read-only lists that make each element when it is asked for. */
final class Views {
    private Views() {}

    static <T extends @Nullable Object> List<T> list(IntSupplier size, IntFunction<T> element) {
        return new Indexed<>(size, element);
    }

    static List<Integer> ints(ModuleStore store, int list) {
        return list(() -> store.lists().length(list), index -> store.lists().word(list, index));
    }

    private static final class Indexed<T extends @Nullable Object> extends AbstractList<T> implements RandomAccess {
        private final IntSupplier size;
        private final IntFunction<T> element;

        Indexed(IntSupplier size, IntFunction<T> element) {
            this.size = size;
            this.element = element;
        }

        @Override
        public T get(int index) {
            return element.apply(Objects.checkIndex(index, size()));
        }

        @Override
        public int size() {
            return size.getAsInt();
        }
    }
}

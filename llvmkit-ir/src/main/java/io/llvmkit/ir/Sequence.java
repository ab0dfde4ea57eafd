package io.llvmkit.ir;

import io.llvmkit.support.LlvmkitException;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A live, read-only view of linked things: the instructions of a block or a function, or its blocks. {@link #size} counts
 * them, so it takes linear time.
 *
 * <p>A loop over a sequence may erase, move or replace its current element, and erase others. It does not visit an
 * instruction that is put right after the current one, but does visit such a block.
 *
 * @param <T> the handle of an element
 */
public abstract sealed class Sequence<T> extends AbstractCollection<T> permits InstructionSequence, BlockSequence {
    Sequence() {}

    /** Returns a view of the same elements, last to first. */
    public abstract Sequence<T> reversed();

    /**
     * Returns the first element.
     *
     * @throws java.util.NoSuchElementException if there is none
     */
    public T first() {
        return iterator().next();
    }

    /**
     * Returns the last element.
     *
     * @throws java.util.NoSuchElementException if there is none
     */
    public final T last() {
        return reversed().first();
    }

    /** Returns a snapshot of the elements. */
    public final List<T> toList() {
        List<T> elements = new ArrayList<>();
        for (T element : this) {
            elements.add(element);
        }
        return elements;
    }

    @Override
    public final boolean isEmpty() {
        return !iterator().hasNext();
    }

    @Override
    public int size() {
        int size = 0;
        for (Iterator<T> elements = iterator(); elements.hasNext(); elements.next()) {
            size++;
        }
        return size;
    }

    static LlvmkitException lostPlace() {
        return Refusals.of(
                "lost-place",
                "the loop cannot go on, since its current element and both neighbours are gone; loop over toList()");
    }
}

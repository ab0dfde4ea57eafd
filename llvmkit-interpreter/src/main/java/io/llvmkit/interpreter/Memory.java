package io.llvmkit.interpreter;

import io.llvmkit.ir.Value;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The guest's address space. A pointer is just its address. Objects lie pages apart and addresses are not used again
 * until they run out, so an address tells its object, and a stale or stray one tells none. Pages are found in a
 * direct-mapped table, in which live objects never collide.
 */
final class Memory {
    static final int MAX_OBJECT_SIZE = Integer.MAX_VALUE - 16;

    /** What an object costs beyond its bytes. */
    private static final int OVERHEAD = 64;

    private static final int MALLOC_ALIGNMENT = 16;
    private static final int NULL_REGION = 1 << 16;
    private static final int USABLE_ADDRESS_BITS = 47;

    final DataLayout layout;
    final int pointerWidth;
    private final int pageShift;
    private final long pageLimit;
    private final long byteLimit;
    private final Allocation nowhere = new Allocation(Allocation.Kind.GLOBAL, 0, 0, null);
    private final List<Allocation> stack = new ArrayList<>();
    private Allocation[] pages = new Allocation[1 << 12];
    private long nextPage;
    private long livePages;
    private long usedBytes;
    private int stagger;

    Memory(DataLayout layout, long byteLimit) {
        this.layout = layout;
        this.byteLimit = byteLimit;
        this.pointerWidth = layout.pointerWidth(0);
        if (pointerWidth != Integer.SIZE && pointerWidth != Long.SIZE) {
            throw Stop.unsupported("pointers of " + pointerWidth + " bits");
        }
        this.pageShift = pointerWidth / 4;
        this.pageLimit = 1L << (Math.min(pointerWidth, USABLE_ADDRESS_BITS) - pageShift);
        this.nextPage = firstPage();
        nowhere.kill();
        Arrays.fill(pages, nowhere);
    }

    /** Returns the bits of a scalar or a lane, with pointers as wide as the layout says. */
    int widthOf(IrType type) {
        if (!(type.scalarType() instanceof PointerType pointer)) {
            return Words.width(type);
        }
        if (layout.pointerWidth(pointer.addressSpace()) != pointerWidth
                || layout.indexWidth(pointer.addressSpace()) != pointerWidth) {
            throw Stop.unsupported(pointer + ", whose width differs from that of an address");
        }
        return pointerWidth;
    }

    /** Returns the only object that an address can be in. It need not be. */
    Allocation near(long address) {
        return pages[(int) (address >>> pageShift) & (pages.length - 1)];
    }

    /** Returns the object of which these bytes may be read. */
    Allocation readable(long address, long count) {
        Allocation object = near(address);
        long offset = address - object.base;
        return (offset | count) >= 0 && offset <= object.bytes.length - count ? object : examine(address, count, false);
    }

    Allocation writable(long address, long count) {
        Allocation object = near(address);
        long offset = address - object.base;
        return (offset | count) >= 0 && offset <= object.writable - count ? object : examine(address, count, true);
    }

    /** Counts bytes against the limit, or gives them back. */
    void charge(long bytes) {
        if (bytes > byteLimit - usedBytes) {
            throw Stop.limit(
                    "memory-limit",
                    "the program needs more than the " + byteLimit + " bytes of memory that it may use");
        }
        usedBytes += bytes;
    }

    /** Refuses an unsigned size that one object cannot have. */
    int requireRoom(long size) {
        if (size < 0 || size > MAX_OBJECT_SIZE) {
            throw Stop.limit(
                    "memory-limit",
                    "an object of " + Long.toUnsignedString(size) + " bytes is too large; the most is 2 GiB");
        }
        charge(size);
        charge(-size);
        return (int) size;
    }

    long allocateHeap(long size, long alignment) {
        return allocate(Allocation.Kind.HEAP, size, Math.max(alignment, MALLOC_ALIGNMENT), null).base;
    }

    Allocation allocate(Allocation.Kind kind, long size, long alignment, @Nullable Value origin) {
        charge(requireRoom(size) + (long) OVERHEAD);
        Allocation object = reserve(kind, (int) size, alignment, origin);
        object.bytes = new byte[object.size];
        object.writable = object.size;
        if (kind == Allocation.Kind.STACK) {
            stack.add(object);
        }
        return object;
    }

    /** Gives an object its addresses, but no content. */
    Allocation reserve(Allocation.Kind kind, int size, long alignment, @Nullable Value origin) {
        // Objects start at varying places in their pages, so that a stride from one seldom lands in another.
        stagger += 0x9e50;
        long start = stagger & ((1L << (pageShift - 1)) - 1) & -alignment;
        long count = ((start + size) >>> pageShift) + 1;
        long first = findPages(count, Math.max(1, alignment >>> pageShift));
        var object = new Allocation(kind, (first << pageShift) + start, size, origin);
        enter(object);
        livePages += count;
        nextPage = first + count + 1;
        return object;
    }

    /** Returns the live heap object that starts at an address. */
    Allocation heapObject(long address) {
        Allocation object = near(address);
        if (object.base != address || object.kind != Allocation.Kind.HEAP) {
            throw Stop.undefined("invalid-free", hex(address) + " is freed, but is not the start of a heap object");
        }
        if (!object.live) {
            throw Stop.undefined("double-free", "a heap object of " + object.size + " bytes is freed twice");
        }
        return object;
    }

    void free(long address) {
        if (address != 0) {
            release(heapObject(address));
        }
    }

    int stackHeight() {
        return stack.size();
    }

    void popStack(int height) {
        while (stack.size() > height) {
            release(stack.remove(stack.size() - 1));
        }
    }

    /** Copies bytes with their poison. The ranges may overlap. */
    void move(long to, long from, long count) {
        if (count == 0) {
            return;
        }
        Allocation source = readable(from, count);
        Allocation target = writable(to, count);
        int sourceOffset = (int) (from - source.base);
        int targetOffset = (int) (to - target.base);
        System.arraycopy(source.bytes, sourceOffset, target.bytes, targetOffset, (int) count);
        if (source.isPoison(sourceOffset, (int) count)) {
            System.arraycopy(source.poisonMap(), sourceOffset, target.poisonMap(), targetOffset, (int) count);
        } else {
            target.setPoison(targetOffset, (int) count, false);
        }
    }

    /** As {@link #move}, for ranges that are the same or apart. */
    void copy(long to, long from, long count) {
        move(to, from, count);
        if (to != from && Math.abs(to - from) < count) {
            throw Stop.undefined(
                    "overlapping-copy", "the source and the target of a copy of " + count + " bytes overlap");
        }
    }

    void fill(long address, long count, byte value, boolean isPoison) {
        if (count != 0) {
            Allocation object = writable(address, count);
            int offset = (int) (address - object.base);
            Arrays.fill(object.bytes, offset, offset + (int) count, value);
            object.setPoison(offset, (int) count, isPoison);
        }
    }

    static String hex(long address) {
        return "0x" + Long.toHexString(address);
    }

    /** Loads a global at its first access, and otherwise says what is wrong with the access. */
    private Allocation examine(long address, long count, boolean isWrite) {
        Allocation object = ownerOf(address);
        String access = (isWrite ? "a write of " : "a read of ")
                + Long.toUnsignedString(count)
                + (count == 1 ? " byte" : " bytes");
        if (object == nowhere) {
            throw address >= 0 && address < NULL_REGION
                    ? Stop.undefined(
                            "null-pointer",
                            access + " through a null pointer" + (address == 0 ? "" : ", at offset " + address))
                    : Stop.undefined(
                            "invalid-address", access + " at " + hex(address) + ", which is in no live object");
        }
        if (object.loader != null) {
            object.loader.run();
            return isWrite ? writable(address, count) : readable(address, count);
        }
        if (!object.live) {
            throw object.kind == Allocation.Kind.HEAP
                    ? Stop.undefined("use-after-free", access + " in " + object + " that has been freed")
                    : Stop.undefined(
                            "use-after-return", access + " in " + object + ", which is no longer on the stack");
        }
        long offset = address - object.base;
        if ((offset | count) < 0 || offset > object.size - count) {
            throw Stop.undefined(
                    "out-of-bounds", access + " at offset " + offset + " of " + object + ", which has " + object.size);
        }
        throw object.kind == Allocation.Kind.STACK
                ? Stop.undefined("use-after-scope", access + " in " + object + ", whose lifetime has ended")
                : Stop.undefined("write-to-constant", access + " in the constant " + object);
    }

    /** Returns the object that is within a page of an address. */
    private Allocation ownerOf(long address) {
        long page = 1L << pageShift;
        for (long probe : new long[] {address, address - page, address + page}) {
            Allocation object = near(probe);
            if (address > object.base - page && address < object.base + object.size + page) {
                return object;
            }
        }
        return nowhere;
    }

    private void release(Allocation object) {
        object.kill();
        livePages -= lastPage(object) - (object.base >>> pageShift) + 1;
        usedBytes -= object.size + (long) OVERHEAD;
    }

    private long findPages(long count, long alignment) {
        while ((livePages + count) * 4 > pages.length && pages.length < pageLimit) {
            grow();
        }
        long first = (nextPage + alignment - 1) & -alignment;
        for (long free = 0, collisions = 0; free < count; ) {
            boolean pastEnd = first + count > pageLimit;
            if (!pastEnd && !pages[(int) (first + free) & (pages.length - 1)].live) {
                free++;
                continue;
            }
            first = ((pastEnd ? firstPage() : first + free + 2) + alignment - 1) & -alignment;
            collisions += free + 1;
            free = 0;
            if (collisions > pages.length) {
                grow();
                collisions = 0;
            }
        }
        return first;
    }

    private void grow() {
        if (pages.length >= Math.min(pageLimit, 1 << 30)) {
            throw Stop.limit("memory-limit", "the program has run out of addresses");
        }
        Allocation[] old = pages;
        pages = new Allocation[old.length * 2];
        // Each page belongs in one of two slots. In the other, a live object must not seem to be in the way.
        Arrays.fill(pages, nowhere);
        for (int slot = 0; slot < old.length; slot++) {
            long first = old[slot].base >>> pageShift;
            long page = first + ((slot - first) & (old.length - 1));
            if (old[slot] != nowhere) {
                pages[(int) page & (pages.length - 1)] = old[slot];
            }
        }
    }

    private void enter(Allocation object) {
        for (long page = object.base >>> pageShift; page <= lastPage(object); page++) {
            pages[(int) page & (pages.length - 1)] = object;
        }
    }

    private long lastPage(Allocation object) {
        return (object.base + object.size) >>> pageShift;
    }

    private long firstPage() {
        return (NULL_REGION >>> pageShift) + 2L;
    }
}

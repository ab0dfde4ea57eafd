package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.AttributeKind.ALLOCSIZE;
import static io.llvmkit.ir.spec.AttributeKind.ALWAYSINLINE;
import static io.llvmkit.ir.spec.AttributeKind.BUILTIN;
import static io.llvmkit.ir.spec.AttributeKind.BYREF;
import static io.llvmkit.ir.spec.AttributeKind.BYVAL;
import static io.llvmkit.ir.spec.AttributeKind.ELEMENTTYPE;
import static io.llvmkit.ir.spec.AttributeKind.IMMARG;
import static io.llvmkit.ir.spec.AttributeKind.INALLOCA;
import static io.llvmkit.ir.spec.AttributeKind.INREG;
import static io.llvmkit.ir.spec.AttributeKind.JUMPTABLE;
import static io.llvmkit.ir.spec.AttributeKind.MINSIZE;
import static io.llvmkit.ir.spec.AttributeKind.NAKED;
import static io.llvmkit.ir.spec.AttributeKind.NEST;
import static io.llvmkit.ir.spec.AttributeKind.NOINLINE;
import static io.llvmkit.ir.spec.AttributeKind.OPTDEBUG;
import static io.llvmkit.ir.spec.AttributeKind.OPTNONE;
import static io.llvmkit.ir.spec.AttributeKind.OPTSIZE;
import static io.llvmkit.ir.spec.AttributeKind.PREALLOCATED;
import static io.llvmkit.ir.spec.AttributeKind.READNONE;
import static io.llvmkit.ir.spec.AttributeKind.READONLY;
import static io.llvmkit.ir.spec.AttributeKind.RETURNED;
import static io.llvmkit.ir.spec.AttributeKind.SANITIZE_REALTIME;
import static io.llvmkit.ir.spec.AttributeKind.SANITIZE_REALTIME_BLOCKING;
import static io.llvmkit.ir.spec.AttributeKind.SIGNEXT;
import static io.llvmkit.ir.spec.AttributeKind.SPECULATABLE;
import static io.llvmkit.ir.spec.AttributeKind.SRET;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTASYNC;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTERROR;
import static io.llvmkit.ir.spec.AttributeKind.SWIFTSELF;
import static io.llvmkit.ir.spec.AttributeKind.WRITABLE;
import static io.llvmkit.ir.spec.AttributeKind.WRITEONLY;
import static io.llvmkit.ir.spec.AttributeKind.ZEROEXT;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.spec.AttributeKind;
import java.util.Arrays;

/**
 * Tells at a glance which of the attributes that rules look for are in a set or a list, for one thread. The answer is a
 * <em>mask</em>, with a bit for each of them.
 */
final class RareAttributes {
    private static final AttributeKind[] WATCHED = {
        ALLOCSIZE,
        ALWAYSINLINE,
        BUILTIN,
        BYREF,
        BYVAL,
        ELEMENTTYPE,
        IMMARG,
        INALLOCA,
        INREG,
        JUMPTABLE,
        MINSIZE,
        NAKED,
        NEST,
        NOINLINE,
        OPTDEBUG,
        OPTNONE,
        OPTSIZE,
        PREALLOCATED,
        READNONE,
        READONLY,
        RETURNED,
        SANITIZE_REALTIME,
        SANITIZE_REALTIME_BLOCKING,
        SIGNEXT,
        SPECULATABLE,
        SRET,
        SWIFTASYNC,
        SWIFTERROR,
        SWIFTSELF,
        WRITABLE,
        WRITEONLY,
        ZEROEXT
    };

    /** The bit of each kind, by ordinal. */
    private static final long[] BITS = new long[AttributeKind.values().length];

    /** A bit that every mask has once it has been worked out. */
    private static final long KNOWN = Long.MIN_VALUE;

    static {
        for (int i = 0; i < WATCHED.length; i++) {
            BITS[WATCHED[i].ordinal()] = 1L << i;
        }
    }

    private final AttributeTable attributes;
    private long[] bySet;
    private long[] byList;

    RareAttributes(AttributeTable attributes) {
        this.attributes = attributes;
        bySet = new long[attributes.setCount()];
        byList = new long[attributes.listCount()];
    }

    static long maskOf(AttributeKind... kinds) {
        long mask = 0;
        for (AttributeKind kind : kinds) {
            if (BITS[kind.ordinal()] == 0) {
                throw new IllegalArgumentException(kind + " has no bit");
            }
            mask |= BITS[kind.ordinal()];
        }
        return mask;
    }

    /** Returns the part of a mask that a set has. */
    @Inline
    long inSet(int set, long mask) {
        long known = set < bySet.length ? bySet[set] : 0;
        return mask & (known != 0 ? known : scanSet(set));
    }

    /** Returns whether a list has any attribute of a mask, at any position. */
    @Inline
    boolean isInList(int list, long mask) {
        long known = list < byList.length ? byList[list] : 0;
        return (mask & (known != 0 ? known : scanList(list))) != 0;
    }

    private long scanSet(int set) {
        long mask = KNOWN;
        for (int i = 0; i < attributes.size(set) && !attributes.isString(set, i); i++) {
            mask |= BITS[attributes.kind(set, i).ordinal()];
        }
        bySet = with(bySet, set, mask);
        return mask;
    }

    private long scanList(int list) {
        long mask = KNOWN;
        for (int position = attributes.positionCount(list) - 1; position >= 0; position--) {
            mask |= inSet(attributes.setAt(list, position), -1);
        }
        byList = with(byList, list, mask);
        return mask;
    }

    /** A table can have grown since the start, where functions are verified between edits. */
    private static long[] with(long[] masks, int id, long mask) {
        long[] roomy = id < masks.length ? masks : Arrays.copyOf(masks, 2 * id);
        roomy[id] = mask;
        return roomy;
    }
}

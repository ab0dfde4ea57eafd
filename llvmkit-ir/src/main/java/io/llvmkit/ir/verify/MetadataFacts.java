package io.llvmkit.ir.verify;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.NodePool;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * What one run of the verifier has learnt of a module's metadata, by node. Threads share it. Marks and remembered answers
 * take no lock, since one that is lost only makes a thread do some work again.
 */
final class MetadataFacts {
    /** The uses of a node for which its form is checked, each only once. */
    enum Role {
        RANGE,
        SYMBOL_RANGE,
        ACCESS_TAG,
        SCOPE_LIST,
        SCOPE,
        ACCESS_GROUPS,
        CALL_STACK,
        ALLOCATION_PROFILE,
        ANNOTATION,
        MEMORY_MODEL_TAGS,
        CALLEE_TYPES,
        /** An expression that says nothing of fragments or entry values. */
        PLAIN_EXPRESSION
    }

    private static final VarHandle LINK = MethodHandles.arrayElementVarHandle(int[].class);

    /** Whether several threads are at work, so that nodes are reached in no fixed order. Set before they start. */
    boolean isShared;

    /** How far {@link NodeWalk} has got with each node. */
    final byte[] progress;

    /**
     * One word for each node, whose meaning depends on its kind: the function of a subprogram, the users of an assignment
     * id, or the end of the chain that {@link DebugChains} follows from it.
     */
    final int[] links;

    /** The ordinal of each node's kind. Most tests need nothing else of a node, and this table stays in the cache. */
    final byte[] kinds;

    private final short[] roles;
    private final IntArrayList reachedUnits = new IntArrayList();

    MetadataFacts(NodePool nodes) {
        progress = new byte[nodes.size()];
        roles = new short[nodes.size()];
        links = new int[nodes.size()];
        kinds = kindsOf(nodes);
    }

    private static byte[] kindsOf(NodePool nodes) {
        byte[] kinds = new byte[nodes.size()];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = (byte) nodes.kind(Ref.of(Ref.NODE, i)).ordinal();
        }
        return kinds;
    }

    /** Returns whether a node has not been met in this role before. */
    @Inline
    boolean isNew(int node, Role role) {
        boolean isNew = !hasRole(node, role);
        if (isNew) {
            addRole(node, role);
        }
        return isNew;
    }

    void addRole(int node, Role role) {
        roles[Ref.index(node)] |= (short) (1 << role.ordinal());
    }

    boolean hasRole(int node, Role role) {
        return (roles[Ref.index(node)] & 1 << role.ordinal()) != 0;
    }

    /** Replaces the link of a node if it is as expected, in one step for all threads, and returns what it was. */
    @NotInlined
    int exchangeLink(int node, int expected, int link) {
        int index = Ref.index(node);
        if (isShared) {
            return (int) LINK.compareAndExchange(links, index, expected, link);
        }
        int before = links[index];
        links[index] = before == expected ? link : before;
        return before;
    }

    synchronized void addUnit(int unit) {
        reachedUnits.add(unit);
    }

    /** Returns the compile units that anything leads to. */
    synchronized int[] reachedUnits() {
        return reachedUnits.toIntArray();
    }
}

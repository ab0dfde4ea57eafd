package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.spec.NodeKind;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import java.util.function.IntConsumer;

/**
 * Finds the users of a global, a node, or a constant that has operands, without a walk over the module. Named metadata is
 * not indexed.
 *
 * <p>A <em>user</em> is one long: a holder (a constant, a node or a global) and, where the use is in the body of a
 * function, the slot. Changes are only noted when they happen, and indexed at the next query. Entries are never removed
 * by an edit; a query checks each, and drops those that no longer hold.
 */
public final class UserIndex {
    /** The slot of a user that is not in a body. */
    public static final int NO_SLOT = -1;

    private final ModuleStore module;
    private final LongArrayList changed = new LongArrayList();

    // A linked list of entries for each used reference. Entry 0 ends a list.
    private final Int2IntOpenHashMap firstEntries = new Int2IntOpenHashMap();
    private final IntArrayList nextEntries = IntArrayList.of(0);
    private final LongArrayList entries = LongArrayList.of(0);

    /** For a node that has changed, the first entry of its present content. That spares a query the search of a long node. */
    private final Int2IntOpenHashMap currentFrom = new Int2IntOpenHashMap();

    private int indexedConstants = 1;
    private int indexedNodes = 1;
    private int indexedGlobals;

    UserIndex(ModuleStore module) {
        this.module = module;
    }

    /** Returns the constant, node or global that is a user, or whose body holds it. */
    public static int holder(long user) {
        return (int) (user >>> Integer.SIZE);
    }

    /** Returns the slot of a user in the body of its holder, or {@link #NO_SLOT}. */
    public static int slot(long user) {
        return (int) user;
    }

    /** Returns whether the users of a reference are indexed. Plain data, such as {@code i32 0}, has too many. */
    public static boolean tracks(ModuleStore module, int ref) {
        return switch (Ref.kind(ref)) {
            case Ref.GLOBAL, Ref.NODE -> true;
            case Ref.CONSTANT ->
                module.constants().kind(ref).compareTo(ConstantKind.EXPRESSION) >= 0
                        || module.constants().is(ref, ConstantKind.AGGREGATE);
            default -> false;
        };
    }

    /**
     * Returns each user of a reference, wrapped or not, once. A constant or a node among them may itself be unused, since
     * neither is ever collected.
     */
    public long[] usersOf(int ref) {
        return usersOf(ref, Integer.MAX_VALUE);
    }

    /** As {@link #usersOf(int)}, but stops at a number of users, however many more there are. */
    public synchronized long[] usersOf(int ref, int limit) {
        catchUp();
        var users = new LongLinkedOpenHashSet();
        int last = 0;
        int entry = firstEntries.remove(ref);
        for (; entry != 0 && users.size() < limit; entry = nextEntries.getInt(entry)) {
            long user = entries.getLong(entry);
            if (!users.contains(user) && stillUses(user, ref, entry)) {
                users.addAndMoveToFirst(user);
                link(ref, last, entry);
                last = entry;
            }
        }
        link(ref, last, entry);
        return users.toLongArray();
    }

    synchronized void slotChanged(Body body, int slot) {
        long user = user(body.function().ref(), slot);
        if (body.function().ref() != Ref.NONE && (changed.isEmpty() || changed.getLong(changed.size() - 1) != user)) {
            changed.add(user);
        }
    }

    synchronized void globalChanged(GlobalData global) {
        changed.add(user(global.ref(), NO_SLOT));
    }

    synchronized void nodeChanged(int node) {
        changed.add(user(node, NO_SLOT));
    }

    private void link(int ref, int previous, int entry) {
        if (previous == 0) {
            firstEntries.put(ref, entry);
        } else {
            nextEntries.set(previous, entry);
        }
    }

    private void catchUp() {
        while (indexedGlobals < module.globals().size()) {
            int ref = Ref.of(Ref.GLOBAL, indexedGlobals++);
            index(user(ref, NO_SLOT));
            FunctionData function = module.globals().asFunction(ref);
            Body body = function == null ? null : function.body();
            for (int slot = 0; body != null && slot < body.slotLimit(); slot++) {
                index(user(ref, slot));
            }
        }
        while (indexedConstants < module.constants().size()) {
            index(user(Ref.of(Ref.CONSTANT, indexedConstants++), NO_SLOT));
        }
        while (indexedNodes < module.nodes().size()) {
            index(user(Ref.of(Ref.NODE, indexedNodes++), NO_SLOT));
        }
        for (int i = 0; i < changed.size(); i++) {
            long user = changed.getLong(i);
            if (Ref.isNode(holder(user))) {
                currentFrom.put(holder(user), entries.size());
            }
            index(user);
        }
        changed.clear();
    }

    private void index(long user) {
        forEachReference(user, ref -> {
            if (tracks(module, ref)) {
                nextEntries.add(firstEntries.put(ref, entries.size()));
                entries.add(user);
            }
        });
    }

    private boolean stillUses(long user, int ref, int entry) {
        int holder = holder(user);
        if (Ref.kind(holder) == Ref.CONSTANT) {
            return module.constants().isCurrent(holder); // Constants do not change, and some are huge.
        }
        if (Ref.isNode(holder)) {
            return entry >= currentFrom.get(holder) && module.resolve(holder) == holder;
        }
        boolean[] found = {false};
        forEachReference(user, each -> found[0] |= each == ref);
        return found[0];
    }

    private void forEachReference(long user, IntConsumer action) {
        int holder = holder(user);
        if (Ref.kind(holder) == Ref.CONSTANT) {
            for (int i = 0, count = module.constants().operandCount(holder); i < count; i++) {
                action.accept(module.constants().operand(holder, i));
            }
        } else if (Ref.isNode(holder)) {
            if (module.resolve(holder) == holder && !module.nodes().is(holder, NodeKind.DI_EXPRESSION)) {
                module.nodes().mappedContent(holder, ref -> {
                    action.accept(Ref.unwrap(ref));
                    return ref;
                });
            }
        } else if (module.globals().contains(holder)) {
            forEachReference(module.globals().get(holder), slot(user), action);
        }
    }

    private void forEachReference(GlobalData global, int slot, IntConsumer action) {
        int attachments = global.attachments();
        if (slot == NO_SLOT) {
            for (int i = 0; i < global.operandCount(); i++) {
                action.accept(global.operand(i));
            }
        } else {
            Body body = ((FunctionData) global).body();
            if (body == null || slot >= body.slotLimit()) {
                return;
            }
            for (int i = 0, count = body.operandCount(slot); i < count; i++) {
                action.accept(Ref.unwrap(body.operand(slot, i)));
            }
            action.accept(body.location(slot));
            attachments = body.attachments(slot);
        }
        for (int i = 0; i < module.attachments().size(attachments); i++) {
            action.accept(module.attachments().node(attachments, i));
        }
    }

    private static long user(int holder, int slot) {
        return (long) holder << Integer.SIZE | Integer.toUnsignedLong(slot);
    }
}

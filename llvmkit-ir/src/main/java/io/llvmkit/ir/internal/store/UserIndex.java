package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * Finds the users of a global, a node, or a constant that has operands, without a walk over the module. Named metadata is
 * not indexed.
 *
 * <p>A <em>user</em> is one long: a holder (a constant, a node or a global) and, where the use is in the body of a
 * function, the slot. Changes are only noted when they happen, and indexed at the next query. Entries are never removed
 * by an edit; a query checks each, and drops those that no longer hold.
 *
 * <p>Debug info has far more uses of nodes than code has of globals, and few edits ask for them. So they are left out until
 * the first query about a node. The first few replacements {@linkplain #search sweep} the module, and need no index.
 */
public final class UserIndex {
    /** The slot of a user that is not in a body. */
    public static final int NO_SLOT = -1;

    /** Looking through more operands than this would make each edit of a wide instruction slow. */
    private static final int MAX_SCREENED_OPERANDS = 8;

    /** Building the index costs about as much as this many sweeps. */
    private static final int MAX_SWEEPS = 6;

    private final ModuleStore module;
    private final LongArrayList changed = new LongArrayList();

    // A linked list of entries for each used reference, newest first, by its kind and index. Entry 0 ends a list.
    private final int[][] firstEntries = new int[Ref.NODE + 1][];
    private final IntArrayList nextEntries = new IntArrayList();
    private final LongArrayList entries = new LongArrayList();

    /** The entries that were made after a change. Only these can repeat an older one. */
    private final BitSet repeats = new BitSet();

    /** For a node that has changed, the first entry of its present content. That spares a query the search of a long node. */
    private final Int2IntOpenHashMap currentFrom = new Int2IntOpenHashMap();

    private boolean includesNodes;
    private boolean isBuilt;
    private int sweeps;
    private int indexedConstants;
    private int indexedNodes;
    private int indexedGlobals;

    // The user that is being indexed or swept, and its first entry.
    private long indexing;
    private int indexingFrom;
    private final IntConsumer entryAdder = this::addEntry;

    UserIndex(ModuleStore module) {
        this.module = module;
        clear();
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
    @Inline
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
        if (!isBuilt || (Ref.isNode(ref) && !includesNodes)) {
            isBuilt = true;
            includesNodes |= Ref.isNode(ref);
            clear();
        }
        catchUp();
        var users = new LongArrayList();
        LongOpenHashSet repeated = null;
        int last = 0;
        int entry = firstEntry(ref);
        for (; entry != 0 && users.size() < limit; entry = nextEntries.getInt(entry)) {
            long user = entries.getLong(entry);
            if ((repeated == null || !repeated.contains(user)) && stillUses(user, ref, entry)) {
                if (repeats.get(entry)) {
                    repeated = repeated == null ? new LongOpenHashSet(2) : repeated;
                    repeated.add(user);
                }
                users.add(user);
                link(ref, last, entry);
                last = entry;
            }
        }
        link(ref, last, entry);
        return LongArrays.reverse(users.toLongArray());
    }

    /** Some users, each once. Unless {@code includesCode}, those in bodies were not looked for. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Found(long[] users, boolean includesCode) {}

    /** Finds the users of any of some references: by a sweep outside code, until the index is built or would have been cheaper. */
    public synchronized Found search(IntList refs) {
        if (!isBuilt && sweeps++ < MAX_SWEEPS) {
            return new Found(sweepOutsideCode(new IntOpenHashSet(refs)), false);
        }
        if (refs.size() == 1) {
            return new Found(usersOf(refs.getInt(0)), true);
        }
        var users = new LongLinkedOpenHashSet();
        for (int i = 0; i < refs.size(); i++) {
            users.addAll(LongArrayList.wrap(usersOf(refs.getInt(i))));
        }
        return new Found(users.toLongArray(), true);
    }

    private long[] sweepOutsideCode(IntSet refs) {
        var users = new LongArrayList();
        IntConsumer finder = mention -> {
            if (refs.contains(Ref.unwrap(mention))
                    && (users.isEmpty() || users.getLong(users.size() - 1) != indexing)) {
                users.add(indexing);
            }
        };
        sweep(Ref.GLOBAL, 0, module.globals().size(), finder);
        sweep(Ref.CONSTANT, 1, module.constants().size(), finder);
        sweep(Ref.NODE, 1, module.nodes().size(), finder);
        return users.toLongArray();
    }

    private void sweep(int kind, int from, int to, IntConsumer finder) {
        for (int index = from; index < to; index++) {
            int holder = Ref.of(kind, index);
            if (kind != Ref.CONSTANT || module.constants().isCurrent(holder)) {
                indexing = user(holder, NO_SLOT);
                forEachReference(indexing, finder);
            }
        }
    }

    void slotChanged(Body body, int slot) {
        if (isBuilt && body.function().ref() != Ref.NONE && (includesNodes || mayHoldTracked(body, slot))) {
            note(user(body.function().ref(), slot));
        }
    }

    synchronized void globalChanged(GlobalData global) {
        changed.add(user(global.ref(), NO_SLOT));
    }

    synchronized void nodeChanged(int node) {
        changed.add(user(node, NO_SLOT));
    }

    private synchronized void note(long user) {
        if (changed.isEmpty() || changed.getLong(changed.size() - 1) != user) {
            changed.add(user);
        }
    }

    private boolean mayHoldTracked(Body body, int slot) {
        int count = body.operandCount(slot);
        for (int i = 0; i < count && count <= MAX_SCREENED_OPERANDS; i++) {
            if (isIndexed(Ref.unwrap(body.operand(slot, i)))) {
                return true;
            }
        }
        return count > MAX_SCREENED_OPERANDS;
    }

    @Inline
    private boolean isIndexed(int ref) {
        return Ref.isNode(ref) ? includesNodes : tracks(module, ref);
    }

    private void clear() {
        Arrays.fill(firstEntries, Capacity.NO_INTS);
        nextEntries.size(1);
        entries.size(1);
        repeats.clear();
        currentFrom.clear();
        changed.clear();
        indexedConstants = 1;
        indexedNodes = 1;
        indexedGlobals = 0;
    }

    private int firstEntry(int ref) {
        return Capacity.get(firstEntries[Ref.kind(ref)], Ref.index(ref));
    }

    private void link(int ref, int previous, int entry) {
        if (previous != 0) {
            nextEntries.set(previous, entry);
        } else if (entry != firstEntry(ref)) {
            firstEntries[Ref.kind(ref)] = Capacity.set(firstEntries[Ref.kind(ref)], Ref.index(ref), entry);
        }
    }

    private void catchUp() {
        while (indexedGlobals < module.globals().size()) {
            int ref = Ref.of(Ref.GLOBAL, indexedGlobals++);
            index(user(ref, NO_SLOT));
            FunctionData function = module.globals().asFunction(ref);
            Body body = function == null ? null : function.body();
            for (int slot = 0; body != null && slot < body.slotLimit(); slot++) {
                startIndexing(user(ref, slot));
                forEachReference(body, slot, entryAdder);
            }
        }
        while (indexedConstants < module.constants().size()) {
            index(user(Ref.of(Ref.CONSTANT, indexedConstants++), NO_SLOT));
        }
        while (indexedNodes < module.nodes().size()) {
            index(user(Ref.of(Ref.NODE, indexedNodes++), NO_SLOT));
        }
        int firstRepeat = entries.size();
        for (int i = 0; i < changed.size(); i++) {
            long user = changed.getLong(i);
            if (Ref.isNode(holder(user))) {
                currentFrom.put(holder(user), entries.size());
            }
            index(user);
        }
        repeats.set(firstRepeat, entries.size());
        changed.clear();
    }

    private void index(long user) {
        startIndexing(user);
        forEachReference(user, entryAdder);
    }

    private void startIndexing(long user) {
        indexing = user;
        indexingFrom = entries.size();
    }

    private void addEntry(int mention) {
        int ref = Ref.unwrap(mention);
        if (isIndexed(ref) && firstEntry(ref) < indexingFrom) {
            nextEntries.add(firstEntry(ref));
            link(ref, 0, entries.size());
            entries.add(indexing);
        }
    }

    private boolean stillUses(long user, int ref, int entry) {
        int holder = holder(user);
        if (Ref.kind(holder) == Ref.CONSTANT) {
            return module.constants().isCurrent(holder); // Constants do not change, and some are huge.
        }
        if (Ref.isNode(holder)) {
            return entry >= currentFrom.get(holder) && module.resolve(holder) == holder;
        }
        if (slot(user) != NO_SLOT && !Ref.isNode(ref)) {
            FunctionData function = module.globals().asFunction(holder);
            Body body = function == null ? null : function.body();
            return body != null && slot(user) < body.slotLimit() && hasOperand(body, slot(user), ref);
        }
        boolean[] found = {false};
        forEachReference(user, each -> found[0] |= Ref.unwrap(each) == ref);
        return found[0];
    }

    private static boolean hasOperand(Body body, int slot, int ref) {
        for (int i = 0, count = body.operandCount(slot); i < count; i++) {
            if (Ref.unwrap(body.operand(slot, i)) == ref) {
                return true;
            }
        }
        return false;
    }

    private void forEachReference(long user, IntConsumer action) {
        int holder = holder(user);
        if (Ref.kind(holder) == Ref.CONSTANT) {
            for (int i = 0, count = module.constants().operandCount(holder); i < count; i++) {
                action.accept(module.constants().operand(holder, i));
            }
        } else if (Ref.isNode(holder)) {
            if (module.resolve(holder) == holder) {
                module.nodes().forEachReference(holder, action);
            }
        } else if (module.globals().contains(holder)) {
            forEachReference(module.globals().get(holder), slot(user), action);
        }
    }

    private void forEachReference(GlobalData global, int slot, IntConsumer action) {
        if (slot == NO_SLOT) {
            for (int i = 0; i < global.operandCount(); i++) {
                action.accept(global.operand(i));
            }
            forEachAttached(global.attachments(), action);
        } else {
            Body body = ((FunctionData) global).body();
            if (body != null && slot < body.slotLimit()) {
                forEachReference(body, slot, action);
            }
        }
    }

    private void forEachReference(Body body, int slot, IntConsumer action) {
        for (int i = 0, count = body.operandCount(slot); i < count; i++) {
            if (!Ref.isLocal(body.operand(slot, i))) {
                action.accept(body.operand(slot, i));
            }
        }
        if (includesNodes) {
            action.accept(body.location(slot));
            forEachAttached(body.attachments(slot), action);
        }
    }

    private void forEachAttached(int attachments, IntConsumer action) {
        for (int i = 0; i < module.attachments().size(attachments); i++) {
            action.accept(module.attachments().node(attachments, i));
        }
    }

    private static long user(int holder, int slot) {
        return Words.word(holder, slot);
    }
}

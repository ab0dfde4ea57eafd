package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.Long2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntMap;

/**
 * Turns constant expressions that LLVM no longer has into instructions, in front of each use. For a phi they go into a new
 * block on the edge. Their names and order are those that LLVM gives them.
 */
final class RetiredConstants {
    private final Body body;
    private final ModuleStore module;
    private final Values values;
    private final Typing typing;
    private final Operation operation = new Operation();

    /** The new block for each edge, by its source and target. */
    private final Long2IntLinkedOpenHashMap edges = new Long2IntLinkedOpenHashMap();

    /** A block that waits for an edge that needs one. LLVM names it early, which shows in the suffixes of names. */
    private int spare = Body.NONE;

    private boolean hasNames;

    RetiredConstants(Body body, Values values, Typing typing) {
        this.body = body;
        this.module = body.module();
        this.values = values;
        this.typing = typing;
        edges.defaultReturnValue(Body.NONE);
    }

    void clear() {
        edges.clear();
        spare = Body.NONE;
        hasNames = false;
    }

    /** Returns whether anything in the body has been named here. */
    boolean hasNames() {
        return hasNames;
    }

    /** Appends the instructions for a negative entry of {@link Values} to a block, and returns their result. */
    int expand(int entry, int block) {
        return expand(entry, block, new Int2IntOpenHashMap());
    }

    boolean hasEdgeBlock(int source, int target) {
        return edges.containsKey(edge(source, target));
    }

    /** Returns the value for any entry that a phi in {@code target} has for the edge from {@code source}. */
    int onEdge(int entry, int source, int target) {
        int block = edges.get(edge(source, target));
        if (block == Body.NONE && spare == Body.NONE) {
            spare = body.layout().newBlock();
            name(Ref.block(spare), "phi.constexpr");
        }
        if (entry > 0) {
            return entry;
        }
        if (block == Body.NONE) {
            block = spare;
            spare = Body.NONE;
            edges.put(edge(source, target), block);
        }
        return expand(entry, block);
    }

    /** Puts the new blocks on their edges, once every block has its terminator. */
    void finishEdges() {
        Layout layout = body.layout();
        if (spare != Body.NONE) {
            layout.eraseBlock(spare);
        }
        if (edges.isEmpty()) {
            return;
        }
        var sources = new IntOpenHashSet();
        var targets = new IntOpenHashSet();
        for (Long2IntMap.Entry edge : edges.long2IntEntrySet()) {
            int target = (int) edge.getLongKey();
            layout.append(body.add(operation.reset(Opcode.BR).add(Ref.block(target))), edge.getIntValue());
            layout.placeBlock(edge.getIntValue(), target);
            sources.add((int) (edge.getLongKey() >>> Integer.SIZE));
            targets.add(target);
        }
        for (int source : sources.toIntArray()) {
            redirect(layout.terminator(source), source, true);
        }
        for (int target : targets.toIntArray()) {
            for (int slot = layout.firstEntry(target); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                if (Head.is(body.head(slot), Opcode.PHI)) {
                    redirect(slot, target, false);
                }
            }
        }
    }

    /** Replaces each block among the operands of a slot that is the other end of a split edge of {@code owner}. */
    private void redirect(int slot, int owner, boolean outgoing) {
        for (int i = 0; i < body.operandCount(slot); i++) {
            int other = Ref.index(body.operand(slot, i));
            int between = edges.get(outgoing ? edge(owner, other) : edge(other, owner));
            if (Ref.kind(body.operand(slot, i)) == Ref.BLOCK && between != Body.NONE) {
                body.setOperand(slot, i, Ref.block(between));
            }
        }
    }

    /** The depth of this recursion has been limited by {@link Values}. */
    private int expand(int entry, int block, Int2IntOpenHashMap done) {
        if (entry > 0 || done.containsKey(entry)) {
            return done.getOrDefault(entry, entry);
        }
        Recipe recipe = values.recipe(entry);
        int[] operands = new int[recipe.operands.length];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = expand(values.refs.get(recipe.operands[i]), block, done);
        }
        int result;
        if (recipe.kind == ConstantKind.EXPRESSION) {
            values.fill(operation, recipe, operands);
            result = append(block, "constexpr");
        } else if (recipe.kind == ConstantKind.AGGREGATE) {
            result = insertAll(recipe.type, operands, block);
        } else {
            throw Faults.unsupported("a constant holds an operation that can no longer be a constant expression");
        }
        values.requireSameType(body.typeOf(result), recipe.type);
        done.put(entry, result);
        return result;
    }

    private int insertAll(int type, int[] members, int block) {
        int aggregate = module.constants().poison(type);
        for (int i = 0; i < members.length; i++) {
            if (module.types().isVector(type)) {
                operation.reset(Opcode.INSERTELEMENT).add(aggregate).add(members[i]);
                operation.add(module.constants().integer(TypeTable.I32, i));
            } else {
                operation.reset(Opcode.INSERTVALUE).add(aggregate).add(members[i]);
                operation.detail = module.lists().intern(new int[] {i}, 1);
            }
            aggregate = append(block, "constexpr.ins");
        }
        return aggregate;
    }

    private int append(int block, String name) {
        operation.type = typing.resultType(operation, body);
        int slot = body.add(operation);
        body.layout().append(slot, block);
        name(Ref.instruction(slot), name);
        return Ref.instruction(slot);
    }

    private void name(int local, String name) {
        hasNames = true;
        body.names().setUnique(local, module.strings().intern(name));
    }

    private static long edge(int source, int target) {
        return (long) source << Integer.SIZE | target;
    }
}

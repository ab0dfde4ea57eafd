package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.UseLists;
import io.llvmkit.ir.internal.store.UserIndex;
import io.llvmkit.ir.spec.Opcode;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * Parses and checks {@code uselistorder} directives. We keep no order of uses, so only the one that shows in text is kept:
 * that of the predecessors of a block.
 */
final class UseListOrders {
    private final Grammar grammar;
    private final ModuleStore module;
    private final Cursor in;
    private final UseCounts counts;

    UseListOrders(Grammar grammar) {
        this.grammar = grammar;
        this.module = grammar.module;
        this.in = grammar.in;
        this.counts = new UseCounts(module, grammar.locals);
    }

    /** Parses {@code uselistorder TYPE VALUE, {...}}. */
    void directive() {
        int from = in.start;
        in.expect(Keyword.USELISTORDER);
        grammar.scope.requireTextOrder();
        LocalScope locals = grammar.locals;
        int value = locals.isOpen() ? grammar.values.typedValue() : grammar.values.typedConstant();
        int[] order = permutation();
        if (Ref.kind(value) == Ref.BLOCK) {
            reorderPredecessors(locals.body, value, order, from);
        } else if (Ref.isLocal(value)) {
            requireUseCount(localUsers(locals.body, value).size(), order, from);
        } else if (UserIndex.tracks(module, value)) {
            requireUseCount(counts.of(value), order, from);
        }
    }

    /** Parses {@code uselistorder_bb @function, %block, {...}}. */
    void blockDirective() {
        int from = in.start;
        in.advance();
        int functionOffset = in.start;
        int function = grammar.globals.defined(grammar.globals.takeKey());
        in.expect(TokenKind.COMMA);
        int labelOffset = in.start;
        int block =
                grammar.blockAddresses.finishedBlock(function, functionOffset, grammar.locals.takeKey(), labelOffset);
        reorderPredecessors(((FunctionData) module.globals().get(function)).definedBody(), block, permutation(), from);
    }

    private int[] permutation() {
        in.expect(TokenKind.COMMA);
        int from = in.start;
        in.expect(TokenKind.LEFT_BRACE);
        var order = new IntArrayList();
        do {
            order.add(in.unsigned32("an index"));
        } while (in.continues(TokenKind.RIGHT_BRACE));
        var seen = new BitSet();
        boolean changes = false;
        for (int i = 0; i < order.size(); i++) {
            if (Integer.compareUnsigned(order.getInt(i), order.size()) < 0) {
                seen.set(order.getInt(i));
            }
            changes |= order.getInt(i) != i;
        }
        if (!changes || seen.cardinality() != order.size()) {
            throw in.errorSince(
                    from,
                    "use-list-order",
                    "these must be the numbers from 0 to " + (order.size() - 1) + " in another order");
        }
        return order.toIntArray();
    }

    private void requireUseCount(int uses, int[] order, int from) {
        if (uses != order.length) {
            throw in.errorSince(
                    from, "use-list-order", "this orders " + order.length + " uses, but the value has " + uses);
        }
    }

    /** Returns the slot of each use that LLVM counts: not one as metadata, nor a block in a phi. */
    private static IntArrayList localUsers(Body body, int value) {
        var users = new IntArrayList();
        UseLists uses = body.uses();
        for (int use = uses.first(value); use != Body.NONE; use = uses.next(use)) {
            boolean incomingBlock = Ref.kind(value) == Ref.BLOCK && Head.is(body.head(uses.user(use)), Opcode.PHI);
            if (!uses.isMetadataUse(use) && !incomingBlock) {
                users.add(uses.user(use));
            }
        }
        return users;
    }

    private void reorderPredecessors(Body body, int block, int[] order, int from) {
        IntArrayList users = localUsers(body, block);
        users.sort((a, b) -> Integer.compare(body.sourceOffset(b), body.sourceOffset(a)));
        int[] current = body.layout().predecessorOrder(Ref.index(block));
        if (current == null) {
            current = users.intStream().map(body.layout()::blockOf).toArray();
        }
        // A block whose address is taken has one more use, which is older than the others.
        int addressUses = grammar.blockAddresses.isTaken(body.function().ref(), block) ? 1 : 0;
        requireUseCount(current.length + addressUses, order, from);
        int[] placed = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            placed[order[i]] = i < current.length ? current[i] : Body.NONE;
        }
        int[] predecessors = IntArrayList.wrap(placed)
                .intStream()
                .filter(each -> each != Body.NONE)
                .toArray();
        body.layout().setPredecessorOrder(Ref.index(block), predecessors);
    }
}

package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.support.ReadOptions;

/**
 * What all the threads that parse one module share.
 *
 * <p>A large text is first parsed <em>optimistically</em>: as valid, and laid out as LLVM prints it. The numbers of nodes
 * then need no table, and bodies can be left to other threads. Whatever breaks that hope, an error included, ends the
 * attempt, and the text is parsed again in order. So the optimistic parse never decides a diagnostic.
 */
final class ModuleScope {
    /** Ends an optimistic parse. */
    static final class Setback extends RuntimeException {
        Setback() {
            super(null, null, false, false);
        }
    }

    /** A definition is at least this long, which bounds the nodes that a text can have. */
    private static final int SHORTEST_NODE = "!0=!{}".length();

    final ModuleStore module;
    final byte[] text;
    final boolean optimistic;
    final ReadOptions options;

    /** Threads hold its lock. */
    final SymbolTable globals;

    /** It no longer changes once {@link #bodiesDeferred}. */
    final SymbolTable types;

    /** See {@link AttributeGroups}. */
    final RecordPool pendingLists = new RecordPool();

    /** Whether a body has been skipped, to be parsed later. */
    boolean bodiesDeferred;

    private final int firstNode;
    private final int nodeCount;
    private final boolean[] usedNodes;
    private int undefinedNodes;

    ModuleScope(ModuleStore module, byte[] text, boolean optimistic, ReadOptions options) {
        this.module = module;
        this.text = text;
        this.optimistic = optimistic;
        this.options = options;
        globals = new SymbolTable(module.strings(), "@", "global", text.length);
        types = new SymbolTable(module.strings(), "%", "type", text.length);
        nodeCount = optimistic ? (int) Math.min(lastNodeNumber(text) + 1, text.length / SHORTEST_NODE) : 0;
        usedNodes = new boolean[nodeCount];
        undefinedNodes = nodeCount;
        firstNode = module.nodes().reserve(nodeCount);
    }

    /** Returns the node that a use of a number stands for, in an optimistic parse. */
    @Inline
    int useNode(long number) {
        int node = node(number);
        usedNodes[(int) number] = true;
        return node;
    }

    /** Returns the node that is to have the definition of a number, in an optimistic parse. One thread defines them all. */
    int defineNode(long number) {
        int node = node(number);
        if (module.nodes().isDefined(node)) {
            throw new Setback();
        }
        undefinedNodes--;
        return node;
    }

    void requireUsedNodesDefined() {
        for (int number = 0; undefinedNodes > 0 && number < nodeCount; number++) {
            if (usedNodes[number] && !module.nodes().isDefined(node(number))) {
                throw new Setback();
            }
        }
    }

    private int node(long number) {
        if (number >= nodeCount) {
            throw new Setback();
        }
        return Ref.of(Ref.NODE, firstNode + (int) number);
    }

    /** Ends the attempt if the parse is at something that depends on bodies that have been skipped. */
    void requireTextOrder() {
        if (bodiesDeferred) {
            throw new Setback();
        }
    }

    /** Returns the number of the last node that is defined after the last function, or -1. */
    private static long lastNodeNumber(byte[] text) {
        var scanner = new Scanner(text);
        for (int at = text.length - 1; at > 0; at--) {
            if (text[at - 1] == '\n' && (text[at] == '!' || text[at] == '}')) {
                scanner.advanceFrom(at);
                if (scanner.kind != TokenKind.METADATA_NAME) {
                    return scanner.kind == TokenKind.METADATA_NUMBER ? scanner.number : -1;
                }
            }
        }
        return -1;
    }
}

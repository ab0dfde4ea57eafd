package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.RecordPool;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.support.ReadOptions;

/**
 * What all the threads that parse one module share.
 *
 * <p>A large text is first parsed <em>optimistically</em>: as valid, and laid out as LLVM prints it. The numbers of nodes
 * then need no table, and bodies and nodes can be left to other threads. Whatever breaks that hope, an error included, ends the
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
    final Text text;
    final boolean optimistic;
    final ReadOptions options;

    /** Threads hold its lock. */
    final SymbolTable globals;

    /** It no longer changes once {@link #textDeferred}. */
    final SymbolTable types;

    /** See {@link AttributeGroups}. */
    final RecordPool pendingLists = new RecordPool();

    /** Whether a body or a node has been skipped, to be parsed later. */
    boolean textDeferred;

    /** How many numbers of nodes there are, in an optimistic parse. */
    final int nodeCount;

    /** Where the definition of the last node starts, in an optimistic parse; or 0. */
    final int lastNodeStart;

    private final int firstNode;

    ModuleScope(ModuleStore module, Text text, boolean optimistic, ReadOptions options) {
        this.module = module;
        this.text = text;
        this.optimistic = optimistic;
        this.options = options;
        globals = new SymbolTable(module.strings(), "@", "global", text.length);
        types = new SymbolTable(module.strings(), "%", "type", text.length);
        var scanner = new Scanner(text);
        boolean hasNodes = optimistic && goToLastNode(scanner);
        nodeCount = hasNodes ? (int) Math.min(scanner.number + 1, text.length / SHORTEST_NODE) : 0;
        lastNodeStart = hasNodes ? scanner.start : 0;
        firstNode = module.nodes().reserve(nodeCount);
    }

    /** Returns the node with a number, in an optimistic parse. */
    int numberedNode(long number) {
        if (number >= nodeCount) {
            throw new Setback();
        }
        return Ref.of(Ref.NODE, firstNode + (int) number);
    }

    /** Ends the attempt if the parse is at something that depends on text that has been skipped. */
    void requireTextOrder() {
        if (textDeferred) {
            throw new Setback();
        }
    }

    /** Goes to the last node that is defined after the last function, and returns whether there is one. */
    private static boolean goToLastNode(Scanner scanner) {
        byte[] text = scanner.text;
        for (int at = scanner.length - 1; at > 0; at--) {
            if (text[at - 1] == '\n' && (text[at] == '!' || text[at] == '}')) {
                scanner.advanceFrom(at);
                if (scanner.kind != TokenKind.METADATA_NAME) {
                    return scanner.kind == TokenKind.METADATA_NUMBER;
                }
            }
        }
        return false;
    }
}

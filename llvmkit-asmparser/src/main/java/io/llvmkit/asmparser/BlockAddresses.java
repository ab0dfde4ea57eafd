package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.edit.Replacement;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Parses {@code blockaddress}, which may name a block of a function that comes later. */
final class BlockAddresses {
    private record Pending(int placeholder, long label, int functionOffset, int labelOffset) {}

    private final ModuleScope scope;
    private final ModuleStore module;
    private final Cursor in;
    private final GlobalScope globals;
    private final LocalScope locals;
    private final Map<Long, List<Pending>> pendingByFunction = new LinkedHashMap<>();
    private final Set<Long> taken = new HashSet<>();

    /** Each placeholder, then the address that it stands for. */
    private final IntArrayList resolved = new IntArrayList();

    private int lastOffset = -1;

    BlockAddresses(ModuleScope scope, Cursor in, GlobalScope globals, LocalScope locals) {
        this.scope = scope;
        this.module = scope.module;
        this.in = in;
        this.globals = globals;
        this.locals = locals;
    }

    /** Returns an offset within the address that has last been parsed, or -1. */
    int lastOffset() {
        return lastOffset;
    }

    /** Parses what follows the keyword. */
    int parse(int expectedType) {
        in.expect(TokenKind.LEFT_PAREN);
        int functionOffset = in.start;
        lastOffset = functionOffset;
        long functionKey = globals.takeKey();
        in.expect(TokenKind.COMMA);
        int labelOffset = in.start;
        long label = locals.takeKey();
        in.expect(TokenKind.RIGHT_PAREN);
        int function = globals.defined(functionKey);
        if (function == Ref.NONE) {
            boolean typed = expectedType != TypeTable.NONE && module.types().isPointer(expectedType);
            int placeholder = module.constants().placeholder(typed ? expectedType : TypeTable.PTR);
            pendingByFunction
                    .computeIfAbsent(functionKey, key -> new ArrayList<>())
                    .add(new Pending(placeholder, label, functionOffset, labelOffset));
            return placeholder;
        }
        if (locals.isOpen() && locals.body.function().ref() == function) {
            return addressInOpenFunction(label, labelOffset);
        }
        return address(function, finishedBlock(function, functionOffset, label, labelOffset));
    }

    /** Returns a block of a function whose body has been parsed. Only its names are left by then. */
    int finishedBlock(int function, int functionOffset, long label, int labelOffset) {
        scope.requireTextOrder();
        FunctionData data = module.globals().asFunction(function);
        Body body = data == null ? null : data.body();
        if (body == null) {
            throw in.errorAt(
                    functionOffset, "block-address", in.quoteAt(functionOffset) + " is not a function with a body");
        }
        if (label >= 0) {
            throw in.errorAt(
                    labelOffset, "block-address", "after the end of its function, a block must be known by a name");
        }
        int block = body.names().find(SymbolTable.nameOf(label));
        if (Ref.kind(block) != Ref.BLOCK) {
            throw in.errorAt(
                    labelOffset,
                    "block-address",
                    in.quoteAt(functionOffset) + " has no block " + in.quoteAt(labelOffset));
        }
        return block;
    }

    /** Returns whether an address has been taken in a function that has not been opened yet. */
    boolean awaits(long functionKey) {
        return awaitsAny() && pendingByFunction.containsKey(functionKey);
    }

    boolean awaitsAny() {
        return !pendingByFunction.isEmpty();
    }

    /** Resolves the addresses that were taken in the function whose body has just been opened. */
    void functionOpened(long functionKey) {
        List<Pending> waiting = pendingByFunction.isEmpty() ? null : pendingByFunction.remove(functionKey);
        for (Pending pending : waiting == null ? List.<Pending>of() : waiting) {
            int address = addressInOpenFunction(pending.label, pending.labelOffset);
            if (module.typeOf(address) != module.typeOf(pending.placeholder)) {
                throw in.errorAt(
                        pending.labelOffset, "value-type", "a block's address is in the address space of its function");
            }
            resolved.add(pending.placeholder);
            resolved.add(address);
        }
    }

    boolean isTaken(int function, int block) {
        return taken.contains(key(function, block));
    }

    void finish(Replacement replacement) {
        for (List<Pending> waiting : pendingByFunction.values()) {
            int offset = waiting.get(0).functionOffset;
            throw in.errorAt(offset, "block-address", in.quoteAt(offset) + " is not a function with a body");
        }
        for (int i = 0; i < resolved.size(); i += 2) {
            replacement.replace(resolved.getInt(i), resolved.getInt(i + 1));
        }
    }

    private int addressInOpenFunction(long label, int offset) {
        return address(locals.body.function().ref(), locals.use(label, TypeTable.LABEL, offset));
    }

    private static long key(int function, int block) {
        return (long) function << Integer.SIZE | block;
    }

    private int address(int function, int block) {
        taken.add(key(function, block));
        return module.constants().blockAddress(module.typeOf(function), function, Ref.index(block));
    }
}

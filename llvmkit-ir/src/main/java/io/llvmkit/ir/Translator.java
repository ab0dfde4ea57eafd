package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.TypeTable;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Gives, for anything that a body or a global refers to, what stands for it in a copy. This one leaves all as it is. */
sealed class Translator permits DeepTranslator {
    final ModuleStore source;
    final ModuleStore target;
    private final Int2IntOpenHashMap attributeSets = new Int2IntOpenHashMap(0);

    Translator(ModuleStore store) {
        this(store, store);
    }

    Translator(ModuleStore source, ModuleStore target) {
        this.source = source;
        this.target = target;
    }

    /** Translates a constant, a global, metadata that is not local, or {@link Ref#NONE}. */
    int ref(int ref) {
        return ref;
    }

    int attachments(int list) {
        return list;
    }

    final int string(int id) {
        StringPool strings = source.strings();
        return source == target ? id : target.strings().intern(strings.array(), strings.start(id), strings.end(id));
    }

    final int type(int id) {
        return source == target || id <= TypeTable.PTR
                ? id
                : target.types().intern(source.types().value(id));
    }

    final int attributeSet(int id) {
        if (source == target || id == AttributeTable.EMPTY) {
            return id;
        }
        return attributeSets.computeIfAbsent(
                id,
                set -> ReadOnlyModule.of(target)
                        .attributes
                        .idOf(ReadOnlyModule.of(source).attributes.set(set)));
    }

    final int attributeList(int id) {
        if (source == target) {
            return id;
        }
        int[] sets = new int[source.attributes().positionCount(id)];
        Arrays.setAll(sets, position -> attributeSet(source.attributes().setAt(id, position)));
        return target.attributes().list(sets, sets.length);
    }

    /** Translates all of an operation but its operands. */
    final void translateDetails(Operation operation) {
        if (source == target || !Head.isInstruction(operation.head)) {
            return;
        }
        int detail = operation.detail;
        operation.type = type(operation.type);
        operation.detail = switch (operation.opcode().shape()) {
            case ALLOCA, GET_ELEMENT_PTR, CALL, INVOKE, CALL_BRANCH -> type(detail);
            case LOAD, STORE, FENCE, COMPARE_EXCHANGE, ATOMIC_RMW -> string(detail);
            case EXTRACT_VALUE, INSERT_VALUE, SHUFFLE_VECTOR -> list(detail, 1, IntUnaryOperator.identity());
            default -> detail;
        };
        operation.attributes = operation.attributes == 0 ? 0 : attributeList(operation.attributes);
        operation.bundles = list(operation.bundles, 2, this::string);
        operation.inRange = list(
                operation.inRange,
                1,
                bound -> target.constants().integer(source.constants().intValue(bound)));
    }

    /** Copies a list of ints, with every {@code stride}-th mapped. */
    private int list(int id, int stride, IntUnaryOperator mapping) {
        if (id == 0) {
            return 0;
        }
        int[] words = source.lists().words(id);
        for (int i = 0; i < words.length; i += stride) {
            words[i] = mapping.applyAsInt(words[i]);
        }
        return target.lists().intern(words, words.length);
    }
}

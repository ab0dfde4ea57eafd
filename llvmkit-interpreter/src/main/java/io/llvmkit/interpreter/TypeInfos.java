package io.llvmkit.interpreter;

import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.semantics.WordOperations;
import io.llvmkit.ir.type.IntegerType;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Reads the run-time type information of the Itanium C++ ABI. A type is the address of its {@code type_info}. */
final class TypeInfos {
    private static final int VIRTUAL = 1;
    private static final int PUBLIC = 2;
    private static final int OFFSET_SHIFT = 8;
    private static final int QUALIFIERS = 7;
    private static final int MAX_VISITS = 1 << 16;

    private record Part(long type, long address) {}

    private final Memory memory;
    private final Transfers transfers;
    private final int word;

    TypeInfos(Machine machine) {
        this.memory = machine.memory;
        this.transfers = machine.transfers;
        this.word = memory.pointerWidth / Byte.SIZE;
    }

    /** Returns what a handler of one type receives for a thrown object of another, if it catches it. */
    OptionalLong catchAs(long handler, long type, long object) {
        boolean isPointer = nameAt(type).startsWith("_ZTIP");
        long value = isPointer ? transfers.loadPointer(object) : object;
        if (handler == type || !isPointer) {
            return findBase(handler, type, value);
        }
        if (!nameAt(handler).startsWith("_ZTIP")) {
            return OptionalLong.empty();
        }
        boolean toVoid = nameAt(handler).equals("_ZTIPKv")
                || (nameAt(handler).equals("_ZTIPv") && !nameAt(type).startsWith("_ZTIPK"));
        if (toVoid || nameAt(handler).equals("_ZTIPK" + nameAt(type).substring("_ZTIP".length()))) {
            return OptionalLong.of(value);
        }
        if (kindOf(handler).isEmpty() || kindOf(type).isEmpty() || (qualifiers(type) & ~qualifiers(handler)) != 0) {
            return OptionalLong.empty();
        }
        return findBase(field(handler, 3), field(type, 3), value);
    }

    /** Does as {@code dynamic_cast}, by way of the whole object. */
    long cast(long object, long wanted) {
        long table = transfers.loadPointer(object);
        return findBase(wanted, field(table, -1), object + signedField(table, -2))
                .orElse(0);
    }

    /** Returns the address of the one public base of a type in an object. */
    private OptionalLong findBase(long wanted, long type, long object) {
        Set<Long> found = new HashSet<>();
        Deque<Part> pending = new ArrayDeque<>(List.of(new Part(type, object)));
        for (int visits = 0; !pending.isEmpty() && visits < MAX_VISITS; visits++) {
            Part part = pending.pop();
            if (part.type == wanted) {
                found.add(part.address);
            } else if (kindOf(part.type).contains("__si_class")) {
                pending.push(new Part(field(part.type, 2), part.address));
            } else if (kindOf(part.type).contains("__vmi_class")) {
                addBases(part, pending);
            }
        }
        return found.size() == 1 ? OptionalLong.of(found.iterator().next()) : OptionalLong.empty();
    }

    private void addBases(Part part, Deque<Part> pending) {
        long counts = part.type + 2L * word;
        int count = transfers.load(IntegerType.I32, counts + Integer.BYTES).asInt();
        for (int i = 0; i < count; i++) {
            long entry = counts + 2 * Integer.BYTES + 2L * word * i;
            long flags = signedField(entry, 1);
            long offset = part.address == 0 ? 0 : flags >> OFFSET_SHIFT;
            if ((flags & VIRTUAL) != 0 && part.address != 0) {
                offset = signedField(transfers.loadPointer(part.address) + offset, 0);
            }
            if ((flags & PUBLIC) != 0) {
                pending.push(new Part(field(entry, 0), part.address + offset));
            }
        }
    }

    /** Returns the name of the virtual table of a {@code type_info}, or nothing for one that the module does not define. */
    private String kindOf(long type) {
        boolean defined = memory.near(type).origin instanceof GlobalVariable variable && !variable.isDeclaration();
        return defined && nameAt(type).startsWith("_ZTI") ? nameAt(field(type, 0)) : "";
    }

    private String nameAt(long address) {
        Allocation object = memory.near(address);
        return object.origin != null && object.bounds(address) ? object.origin.name() : "";
    }

    private int qualifiers(long pointerType) {
        return transfers.load(IntegerType.I32, pointerType + 2L * word).asInt() & QUALIFIERS;
    }

    private long field(long address, int index) {
        return transfers.loadPointer(address + (long) index * word);
    }

    private long signedField(long address, int index) {
        return WordOperations.signed(memory.pointerWidth, field(address, index));
    }
}

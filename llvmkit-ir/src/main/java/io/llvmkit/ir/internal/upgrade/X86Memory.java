package io.llvmkit.ir.internal.upgrade;

import static io.llvmkit.ir.internal.upgrade.X86Masks.asLanes;

import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;
import java.util.List;

/** The retired x86 intrinsics that load or store, or that pack and unpack lanes as a mask says. */
final class X86Memory {
    private X86Memory() {}

    static void addTo(NamePatterns table) {
        table.add("{sse,sse2,avx}.storeu.*", call -> call.store(call.arg(1), call.arg(0), 1));
        table.add("sse2.storel.dq", call -> {
            int halves = call.cast(Opcode.BITCAST, call.arg(1), call.vector(2, TypeTable.I64), "cast");
            return call.store(call.firstLane(halves), call.arg(0), 1);
        });
        table.add("sse4a.movnt.*", call -> {
            int first = call.named("extractelement", call.firstLane(call.arg(1)));
            return nontemporal(call, call.store(first, call.arg(0), 1));
        });
        table.add(
                "avx.movnt.* avx512.storent.*",
                call -> nontemporal(call, call.store(call.arg(1), call.arg(0), dataSize(call))));
        table.add(
                "{sse41,avx2,avx512}.movntdqa",
                call -> nontemporal(call, call.load(call.type(), call.arg(0), call.bits(call.type()) / Byte.SIZE)));
        table.add(
                "avx512.mask.store.ss",
                call -> store(call, call.binary(Opcode.AND, call.arg(2), call.integer(TypeTable.I8, 1)), 1));
        table.add("avx512.mask.store.{b.,w.,d.,q.,p}*", call -> store(call, call.arg(2), dataSize(call)));
        table.add("avx512.mask.storeu.*", call -> store(call, call.arg(2), 1));
        table.add("avx512.mask.load.*", call -> load(call, dataSize(call)));
        table.add("avx512.mask.loadu.*", call -> load(call, 1));
        table.add(
                "avx512.mask.expand.load.*",
                call -> call.intrinsic(call.type(), "masked.expandload", call.arg(0), mask(call), call.arg(1)));
        table.add(
                "avx512.mask.compress.store.*",
                call -> call.intrinsic("masked.compressstore", call.arg(1), call.arg(0), mask(call)));
        for (String name : List.of("avx512.mask.compress", "avx512.mask.expand")) {
            table.add(
                    name + ".{b,w,d,q,p}*",
                    call -> call.intrinsic("x86." + name, call.arg(0), call.arg(1), mask(call)));
        }
        table.add("{avx,avx512}.vbroadcast.s*", X86Memory::broadcastScalar);
        table.add("avx.vbroadcastf128* avx2.vbroadcasti128", call -> {
            int lanes = call.lanes(call.type());
            int half = call.load(call.vector(lanes / 2, call.types.element(call.type())), call.arg(0), 1);
            return call.shuffle(half, lanes, i -> i % (lanes / 2));
        });
    }

    private static int nontemporal(OldCall call, int access) {
        return call.attach(access, "nontemporal", call.i32(1));
    }

    private static int dataSize(OldCall call) {
        return call.bits(call.argType(1)) / Byte.SIZE;
    }

    private static int mask(OldCall call) {
        return asLanes(call, call.arg(2), call.lanes(call.argType(1)));
    }

    private static int store(OldCall call, int mask, int alignment) {
        if (X86Masks.isFull(call, mask)) {
            return call.store(call.arg(1), call.arg(0), alignment);
        }
        int lanes = asLanes(call, mask, call.lanes(call.argType(1)));
        return call.alignArgument(call.intrinsic("masked.store", call.arg(1), call.arg(0), lanes), 1, alignment);
    }

    private static int load(OldCall call, int alignment) {
        int type = call.argType(1);
        if (X86Masks.isFull(call, call.arg(2))) {
            return call.load(type, call.arg(0), alignment);
        }
        return call.alignArgument(
                call.intrinsic(type, "masked.load", call.arg(0), mask(call), call.arg(1)), 0, alignment);
    }

    private static int broadcastScalar(OldCall call) {
        int lanes = call.lanes(call.type());
        int element = call.types.element(call.type());
        int loaded = call.load(element, call.arg(0), call.abiAlignment(element));
        int vector = call.constants.poison(call.type());
        for (int i = 0; i < lanes; i++) {
            vector = call.insertElement(vector, loaded, call.i32(i));
        }
        return vector;
    }
}

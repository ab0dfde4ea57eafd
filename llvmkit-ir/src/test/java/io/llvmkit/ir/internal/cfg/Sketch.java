package io.llvmkit.ir.internal.cfg;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.Opcode;

/** A module with one function, {@code void @f()}, written straight into the store, which refuses nothing. */
public final class Sketch {
    public final IrModule module = IrModule.create("sketch");
    public final ModuleStore store = StoreAccess.get().storeOf(module);
    public final FunctionData function = new FunctionData(store.types().function(new int[] {TypeTable.VOID}, false));
    public final Body body = new Body(store, function);
    public final int one = store.constants().integer(TypeTable.I32, 1);

    /** Starts with empty blocks, whose ids count from 0. */
    public Sketch(int blocks) {
        store.globals().add(store.strings().intern("f"), 0, function);
        function.setBody(body);
        for (int i = 0; i < blocks; i++) {
            body.layout().placeBlock(body.layout().newBlock(), Body.NONE);
        }
    }

    /** Returns a function that has just a terminator in each block, with these successors. */
    public static Sketch ofEdges(int[]... successors) {
        var sketch = new Sketch(successors.length);
        for (int block = 0; block < successors.length; block++) {
            sketch.jump(block, successors[block]);
        }
        return sketch;
    }

    /** Appends an instruction to a block, and returns its reference. */
    public int add(int block, Opcode opcode, int type, int... operands) {
        var operation = new Operation().reset(opcode);
        operation.type = type;
        for (int operand : operands) {
            operation.add(operand);
        }
        int slot = body.add(operation);
        body.layout().append(slot, block);
        return Ref.instruction(slot);
    }

    public void jump(int block, int... targets) {
        int[] operands = new int[1 + targets.length];
        operands[0] = store.constants().zero(TypeTable.PTR);
        for (int i = 0; i < targets.length; i++) {
            operands[1 + i] = Ref.block(targets[i]);
        }
        add(block, Opcode.INDIRECTBR, TypeTable.VOID, operands);
    }

    public <H> H handle(int ref, Class<H> handleClass) {
        return StoreAccess.get().handleOf(store, body, ref, handleClass);
    }
}

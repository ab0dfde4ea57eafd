package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.Layout;
import io.llvmkit.ir.internal.store.Ref;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.BitSet;

/** Finds who else takes the address of a function's blocks, which a linker that loads bodies one by one must know. */
final class AddressUsers {
    private final ConstantPool constants;
    private final Int2ObjectOpenHashMap<IntList> byFunction = new Int2ObjectOpenHashMap<>();
    private final IntList stack = new IntList();

    /** For each constant, the last function that has been found to use it. */
    private final int[] lastUsers;

    /** The constants that are or hold an address. Any other is never walked, however many functions share it. */
    private final BitSet holders = new BitSet();

    AddressUsers(ConstantPool constants) {
        this.constants = constants;
        this.lastUsers = new int[constants.size()];
        // A constant is made after its operands.
        for (int index = 1; index < lastUsers.length; index++) {
            int constant = Ref.of(Ref.CONSTANT, index);
            boolean holds = constants.is(constant, ConstantKind.BLOCK_ADDRESS);
            for (int i = 0; !holds && i < constants.operandCount(constant); i++) {
                holds = isHolder(constants.operand(constant, i));
            }
            if (holds) {
                holders.set(index);
            }
        }
    }

    void visit(Body body) {
        Layout layout = body.layout();
        for (int block = layout.firstBlock(); block != Body.NONE; block = layout.nextBlock(block)) {
            for (int slot = layout.firstEntry(block); slot != Body.NONE; slot = layout.nextEntry(slot)) {
                pushOperands(body, slot);
            }
        }
        int user = body.function().ref();
        while (stack.size() > 0) {
            int constant = stack.pop();
            if (constants.is(constant, ConstantKind.BLOCK_ADDRESS)) {
                add(constants.operand(constant, 0), user);
            }
            for (int i = 0; i < constants.operandCount(constant); i++) {
                push(constants.operand(constant, i), user);
            }
        }
    }

    void write(BitstreamWriter out, int function, ValueIds values) {
        IntList users = byFunction.get(function);
        if (users != null) {
            for (int i = 0; i < users.size(); i++) {
                out.fields().add(values.id(users.get(i)));
            }
            out.record(BodyCode.BLOCK_ADDRESS_USERS);
        }
    }

    private void pushOperands(Body body, int slot) {
        for (int i = 0; i < body.operandCount(slot); i++) {
            int operand = body.operand(slot, i);
            if (Ref.kind(operand) == Ref.ARGUMENT_LIST) {
                pushOperands(body, Ref.index(operand));
            } else {
                push(Ref.unwrap(operand), body.function().ref());
            }
        }
    }

    private boolean isHolder(int ref) {
        return Ref.kind(ref) == Ref.CONSTANT && holders.get(Ref.index(ref));
    }

    private void push(int ref, int user) {
        if (isHolder(ref) && lastUsers[Ref.index(ref)] != user) {
            lastUsers[Ref.index(ref)] = user;
            stack.add(ref);
        }
    }

    private void add(int function, int user) {
        if (function == user) {
            return;
        }
        IntList users = byFunction.get(function);
        if (users == null) {
            users = new IntList();
            byFunction.put(function, users);
        }
        if (users.size() == 0 || users.get(users.size() - 1) != user) {
            users.add(user);
        }
    }
}

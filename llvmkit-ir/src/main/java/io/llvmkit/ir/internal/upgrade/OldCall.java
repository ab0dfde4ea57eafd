package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.Opcode;
import java.util.Arrays;

/** One call of an old intrinsic, and the place where the code that replaces it goes. */
final class OldCall extends Emitter {
    /** The name of the old intrinsic, after {@code llvm.}. */
    final String name;

    OldCall(IntrinsicUpgrade upgrade, String name, Body body, int slot) {
        super(upgrade, body, slot);
        this.name = name;
    }

    /** Returns the type of the result. */
    int type() {
        return body.type(slot);
    }

    /** Returns how many arguments there are. */
    int count() {
        return body.argumentCount(slot);
    }

    int arg(int index) {
        if (index < 0 || index >= count()) {
            throw unfit("it has too few arguments");
        }
        return body.argument(slot, index);
    }

    int lastArg() {
        return arg(count() - 1);
    }

    int argType(int index) {
        return typeOf(arg(index));
    }

    int[] args() {
        return firstArgs(count());
    }

    int[] firstArgs(int count) {
        require(count >= 0, "it has too few arguments");
        int[] arguments = new int[count];
        Arrays.setAll(arguments, this::arg);
        return arguments;
    }

    /** Returns the arguments, with one more after them. */
    int[] argsAnd(int extra) {
        int[] arguments = Arrays.copyOf(args(), count() + 1);
        arguments[count()] = extra;
        return arguments;
    }

    /** Returns the arguments, with another in one position. */
    int[] argsWith(int index, int value) {
        require(index < count(), "it has too few arguments");
        int[] arguments = args();
        arguments[index] = value;
        return arguments;
    }

    boolean isImmediate(int index) {
        return constants.is(arg(index), ConstantKind.INTEGER);
    }

    /** Returns the unsigned value of an argument that has to be an integer constant. */
    long immediate(int index) {
        if (!isImmediate(index)) {
            throw unfit("argument " + (index + 1) + " must be an integer constant");
        }
        return constants.unsignedValue(arg(index));
    }

    boolean isUsed() {
        return body.uses().first(Ref.instruction(slot)) != Body.NONE;
    }

    /** Moves the name of the old call to a new instruction. */
    int takeName(int instruction) {
        int old = body.names().ofInstruction(slot);
        if (old != 0 && typeOf(instruction) != TypeTable.VOID) {
            body.names().set(Ref.instruction(slot), 0);
            body.names().set(instruction, old);
        }
        return instruction;
    }

    /** Names a new instruction after the old call, which still has its name: so the new one gets a number. */
    int nameAlike(int instruction) {
        if (typeOf(instruction) != TypeTable.VOID) {
            body.names().setUnique(instruction, body.names().ofInstruction(slot));
        }
        return instruction;
    }

    /** Makes a plain call that has nothing of the old one but its name and location. */
    int recall(FunctionData callee, int... arguments) {
        return takeName(call(callee, arguments));
    }

    /** Gives a new call the attachments and the {@code tail} marker of the old one. */
    int keepMarkers(int call) {
        body.setAttachments(Ref.index(call), body.attachments(slot));
        return keepTailMarker(call);
    }

    int keepTailMarker(int call) {
        int added = Ref.index(call);
        body.setHead(added, Head.withTailKind(body.head(added), Head.tailKind(body.head(slot))));
        return call;
    }

    /** Gives a new call the attributes of the old one. */
    int keepAttributes(int call) {
        body.setAttributes(Ref.index(call), body.attributes(slot));
        return call;
    }

    /** Runs a rewrite, and takes the call away unless the rewrite keeps it. */
    void replace(Rewrite rewrite) {
        int replacement = rewrite.apply(this);
        if (replacement == Rewrite.IN_PLACE) {
            return;
        }
        require(body.opcode(slot) == Opcode.CALL, "only 'call' can call it");
        if (type() != TypeTable.VOID && isUsed()) {
            int given = replacement == Ref.NONE ? TypeTable.VOID : typeOf(replacement);
            if (given != type()) {
                throw unfit("it gives " + Typing.quote(types, given) + ", not " + Typing.quote(types, type()));
            }
            int self = Ref.instruction(slot); // In unreachable code, a call can be its own argument.
            body.replaceAllUses(self, replacement == self ? constants.poison(given) : replacement);
        }
        body.erase(slot);
    }
}

package io.llvmkit.interpreter;

import io.llvmkit.ir.AggregateConstant;
import io.llvmkit.ir.BasicBlock;
import io.llvmkit.ir.BlockAddress;
import io.llvmkit.ir.BytesConstant;
import io.llvmkit.ir.Constant;
import io.llvmkit.ir.ConstantExpression;
import io.llvmkit.ir.DsoLocalEquivalent;
import io.llvmkit.ir.FloatConstant;
import io.llvmkit.ir.GlobalAlias;
import io.llvmkit.ir.GlobalIfunc;
import io.llvmkit.ir.GlobalValue;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.NoCfiConstant;
import io.llvmkit.ir.PoisonConstant;
import io.llvmkit.ir.UndefConstant;
import io.llvmkit.ir.ZeroConstant;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.number.ApInt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives globals their addresses and content, and constants their values. A variable is filled in at its first access. */
final class Globals {
    /** The addresses that a declared variable gets at least, since its true size is not known. */
    private static final int DECLARED_SIZE = 1024;

    private static final int CODE_ALIGNMENT = 16;
    private static final int MAX_DEPTH = 200;

    private final Machine machine;
    private final Memory memory;
    private final Map<String, HostFunction> bindings;
    private final Map<GlobalValue, Long> addresses = new HashMap<>();
    private final Map<BasicBlock, Long> blocks = new HashMap<>();
    private final Map<ConstantExpression, GuestValue> expressions = new HashMap<>();
    private int depth;

    Globals(Machine machine, Map<String, HostFunction> bindings) {
        this.machine = machine;
        this.memory = machine.memory;
        this.bindings = bindings;
        // All at once, so that they are close enough for 32-bit relative pointers, and the same in every run.
        for (GlobalVariable variable : machine.module.variables()) {
            addresses.put(variable, variable.linkage() == Linkage.EXTERN_WEAK ? 0 : place(variable));
        }
        for (IrFunction function : machine.module.functions()) {
            addresses.put(function, place(function));
        }
    }

    static String nameOf(GlobalValue global) {
        String operand = global.toOperandString();
        return operand.substring(operand.indexOf('@'));
    }

    long addressOf(BasicBlock block) {
        return blocks.computeIfAbsent(block, key -> memory.reserve(Allocation.Kind.GLOBAL, 0, 1, null).base);
    }

    GuestValue valueOf(Constant constant) {
        if (depth == MAX_DEPTH) {
            throw Stop.unsupported("constants that nest more than " + MAX_DEPTH + " deep");
        }
        depth++;
        try {
            return evaluate(constant);
        } finally {
            depth--;
        }
    }

    /** Returns the functions of {@code llvm.global_ctors} or {@code llvm.global_dtors}, by rising priority. */
    List<Long> listed(String name) {
        return machine.module.variable(name).flatMap(GlobalVariable::initializer).stream()
                .flatMap(list -> valueOf(list).members().stream())
                .map(GuestValue::members)
                .sorted(Comparator.comparingLong(entry -> entry.get(0).asUnsigned()))
                .map(entry -> entry.get(1).asLong())
                .filter(address -> address != 0)
                .toList();
    }

    private GuestValue evaluate(Constant constant) {
        IrType type = constant.type();
        if (constant instanceof IntConstant integer) {
            return GuestValue.ofBits(type, integer.value());
        }
        if (constant instanceof FloatConstant floating) {
            return GuestValue.ofBits(type, floating.value().bits());
        }
        if (constant instanceof PoisonConstant) {
            return GuestValue.poison(type);
        }
        if (constant instanceof ZeroConstant || constant instanceof UndefConstant) {
            return new GuestValue(type);
        }
        if (constant instanceof ConstantExpression expression) {
            GuestValue known = expressions.get(expression);
            GuestValue value = known != null ? known : compute(expression);
            expressions.put(expression, value);
            return value;
        }
        if (!Words.hasMembers(type)) {
            return GuestValue.ofBits(type, ApInt.of(Long.SIZE, pointer(constant)));
        }
        var value = new GuestValue(type);
        for (int i = 0, first = 0; i < Words.memberCount(type); i++) {
            GuestValue member = valueOf(constant.member(i).orElseThrow());
            member.copyTo(value.words, value.poison, first);
            first += member.words.length;
        }
        return value;
    }

    private long pointer(Constant constant) {
        if (constant instanceof BlockAddress address) {
            return addressOf(address.block());
        }
        if (constant instanceof GlobalAlias alias) {
            return valueOf(alias.aliasee()).asLong();
        }
        if (constant instanceof DsoLocalEquivalent || constant instanceof NoCfiConstant) {
            return valueOf(constant.operands().get(0)).asLong();
        }
        if (constant instanceof GlobalIfunc ifunc && !addresses.containsKey(ifunc)) {
            addresses.put(
                    ifunc, machine.callPlain(valueOf(ifunc.resolver()).asLong()).asLong());
        }
        Long address = constant instanceof GlobalValue global ? addresses.get(global) : null;
        if (address == null) {
            throw constant instanceof GlobalValue
                    ? new LlvmkitException("foreign-handle", "'" + constant + "' belongs to another module")
                    : Stop.unsupported("the constant '" + constant + "'");
        }
        return address;
    }

    private GuestValue compute(ConstantExpression expression) {
        var code = new Assembler(machine);
        Operand result = code.temporary(expression.type());
        List<Operand> in = new ArrayList<>();
        for (Constant operand : expression.operands()) {
            in.add(code.constant(operand));
        }
        int flags = 0;
        for (InstructionFlag flag : expression.flags()) {
            flags |= flag.mask();
        }
        Opcode opcode = expression.opcode();
        switch (opcode.shape()) {
            case BINARY -> ValueCode.binary(code, opcode, flags, result, in.get(0), in.get(1));
            case CAST -> CastCode.cast(code, opcode, flags, result, in.get(0));
            case EXTRACT_ELEMENT -> ValueCode.extractElement(code, result, in.get(0), in.get(1));
            case INSERT_ELEMENT -> ValueCode.insertElement(code, result, in.get(0), in.get(1), in.get(2));
            case SHUFFLE_VECTOR -> ValueCode.shuffle(code, result, in.get(0), in.get(1), expression.mask());
            default -> AddressCode.decode(code, flags, expression.sourceType(), result, expression.operands(), in);
        }
        return code.evaluate(result);
    }

    private long place(IrFunction function) {
        HostFunction host = bindings.get(function.name());
        if (host == null && function.isDeclaration()) {
            host = machine.library.find(function);
        }
        if (host == null && function.linkage() == Linkage.EXTERN_WEAK) {
            return 0;
        }
        Allocation object =
                memory.reserve(Allocation.Kind.GLOBAL, 0, function.alignment().orElse(CODE_ALIGNMENT), function);
        object.routine = new Routine(machine, function, host);
        return object.base;
    }

    private long place(GlobalVariable variable) {
        IrType type = variable.valueType();
        long size = type.isSized() ? memory.layout.allocSize(type) : 0;
        long alignment = variable.alignment().orElse(type.isSized() ? memory.layout.preferredAlignment(type) : 1);
        long reserved = size < 0 || size > Memory.MAX_OBJECT_SIZE
                ? 0
                : Math.max(size, variable.isDeclaration() ? DECLARED_SIZE : 0);
        Allocation object = memory.reserve(Allocation.Kind.GLOBAL, (int) reserved, alignment, variable);
        object.loader = () -> load(variable, object, size);
        return object.base;
    }

    private void load(GlobalVariable variable, Allocation object, long size) {
        Runnable loader = object.loader;
        memory.requireRoom(size);
        memory.charge(object.size);
        object.bytes = new byte[object.size];
        object.writable = object.size;
        object.loader = null;
        try {
            if (!variable.isDeclaration()) {
                write(object.base, variable.initializer().orElseThrow());
            } else if (Stdio.isStream(variable.name())) {
                machine.transfers.storePointer(object.base, object.base);
            } else {
                throw Stop.unbound("the variable " + nameOf(variable));
            }
        } catch (Stop stop) {
            // The next access must fail too, and not see half the content.
            memory.charge(-object.size);
            object.bytes = new byte[0];
            object.writable = 0;
            object.loader = loader;
            throw stop;
        }
        object.writable = variable.isConstant() ? 0 : object.size;
    }

    private void write(long address, Constant content) {
        if (content instanceof BytesConstant bytes) {
            machine.guestMemory.write(address, bytes.bytes());
        } else if (content instanceof PoisonConstant) {
            memory.fill(address, memory.layout.storeSize(content.type()), (byte) 0, true);
        } else if (content instanceof AggregateConstant aggregate
                && content.type().kind().isAggregate()) {
            List<Constant> members = aggregate.members();
            for (int i = 0; i < members.size(); i++) {
                write(address + machine.transfers.offsetOf(content.type(), i), members.get(i));
            }
        } else if (!content.isZero() && !content.isUndefOrPoison()) {
            machine.transfers.store(address, valueOf(content));
        }
    }
}

package io.llvmkit.transforms.util;

import static io.llvmkit.ir.spec.DwarfOperations.CONSTU;
import static io.llvmkit.ir.spec.DwarfOperations.LLVM_ARG;
import static io.llvmkit.ir.spec.DwarfOperations.LLVM_CONVERT;
import static io.llvmkit.ir.spec.DwarfOperations.LLVM_FRAGMENT;
import static io.llvmkit.ir.spec.DwarfOperations.STACK_VALUE;

import io.llvmkit.ir.ArgumentList;
import io.llvmkit.ir.BinaryInst;
import io.llvmkit.ir.BodyEditor;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.DebugRecord;
import io.llvmkit.ir.GetElementPtrInst;
import io.llvmkit.ir.IntConstant;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.MetadataFactory;
import io.llvmkit.ir.MetadataNode;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.analysis.memory.Pointers;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.DwarfOperations;
import io.llvmkit.ir.spec.NodeKind;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lets a debugger compute the value of an instruction that is about to go from that instruction's operands. */
public final class DebugSalvage {
    private static final int MAX_ELEMENTS = 128;
    private static final int MAX_VALUES = 16;
    private static final int SIGNED = 0x05;
    private static final int UNSIGNED = 0x08;
    private static final int LOCATION = 0;
    private static final int EXPRESSION = 2;

    /** How to compute a value: push {@code base}, then {@code second} if there is one, and apply the operations. */
    private record Recipe(Value base, @Nullable Value second, LongArrayList operations) {
        static Recipe of(Value base, long... operations) {
            return new Recipe(base, null, LongArrayList.of(operations));
        }
    }

    private DebugSalvage() {}

    /** Rewrites the records that mention an instruction. Those that cannot be rewritten get poison once it is erased. */
    public static void salvage(IrInstruction instruction, BodyEditor editor) {
        List<DebugRecord> records = instruction.debugUsers();
        Recipe recipe = records.isEmpty() ? null : recipe(instruction);
        if (recipe != null) {
            records.forEach(record -> rewrite(record, instruction, recipe, editor));
        }
    }

    /** Makes the values that a record computes its variable from other ones, of any type. */
    public static void mapValues(DebugRecord record, UnaryOperator<Value> mapping, BodyEditor editor) {
        List<Value> values = new ArrayList<>(record.values());
        values.replaceAll(mapping);
        if (!values.equals(record.values())) {
            setValues(record, values, record.operands().get(LOCATION) instanceof ArgumentList, editor);
        }
    }

    private static void setValues(DebugRecord record, List<Value> values, boolean asList, BodyEditor editor) {
        MetadataFactory metadata = editor.metadata();
        editor.setOperand(record, LOCATION, asList ? metadata.argumentList(values) : metadata.value(values.get(0)));
    }

    private static void rewrite(DebugRecord record, IrInstruction gone, Recipe recipe, BodyEditor editor) {
        List<Value> values = new ArrayList<>(record.values());
        boolean isAddress = record.kind() == DebugRecordKind.DECLARE || record.kind() == DebugRecordKind.DECLARE_VALUE;
        if (!values.contains(gone)
                || (recipe.second != null && (record.kind() != DebugRecordKind.VALUE || values.size() >= MAX_VALUES))
                || !(record.operands().get(EXPRESSION) instanceof MetadataNode node)
                || node.kind() != NodeKind.DI_EXPRESSION) {
            return;
        }
        LongArrayList old = LongArrayList.wrap(node.expressionElements());
        boolean wasList = record.operands().get(LOCATION) instanceof ArgumentList;
        boolean namesValues = indexOf(old, LLVM_ARG) < old.size();
        if (indexOf(old, DwarfOperations.LLVM_ENTRY_VALUE) < old.size()
                || !DwarfOperations.isValid(old.toLongArray())) {
            return;
        }
        LongArrayList steps = new LongArrayList(recipe.operations);
        if (recipe.second != null) {
            steps.addElements(0, new long[] {LLVM_ARG, values.size()});
        }
        if (!namesValues && recipe.second != null) {
            old.addElements(0, new long[] {LLVM_ARG, 0});
            namesValues = true;
        }
        var elements = namesValues ? new LongArrayList() : new LongArrayList(steps);
        for (int i = 0; i < old.size(); i = next(old, i)) {
            elements.addAll(old.subList(i, next(old, i)));
            long argument = old.getLong(i) == LLVM_ARG ? old.getLong(i + 1) : -1;
            if (argument >= 0
                    && argument < values.size()
                    && values.get((int) argument).equals(gone)) {
                elements.addAll(steps);
            }
        }
        if (!isAddress && !steps.isEmpty() && indexOf(elements, STACK_VALUE) == elements.size()) {
            elements.add(indexOf(elements, LLVM_FRAGMENT), STACK_VALUE);
        }
        if (elements.size() <= MAX_ELEMENTS && DwarfOperations.isValid(elements.toLongArray())) {
            values.replaceAll(value -> value.equals(gone) ? recipe.base : value);
            if (recipe.second != null) {
                values.add(recipe.second);
            }
            setValues(record, values, wasList || recipe.second != null, editor);
            editor.setOperand(record, EXPRESSION, editor.metadata().expression(elements.toLongArray()));
        }
    }

    /** Returns where an operation first occurs, or the size if it does not. */
    private static int indexOf(LongArrayList elements, long operation) {
        int i = 0;
        while (i < elements.size() && elements.getLong(i) != operation) {
            i = next(elements, i);
        }
        return Math.min(i, elements.size());
    }

    private static int next(LongArrayList elements, int index) {
        return index + 1 + DwarfOperations.operandCount(elements.getLong(index));
    }

    private static @Nullable Recipe recipe(IrInstruction instruction) {
        if (instruction instanceof CastInst cast) {
            return ofCast(cast);
        }
        if (instruction instanceof GetElementPtrInst && instruction.type() instanceof PointerType) {
            Value base = instruction.operand(0);
            OptionalLong offset = Pointers.distance(base, instruction);
            return offset.isPresent() ? plus(base, offset.getAsLong()) : null;
        }
        int operation = instruction instanceof BinaryInst ? operationOf(instruction.opcode()) : 0;
        if (operation == 0 || !(instruction.type() instanceof IntegerType type) || type.width() > Long.SIZE) {
            return null;
        }
        Value left = instruction.operand(0);
        if (!(instruction.operand(1) instanceof IntConstant right)) {
            return new Recipe(left, instruction.operand(1), LongArrayList.of(operation));
        }
        return switch (instruction.opcode()) {
            case ADD -> plus(left, right.longValue());
            case SUB -> plus(left, -right.longValue());
            default -> Recipe.of(left, CONSTU, right.longValue(), operation);
        };
    }

    private static @Nullable Recipe ofCast(CastInst cast) {
        if (cast.is(Opcode.BITCAST)) {
            return Recipe.of(cast.value());
        }
        int from = width(cast.sourceType(), cast);
        int to = width(cast.type(), cast);
        if (from == 0 || to == 0 || cast.is(Opcode.ADDRSPACECAST)) {
            return null;
        }
        int encoding = cast.is(Opcode.SEXT) ? SIGNED : UNSIGNED;
        return from == to
                ? Recipe.of(cast.value())
                : Recipe.of(cast.value(), LLVM_CONVERT, from, encoding, LLVM_CONVERT, to, encoding);
    }

    /** Returns the bits of an integer or a pointer, or 0. */
    private static int width(IrType type, Value context) {
        if (type instanceof PointerType pointer) {
            return context.module()
                    .dataLayout()
                    .map(layout -> layout.pointerWidth(pointer.addressSpace()))
                    .orElse(0);
        }
        return type instanceof IntegerType integer ? integer.width() : 0;
    }

    private static Recipe plus(Value base, long offset) {
        if (offset == 0) {
            return Recipe.of(base);
        }
        return offset > 0
                ? Recipe.of(base, DwarfOperations.PLUS_UCONST, offset)
                : Recipe.of(base, CONSTU, -offset, DwarfOperations.MINUS);
    }

    private static int operationOf(Opcode opcode) {
        return switch (opcode) {
            case ADD -> DwarfOperations.PLUS;
            case SUB -> DwarfOperations.MINUS;
            case MUL -> DwarfOperations.MUL;
            case SDIV -> DwarfOperations.DIV;
            case SREM -> DwarfOperations.MOD;
            case AND -> DwarfOperations.AND;
            case OR -> DwarfOperations.OR;
            case XOR -> DwarfOperations.XOR;
            case SHL -> DwarfOperations.SHL;
            case LSHR -> DwarfOperations.SHR;
            case ASHR -> DwarfOperations.SHRA;
            default -> 0;
        };
    }
}

package io.llvmkit.ir.internal.upgrade;

import io.llvmkit.ir.internal.store.AttributeSetBuilder;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ConstantPool;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.intrinsic.Intrinsic;
import io.llvmkit.ir.intrinsic.SignatureMatch;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.TypeKind;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * Puts instructions in front of a slot, with its location. Operations on constants are folded, and every operation is
 * checked, so that a rewrite need not look at the types that it is given: what does not fit is refused.
 */
class Emitter {
    /** No old intrinsic that is rewritten lane by lane had more lanes. */
    private static final int MAX_LANES = 64;

    final ModuleStore module;
    final TypeTable types;
    final ConstantPool constants;
    final Body body;
    final int slot;

    private final IntrinsicUpgrade upgrade;
    private final Operation operation = new Operation();

    Emitter(IntrinsicUpgrade upgrade, Body body, int slot) {
        this.upgrade = upgrade;
        this.module = body.module();
        this.types = module.types();
        this.constants = module.constants();
        this.body = body;
        this.slot = slot;
    }

    static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw unfit(otherwise);
        }
    }

    static LlvmkitException unfit(String why) {
        return new LlvmkitException(Diagnostic.error("old-intrinsic", null, why));
    }

    final int typeOf(int value) {
        return body.typeOf(value);
    }

    /** Returns the lanes of a type that has to be a fixed vector of a machine's size. */
    final int lanes(int type) {
        if (types.kind(type) != TypeKind.FIXED_VECTOR || types.laneCount(type) > MAX_LANES) {
            throw unfit("expected a vector of up to " + MAX_LANES + " lanes, but found " + Typing.quote(types, type));
        }
        return types.laneCount(type);
    }

    /** Returns the bits of a type that has to be a number, or of one lane of a vector of numbers. */
    final int laneBits(int type) {
        int bits = types.scalarBits(types.scalar(type));
        if (bits == 0) {
            throw unfit("expected numbers, but found " + Typing.quote(types, type));
        }
        return bits;
    }

    final int bits(int vectorType) {
        return lanes(vectorType) * laneBits(vectorType);
    }

    final int vector(int lanes, int element) {
        require(lanes > 0, "a vector is too short");
        return types.vector(lanes, element, false);
    }

    /** Returns an integer, or a vector that repeats it. */
    final int integer(int type, long value) {
        if (!types.isInteger(types.scalar(type))) {
            throw unfit("expected integers, but found " + Typing.quote(types, type));
        }
        return constants.splat(type, constants.integer(types.scalar(type), value));
    }

    final int i32(long value) {
        return constants.integer(TypeTable.I32, value);
    }

    final int i64(long value) {
        return constants.integer(TypeTable.I64, value);
    }

    /** Names the result of an operation, unless it was folded. */
    final int named(String name, int value) {
        if (Ref.kind(value) == Ref.INSTRUCTION) {
            body.names().setUnique(value, module.strings().intern(name));
        }
        return value;
    }

    /** Converts a value, unless it has the type already. */
    final int cast(Opcode opcode, int value, int type) {
        if (typeOf(value) == type) {
            return value;
        }
        operation.reset(opcode).add(value).type = type;
        return foldOrEmit();
    }

    final int cast(Opcode opcode, int value, int type, String name) {
        return typeOf(value) == type ? value : named(name, cast(opcode, value, type));
    }

    final int bitcast(int value, int type) {
        return cast(Opcode.BITCAST, value, type);
    }

    /** Truncates or zero-extends. */
    final int resize(int value, int type) {
        return cast(laneBits(typeOf(value)) > laneBits(type) ? Opcode.TRUNC : Opcode.ZEXT, value, type);
    }

    final int binary(Opcode opcode, int left, int right) {
        operation.reset(opcode).add(left).add(right);
        return foldOrEmit();
    }

    final int not(int value) {
        return binary(Opcode.XOR, value, integer(typeOf(value), -1));
    }

    final int fneg(int value) {
        operation.reset(Opcode.FNEG).add(value);
        return foldOrEmit();
    }

    final int icmp(IntPredicate predicate, int left, int right) {
        operation
                .reset(Head.withPredicate(Head.of(Opcode.ICMP), predicate))
                .add(left)
                .add(right);
        return foldOrEmit();
    }

    final int select(int condition, int ifTrue, int ifFalse) {
        operation.reset(Opcode.SELECT).add(condition).add(ifTrue).add(ifFalse);
        return foldOrEmit();
    }

    final int extractElement(int vector, int index) {
        operation.reset(Opcode.EXTRACTELEMENT).add(vector).add(index);
        return foldOrEmit();
    }

    final int insertElement(int vector, int element, int index) {
        operation.reset(Opcode.INSERTELEMENT).add(vector).add(element).add(index);
        return foldOrEmit();
    }

    final int firstLane(int vector) {
        return extractElement(vector, i64(0));
    }

    final int withFirstLane(int vector, int element) {
        return insertElement(vector, element, i64(0));
    }

    /** Returns a vector of {@code count} lanes, each of which comes from the lane that {@code source} gives for it. */
    final int shuffle(int left, int right, int count, IntUnaryOperator source) {
        require(count > 0, "a vector is too short");
        int[] mask = new int[count];
        Arrays.setAll(mask, source);
        operation.reset(Opcode.SHUFFLEVECTOR).add(left).add(right).detail =
                module.lists().intern(mask, count);
        return foldOrEmit();
    }

    final int shuffle(int vector, int count, IntUnaryOperator source) {
        return shuffle(vector, constants.poison(typeOf(vector)), count, source);
    }

    final int splat(int count, int element) {
        require(laneBits(typeOf(element)) > 0 && !types.isVector(typeOf(element)), "a vector cannot fill a lane");
        int first = named(".splatinsert", withFirstLane(constants.poison(vector(count, typeOf(element))), element));
        return named(".splat", shuffle(first, count, i -> 0));
    }

    final int extractValue(int aggregate, int index) {
        operation.reset(Opcode.EXTRACTVALUE).add(aggregate).detail = indexList(index);
        return foldOrEmit();
    }

    final int insertValue(int aggregate, int member, int index) {
        operation.reset(Opcode.INSERTVALUE).add(aggregate).add(member).detail = indexList(index);
        return foldOrEmit();
    }

    final int load(int type, int pointer, long alignment) {
        operation.reset(aligned(Opcode.LOAD, alignment)).add(pointer).type = type;
        return emit();
    }

    final int store(int value, int pointer, long alignment) {
        operation.reset(aligned(Opcode.STORE, alignment)).add(value).add(pointer);
        return emit();
    }

    /** Emits an {@code atomicrmw} that is aligned to the size of its value. The empty scope is the whole system. */
    final int atomic(AtomicOperation kind, int pointer, int value, AtomicOrdering ordering, String scope) {
        require(types.isSized(typeOf(value)), "its value has no size");
        require(types.kind(typeOf(value)) != TypeKind.SCALABLE_VECTOR, "its value has no fixed size");
        int head = aligned(Opcode.ATOMICRMW, module.dataLayout().storeSize(types.value(typeOf(value))));
        operation.reset(Head.withOrdering(Head.withAtomicOperation(head, kind), ordering));
        operation.add(pointer).add(value).detail = module.strings().intern(scope);
        return emit();
    }

    final int call(FunctionData callee, int... arguments) {
        operation.reset(Opcode.CALL).add(callee.ref());
        operation.detail = callee.valueType;
        operation.argumentCount = arguments.length;
        for (int argument : arguments) {
            operation.add(argument);
        }
        int call = emit();
        upgrade.calls().add(body, Ref.index(call));
        return call;
    }

    /** Calls the intrinsic with this name, after {@code llvm.}, whose overloads follow from the arguments. */
    final int intrinsic(String name, int... arguments) {
        Intrinsic intrinsic = Intrinsic.named("llvm." + name);
        return call(upgrade.declarations().declare(intrinsic, intrinsic.inferOverloads(typesOf(arguments))), arguments);
    }

    /** Calls an intrinsic whose overloads follow from the result and the arguments. */
    final int intrinsic(int resultType, String name, int... arguments) {
        Intrinsic intrinsic = Intrinsic.named("llvm." + name);
        List<IrType> overloads = intrinsic.inferOverloads(types.value(resultType), typesOf(arguments));
        return call(upgrade.declarations().declare(intrinsic, overloads), arguments);
    }

    /** Calls an intrinsic that has no overloads, with each argument reinterpreted as what it takes. */
    final int intrinsicWithCasts(String name, int... arguments) {
        FunctionData callee = upgrade.declarations().declare(Intrinsic.named("llvm." + name), List.of());
        int[] converted = arguments.clone();
        for (int i = 0; i < Math.min(converted.length, types.parameterCount(callee.valueType)); i++) {
            converted[i] = bitcast(converted[i], types.parameter(callee.valueType, i));
        }
        return call(callee, converted);
    }

    /** Calls the first of some intrinsics that exists and has these types. */
    final int firstThatFits(List<String> names, int resultType, int... arguments) {
        FunctionType type = FunctionType.of(types.value(resultType), typesOf(arguments), false);
        for (String name : names) {
            Optional<Intrinsic> intrinsic = Intrinsic.lookup("llvm." + name);
            if (intrinsic.isPresent() && intrinsic.get().match(type) instanceof SignatureMatch.Matched) {
                return intrinsic(name, arguments);
            }
        }
        throw unfit("no intrinsic that replaces it has the type '" + type + "'");
    }

    /** Sets the {@code align} of an argument of a new call; 0 is none. */
    final int alignArgument(int call, int index, long alignment) {
        AttributeTable table = module.attributes();
        int list = body.attributes(Ref.index(call));
        AttributeSetBuilder set = table.builder().addAll(table.parameterSet(list, index));
        if (alignment == 0) {
            set.remove(AttributeKind.ALIGN);
        } else {
            set.add(AttributeKind.ALIGN, 1L << log2(alignment));
        }
        body.setAttributes(Ref.index(call), table.withSet(list, AttributeTable.FIRST_PARAMETER + index, set.build()));
        return call;
    }

    /** Attaches the tuple of some constants to a new instruction. */
    final int attach(int instruction, String kind, int... elements) {
        int[] wrapped = elements.clone();
        Arrays.setAll(wrapped, i -> Ref.wrap(elements[i]));
        int kindId = module.attachments().kindNamed(module.strings().intern(kind));
        body.setAttachment(Ref.index(instruction), kindId, module.nodes().tuple(wrapped));
        return instruction;
    }

    final long abiAlignment(int type) {
        require(types.isSized(type), "a type has no size");
        return module.dataLayout().abiAlignment(types.value(type));
    }

    private List<IrType> typesOf(int[] values) {
        List<IrType> found = new ArrayList<>(values.length);
        for (int value : values) {
            found.add(types.value(typeOf(value)));
        }
        return found;
    }

    private int indexList(int index) {
        return module.lists().intern(new int[] {index}, 1);
    }

    private static int aligned(Opcode opcode, long alignment) {
        return Head.withAlignment(Head.of(opcode), log2(alignment));
    }

    private static int log2(long alignment) {
        if (Long.bitCount(alignment) != 1 || Long.numberOfTrailingZeros(alignment) > Integer.SIZE) {
            throw unfit("an alignment must be a power of two up to 2^32, not " + Long.toUnsignedString(alignment));
        }
        return Long.numberOfTrailingZeros(alignment);
    }

    private int foldOrEmit() {
        operation.type = upgrade.typing().resultType(operation, body);
        int folded = upgrade.folder().fold(operation);
        return folded != Ref.NONE ? folded : place();
    }

    private int emit() {
        operation.type = upgrade.typing().resultType(operation, body);
        return place();
    }

    private int place() {
        int added = body.add(operation);
        body.layout().insert(added, body.layout().blockOf(slot), slot);
        body.setLocation(added, body.location(slot));
        body.setSourceOffset(added, body.sourceOffset(slot));
        return Ref.instruction(added);
    }
}

package io.llvmkit.ir.analysis.memory;

import io.llvmkit.ir.AllocaInst;
import io.llvmkit.ir.Argument;
import io.llvmkit.ir.CallSite;
import io.llvmkit.ir.CastInst;
import io.llvmkit.ir.CompareExchangeInst;
import io.llvmkit.ir.ExtractValueInst;
import io.llvmkit.ir.GlobalVariable;
import io.llvmkit.ir.IrFunction;
import io.llvmkit.ir.IrInstruction;
import io.llvmkit.ir.LoadInst;
import io.llvmkit.ir.LocalValue;
import io.llvmkit.ir.MemoryAccess;
import io.llvmkit.ir.StoreInst;
import io.llvmkit.ir.Value;
import io.llvmkit.ir.ZeroConstant;
import io.llvmkit.ir.analysis.Analysis;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.MemoryEffects;
import io.llvmkit.ir.spec.ModRef;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.ir.type.PointerType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whether two locations of a function overlap, and what an instruction does to one. It reasons from underlying objects,
 * offsets, objects that do not escape, and attributes; not from type-based or scoped metadata.
 *
 * <p>It may be kept while the function is edited: it remembers only which objects escape, and after an edit checks again
 * those that did not. It is for one thread.
 */
public final class AliasAnalysis {
    /** The analysis, so that passes that change nothing share what it remembers. */
    public static final Analysis<AliasAnalysis> ANALYSIS =
            Analysis.ofBody("alias", AliasAnalysis::of).perThread();

    private final IrFunction function;
    private final Body body;
    private final @Nullable DataLayout layout;
    private final Set<Value> escaping = new HashSet<>();
    // The revision of the body at which each object was last seen not to escape.
    private final Map<Value, Integer> confined = new HashMap<>();

    private AliasAnalysis(IrFunction function) {
        this.function = function;
        this.body = StoreAccess.get().bodyOf(function);
        this.layout = function.module().dataLayout().orElse(null);
    }

    /** Returns an analysis of a defined function. Nothing is computed until it is asked. */
    public static AliasAnalysis of(IrFunction function) {
        return new AliasAnalysis(function);
    }

    /**
     * Compares two locations. An instruction that both pointers depend on is taken to have one value, so the answer does not
     * hold between different iterations of a loop.
     */
    public AliasResult alias(MemoryLocation first, MemoryLocation second) {
        if (first.size() == 0 || second.size() == 0) {
            return AliasResult.NO_ALIAS;
        }
        if (first.pointer().equals(second.pointer())) {
            return AliasResult.MUST_ALIAS;
        }
        if (areInDifferentObjects(first, second)) {
            return AliasResult.NO_ALIAS;
        }
        Address a = Address.decompose(first.pointer(), layout);
        Address b = Address.decompose(second.pointer(), layout);
        return a.base().equals(b.base()) ? compareOffsets(a, first.size(), b, second.size()) : AliasResult.MAY_ALIAS;
    }

    /** Returns whether two locations may share a byte. */
    public boolean mayAlias(MemoryLocation first, MemoryLocation second) {
        return alias(first, second) != AliasResult.NO_ALIAS;
    }

    /** Returns whether two locations may share a byte, even if their pointers come from different iterations of a loop. */
    public boolean mayAliasAcrossIterations(MemoryLocation first, MemoryLocation second) {
        if (areInDifferentObjects(first, second)) {
            return false;
        }
        Pointers.BaseOffset a = Pointers.baseAndOffset(first.pointer());
        Pointers.BaseOffset b = Pointers.baseAndOffset(second.pointer());
        boolean isInvariant =
                !(a.base() instanceof IrInstruction base) || base.block().isEntry();
        return !isInvariant || !a.base().equals(b.base()) || mayAlias(first, second);
    }

    /** Returns what an instruction may do to a location. A fence or an ordered atomic access may read and write any. */
    public ModRef modRef(IrInstruction instruction, MemoryLocation location) {
        ModRef effect;
        if (instruction instanceof CallSite call) {
            effect = ofCall(call, location);
        } else if (instruction instanceof MemoryAccess access) {
            effect = ofAccess(access, location);
        } else {
            effect = ModRef.of(instruction.mayReadMemory(), instruction.mayWriteMemory());
        }
        return effect.mayWrite() && isConstantMemory(location.pointer()) ? effect.intersect(ModRef.READ) : effect;
    }

    /** Returns whether a pointer points into memory that cannot change while the function runs. */
    public boolean isConstantMemory(Value pointer) {
        Value object = Pointers.underlyingObject(pointer);
        if (object instanceof Argument argument) {
            return argument.hasAttribute(AttributeKind.NOALIAS) && argument.hasAttribute(AttributeKind.READONLY);
        }
        return object instanceof GlobalVariable variable && variable.isConstant();
    }

    /** Returns whether a value is an object local to the function that does not {@linkplain Captures#mayEscape escape}. */
    public boolean isNonEscapingLocal(Value object) {
        if (!Pointers.isFunctionLocalObject(object) || escaping.contains(object)) {
            return false;
        }
        Integer checked = confined.get(object);
        if (checked != null && checked == body.revision()) {
            return true;
        }
        if (Captures.mayEscape((LocalValue) object)) {
            escaping.add(object);
            return false;
        }
        confined.put(object, body.revision());
        return true;
    }

    private ModRef ofAccess(MemoryAccess access, MemoryLocation location) {
        boolean isPlain = access instanceof LoadInst || access instanceof StoreInst;
        if (access.ordering().compareTo(isPlain ? AtomicOrdering.UNORDERED : AtomicOrdering.MONOTONIC) > 0
                || (access instanceof CompareExchangeInst exchange
                        && exchange.failureOrdering() != AtomicOrdering.MONOTONIC)) {
            return ModRef.READ_WRITE;
        }
        return mayAlias(MemoryLocation.of(access), location)
                ? ModRef.of(!(access instanceof StoreInst), !(access instanceof LoadInst))
                : ModRef.NONE;
    }

    private ModRef ofCall(CallSite call, MemoryLocation location) {
        MemoryEffects effects = call.memoryEffects();
        Value object = Pointers.underlyingObject(location.pointer());
        ModRef effect =
                effects.access(MemoryEffects.Location.OTHER).union(effects.access(MemoryEffects.Location.ERRNO));
        if (object instanceof AllocaInst alloca
                && !alloca.isStatic()
                && call.intrinsicName().equals("llvm.stackrestore")) {
            return ModRef.READ_WRITE;
        }
        if (effect != ModRef.NONE && isHiddenFrom(call, object)) {
            effect = ModRef.NONE;
        }
        ModRef throughArguments = effects.access(MemoryEffects.Location.ARGUMENT);
        for (int i = 0; i < call.argumentCount() && effect != ModRef.READ_WRITE; i++) {
            if (call.argument(i).type().scalarType() instanceof PointerType) {
                ModRef more = effect.union(throughArgument(call, i, throughArguments));
                if (more != effect && mayAlias(MemoryLocation.ofArgument(call, i), location)) {
                    effect = more;
                }
            }
        }
        return effect;
    }

    /** Returns whether a call can reach an object through its arguments alone. */
    private boolean isHiddenFrom(CallSite call, Value object) {
        // After a second return, as from setjmp, whatever the function itself did in between has happened.
        return !object.equals(call.instruction())
                && !call.hasFunctionAttribute(AttributeKind.RETURNS_TWICE)
                && isNonEscapingLocal(object);
    }

    private static ModRef throughArgument(CallSite call, int index, ModRef allowed) {
        if (call.hasParameterAttribute(index, AttributeKind.BYVAL)) {
            return ModRef.READ;
        }
        return call.hasParameterAttribute(index, AttributeKind.READNONE)
                ? ModRef.NONE
                : allowed.intersect(ModRef.of(
                        !call.hasParameterAttribute(index, AttributeKind.WRITEONLY),
                        !call.hasParameterAttribute(index, AttributeKind.READONLY)));
    }

    private boolean areInDifferentObjects(MemoryLocation first, MemoryLocation second) {
        List<Value> others = Pointers.underlyingObjects(second.pointer());
        for (Value a : Pointers.underlyingObjects(first.pointer())) {
            for (Value b : others) {
                if (a.equals(b) || !(excludes(a, b, second.size()) || excludes(b, a, first.size()))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns whether an access of a size, through a pointer derived from {@code other}, cannot touch an object. */
    private boolean excludes(Value object, Value other, long size) {
        if (object instanceof ZeroConstant && object.type() instanceof PointerType type) {
            return !Pointers.isNullValid(function, type.addressSpace());
        }
        if (!Pointers.isIdentifiedObject(object)) {
            return false;
        }
        if (Pointers.isIdentifiedObject(other)
                || (other instanceof Argument && Pointers.isFunctionLocalObject(object))) {
            return true;
        }
        // A load may run past the end of an object as far as its alignment guarantees.
        long objectSize = Pointers.objectSize(object).orElse(Long.MAX_VALUE);
        if (objectSize < size && size > Dereferenceability.alignment(object)) {
            return true;
        }
        return comesFromOutside(other) && isNonEscapingLocal(object);
    }

    /** Returns whether a pointer can lead to a local object only if that has escaped. */
    private static boolean comesFromOutside(Value object) {
        if (object instanceof CallSite call) {
            return Pointers.returnedArgument(call).isEmpty();
        }
        return object instanceof LoadInst
                || object instanceof ExtractValueInst
                || (object instanceof CastInst cast && cast.is(Opcode.INTTOPTR));
    }

    private static AliasResult compareOffsets(Address a, long sizeA, Address b, long sizeB) {
        Map<Value, Long> difference = new HashMap<>(b.terms());
        a.terms().forEach((index, scale) -> difference.merge(index, -scale, Long::sum));
        long scales = 0;
        for (long scale : difference.values()) {
            scales |= Address.wrap(scale, a.width());
        }
        long distance = Address.wrap(b.offset() - a.offset(), a.width());
        if (scales == 0 && distance == 0) {
            return AliasResult.MUST_ALIAS;
        }
        if (sizeA < 0 || sizeB < 0) {
            return AliasResult.MAY_ALIAS;
        }
        if (scales == 0) {
            return distance >= sizeA || distance <= -sizeB ? AliasResult.NO_ALIAS : AliasResult.PARTIAL_ALIAS;
        }
        // Whatever the indices are, and even if they wrap, the distance is fixed modulo this power of two.
        long period = Long.lowestOneBit(scales | 1L << (Long.SIZE - 2));
        long phase = distance & (period - 1);
        return phase >= sizeA && period - phase >= sizeB ? AliasResult.NO_ALIAS : AliasResult.MAY_ALIAS;
    }
}

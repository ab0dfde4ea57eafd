package io.llvmkit.ir.verify;

import io.llvmkit.ir.intrinsic.Intrinsic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Intrinsics that have the same rules beyond their signature. A declaration's name is looked up once, not at each call. */
enum IntrinsicGroup {
    PLAIN(Family.NONE, ""),
    THREE_WAY_COMPARE(Family.NUMBER, "scmp ucmp"),
    FLOAT_CLASS(Family.NUMBER, "is.fpclass vp.is.fpclass"),
    TRUNCATE_ROUNDING(Family.NUMBER, "fptrunc.round"),
    SIGNED_FIXED_POINT(Family.NUMBER, "smul.fix smul.fix.sat sdiv.fix sdiv.fix.sat"),
    UNSIGNED_FIXED_POINT(Family.NUMBER, "umul.fix umul.fix.sat udiv.fix udiv.fix.sat"),
    BYTE_SWAP(Family.NUMBER, "bswap"),
    INTEGER_NARROWING(Family.NUMBER, "vp.trunc"),
    INTEGER_WIDENING(Family.NUMBER, "vp.zext vp.sext"),
    FLOAT_NARROWING(Family.NUMBER, "vp.fptrunc experimental.constrained.fptrunc"),
    FLOAT_WIDENING(Family.NUMBER, "vp.fpext experimental.constrained.fpext"),
    FLOAT_TO_INTEGER(
            Family.NUMBER,
            "lrint llrint lround llround vp.fptoui vp.fptosi vp.lrint vp.llrint experimental.constrained.fptosi experimental.constrained.fptoui"),
    INTEGER_TO_FLOAT(
            Family.NUMBER, "vp.uitofp vp.sitofp experimental.constrained.sitofp experimental.constrained.uitofp"),
    POINTER_TO_INTEGER(Family.NUMBER, "vp.ptrtoint"),
    INTEGER_TO_POINTER(Family.NUMBER, "vp.inttoptr"),
    INTEGER_COMPARE(Family.NUMBER, "vp.icmp"),
    FLOAT_COMPARE(Family.NUMBER, "vp.fcmp experimental.constrained.fcmp experimental.constrained.fcmps"),
    SCALAR_ROUNDING(
            Family.NUMBER,
            "experimental.constrained.lrint experimental.constrained.llrint experimental.constrained.lround experimental.constrained.llround"),
    OTHER_CONSTRAINED(Family.NUMBER, ""),
    LANE_MASK(Family.VECTOR, "get.active.lane.mask"),
    VECTOR_LENGTH(Family.VECTOR, "experimental.get.vector.length"),
    INTEGER_REDUCTION(
            Family.VECTOR,
            "vector.reduce.and vector.reduce.or vector.reduce.xor vector.reduce.add vector.reduce.mul "
                    + "vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin"),
    FLOAT_REDUCTION(Family.VECTOR, "vector.reduce.fmax vector.reduce.fmin vector.reduce.fadd vector.reduce.fmul"),
    PARTIAL_REDUCTION(Family.VECTOR, "vector.partial.reduce.add vector.partial.reduce.fadd"),
    MATRIX_MULTIPLY(Family.VECTOR, "matrix.multiply"),
    MATRIX_TRANSPOSE(Family.VECTOR, "matrix.transpose"),
    MATRIX_LOAD(Family.VECTOR, "matrix.column.major.load"),
    MATRIX_STORE(Family.VECTOR, "matrix.column.major.store"),
    SPLICE_LEFT(Family.VECTOR, "vector.splice.left"),
    SPLICE_RIGHT(Family.VECTOR, "vector.splice.right"),
    PREDICATED_SPLICE(Family.VECTOR, "experimental.vp.splice"),
    STEP_VECTOR(Family.VECTOR, "stepvector"),
    VECTOR_MATCH(Family.VECTOR, "experimental.vector.match"),
    VECTOR_INSERT(Family.VECTOR, "vector.insert"),
    VECTOR_EXTRACT(Family.VECTOR, "vector.extract"),
    ASSUME(Family.MEMORY, "assume"),
    LIFETIME(Family.MEMORY, "lifetime.start lifetime.end"),
    INVARIANT_START(Family.MEMORY, "invariant.start"),
    ATOMIC_COPY(Family.MEMORY, "memcpy.element.unordered.atomic memmove.element.unordered.atomic"),
    ATOMIC_FILL(Family.MEMORY, "memset.element.unordered.atomic"),
    PATTERN_FILL(Family.MEMORY, "experimental.memset.pattern"),
    PREFETCH(Family.MEMORY, "prefetch"),
    SCOPE_DECLARATION(Family.MEMORY, "experimental.noalias.scope.decl"),
    POINTER_MASK(Family.MEMORY, "ptrmask"),
    THREAD_POINTER(Family.MEMORY, "thread.pointer"),
    THREAD_LOCAL_ADDRESS(Family.MEMORY, "threadlocal.address"),
    DYNAMIC_AREA_OFFSET(Family.MEMORY, "get.dynamic.area.offset"),
    STACK_PROTECTOR(Family.MEMORY, "stackprotector"),
    TYPED_FIRST_POINTER(
            Family.MEMORY,
            "preserve.array.access.index preserve.struct.access.index aarch64.ldaxr aarch64.ldxr arm.ldaex arm.ldrex"),
    TYPED_SECOND_POINTER(Family.MEMORY, "aarch64.stlxr aarch64.stxr arm.stlex arm.strex"),
    COROUTINE_ID(Family.CONTROL, "coro.id"),
    TRAMPOLINE(Family.CONTROL, "init.trampoline"),
    RELOCATION(Family.CONTROL, "reloc.none"),
    VA_START(Family.CONTROL, "va_start"),
    LOCAL_ESCAPE(Family.CONTROL, "localescape"),
    LOCAL_RECOVER(Family.CONTROL, "localrecover"),
    CAUGHT_EXCEPTION(Family.CONTROL, "eh.exceptioncode eh.exceptionpointer"),
    GUARD(Family.CONTROL, "experimental.guard"),
    DEOPTIMIZE(Family.CONTROL, "experimental.deoptimize"),
    PATCH_POINT(Family.CONTROL, "experimental.patchpoint"),
    CALLBR_LANDING(Family.CONTROL, "callbr.landingpad"),
    RUNTIME_CALL(
            Family.CONTROL,
            "objc.autorelease objc.autoreleasePoolPop objc.autoreleasePoolPush objc.autoreleaseReturnValue objc.copyWeak "
                    + "objc.destroyWeak objc.initWeak objc.loadWeak objc.loadWeakRetained objc.moveWeak objc.release objc.retain "
                    + "objc.retainAutorelease objc.retainAutoreleaseReturnValue objc.retainAutoreleasedReturnValue objc.retainBlock "
                    + "objc.storeStrong objc.storeWeak objc.unsafeClaimAutoreleasedReturnValue objc.retainedObject objc.unretainedObject "
                    + "objc.unretainedPointer objc.retain.autorelease objc.sync.enter objc.sync.exit"),
    PREALLOCATED_SETUP(Family.PREALLOCATION, "call.preallocated.setup"),
    PREALLOCATED_ARGUMENT(Family.PREALLOCATION, "call.preallocated.arg"),
    PREALLOCATED_TEARDOWN(Family.PREALLOCATION, "call.preallocated.teardown"),
    GC_ROOT(Family.COLLECTION, "gcroot"),
    GC_BARRIER(Family.COLLECTION, "gcread gcwrite"),
    STATEPOINT(Family.COLLECTION, "experimental.gc.statepoint"),
    GC_RESULT(Family.COLLECTION, "experimental.gc.result"),
    GC_RELOCATE(Family.COLLECTION, "experimental.gc.relocate"),
    AARCH64_PREFETCH(Family.TARGET, "aarch64.prefetch"),
    AARCH64_RANGE_PREFETCH(Family.TARGET, "aarch64.range.prefetch"),
    NVVM_REGISTER_COUNT(Family.TARGET, "nvvm.setmaxnreg.inc.sync.aligned.u32 nvvm.setmaxnreg.dec.sync.aligned.u32"),
    AMDGPU_CHAIN(Family.TARGET, "amdgcn.cs.chain"),
    AMDGPU_EXEC_FROM_INPUT(Family.TARGET, "amdgcn.init.exec.from.input"),
    AMDGPU_INACTIVE_LANES(Family.TARGET, "amdgcn.set.inactive.chain.arg"),
    AMDGPU_WHOLE_WAVE(Family.TARGET, "amdgcn.call.whole.wave"),
    AMDGPU_PREFETCH(Family.TARGET, "amdgcn.s.prefetch.data"),
    AMDGPU_MFMA(Family.TARGET, "amdgcn.mfma.scale.f32.16x16x128.f8f6f4 amdgcn.mfma.scale.f32.32x32x64.f8f6f4"),
    AMDGPU_WMMA(
            Family.TARGET,
            "amdgcn.wmma.f32.16x16x128.f8f6f4 amdgcn.wmma.scale.f32.16x16x128.f8f6f4 amdgcn.wmma.scale16.f32.16x16x128.f8f6f4"),
    AMDGPU_COOPERATIVE(
            Family.TARGET,
            "amdgcn.cooperative.atomic.load.32x4B amdgcn.cooperative.atomic.load.16x8B amdgcn.cooperative.atomic.load.8x16B "
                    + "amdgcn.cooperative.atomic.store.32x4B amdgcn.cooperative.atomic.store.16x8B amdgcn.cooperative.atomic.store.8x16B");

    /** Which class has the rules of a group. */
    enum Family {
        NONE,
        NUMBER,
        VECTOR,
        MEMORY,
        CONTROL,
        PREALLOCATION,
        COLLECTION,
        TARGET
    }

    static final String CONSTRAINED_PREFIX = "llvm.experimental.constrained.";

    private static final Map<String, IntrinsicGroup> BY_NAME = new HashMap<>();

    static {
        for (IntrinsicGroup group : values()) {
            for (String name : group.names()) {
                BY_NAME.put(name, group);
            }
        }
    }

    final Family family;
    private final String names;

    IntrinsicGroup(Family family, String names) {
        this.family = family;
        this.names = names;
    }

    static IntrinsicGroup of(Intrinsic intrinsic) {
        String name = intrinsic.name();
        return BY_NAME.getOrDefault(
                name.substring(ModuleFacts.RESERVED_PREFIX.length()),
                name.startsWith(CONSTRAINED_PREFIX) ? OTHER_CONSTRAINED : PLAIN);
    }

    /** Returns the names of the intrinsics, without {@code llvm.}. */
    List<String> names() {
        return names.isEmpty() ? List.of() : List.of(names.split(" ", -1));
    }
}

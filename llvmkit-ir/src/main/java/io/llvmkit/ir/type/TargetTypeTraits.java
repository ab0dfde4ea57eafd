package io.llvmkit.ir.type;

import static io.llvmkit.ir.type.IntegerType.I1;
import static io.llvmkit.ir.type.IntegerType.I32;
import static io.llvmkit.ir.type.IntegerType.I8;
import static io.llvmkit.ir.type.PointerType.PTR;
import static io.llvmkit.ir.type.TargetExtensionType.Property.CAN_BE_GLOBAL;
import static io.llvmkit.ir.type.TargetExtensionType.Property.CAN_BE_LOCAL;
import static io.llvmkit.ir.type.TargetExtensionType.Property.CAN_BE_VECTOR_ELEMENT;
import static io.llvmkit.ir.type.TargetExtensionType.Property.HAS_ZERO_INITIALIZER;
import static io.llvmkit.ir.type.TargetExtensionType.Property.IS_TOKEN_LIKE;

import io.llvmkit.ir.type.TargetExtensionType.Property;
import java.util.List;
import java.util.Set;

/** The layout and the properties that LLVM gives the target extension types that it knows by name. */
record TargetTypeTraits(IrType layout, Set<Property> properties) {
    private static final int RISCV_BYTES_PER_BLOCK = 8;

    static TargetTypeTraits of(String name, List<IrType> types, List<Integer> ints) {
        return switch (name) {
            case "aarch64.svcount" -> {
                requireParameters(name, types.isEmpty() && ints.isEmpty(), "no parameters");
                yield traits(VectorType.scalable(16, I1), HAS_ZERO_INITIALIZER, CAN_BE_LOCAL);
            }
            case "riscv.vector.tuple" -> {
                requireParameters(name, types.size() == 1 && ints.size() == 1, "one type and one integer");
                yield traits(riscvTupleLayout(types.get(0), unsigned(ints, 0)), HAS_ZERO_INITIALIZER, CAN_BE_LOCAL);
            }
            case "amdgcn.named.barrier" -> {
                requireParameters(name, types.isEmpty() && ints.size() == 1, "one integer and no type");
                yield traits(VectorType.fixed(4, I32), CAN_BE_GLOBAL);
            }
            case "spirv.Image", "spirv.SignedImage" -> traits(PTR, CAN_BE_GLOBAL, CAN_BE_LOCAL);
            case "spirv.Type" -> traits(spirvLayout(unsigned(ints, 1), unsigned(ints, 2)), CAN_BE_GLOBAL, CAN_BE_LOCAL);
            case "spirv.IntegralConstant", "spirv.Literal" -> traits(SpecialType.VOID);
            case "spirv.Padding", "dx.Padding" -> traits(ArrayType.of(unsigned(ints, 0), I8), CAN_BE_GLOBAL);
            case "llvm.test.vectorelement" -> traits(I32, CAN_BE_LOCAL, CAN_BE_VECTOR_ELEMENT);
            default -> ofFamily(name);
        };
    }

    private static TargetTypeTraits ofFamily(String name) {
        if (name.startsWith("spirv.")) {
            return traits(PTR, HAS_ZERO_INITIALIZER, CAN_BE_GLOBAL, CAN_BE_LOCAL);
        }
        return name.startsWith("dx.")
                ? traits(PTR, CAN_BE_GLOBAL, CAN_BE_LOCAL, IS_TOKEN_LIKE)
                : traits(SpecialType.VOID);
    }

    private static IrType riscvTupleLayout(IrType register, long fields) {
        long bytes = Math.max(register instanceof VectorType v ? v.count() : 0, RISCV_BYTES_PER_BLOCK) * fields;
        return bytes > 0 && bytes <= Integer.MAX_VALUE ? VectorType.scalable((int) bytes, I8) : SpecialType.VOID;
    }

    private static IrType spirvLayout(long bytes, long alignment) {
        boolean isStated = bytes > 0 && alignment > 0 && alignment <= IntegerType.MAX_WIDTH;
        return isStated ? ArrayType.of(bytes * Byte.SIZE / alignment, IntegerType.of((int) alignment)) : I32;
    }

    /** LLVM accepts these types with too few parameters, so a missing one counts as 0. */
    private static long unsigned(List<Integer> ints, int index) {
        return index < ints.size() ? Integer.toUnsignedLong(ints.get(index)) : 0;
    }

    private static TargetTypeTraits traits(IrType layout, Property... properties) {
        return new TargetTypeTraits(layout, Set.of(properties));
    }

    private static void requireParameters(String name, boolean given, String wanted) {
        if (!given) {
            throw TypeChecks.invalid("the target extension type '" + name + "' takes " + wanted);
        }
    }
}

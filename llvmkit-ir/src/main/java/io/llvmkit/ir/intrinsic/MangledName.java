package io.llvmkit.ir.intrinsic;

import io.llvmkit.ir.type.ArrayType;
import io.llvmkit.ir.type.FunctionType;
import io.llvmkit.ir.type.IntegerType;
import io.llvmkit.ir.type.IrType;
import io.llvmkit.ir.type.PointerType;
import io.llvmkit.ir.type.StructType;
import io.llvmkit.ir.type.TargetExtensionType;
import io.llvmkit.ir.type.VectorType;
import java.util.List;

/**
 * The function name of one overload of an intrinsic.
 *
 * @param text the base name, with a suffix for each overload type, such as {@code llvm.memcpy.p0.p0.i64}
 * @param needsNumber whether a type holds a struct that is identified but has no name. The text is then ambiguous, and
 *     the module adds {@code .0}, {@code .1} and so on, one number for each distinct function type
 */
public record MangledName(String text, boolean needsNumber) {
    static MangledName of(String baseName, List<? extends IrType> overloads) {
        var mangler = new Mangler();
        mangler.text.append(baseName);
        mangler.appendAll(".", overloads);
        return new MangledName(mangler.text.toString(), mangler.sawUnnamedStruct);
    }

    private static final class Mangler {
        private final StringBuilder text = new StringBuilder();
        private boolean sawUnnamedStruct;

        void appendAll(String before, List<? extends IrType> types) {
            for (IrType type : types) {
                text.append(before);
                append(type);
            }
        }

        private void append(IrType type) {
            if (type instanceof IntegerType integer) {
                text.append('i').append(integer.width());
            } else if (type instanceof PointerType pointer) {
                text.append('p').append(pointer.addressSpace());
            } else if (type instanceof VectorType vector) {
                text.append(vector.isScalable() ? "nxv" : "v").append(vector.count());
                append(vector.element());
            } else if (type instanceof ArrayType array) {
                text.append('a').append(Long.toUnsignedString(array.length()));
                append(array.element());
            } else if (type instanceof StructType struct) {
                appendStruct(struct);
            } else if (type instanceof FunctionType function) {
                text.append("f_");
                append(function.result());
                appendAll("", function.parameters());
                text.append(function.isVarArgs() ? "varargf" : "f");
            } else if (type instanceof TargetExtensionType extension) {
                text.append('t').append(extension.name());
                appendAll("_", extension.typeParameters());
                for (int parameter : extension.intParameters())
                    text.append('_').append(Integer.toUnsignedLong(parameter));
                text.append('t');
            } else {
                text.append(plain(type));
            }
        }

        private void appendStruct(StructType struct) {
            if (struct.isLiteral()) {
                text.append("sl_");
                appendAll("", struct.fields());
            } else {
                text.append("s_").append(struct.name().orElse(""));
                sawUnnamedStruct |= struct.name().isEmpty();
            }
            text.append('s');
        }

        /** LLVM defines no suffix for a token or a label, so they go by their keywords. */
        private static String plain(IrType type) {
            return switch (type.kind()) {
                case VOID -> "isVoid";
                case METADATA -> "Metadata";
                case HALF -> "f16";
                case BFLOAT -> "bf16";
                case FLOAT -> "f32";
                case DOUBLE -> "f64";
                case X86_FP80 -> "f80";
                case FP128 -> "f128";
                case PPC_FP128 -> "ppcf128";
                case X86_AMX -> "x86amx";
                default -> type.toString();
            };
        }
    }
}

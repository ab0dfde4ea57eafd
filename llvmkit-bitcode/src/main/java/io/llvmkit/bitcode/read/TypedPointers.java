package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.typing.AsmConstraint;
import io.llvmkit.ir.internal.typing.InlineAsmRules;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import java.util.List;

/**
 * Moves into attributes the types that old producers left to a pointer's pointee. Everything else that needs a type has
 * stated it since before LLVM 11, so the types of values are not tracked: the function type is enough.
 */
final class TypedPointers {
    private static final List<String> ACCESS_FIRST = List.of(
            "llvm.preserve.array.access.index.",
            "llvm.preserve.struct.access.index.",
            "llvm.aarch64.ldaxr.",
            "llvm.aarch64.ldxr.",
            "llvm.arm.ldaex.",
            "llvm.arm.ldrex.");
    private static final List<String> ACCESS_SECOND =
            List.of("llvm.aarch64.stlxr.", "llvm.aarch64.stxr.", "llvm.arm.stlex.", "llvm.arm.strex.");

    private final ModuleStore module;
    private final AttributeTable attributes;
    private final TypeReader types;

    TypedPointers(ModuleTables tables) {
        this.module = tables.module;
        this.attributes = module.attributes();
        this.types = tables.types;
    }

    /** Returns a list in which every attribute has its type. {@code signature} is the input's number of a function type. */
    int complete(int list, long signature) {
        int result = list;
        for (int position = 0; types.hasTypedPointers() && position < attributes.positionCount(list); position++) {
            int set = attributes.setAt(list, position);
            for (int i = 0; i < attributes.size(set) && !attributes.isString(set, i); i++) {
                AttributeKind kind = attributes.kind(set, i);
                if (kind.payload() == AttributeKind.Payload.TYPE && attributes.value(set, i) == TypeTable.NONE) {
                    if (position < AttributeTable.FIRST_PARAMETER) {
                        throw Faults.corrupt("the attribute '" + kind.keyword() + "' has no type");
                    }
                    result = withPointee(result, signature, position - AttributeTable.FIRST_PARAMETER, kind);
                }
            }
        }
        return result;
    }

    int ofFunction(int list, long signature, FunctionData function) {
        int result = complete(list, signature);
        boolean passesFrame = types.hasTypedPointers()
                && function.callingConvention == CallingConvention.X86_INTR.number()
                && module.types().parameterCount(function.valueType) > 0;
        return passesFrame ? withPointee(result, signature, 0, AttributeKind.BYVAL) : result;
    }

    /** Only for a module that has typed pointers. */
    int ofCall(int list, long signature, int callee) {
        int result = complete(list, signature);
        if (module.constants().is(callee, ConstantKind.INLINE_ASM)) {
            int argument = 0;
            for (AsmConstraint constraint :
                    InlineAsmRules.check(module, module.constants().inlineAsmOf(callee))) {
                if (constraint.takesArgument() && constraint.indirect()) {
                    result = withPointee(result, signature, argument, AttributeKind.ELEMENTTYPE);
                }
                argument += constraint.takesArgument() ? 1 : 0;
            }
        } else if (isOneOf(callee, ACCESS_FIRST)) {
            result = withPointee(result, signature, 0, AttributeKind.ELEMENTTYPE);
        } else if (isOneOf(callee, ACCESS_SECOND)) {
            result = withPointee(result, signature, 1, AttributeKind.ELEMENTTYPE);
        }
        return result;
    }

    private boolean isOneOf(int callee, List<String> prefixes) {
        FunctionData function = module.globals().asFunction(callee);
        for (int i = 0; function != null && i < prefixes.size(); i++) {
            if (module.strings().startsWith(function.name(), prefixes.get(i))) {
                return true;
            }
        }
        return false;
    }

    private int withPointee(int list, long signature, int parameter, AttributeKind kind) {
        int set = attributes.parameterSet(list, parameter);
        if (attributes.valueOr(set, kind, TypeTable.NONE) != TypeTable.NONE) {
            return list;
        }
        int typed = attributes
                .builder()
                .addAll(set)
                .add(kind, types.parameterPointee(signature, parameter))
                .build();
        return attributes.withSet(list, AttributeTable.FIRST_PARAMETER + parameter, typed);
    }
}

package io.llvmkit.ir.verify;

import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_CS;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_CS_CHAIN;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_CS_CHAIN_PRESERVE;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_ES;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_GFX_WHOLE_WAVE;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_GS;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_HS;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_KERNEL;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_LS;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_PS;
import static io.llvmkit.ir.spec.CallingConvention.AMDGPU_VS;
import static io.llvmkit.ir.spec.CallingConvention.COLD;
import static io.llvmkit.ir.spec.CallingConvention.FAST;
import static io.llvmkit.ir.spec.CallingConvention.INTEL_OCL_BI;
import static io.llvmkit.ir.spec.CallingConvention.MAX_NUMBER;
import static io.llvmkit.ir.spec.CallingConvention.PTX_DEVICE;
import static io.llvmkit.ir.spec.CallingConvention.PTX_KERNEL;
import static io.llvmkit.ir.spec.CallingConvention.SPIR_KERNEL;
import static io.llvmkit.ir.spec.CallingConvention.X86_INTR;

import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;

/** What calling conventions demand of functions and calls. */
final class ConventionChecks extends Checks {
    enum Fault implements Rule {
        CONVENTION_RESULT,
        CONVENTION_PARAMETER,
        CONVENTION_VARARGS,
        CONVENTION_NOT_CALLABLE
    }

    private static final int RETURNS_VOID = 1;
    private static final int NO_SRET = 2;
    private static final int NO_STACK_ARGUMENTS = 4;
    private static final int NO_VARARGS = 8;
    private static final int NOT_CALLABLE = 16;

    /** The demands of each convention, by number. */
    private static final byte[] DEMANDS = new byte[MAX_NUMBER + 1];

    private static final AttributeKind[] ON_STACK = {
        AttributeKind.BYVAL, AttributeKind.PREALLOCATED, AttributeKind.INALLOCA
    };

    static {
        int shader = NO_SRET | NO_STACK_ARGUMENTS | NO_VARARGS | NOT_CALLABLE;
        demand(NO_VARARGS, FAST, COLD, INTEL_OCL_BI, PTX_KERNEL, PTX_DEVICE);
        demand(shader, AMDGPU_VS, AMDGPU_HS, AMDGPU_GS, AMDGPU_PS, AMDGPU_CS);
        demand(shader | RETURNS_VOID, AMDGPU_KERNEL, AMDGPU_CS_CHAIN, AMDGPU_CS_CHAIN_PRESERVE);
        demand(RETURNS_VOID | NO_SRET | NO_VARARGS | NOT_CALLABLE, SPIR_KERNEL);
        demand(NO_VARARGS | NOT_CALLABLE, AMDGPU_GFX_WHOLE_WAVE);
        demand(NOT_CALLABLE, AMDGPU_ES, AMDGPU_LS);
    }

    ConventionChecks(Cursor cursor) {
        super(cursor);
    }

    static boolean hasSret(AttributeTable table, int list) {
        return table.has(table.parameterSet(list, 0), AttributeKind.SRET)
                || table.has(table.parameterSet(list, 1), AttributeKind.SRET);
    }

    static String conventionText(int number) {
        return quoted(new CallingConvention(number));
    }

    void checkCall(int convention) {
        if ((DEMANDS[convention] & NOT_CALLABLE) != 0) {
            report.here(
                    Fault.CONVENTION_NOT_CALLABLE,
                    conventionText(convention) + " is for entry points, which no instruction can call");
        }
    }

    void checkFunction(FunctionData function) {
        int demands = DEMANDS[function.callingConvention];
        int type = function.valueType;
        if ((demands & RETURNS_VOID) != 0 && types.result(type) != TypeTable.VOID) {
            refuse(Fault.CONVENTION_RESULT, function, "must return 'void', not " + typeText(types.result(type)));
        }
        if ((demands & NO_SRET) != 0 && hasSret(attributes, function.attributes)) {
            refuse(Fault.CONVENTION_PARAMETER, function, "cannot have an 'sret' parameter");
        }
        if ((demands & NO_VARARGS) != 0 && types.isVarArgs(type)) {
            refuse(Fault.CONVENTION_VARARGS, function, "cannot take variable arguments");
        }
        for (int i = 0; (demands & NO_STACK_ARGUMENTS) != 0 && i < types.parameterCount(type); i++) {
            checkNotOnStack(function, attributes.parameterSet(function.attributes, i), types.parameter(type, i));
        }
        checkFirstParameter(function);
    }

    private void checkNotOnStack(FunctionData function, int set, int type) {
        for (AttributeKind kind : ON_STACK) {
            if (attributes.has(set, kind)) {
                refuse(Fault.CONVENTION_PARAMETER, function, "cannot have a " + quoted(kind) + " parameter");
            }
        }
        if (attributes.has(set, AttributeKind.BYREF)
                && type == types.pointer(module.dataLayout().allocaAddressSpace())) {
            refuse(
                    Fault.CONVENTION_PARAMETER,
                    function,
                    "cannot have a 'byref' parameter in the stack's address space");
        }
    }

    private void checkFirstParameter(FunctionData function) {
        int convention = function.callingConvention;
        if (convention != X86_INTR.number() && convention != AMDGPU_GFX_WHOLE_WAVE.number()) {
            return;
        }
        int type =
                types.parameterCount(function.valueType) == 0 ? TypeTable.NONE : types.parameter(function.valueType, 0);
        int set = attributes.parameterSet(function.attributes, 0);
        if (convention == X86_INTR.number()) {
            if (type != TypeTable.NONE && !attributes.has(set, AttributeKind.BYVAL)) {
                refuse(Fault.CONVENTION_PARAMETER, function, "must take its first parameter 'byval'");
            }
        } else if (type != TypeTable.I1 || attributes.has(set, AttributeKind.INREG)) {
            refuse(Fault.CONVENTION_PARAMETER, function, "must first take an 'i1' that is not 'inreg'");
        }
    }

    private void refuse(Fault fault, FunctionData function, String demand) {
        report.here(
                fault, "a function with the convention " + conventionText(function.callingConvention) + " " + demand);
    }

    private static void demand(int demands, CallingConvention... conventions) {
        for (CallingConvention convention : conventions) {
            DEMANDS[convention.number()] = (byte) demands;
        }
    }
}

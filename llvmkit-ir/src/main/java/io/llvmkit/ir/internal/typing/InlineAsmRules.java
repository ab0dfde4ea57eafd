package io.llvmkit.ir.internal.typing;

import io.llvmkit.ir.internal.store.InlineAsmData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.Words;
import io.llvmkit.ir.internal.typing.AsmConstraint.Role;
import io.llvmkit.ir.type.TypeKind;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the constraints of inline assembly, and checks them against its function type. */
public final class InlineAsmRules {
    private static final int NO_ALTERNATIVE = -1;

    private final List<AsmConstraint> constraints = new ArrayList<>();

    /** The input that shares its place with an output, by that output in the high half and its alternative in the low. */
    private final Map<Long, Integer> tiedInputs = new HashMap<>();

    private String text = "";
    private int at;

    private InlineAsmRules() {}

    /**
     * Returns the constraints of inline assembly.
     *
     * @throws TypeFault if they are malformed, out of order, or do not fit the type
     */
    public static List<AsmConstraint> check(ModuleStore module, InlineAsmData asm) {
        if (module.types().isVarArgs(asm.functionType())) {
            throw typeFault("inline assembly cannot take variable arguments");
        }
        var reader = new InlineAsmRules();
        String all = new String(module.strings().bytes(asm.constraints()), StandardCharsets.ISO_8859_1);
        if (!all.isEmpty()) {
            for (String constraint : all.split(",", -1)) {
                reader.read(constraint);
            }
        }
        checkOrder(reader.constraints);
        checkType(module.types(), asm.functionType(), reader.constraints);
        return reader.constraints;
    }

    private void read(String constraint) {
        text = constraint;
        at = 0;
        Role role = skip('~') ? Role.CLOBBER : skip('=') ? Role.OUTPUT : skip('!') ? Role.LABEL : Role.INPUT;
        if (role == Role.CLOBBER && peek() != '{') {
            throw malformed("must name what it clobbers in braces");
        }
        boolean indirect = skip('*');
        boolean earlyClobber = skip('&');
        if (skip('%') && !earlyClobber) {
            earlyClobber = skip('&');
        }
        if (earlyClobber && role != Role.OUTPUT) {
            throw malformed("has a '&', which is only for outputs");
        }
        if (at == text.length()) {
            throw malformed("names no register, memory or other place");
        }
        if ("&%#*".indexOf(peek()) >= 0) {
            throw malformed("has a misplaced '" + peek() + "'");
        }
        int alternatives = text.length() - text.replace("|", "").length() + 1;
        readCodes(role, alternatives > 1 ? 0 : NO_ALTERNATIVE);
        constraints.add(new AsmConstraint(role, indirect, alternatives));
    }

    private void readCodes(Role role, int firstAlternative) {
        for (int alternative = firstAlternative; at < text.length(); ) {
            if (isAtDigit()) {
                readTie(role, alternative);
            } else if (skip('{')) {
                at = text.indexOf('}', at) + 1;
                if (at == 0) {
                    throw malformed("has no '}' to close its '{'");
                }
            } else if (skip('|')) {
                alternative++;
            } else if (skip('@') && isAtDigit()) {
                at += 1 + peek() - '0';
            } else {
                at += peek() == '^' ? 3 : 1;
            }
        }
    }

    private void readTie(Role role, int alternative) {
        long number = 0;
        for (; isAtDigit(); at++) {
            number = Math.min(Integer.MAX_VALUE, 10 * number + peek() - '0');
        }
        int output = (int) number;
        if (role != Role.INPUT) {
            throw malformed("is tied to another, which only an input can be");
        }
        if (output >= constraints.size() || constraints.get(output).role() != Role.OUTPUT) {
            throw malformed("is tied to position " + output + ", where there is no earlier output");
        }
        int offered = constraints.get(output).alternatives();
        if (alternative != NO_ALTERNATIVE && (offered == 1 || alternative >= offered)) {
            throw malformed("is tied to an alternative that its output lacks");
        }
        Integer rival = tiedInputs.put(Words.word(output, alternative), constraints.size());
        if (rival != null && (alternative != NO_ALTERNATIVE || rival != constraints.size())) {
            throw malformed("is tied to an output that already has an input");
        }
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : ',';
    }

    private boolean isAtDigit() {
        return peek() >= '0' && peek() <= '9';
    }

    private boolean skip(char expected) {
        boolean found = peek() == expected;
        at += found ? 1 : 0;
        return found;
    }

    private TypeFault malformed(String fault) {
        return constraintFault(constraints.size(), fault);
    }

    private static void checkOrder(List<AsmConstraint> constraints) {
        Role latest = Role.OUTPUT;
        for (int i = 0; i < constraints.size(); i++) {
            Role role = constraints.get(i).role();
            // Inputs and labels may mix.
            if (role.compareTo(latest) < 0 && (role == Role.OUTPUT || latest == Role.CLOBBER)) {
                throw constraintFault(i, "is out of order: outputs come first, and clobbers last");
            }
            latest = role;
        }
    }

    private static void checkType(TypeTable types, int function, List<AsmConstraint> constraints) {
        int results = 0;
        int arguments = 0;
        for (AsmConstraint constraint : constraints) {
            if (constraint.takesArgument()) {
                arguments++;
            } else if (constraint.role() == Role.OUTPUT) {
                results++;
            }
        }
        int result = types.result(function);
        boolean isStruct = types.kind(result) == TypeKind.STRUCT;
        String found = ", but the inline assembly returns " + Typing.quote(types, result);
        if (results == 0 && result != TypeTable.VOID) {
            throw typeFault("the constraints have no direct output" + found);
        }
        if (results == 1 && isStruct) {
            throw typeFault("a single direct output cannot be a struct" + found);
        }
        if (results > 1 && (!isStruct || types.childCount(result) != results)) {
            throw typeFault(results + " direct outputs need a struct of as many fields" + found);
        }
        if (arguments != types.parameterCount(function)) {
            throw typeFault("the constraints describe " + arguments + (arguments == 1 ? " argument" : " arguments")
                    + ", but the inline assembly takes " + types.parameterCount(function));
        }
    }

    private static TypeFault constraintFault(int index, String fault) {
        return new TypeFault(
                "asm-constraint", TypeFault.WHOLE, "constraint " + (index + 1) + " of the inline assembly " + fault);
    }

    private static TypeFault typeFault(String message) {
        return new TypeFault("asm-type", TypeFault.WHOLE, message);
    }
}

package io.llvmkit.ir.internal.print;

import static io.llvmkit.ir.internal.print.Token.COMMA;
import static io.llvmkit.ir.internal.print.Token.NOTHING;
import static io.llvmkit.ir.internal.print.Token.SPACE;

import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttributeTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.ConstantKind;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.ThreadLocalMode;
import io.llvmkit.ir.spec.UnnamedAddress;
import io.llvmkit.ir.spec.Visibility;

/** Writes variables, aliases, ifuncs and functions, each as whole lines. */
final class GlobalPrinter {
    private static final Token ATTRIBUTES_COMMENT = Token.of("; Function Attrs:");

    private final ValuePrinter values;
    private final TextBuffer out;
    private final Spellings spellings;
    private final ModuleStore module;
    private final BlockPrinter blocks;

    GlobalPrinter(ValuePrinter values, Annotator annotator) {
        this.values = values;
        out = values.out;
        spellings = values.spellings;
        module = values.module;
        blocks = new BlockPrinter(values, annotator);
    }

    void print(GlobalData global) {
        if (global instanceof FunctionData function) {
            function(function);
        } else if (global instanceof VariableData variable) {
            variable(variable);
        } else {
            alias(global);
        }
        out.put('\n');
    }

    private void variable(VariableData variable) {
        values.value(NOTHING, variable.ref()).put(" = ");
        if (variable.isDeclaration() && variable.linkage == Linkage.EXTERNAL) {
            HeadText.word(out, Linkage.EXTERNAL);
        }
        linkage(variable);
        storage(variable);
        int addressSpace = module.globals().addressSpace(variable.ref());
        if (addressSpace != 0) {
            values.types.addressSpace(NOTHING, addressSpace).put(' ');
        }
        out.put(variable.externallyInitialized ? "externally_initialized " : "");
        out.put(variable.constant ? "constant " : "global ");
        values.types.print(NOTHING, variable.valueType);
        if (!variable.isDeclaration()) {
            out.put(' ');
            values.constants.print(variable.initializer);
        }
        property(", section ", variable.section);
        property(", partition ", variable.partition);
        if (variable.codeModel != null) {
            out.put(", code_model ").quoted(variable.codeModel.keyword());
        }
        if (variable.sanitizers != 0) {
            sanitizers(variable.sanitizers);
        }
        comdatAndAlignment(variable, ", ");
        values.attachments(COMMA, variable.attachments);
        values.attributes.group(NOTHING, variable.attributes);
    }

    private void sanitizers(int set) {
        out.put((set & VariableData.NO_SANITIZE_ADDRESS) != 0 ? ", no_sanitize_address" : "");
        out.put((set & VariableData.NO_SANITIZE_HWADDRESS) != 0 ? ", no_sanitize_hwaddress" : "");
        out.put((set & VariableData.SANITIZE_MEMTAG) != 0 ? ", sanitize_memtag" : "");
        out.put((set & VariableData.SANITIZE_ADDRESS_DYNINIT) != 0 ? ", sanitize_address_dyninit" : "");
    }

    private void alias(GlobalData alias) {
        boolean isIfunc = alias.kind() == GlobalData.Kind.IFUNC;
        values.value(NOTHING, alias.ref()).put(" = ");
        linkage(alias);
        if (!isIfunc) {
            storage(alias);
        }
        out.put(isIfunc ? "ifunc " : "alias ");
        values.types.print(NOTHING, alias.valueType);
        int target = alias.operand(0);
        if (module.constants().is(target, ConstantKind.EXPRESSION)) {
            values.value(COMMA, target);
        } else {
            values.typed(COMMA, target);
        }
        property(", partition ", alias.partition);
        if (isIfunc) {
            values.attachments(COMMA, alias.attachments);
        }
    }

    private void function(FunctionData function) {
        comments(function);
        Body body = function.body();
        if (body == null) {
            out.put("declare");
            values.attachments(SPACE, function.attachments());
            out.put(' ');
        } else {
            values.enter(body);
            out.put("define ");
        }
        signature(function, body != null);
        properties(function);
        if (body != null) {
            values.attachments(SPACE, function.attachments());
            out.put(" {");
            blocks.printAll(body);
            out.put("\n}");
        }
    }

    private void comments(FunctionData function) {
        int set = module.attributes().functionSet(function.attributes);
        // String attributes come last.
        if (set != AttributeTable.EMPTY && !module.attributes().isString(set, 0)) {
            out.put(ATTRIBUTES_COMMENT);
            values.attributes.print(set, AttributePrinter.Form.COMMENT);
            out.put('\n');
        }
        if (CallPrinter.hasIntrinsicName(module, function) && isUnknownIntrinsic(function)) {
            out.put("; Unknown intrinsic\n");
        }
    }

    @NotInlined
    private boolean isUnknownIntrinsic(FunctionData function) {
        return function.intrinsic(module.strings()).isEmpty();
    }

    private void signature(FunctionData function, boolean namesArguments) {
        TypeTable types = module.types();
        linkage(function);
        HeadText.word(out, function.dllStorage);
        HeadText.callingConvention(out, function.callingConvention);
        values.attributes.print(module.attributes().resultSet(function.attributes), AttributePrinter.Form.RESULT);
        values.types.print(NOTHING, types.result(function.valueType));
        values.value(SPACE, function.ref()).put('(');
        int count = types.parameterCount(function.valueType);
        for (int i = 0; i < count; i++) {
            parameter(function, i, namesArguments);
        }
        if (types.isVarArgs(function.valueType)) {
            out.put(count == 0 ? "..." : ", ...");
        }
        out.put(')');
    }

    private void parameter(FunctionData function, int index, boolean named) {
        values.parameter(
                index == 0 ? NOTHING : COMMA,
                module.types().parameter(function.valueType, index),
                module.attributes().parameterSet(function.attributes, index));
        if (named) {
            values.value(SPACE, Ref.argument(index));
        }
    }

    private void properties(FunctionData function) {
        if (function.unnamedAddress != UnnamedAddress.NONE) {
            out.put(' ').put(function.unnamedAddress.keyword());
        }
        int addressSpace = module.globals().addressSpace(function.ref());
        if (addressSpace != 0 || spellings.statesCodeAddressSpace) {
            values.types.addressSpace(SPACE, addressSpace);
        }
        values.attributes.group(NOTHING, module.attributes().functionSet(function.attributes));
        property(" section ", function.section);
        property(" partition ", function.partition);
        comdatAndAlignment(function, " ");
        if (function.gc != 0) {
            spellings.lightlyQuoted(out.put(" gc "), function.gc);
        }
        constant(" prefix ", function.prefix);
        constant(" prologue ", function.prologue);
        constant(" personality ", function.personality);
    }

    private void linkage(GlobalData global) {
        if (global.linkage != Linkage.EXTERNAL) {
            HeadText.word(out, global.linkage);
        }
        if (global.dsoLocal && !global.isImplicitlyDsoLocal()) {
            out.put("dso_local ");
        }
        if (global.visibility != Visibility.DEFAULT) {
            HeadText.word(out, global.visibility);
        }
    }

    private void storage(GlobalData global) {
        HeadText.word(out, global.dllStorage);
        if (global.threadLocal == ThreadLocalMode.GENERAL_DYNAMIC) {
            out.put("thread_local ");
        } else if (global.threadLocal != ThreadLocalMode.NONE) {
            out.put("thread_local(").put(global.threadLocal.keyword()).put(") ");
        }
        HeadText.word(out, global.unnamedAddress);
    }

    private void comdatAndAlignment(GlobalData global, String separator) {
        ComdatData comdat = global.comdat;
        if (comdat != null) {
            out.put(separator).put("comdat");
            if (comdat.name != global.name()) {
                spellings.name(out.put("($"), comdat.name);
                out.put(')');
            }
        }
        if (global.alignment != Head.NO_ALIGNMENT) {
            out.put(separator).put("align ").number(1L << global.alignment);
        }
    }

    private void property(String label, int string) {
        if (string != 0) {
            spellings.quoted(out.put(label), string);
        }
    }

    private void constant(String label, int constant) {
        if (constant != Ref.NONE) {
            out.put(label);
            values.typed(NOTHING, constant);
        }
    }
}

package io.llvmkit.ir.internal.print;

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
import io.llvmkit.ir.intrinsic.Intrinsic;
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
        values.value(variable.ref()).put(" = ");
        if (variable.isDeclaration() && variable.linkage == Linkage.EXTERNAL) {
            Heads.word(out, Linkage.EXTERNAL);
        }
        linkage(variable);
        storage(variable);
        int addressSpace = module.globals().addressSpace(variable.ref());
        if (addressSpace != 0) {
            out.put("addrspace(").number(addressSpace).put(')', ' ');
        }
        out.put(variable.externallyInitialized ? "externally_initialized " : "");
        out.put(variable.constant ? "constant " : "global ");
        values.type(variable.valueType);
        if (!variable.isDeclaration()) {
            out.put(' ');
            values.value(variable.initializer);
        }
        property(", section ", variable.section);
        property(", partition ", variable.partition);
        if (variable.codeModel != null) {
            out.put(", code_model ").quoted(variable.codeModel.keyword());
        }
        sanitizers(variable.sanitizers);
        comdatAndAlignment(variable, ", ");
        values.attachments(variable.attachments, true);
        values.attributeGroup(variable.attributes);
    }

    private void sanitizers(int set) {
        out.put((set & VariableData.NO_SANITIZE_ADDRESS) != 0 ? ", no_sanitize_address" : "");
        out.put((set & VariableData.NO_SANITIZE_HWADDRESS) != 0 ? ", no_sanitize_hwaddress" : "");
        out.put((set & VariableData.SANITIZE_MEMTAG) != 0 ? ", sanitize_memtag" : "");
        out.put((set & VariableData.SANITIZE_ADDRESS_DYNINIT) != 0 ? ", sanitize_address_dyninit" : "");
    }

    private void alias(GlobalData alias) {
        boolean isIfunc = alias.kind() == GlobalData.Kind.IFUNC;
        values.value(alias.ref()).put(" = ");
        linkage(alias);
        if (!isIfunc) {
            storage(alias);
        }
        out.put(isIfunc ? "ifunc " : "alias ");
        values.type(alias.valueType).comma();
        int target = alias.operand(0);
        if (module.constants().is(target, ConstantKind.EXPRESSION)) {
            values.value(target);
        } else {
            values.typed(target);
        }
        property(", partition ", alias.partition);
        if (isIfunc) {
            values.attachments(alias.attachments, true);
        }
    }

    private void function(FunctionData function) {
        comments(function);
        Body body = function.body();
        if (body == null) {
            out.put("declare");
            values.attachments(function.attachments(), false);
            out.put(' ');
        } else {
            values.enter(body);
            out.put("define ");
        }
        signature(function, body != null);
        properties(function);
        if (body != null) {
            values.attachments(function.attachments(), false);
            out.put(' ', '{').put('\n');
            blocks.printAll(body);
            out.put('}');
        }
    }

    private void comments(FunctionData function) {
        Token keywords = spellings.keywordAttributes(module.attributes().functionSet(function.attributes));
        if (keywords.length > 0) {
            out.put(ATTRIBUTES_COMMENT).put(keywords).put('\n');
        }
        if (CallPrinter.hasIntrinsicName(module, function)
                && Intrinsic.lookup(module.strings().text(function.name())).isEmpty()) {
            out.put("; Unknown intrinsic\n");
        }
    }

    private void signature(FunctionData function, boolean namesArguments) {
        TypeTable types = module.types();
        linkage(function);
        Heads.word(out, function.dllStorage);
        Heads.callingConvention(out, function.callingConvention);
        values.resultAttributes(function.attributes);
        values.type(types.result(function.valueType)).put(' ');
        values.value(function.ref()).put('(');
        int count = types.parameterCount(function.valueType);
        for (int i = 0; i < count; i++) {
            if (i > 0) {
                out.comma();
            }
            values.parameter(types.parameter(function.valueType, i), function.attributes, i);
            if (namesArguments) {
                out.put(' ', '%');
                values.label(Ref.argument(i));
            }
        }
        if (types.isVarArgs(function.valueType)) {
            out.put(count == 0 ? "..." : ", ...");
        }
        out.put(')');
    }

    private void properties(FunctionData function) {
        if (function.unnamedAddress != UnnamedAddress.NONE) {
            out.put(' ').put(function.unnamedAddress.keyword());
        }
        int addressSpace = module.globals().addressSpace(function.ref());
        if (addressSpace != 0 || spellings.statesCodeAddressSpace) {
            Spellings.addressSpace(out, addressSpace);
        }
        values.attributeGroup(module.attributes().functionSet(function.attributes));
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
            Heads.word(out, global.linkage);
        }
        if (global.dsoLocal && !global.isImplicitlyDsoLocal()) {
            out.put("dso_local ");
        }
        if (global.visibility != Visibility.DEFAULT) {
            Heads.word(out, global.visibility);
        }
    }

    private void storage(GlobalData global) {
        Heads.word(out, global.dllStorage);
        if (global.threadLocal == ThreadLocalMode.GENERAL_DYNAMIC) {
            out.put("thread_local ");
        } else if (global.threadLocal != ThreadLocalMode.NONE) {
            out.put("thread_local(").put(global.threadLocal.keyword()).put(')', ' ');
        }
        Heads.word(out, global.unnamedAddress);
    }

    private void comdatAndAlignment(GlobalData global, String separator) {
        ComdatData comdat = global.comdat;
        if (comdat != null) {
            out.put(separator).put("comdat");
            if (comdat.name != global.name()) {
                spellings.name(out.put('(', '$'), comdat.name);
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
            values.typed(constant);
        }
    }
}

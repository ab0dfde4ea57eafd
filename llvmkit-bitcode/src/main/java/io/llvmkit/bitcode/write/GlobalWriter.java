package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitOutput;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.CodeModel;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the records of comdats and globals, and collects their names in the string table. */
final class GlobalWriter {
    /** How many fields LLVM needs in the record of a variable, and of a function without or with its address space. */
    private static final int SHORTEST_VARIABLE = 8;

    private static final int SHORTEST_FUNCTION = 10;
    private static final int FUNCTION_WITH_ADDRESS_SPACE = 19;

    private final ModuleStore module;
    private final TypeWriter types;
    private final AttributeWriter attributes;
    private final ValueIds values;
    private final BitstreamWriter out;
    private final Fields fields;
    private final BitOutput stringTable = new BitOutput(0);
    private final NameTable sections;
    private final NameTable collectors;
    private final Map<ComdatData, Integer> comdats = new HashMap<>();

    GlobalWriter(
            ModuleStore module, TypeWriter types, AttributeWriter attributes, ValueIds values, BitstreamWriter out) {
        this.module = module;
        this.types = types;
        this.attributes = attributes;
        this.values = values;
        this.out = out;
        this.fields = out.fields();
        this.sections = new NameTable(module.strings());
        this.collectors = new NameTable(module.strings());
    }

    BitOutput stringTable() {
        return stringTable;
    }

    void write(List<GlobalData> globals) {
        // A comdat mostly has the name of a global, and the two share its bytes.
        var comdatNames = new Int2IntOpenHashMap();
        for (GlobalData global : globals) {
            sections.optional(global.section);
            collectors.optional(global instanceof FunctionData function ? function.gc : 0);
            ComdatData comdat = global.comdat;
            if (comdat != null && comdats.putIfAbsent(comdat, comdats.size() + 1) == null) {
                comdatNames.put(comdat.name, stringTable.length());
                addName(comdat.name).add(Encodings.COMDAT_SELECTIONS.encode(comdat.selection));
                out.record(ModuleCode.COMDAT);
            }
        }
        sections.writeRecords(out, ModuleCode.SECTION);
        collectors.writeRecords(out, ModuleCode.COLLECTOR);
        for (GlobalData global : globals) {
            if (comdatNames.containsKey(global.name())) {
                fields.add(comdatNames.get(global.name())).add(module.strings().length(global.name()));
            } else {
                addName(global.name());
            }
            fields.add(types.id(global.valueType));
            if (global instanceof VariableData variable) {
                writeVariable(variable);
            } else if (global instanceof FunctionData function) {
                writeFunction(function);
            } else {
                writeAlias((AliasData) global);
            }
        }
    }

    private void writeVariable(VariableData variable) {
        long space = (long) module.globals().addressSpace(variable.ref()) << ModuleCode.ADDRESS_SPACE_SHIFT;
        CodeModel model = variable.codeModel;
        fields.add(space | ModuleCode.HAS_VALUE_TYPE | (variable.constant ? ModuleCode.IS_CONSTANT : 0))
                .add(optional(variable.initializer))
                .add(Encodings.LINKAGES.encode(variable.linkage))
                .add(Encodings.encodeAlignment(variable.alignment))
                .add(sections.optional(variable.section))
                .add(Encodings.VISIBILITIES.encode(variable.visibility))
                .add(Encodings.THREAD_MODES.encode(variable.threadLocal))
                .add(Encodings.UNNAMED_ADDRESSES.encode(variable.unnamedAddress))
                .add(variable.externallyInitialized)
                .add(Encodings.DLL_STORAGES.encode(variable.dllStorage))
                .add(comdat(variable))
                .add(attributes.id(module.attributes().list(new int[] {variable.attributes}, 1)))
                .add(isExplicitlyDsoLocal(variable));
        addName(variable.partition)
                .add(variable.sanitizers)
                .add(model == null ? 0 : Encodings.CODE_MODELS.encode(model));
        fields.trimZeros(SHORTEST_VARIABLE);
        out.record(ModuleCode.VARIABLE);
    }

    private void writeFunction(FunctionData function) {
        fields.add(function.callingConvention)
                .add(function.isDeclaration())
                .add(Encodings.LINKAGES.encode(function.linkage))
                .add(attributes.id(function.attributes))
                .add(Encodings.encodeAlignment(function.alignment))
                .add(sections.optional(function.section))
                .add(Encodings.VISIBILITIES.encode(function.visibility))
                .add(collectors.optional(function.gc))
                .add(Encodings.UNNAMED_ADDRESSES.encode(function.unnamedAddress))
                .add(optional(function.prologue))
                .add(Encodings.DLL_STORAGES.encode(function.dllStorage))
                .add(comdat(function))
                .add(optional(function.prefix))
                .add(optional(function.personality))
                .add(isExplicitlyDsoLocal(function))
                .add(module.globals().addressSpace(function.ref()));
        addName(function.partition);
        fields.trimZeros(
                module.dataLayout().programAddressSpace() == 0 ? SHORTEST_FUNCTION : FUNCTION_WITH_ADDRESS_SPACE);
        out.record(ModuleCode.FUNCTION);
    }

    private void writeAlias(AliasData alias) {
        boolean isIfunc = alias.kind() == GlobalData.Kind.IFUNC;
        fields.add(module.globals().addressSpace(alias.ref()))
                .add(values.id(alias.target))
                .add(Encodings.LINKAGES.encode(alias.linkage))
                .add(Encodings.VISIBILITIES.encode(alias.visibility));
        if (!isIfunc) {
            fields.add(Encodings.DLL_STORAGES.encode(alias.dllStorage))
                    .add(Encodings.THREAD_MODES.encode(alias.threadLocal))
                    .add(Encodings.UNNAMED_ADDRESSES.encode(alias.unnamedAddress));
        }
        fields.add(isExplicitlyDsoLocal(alias));
        addName(alias.partition);
        out.record(isIfunc ? ModuleCode.IFUNC : ModuleCode.ALIAS);
    }

    private static boolean isExplicitlyDsoLocal(GlobalData global) {
        return global.dsoLocal && !global.isImplicitlyDsoLocal();
    }

    private int comdat(GlobalData global) {
        return comdats.getOrDefault(global.comdat, 0);
    }

    private int optional(int constant) {
        return constant == Ref.NONE ? 0 : values.id(constant) + 1;
    }

    /** Puts a name into the string table, and adds its offset and length. */
    private Fields addName(int name) {
        StringPool strings = module.strings();
        fields.add(name == 0 ? 0 : stringTable.length()).add(strings.length(name));
        stringTable.append(strings.array(), strings.start(name), strings.end(name));
        return fields;
    }
}

package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.spec.CodeModel;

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
    private final FieldBuffer fields;
    private final NameTable sections;
    private final NameTable collectors;
    private final int shortestFunction;

    /** The strings of the table, each once: a comdat mostly has the name of a global. */
    private final IntList names = new IntList();

    private int namesLength;

    /** By string id: where it ends in the table, and the number of the comdat that it names. Both are 0 for none. */
    private final int[] nameEnds;

    private final int[] comdatNumbers;
    private int comdatCount;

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
        this.shortestFunction = impliesAddressSpaceZero(module) ? SHORTEST_FUNCTION : FUNCTION_WITH_ADDRESS_SPACE;
        this.nameEnds = new int[module.strings().size()];
        this.comdatNumbers = new int[nameEnds.length];
    }

    /** A function that states no address space gets that of the layout, which a reader may fill in from the triple. */
    private static boolean impliesAddressSpaceZero(ModuleStore module) {
        return module.dataLayoutText().isEmpty()
                ? module.targetTriple().isEmpty()
                : module.dataLayout().programAddressSpace() == 0;
    }

    /** Writes the globals, and numbers the constants that they hold. */
    void write(GlobalData[] globals) {
        prepareAll(globals);
        sections.writeRecords(out, ModuleCode.SECTION);
        collectors.writeRecords(out, ModuleCode.COLLECTOR);
        writeAll(globals);
    }

    void writeStringTable(BitstreamWriter stream) {
        stream.enterAndDefine(Forms.STRING_TABLE);
        NameTable.append(stream.startBlob(ModuleCode.TEXT, namesLength), module.strings(), names);
        stream.leave();
    }

    @NotInlined
    private void prepareAll(GlobalData[] globals) {
        for (GlobalData global : globals) {
            prepare(global);
        }
    }

    @NotInlined
    private void writeAll(GlobalData[] globals) {
        for (GlobalData global : globals) {
            writeGlobal(global);
        }
    }

    /** Sees to what must precede the record of a global. */
    private void prepare(GlobalData global) {
        sections.optional(global.section);
        collectors.optional(global instanceof FunctionData function ? function.gc : 0);
        ComdatData comdat = global.comdat;
        if (comdat != null && comdatNumbers[comdat.name] == 0) {
            comdatNumbers[comdat.name] = ++comdatCount;
            addName(comdat.name).add(Encodings.COMDAT_SELECTIONS.encode(comdat.selection));
            out.record(ModuleCode.COMDAT);
        }
    }

    private void writeGlobal(GlobalData global) {
        addName(global.name()).add(types.id(global.valueType));
        if (global instanceof VariableData variable) {
            writeVariable(variable);
        } else if (global instanceof FunctionData function) {
            writeFunction(function);
        } else {
            writeAlias((AliasData) global);
        }
    }

    private void writeVariable(VariableData variable) {
        long space = (long) addressSpace(variable) << ModuleCode.ADDRESS_SPACE_SHIFT;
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
                .add(attributes.idOfSet(variable.attributes))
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
                .add(addressSpace(function));
        addName(function.partition);
        fields.trimZeros(shortestFunction);
        out.record(ModuleCode.FUNCTION);
    }

    private void writeAlias(AliasData alias) {
        boolean isIfunc = alias.kind() == GlobalData.Kind.IFUNC;
        fields.add(addressSpace(alias))
                .add(constant(alias.target))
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

    @NotInlined
    private static boolean isExplicitlyDsoLocal(GlobalData global) {
        return global.dsoLocal && !global.isImplicitlyDsoLocal();
    }

    @NotInlined
    private int addressSpace(GlobalData global) {
        return module.globals().addressSpace(global.ref());
    }

    private int comdat(GlobalData global) {
        ComdatData comdat = global.comdat;
        return comdat == null ? 0 : comdatNumbers[comdat.name];
    }

    private int optional(int constant) {
        return constant == Ref.NONE ? 0 : constant(constant) + 1;
    }

    private int constant(int constant) {
        values.addIfConstant(constant);
        return values.id(constant);
    }

    /** Puts a name into the string table, and adds its offset and length. */
    private FieldBuffer addName(int name) {
        int length = module.strings().length(name);
        if (nameEnds[name] == 0 && length > 0) {
            names.add(Ref.string(name));
            namesLength += length;
            nameEnds[name] = namesLength;
        }
        return fields.add(nameEnds[name] - length).add(length);
    }
}

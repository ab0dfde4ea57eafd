package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.Encodings;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AliasData;
import io.llvmkit.ir.internal.store.ComdatData;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.VariableData;
import io.llvmkit.ir.internal.typing.Typing;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.Visibility;
import java.util.ArrayList;
import java.util.List;

/** Reads the records of comdats and globals. Their operands are constants that come later, and are set at the end. */
final class GlobalReader {
    private static final int SANITIZER_BITS = 4;

    /** An operand of a global, and the id of the constant that it is to hold. */
    private record Operand(GlobalData global, int index, long id) {}

    final IntTable sections = IntTable.withNone("section");
    final IntTable collectors = IntTable.withNone("garbage collector");

    /** The functions that have a body, in the order of the bodies. */
    final List<FunctionData> definitions = new ArrayList<>();

    private final ModuleTables tables;
    private final ModuleStore module;
    private final TypedPointers typedPointers;
    private final Values values;
    private final BitstreamReader stream;
    private final Fields fields;
    private final List<ComdatData> comdats = new ArrayList<>();
    private final List<Operand> operands = new ArrayList<>();

    GlobalReader(ModuleTables tables, Values values, BitstreamReader stream) {
        this.tables = tables;
        this.module = tables.module;
        this.typedPointers = new TypedPointers(tables);
        this.values = values;
        this.stream = stream;
        this.fields = stream.fields();
    }

    void readComdat() {
        ComdatData comdat = module.globals().comdat(nextSymbol());
        comdat.selection = Encodings.COMDAT_SELECTIONS.decode(fields.next());
        comdats.add(comdat);
    }

    void readVariable() {
        int name = nextSymbol();
        var variable = new VariableData(tables.types.get(fields.next()));
        long flags = fields.next();
        if ((flags & ModuleCode.HAS_VALUE_TYPE) == 0) {
            throw Faults.unsupported("a variable does not state the type of its value, as before LLVM 3.7");
        }
        if (!module.types().canBeInVariable(variable.valueType)) {
            throw Faults.corrupt("a global variable cannot hold " + Typing.quote(module.types(), variable.valueType));
        }
        variable.constant = (flags & ModuleCode.IS_CONSTANT) != 0;
        nextOperand(variable, 0);
        variable.linkage = Encodings.LINKAGES.decode(fields.next());
        nextPlacement(variable);
        variable.threadLocal = Encodings.THREAD_MODES.decode(fields.nextOrZero());
        variable.unnamedAddress = Encodings.UNNAMED_ADDRESSES.decode(fields.nextOrZero());
        variable.externallyInitialized = fields.nextOrZero() != 0;
        nextStorageAndComdat(variable);
        variable.attributes = module.attributes()
                .functionSet(typedPointers.complete(tables.attributes.list(fields.nextOrZero()), -1));
        variable.dsoLocal = fields.nextOrZero() != 0;
        variable.partition = nextName();
        long sanitizers = fields.nextOrZero();
        if (sanitizers >>> SANITIZER_BITS != 0) {
            throw Faults.unknown("the set of sanitizer flags", sanitizers);
        }
        variable.sanitizers = (byte) sanitizers;
        long model = fields.nextOrZero();
        variable.codeModel = model == 0 ? null : Encodings.CODE_MODELS.decode(model);
        define(variable, name, flags >>> ModuleCode.ADDRESS_SPACE_SHIFT);
    }

    void readFunction() {
        int name = nextSymbol();
        long signature = fields.next();
        var function = new FunctionData(tables.types.signature(signature));
        function.callingConvention = fields.nextUpTo(CallingConvention.MAX_NUMBER, "the calling convention");
        boolean hasBody = fields.next() == 0;
        function.linkage = Encodings.LINKAGES.decode(fields.next());
        function.attributes = typedPointers.ofFunction(tables.attributes.list(fields.next()), signature, function);
        nextPlacement(function);
        function.gc = collectors.get(fields.nextOrZero());
        function.unnamedAddress = Encodings.UNNAMED_ADDRESSES.decode(fields.nextOrZero());
        // The operands of a function are its personality, prefix and prologue.
        nextOperand(function, 2);
        nextStorageAndComdat(function);
        nextOperand(function, 1);
        nextOperand(function, 0);
        function.dsoLocal = fields.nextOrZero() != 0;
        long addressSpace =
                fields.hasNext() ? fields.next() : module.dataLayout().programAddressSpace();
        function.partition = nextName();
        define(function, name, addressSpace);
        if (hasBody) {
            definitions.add(function);
            tables.blockAddresses.expectBody(function.ref());
        }
    }

    void readAlias(boolean isIfunc) {
        int name = nextSymbol();
        var alias = new AliasData(tables.types.get(fields.next()), isIfunc);
        long addressSpace = fields.next();
        operands.add(new Operand(alias, 0, fields.next()));
        alias.linkage = Encodings.LINKAGES.decode(fields.next());
        alias.visibility = Encodings.VISIBILITIES.decode(fields.nextOrZero());
        if (!isIfunc) {
            alias.dllStorage = Encodings.DLL_STORAGES.decode(fields.nextOrZero());
            alias.threadLocal = Encodings.THREAD_MODES.decode(fields.nextOrZero());
            alias.unnamedAddress = Encodings.UNNAMED_ADDRESSES.decode(fields.nextOrZero());
        }
        alias.dsoLocal = fields.nextOrZero() != 0;
        alias.partition = nextName();
        define(alias, name, addressSpace);
    }

    /** Gives the globals their operands, once the constants are read. */
    void finish() {
        for (int i = 0; i < operands.size(); i++) {
            setOperand(operands.get(i));
        }
    }

    private void setOperand(Operand operand) {
        int constant = operand.global instanceof VariableData
                ? values.constant(operand.id, operand.global.valueType)
                : values.constant(operand.id);
        operand.global.setOperand(operand.index, constant);
    }

    private void define(GlobalData global, int name, long addressSpace) {
        fields.requireEnd();
        if (global.linkage.isLocal()) {
            global.visibility = Visibility.DEFAULT;
            global.dllStorage = DllStorage.DEFAULT;
        }
        global.dsoLocal |= global.isImplicitlyDsoLocal();
        int ref = module.globals().reserve(tables.types.pointer(addressSpace));
        module.globals().define(ref, name, global);
        if (global.name() != name) {
            throw Faults.corrupt(
                    "two globals have the name '" + module.strings().text(name) + "'");
        }
        values.add(ref);
    }

    private void nextPlacement(GlobalData global) {
        global.alignment = (byte) Encodings.decodeAlignment(fields.next());
        global.section = sections.get(fields.next());
        global.visibility = Encodings.VISIBILITIES.decode(fields.nextOrZero());
    }

    private void nextStorageAndComdat(GlobalData global) {
        global.dllStorage = Encodings.DLL_STORAGES.decode(fields.nextOrZero());
        long comdat = fields.nextOrZero();
        if (comdat < 0 || comdat > comdats.size()) {
            throw Faults.missing("comdat", comdat);
        }
        global.comdat = comdat == 0 ? null : comdats.get((int) comdat - 1);
    }

    private void nextOperand(GlobalData global, int index) {
        long field = fields.nextOrZero();
        if (field != 0) {
            operands.add(new Operand(global, index, field - 1));
        }
    }

    @NotInlined
    private int nextSymbol() {
        return tables.requireName(nextName());
    }

    @NotInlined
    private int nextName() {
        return tables.container.nextName(stream, module.strings());
    }
}

package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes one module. Types, attributes and names are numbered when they are first written, so the tables that a reader
 * needs first are complete last: the parts are built back to front and then joined.
 */
public final class ModuleWriter {
    /** LLVM's tools show this when they cannot read a file. It names the version of the format. */
    private static final String PRODUCER = "llvmkit for LLVM 22";

    final ModuleStore module;
    final TypeWriter types;
    final AttributeWriter attributes;
    final ValueIds values;
    final ConstantWriter constants;
    final MetadataWriter metadata;
    final NameTable bundleTags;
    final NameTable syncScopes;

    private final List<GlobalData> globals;
    private final List<Body> bodies = new ArrayList<>();

    public ModuleWriter(ModuleStore module) {
        this.module = module;
        for (FunctionData function : module.globals().functions()) {
            if (!function.isDeclaration()) {
                bodies.add(function.definedBody());
            }
        }
        globals = module.globals().all();
        types = new TypeWriter(module);
        attributes = new AttributeWriter(module, types);
        values = new ValueIds(module);
        constants = new ConstantWriter(module, types, values);
        metadata = new MetadataWriter(module, types, values, new MetadataSurvey(module, globals, bodies));
        bundleTags = new NameTable(module.strings());
        syncScopes = new NameTable(module.strings());
        for (String scope : ModuleCode.FIXED_SCOPES) {
            syncScopes.position(module.strings().intern(scope));
        }
    }

    static LlvmkitException unwritable(String cause) {
        return new LlvmkitException(Diagnostic.error("bitcode-unwritable", null, cause));
    }

    /** Returns the whole stream. */
    public BitstreamWriter write() {
        var contents = new BitstreamWriter(Forms.MODULE);
        var globalWriter = new GlobalWriter(module, types, attributes, values, contents);
        numberModuleValues();
        writeText(contents, ModuleCode.TRIPLE, module.targetTriple());
        writeText(contents, ModuleCode.DATA_LAYOUT, module.dataLayoutText());
        writeText(contents, ModuleCode.ASSEMBLY, module.inlineAssembly());
        NameTable.write(contents, ModuleCode.SOURCE_FILE, module.sourceFileName());
        globalWriter.write(globals);
        constants.writeBlock(contents);
        values.endModule();
        metadata.writeKinds(contents);
        metadata.writeModuleBlock(contents, globals);

        var functions = new BitstreamWriter(Forms.MODULE);
        new BodyWriter(this, functions).write(bodies);
        bundleTags.writeBlock(contents, Forms.BUNDLE_TAGS);
        syncScopes.writeBlock(contents, Forms.SYNC_SCOPES);

        var attributeTables = new BitstreamWriter(Forms.MODULE);
        attributes.writeTables(attributeTables);

        BitstreamWriter out = startModule();
        types.writeTable(out);
        out.append(attributeTables);
        out.append(contents);
        out.append(functions);
        out.leave();
        out.enterAndDefine(Forms.STRING_TABLE);
        out.record(ModuleCode.TEXT, globalWriter.stringTable());
        out.leave();
        return out;
    }

    private void numberModuleValues() {
        for (GlobalData global : globals) {
            values.add(global.ref());
        }
        for (GlobalData global : globals) {
            for (int i = 0; i < global.operandCount(); i++) {
                values.addIfConstant(global.operand(i));
            }
        }
        metadata.addOwnedBy(MetadataSurvey.MODULE);
    }

    private static BitstreamWriter startModule() {
        var out = new BitstreamWriter(BlockId.MAGIC);
        out.enter(Forms.IDENTIFICATION);
        writeText(out, ModuleCode.PRODUCER, PRODUCER);
        out.fields().add(0);
        out.record(ModuleCode.EPOCH);
        out.leave();
        out.enterAndDefine(Forms.MODULE);
        out.fields().add(ModuleCode.CURRENT_VERSION);
        out.record(ModuleCode.VERSION);
        out.declare(Forms.FUNCTION, Forms.CONSTANTS, Forms.METADATA, Forms.NAMES, Forms.ATTACHMENTS);
        return out;
    }

    private static void writeText(BitstreamWriter out, int code, String text) {
        if (!text.isEmpty()) {
            NameTable.write(out, code, text);
        }
    }
}

package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Writes one module, in two walks: a survey that finds all constants and metadata, and then the writing. Types, attributes
 * and names are numbered when they are first written, so the tables that a reader needs first are complete last: the parts
 * are built apart and then joined.
 *
 * <p>A method that runs once for a module is compiled twice, so each long loop has a method of its own, with a short body.
 */
public final class ModuleWriter {
    /** LLVM's tools show this when they cannot read a file. It names the version of the format. */
    private static final String PRODUCER = "llvmkit for LLVM 22";

    final ModuleStore module;
    final RefTable numbers;
    final TypeWriter types;
    final AttributeWriter attributes;
    final ValueIds values;
    final MetadataWriter metadata;
    final NameTable bundleTags;
    final NameTable syncScopes;

    private final GlobalData[] globals;
    private final Body[] bodies;
    private final MetadataSurvey metadataSurvey;
    private final BodySurvey bodySurvey;

    /** The globals without a body that have attachments. */
    private final IntList attachedGlobals = new IntList();

    /** The index of the body that is being surveyed or written. */
    private int currentBody;

    public ModuleWriter(ModuleStore module) {
        this.module = module;
        // This reads any body that was left for later, which adds to the tables.
        bodies = bodiesOf(module);
        globals = module.globals().all().toArray(new GlobalData[0]);
        numbers = new RefTable(module, bodies);
        types = new TypeWriter(module);
        attributes = new AttributeWriter(module, types);
        values = new ValueIds(module, numbers);
        metadataSurvey = new MetadataSurvey(module, numbers);
        bodySurvey = new BodySurvey(numbers, values, metadataSurvey);
        metadata = new MetadataWriter(module, types, values, new MetadataIds(numbers, metadataSurvey));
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
        surveyNamedMetadata();
        surveyGlobals();
        surveyBodies();

        var contents = new BitstreamWriter(Forms.MODULE);
        var globalWriter = new GlobalWriter(module, types, attributes, values, contents);
        writeText(contents, ModuleCode.TRIPLE, module.targetTriple());
        writeText(contents, ModuleCode.DATA_LAYOUT, module.dataLayoutText());
        writeText(contents, ModuleCode.ASSEMBLY, module.inlineAssembly());
        NameTable.write(contents, ModuleCode.SOURCE_FILE, module.sourceFileName());
        globalWriter.write(globals);
        var constants = new ConstantWriter(module, types, values, contents);
        constants.writeBlock(metadataSurvey.wrappedConstants, bodySurvey.constants);
        values.endModule();
        metadata.writeKinds(contents, metadataSurvey.attachmentKinds);
        metadata.writeModuleBlock(contents, attachedGlobals);

        var functions = new BitstreamWriter(Forms.MODULE);
        writeBodies(new BodyWriter(this, constants.codeTakesAddresses() ? findAddressUsers() : null, functions));
        bundleTags.writeBlock(contents, Forms.BUNDLE_TAGS);
        syncScopes.writeBlock(contents, Forms.SYNC_SCOPES);

        BitstreamWriter out = startModule();
        types.writeTable(out);
        attributes.appendTables(out);
        out.append(contents);
        out.append(functions);
        out.leave();
        globalWriter.writeStringTable(out);
        return out;
    }

    private static Body[] bodiesOf(ModuleStore module) {
        Body[] found = new Body[module.globals().size()];
        int count = 0;
        for (GlobalData each = module.globals().first(GlobalData.Kind.FUNCTION); each != null; each = each.next()) {
            Body body = bodyOf(each);
            if (body != null) {
                found[count++] = body;
            }
        }
        return Arrays.copyOf(found, count);
    }

    @NotInlined
    private static @Nullable Body bodyOf(GlobalData global) {
        return global instanceof FunctionData function ? function.body() : null;
    }

    private void surveyNamedMetadata() {
        for (IntArrayList named : module.namedMetadata().values()) {
            for (int node : named.toIntArray()) {
                metadataSurvey.visit(node);
            }
        }
    }

    private void surveyGlobals() {
        for (GlobalData global : globals) {
            survey(global);
        }
        metadataSurvey.endPart();
    }

    private void survey(GlobalData global) {
        values.add(global.ref());
        if (global.attachments != AttachmentTable.EMPTY && bodyOf(global) == null) {
            metadataSurvey.visitAttachments(global.attachments);
            attachedGlobals.add(global.ref());
        }
    }

    private void surveyBodies() {
        numbers.rewind();
        try {
            for (currentBody = 0; currentBody < bodies.length; currentBody++) {
                bodySurvey.visit(bodies[currentBody]);
            }
        } catch (LlvmkitException e) {
            throw inCurrentBody(e);
        }
    }

    private void writeBodies(BodyWriter writer) {
        numbers.rewind();
        try {
            for (currentBody = 0; currentBody < bodies.length; currentBody++) {
                writer.write(bodies[currentBody], currentBody);
            }
        } catch (LlvmkitException e) {
            throw inCurrentBody(e);
        }
    }

    private LlvmkitException inCurrentBody(LlvmkitException refusal) {
        String name = module.strings().text(bodies[currentBody].function().name());
        return unwritable("in '@" + name + "', " + refusal.diagnostics().get(0).message());
    }

    private AddressUsers findAddressUsers() {
        var users = new AddressUsers(module.constants());
        for (Body body : bodies) {
            users.visit(body);
        }
        return users;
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
        out.declare(Forms.FUNCTION, Forms.METADATA, Forms.NAMES, Forms.ATTACHMENTS);
        return out;
    }

    private static void writeText(BitstreamWriter out, int code, String text) {
        if (!text.isEmpty()) {
            NameTable.write(out, code, text);
        }
    }
}

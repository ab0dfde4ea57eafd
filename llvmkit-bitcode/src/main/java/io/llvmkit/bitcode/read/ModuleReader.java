package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.BlockId;
import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.FunctionData;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.upgrade.DataLayoutUpgrade;
import io.llvmkit.support.LlvmkitException;
import io.llvmkit.support.Names;
import io.llvmkit.support.Parallelism;
import io.llvmkit.support.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the block of a module. The blocks of its functions are only noted, and read at the end or on demand. */
public final class ModuleReader {
    /** The bytes from which more threads pay. */
    private static final int LARGE = 200_000;

    private static final int BODIES_IN_A_PART = 16;

    // Guesses at the bits of input for each string, and with debug information for each node, each word of a node and
    // each
    // byte of a string. Growing the tables step by step takes more time and memory than a guess that is somewhat too
    // large.
    private static final int BITS_FOR_A_STRING = 1000;
    private static final int BITS_FOR_A_NODE = 200;
    private static final int BITS_FOR_A_WORD = 36;
    private static final int BITS_FOR_A_BYTE = 15;

    /** A block of metadata that is more than this fraction of its module is taken for debug information. */
    private static final int MUCH_METADATA = 8;

    private final ModuleTables tables;
    private final ModuleStore module;
    private final BitstreamReader stream;
    private final Fields fields;
    private final Values values;
    private final GlobalReader globals;
    private final MetadataReader metadata;
    private final List<BitstreamReader.Block> bodies = new ArrayList<>();
    private String dataLayout = "";
    private boolean hasVersion;

    /** The bits of the module, until room has been made for their metadata. */
    private long bitsToExpect;

    private ModuleReader(String id, byte[] bytes, ReadOptions options) {
        tables = new ModuleTables(id, new InputLimits(options));
        module = tables.module;
        stream = tables.container.open(bytes);
        stream.limitRecords(tables.limits);
        fields = stream.fields();
        values = new Values(tables);
        globals = new GlobalReader(tables, values, stream);
        metadata = new MetadataReader(tables, values, new NumberedRefs("metadata"), stream);
    }

    public static ModuleStore read(String id, byte[] bytes, ReadOptions options) {
        if (options.parallelism().threads() > 1 && bytes.length >= LARGE) {
            try {
                return new ModuleReader(id, bytes, options).read(options.parallelism());
            } catch (LlvmkitException e) {
                // Which of several faults a thread meets first is chance, so one thread finds the first again.
            }
        }
        return new ModuleReader(id, bytes, options).read(Parallelism.NONE);
    }

    public static ModuleStore readLazily(String id, byte[] bytes, ReadOptions options) {
        return new ModuleReader(id, bytes, options).read(null);
    }

    /** Without threads for them, the bodies are left for later. */
    private ModuleStore read(@Nullable Parallelism forBodies) {
        try {
            readModule(forBodies != null);
            if (forBodies == null) {
                postponeBodies();
            } else {
                readBodies(forBodies);
                module.nodes().dropIndex();
            }
            tables.upgrades.finish();
        } catch (LlvmkitException e) {
            throw tables.container.located(e, "at bit " + stream.entryStart());
        }
        if (forBodies != null) {
            module.trim();
        }
        return module;
    }

    private void readModule(boolean withBodies) {
        stream.enter(tables.container.findModule(stream));
        bitsToExpect = withBodies ? stream.remainingBits() : 0;
        module.strings().expect((int) (bitsToExpect / BITS_FOR_A_STRING), tables.container.namesSize());
        readEntries();
        globals.finish();
        if (bodies.size() != globals.definitions.size()) {
            throw Faults.corrupt(
                    "there are " + bodies.size() + " bodies for " + globals.definitions.size() + " defined functions");
        }
        if (module.namedMetadata().containsKey(LocalImports.UNITS)) {
            expectMuchMetadata();
            LocalImports.moveToSubprograms(module);
        }
    }

    private void expectMuchMetadata() {
        module.nodes().expect((int) (bitsToExpect / BITS_FOR_A_NODE), (int) (bitsToExpect / BITS_FOR_A_WORD));
        module.strings().expect(0, (int) (bitsToExpect / BITS_FOR_A_BYTE));
        bitsToExpect = 0;
    }

    private void readEntries() {
        for (int code; (code = stream.next()) != BitstreamReader.END; ) {
            if (code == BitstreamReader.BLOCK) {
                readBlock(stream.block());
            } else {
                readRecord(code);
            }
        }
    }

    private void readBodies(Parallelism parallelism) {
        int parts = (bodies.size() + BODIES_IN_A_PART - 1) / BODIES_IN_A_PART;
        parallelism.forEachPart(parts, () -> {
            BodyReader reader = newBodyReader();
            return part -> {
                int first = part * BODIES_IN_A_PART;
                for (int i = first; i < Math.min(bodies.size(), first + BODIES_IN_A_PART); i++) {
                    FunctionData function = globals.definitions.get(i);
                    function.setBody(reader.read(function, bodies.get(i), false));
                }
            };
        });
    }

    private void postponeBodies() {
        BodyReader reader = newBodyReader();
        for (int i = 0; i < bodies.size(); i++) {
            FunctionData function = globals.definitions.get(i);
            BitstreamReader.Block block = bodies.get(i);
            function.setBodyLoader(() -> reader.read(function, block, true));
        }
    }

    private BodyReader newBodyReader() {
        return new BodyReader(tables, new Values(values), new NumberedRefs(metadata.refs), stream.fork());
    }

    private void readBlock(BitstreamReader.Block block) {
        switch (block.id()) {
            case BlockId.FUNCTION -> bodies.add(block);
            // These are indices of the module, and the order of uses is not kept.
            case BlockId.NAMES,
                    BlockId.THIN_SUMMARY,
                    BlockId.FULL_SUMMARY,
                    BlockId.MODULE_PATHS,
                    BlockId.USE_ORDERS -> {}
            default -> {
                stream.enter(block);
                readEnteredBlock(block.id());
            }
        }
    }

    private void readEnteredBlock(int id) {
        switch (id) {
            case BlockId.TYPES -> tables.types.readBlock(stream);
            case BlockId.ATTRIBUTE_GROUPS, BlockId.ATTRIBUTE_LISTS ->
                tables.attributes.readBlock(stream, id == BlockId.ATTRIBUTE_GROUPS);
            case BlockId.CONSTANTS -> new ConstantReader(tables, values, stream).readBlock();
            case BlockId.METADATA -> {
                if (stream.remainingBits() > bitsToExpect / MUCH_METADATA) {
                    expectMuchMetadata();
                }
                metadata.readBlock((number, type) -> values.refs.get(number), null);
            }
            case BlockId.ATTACHMENT_KINDS -> readAttachmentKinds();
            case BlockId.BUNDLE_TAGS -> readTexts(tables.bundleTags);
            case BlockId.SYNC_SCOPES -> readTexts(tables.syncScopes);
            default -> throw Faults.unknown("block", id);
        }
    }

    private void readRecord(int code) {
        if (!hasVersion && (code != ModuleCode.VERSION || fields.get(0) != ModuleCode.CURRENT_VERSION)) {
            throw Faults.unknown("module version", code == ModuleCode.VERSION ? fields.get(0) : 0);
        }
        switch (code) {
            case ModuleCode.VERSION -> hasVersion = true;
            case ModuleCode.TRIPLE -> setTarget(nextText(), dataLayout);
            case ModuleCode.DATA_LAYOUT -> setTarget(module.targetTriple(), nextText());
            case ModuleCode.ASSEMBLY -> module.setInlineAssembly(nextText());
            case ModuleCode.SOURCE_FILE -> module.setSourceFileName(nextText());
            case ModuleCode.SECTION -> globals.sections.add(nextString());
            case ModuleCode.COLLECTOR -> globals.collectors.add(nextString());
            case ModuleCode.COMDAT -> globals.readComdat();
            case ModuleCode.VARIABLE -> globals.readVariable();
            case ModuleCode.FUNCTION -> globals.readFunction();
            case ModuleCode.ALIAS, ModuleCode.IFUNC -> globals.readAlias(code == ModuleCode.IFUNC);
            case ModuleCode.NAMES_OFFSET, ModuleCode.HASH -> {}
            default -> throw Faults.unknown("module record", code);
        }
    }

    private void setTarget(String triple, String layout) {
        dataLayout = layout;
        module.setTargetTriple(triple);
        try {
            module.setDataLayout(layout.isEmpty() ? "" : DataLayoutUpgrade.upgrade(layout, triple));
        } catch (LlvmkitException e) {
            // LLVM's upgrade garbles a few sound layouts, such as those of PowerPC with "i64:64:64".
            module.setDataLayout(layout);
        }
    }

    private void readAttachmentKinds() {
        while (nextIs(MetadataCode.KIND)) {
            tables.attachmentKinds.put(fields.next(), module.attachments().kindNamed(nextString()));
        }
    }

    private void readTexts(IntTable table) {
        table.clear();
        while (nextIs(ModuleCode.TEXT)) {
            table.add(nextString());
        }
    }

    /** Goes to the next record of a block that has only one kind, and returns false at its end. */
    private boolean nextIs(int wanted) {
        int code = stream.nextRecord();
        if (code != wanted && code != BitstreamReader.END) {
            throw Faults.unknown("record", code);
        }
        return code == wanted;
    }

    private String nextText() {
        return Names.decode(fields.remainingBytes());
    }

    private int nextString() {
        return ModuleTables.intern(module, fields.remainingBytes());
    }
}

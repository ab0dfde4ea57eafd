package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.stream.BitInput;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.AttachmentListBuilder;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
import io.llvmkit.ir.internal.store.PrivateNodes;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.support.Names;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads blocks of metadata, of the module or of a function, and knows the metadata by id. For one thread. */
final class MetadataReader {
    /** Gives the value, of a type, that metadata wraps. In a function, that may be an instruction that comes later. */
    interface ValueSource {
        /** Returns an entry of {@link Values}. */
        int entry(long id, int type);
    }

    final NumberedRefs refs;
    final NodeReader nodes;

    private final ModuleTables tables;
    private final ModuleStore module;
    private final Values values;
    private final BitstreamReader stream;
    private final Fields fields;
    private final PendingNodes pending;

    /** Each {@code !DIArgList} of the current function: its length, then its values. Its entry holds its place here. */
    private final IntTable argumentLists = new IntTable("argument list");

    private final Operation argumentList = new Operation();

    MetadataReader(ModuleTables tables, Values values, NumberedRefs refs, BitstreamReader stream) {
        this.tables = tables;
        this.module = tables.module;
        this.values = values;
        this.refs = refs;
        this.stream = stream;
        this.fields = stream.fields();
        this.pending = new PendingNodes(module.nodes(), refs);
        this.nodes = new NodeReader(tables, refs, pending, fields);
    }

    @NotInlined
    int nextNode() {
        return refs.node(fields.nextInlined());
    }

    /** Returns metadata as the operand of an instruction or a debug record. Each gets an argument list of its own. */
    int operand(long id, Body body) {
        int entry = refs.get(id);
        return Ref.kind(entry) == Ref.ARGUMENT_LIST ? newArgumentList(entry, body) : entry;
    }

    private int newArgumentList(int entry, Body body) {
        argumentList.reset(Head.ARGUMENT_LIST).type = TypeTable.METADATA;
        int at = Ref.index(entry);
        for (int i = 1; i <= argumentLists.get(at); i++) {
            argumentList.add(argumentLists.get(at + i));
        }
        return Ref.of(Ref.ARGUMENT_LIST, body.add(argumentList));
    }

    /** Adds the remaining pairs of kind and node to a global, which may have several of one kind. */
    void attachTo(GlobalData global) {
        AttachmentListBuilder list = module.attachments().builder().addAll(global.attachments);
        while (fields.hasNext()) {
            list.add(tables.attachmentKinds.get(fields.next()), nextNode());
        }
        global.attachments = list.takeAll();
    }

    /** Forgets the metadata of a function. */
    void truncate(int moduleCount) {
        refs.truncate(moduleCount);
        argumentLists.clear();
        pending.clear();
    }

    /** Lets the locations of the next function bypass the index of nodes: see {@link PrivateNodes}. */
    void keepLocationsPrivate() {
        pending.locations.start();
    }

    /** Reads a block of a function, or without a body one of the module. */
    void readBlock(ValueSource source, @Nullable Body body) {
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            if (body != null || !readModuleRecord(code)) {
                readEntry(code, source, body);
            }
        }
        pending.finish();
    }

    /** Returns false for a record that a function can have too. */
    private boolean readModuleRecord(int code) {
        switch (code) {
            case MetadataCode.NAME -> readNamed(Names.decode(fields.remainingBytes()));
            case MetadataCode.GLOBAL_ATTACHMENT -> readGlobalAttachments();
            case MetadataCode.INDEX, MetadataCode.INDEX_OFFSET -> {}
            case MetadataCode.ARGUMENT_LIST -> throw Faults.corrupt("there is a '!DIArgList' outside a function");
            default -> {
                return false;
            }
        }
        return true;
    }

    private void readEntry(int code, ValueSource source, @Nullable Body body) {
        if (code == MetadataCode.STRINGS) {
            readStrings();
            return;
        }
        int entry = switch (code) {
            case MetadataCode.VALUE -> readValue(source, body);
            case MetadataCode.TUPLE, MetadataCode.DISTINCT_TUPLE ->
                nodes.readTuple(refs.count(), code == MetadataCode.DISTINCT_TUPLE);
            case MetadataCode.EXPRESSION -> nodes.readExpression();
            case MetadataCode.ARGUMENT_LIST -> readArgumentList();
            default -> nodes.read(code);
        };
        refs.add(entry, TypeTable.METADATA);
    }

    /** The blob has the lengths of the strings, and from an offset on their bytes. */
    private void readStrings() {
        int end = stream.blobEnd();
        long count = fields.next();
        int first = stream.blobStart() + fields.nextUpTo(end - stream.blobStart(), "the offset of the strings");
        var lengths = new BitInput(stream.bytes(), (long) stream.blobStart() * Byte.SIZE);
        for (int i = 0, at = first; i != count; i++) {
            long length = lengths.vbr(6);
            if (lengths.position() > (long) first * Byte.SIZE || length < 0 || length > end - at) {
                throw Faults.corrupt("string " + i + " of " + Long.toUnsignedString(count) + " lies outside its blob");
            }
            refs.add(Ref.string(module.strings().intern(stream.bytes(), at, at + (int) length)), TypeTable.METADATA);
            at += (int) length;
        }
    }

    /** As in LLVM, a constant expression that no longer exists becomes poison. */
    private int readValue(ValueSource source, @Nullable Body body) {
        int type = tables.types.get(fields.next());
        int value = source.entry(fields.next(), type);
        if (value < 0) {
            value = module.constants().poison(values.recipe(value).type);
        }
        values.requireSameType(body == null ? module.typeOf(value) : body.typeOf(value), type);
        return Ref.wrap(value);
    }

    private int readArgumentList() {
        int at = argumentLists.size();
        argumentLists.add(fields.size());
        while (fields.hasNext()) {
            int value = refs.get(fields.next());
            if (value < 0 || !Ref.isWrapped(value)) {
                throw Faults.corrupt("a '!DIArgList' holds metadata that is not a value");
            }
            argumentLists.add(value);
        }
        return Ref.of(Ref.ARGUMENT_LIST, at);
    }

    private void readNamed(String name) {
        pending.finish();
        if (stream.nextRecord() != MetadataCode.NAMED || name.isEmpty()) {
            throw Faults.corrupt("named metadata needs a name and then a list of nodes");
        }
        module.namedMetadata().putIfAbsent(name, new IntArrayList());
        IntArrayList named = Objects.requireNonNull(module.namedMetadata().get(name));
        while (fields.hasNext()) {
            named.add(nextNode());
        }
    }

    private void readGlobalAttachments() {
        pending.finish();
        int global = values.constant(fields.next());
        if (Ref.kind(global) != Ref.GLOBAL) {
            throw Faults.corrupt("metadata is attached to value " + fields.get(0) + ", which is not a global");
        }
        attachTo(module.globals().get(global));
    }
}

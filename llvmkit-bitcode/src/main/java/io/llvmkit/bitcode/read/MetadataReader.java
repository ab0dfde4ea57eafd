package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.MetadataCode;
import io.llvmkit.bitcode.format.NodeRecord;
import io.llvmkit.bitcode.stream.BitInput;
import io.llvmkit.bitcode.stream.BitstreamReader;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.bitcode.stream.Fields;
import io.llvmkit.ir.internal.store.AttachmentListBuilder;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Operation;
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
    private final IntArrayList argumentLists = new IntArrayList();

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

    static int node(NumberedRefs refs, long id) {
        int node = refs.get(id);
        if (!Ref.isNode(node)) {
            throw Faults.corrupt("metadata " + id + " is not a node");
        }
        return node;
    }

    int nextNode() {
        return node(refs, fields.next());
    }

    /** Returns metadata as the operand of an instruction or a debug record. Each gets an argument list of its own. */
    int operand(long id, Body body) {
        int entry = refs.get(id);
        if (Ref.kind(entry) != Ref.ARGUMENT_LIST) {
            return entry;
        }
        argumentList.reset(Head.ARGUMENT_LIST).type = TypeTable.METADATA;
        int at = Ref.index(entry);
        for (int i = 1; i <= argumentLists.getInt(at); i++) {
            argumentList.add(argumentLists.getInt(at + i));
        }
        return Ref.of(Ref.ARGUMENT_LIST, body.add(argumentList));
    }

    /** Adds the remaining pairs of kind and node to a global, which may have several of one kind. */
    void attachTo(GlobalData global) {
        AttachmentListBuilder list = module.attachments().builder().addAll(global.attachments);
        while (fields.hasNext()) {
            list.add(tables.attachmentKind(fields.next()), nextNode());
        }
        global.attachments = list.takeAll();
    }

    /** Forgets the metadata of a function. */
    void truncate(int moduleCount) {
        refs.truncate(moduleCount);
        argumentLists.clear();
        pending.clear();
    }

    void readModuleBlock() {
        ValueSource source = (id, type) -> values.refs.get(id);
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            switch (code) {
                case MetadataCode.NAME -> readNamed(Names.decode(fields.remainingBytes()));
                case MetadataCode.GLOBAL_ATTACHMENT -> readGlobalAttachments();
                case MetadataCode.INDEX, MetadataCode.INDEX_OFFSET -> {}
                case MetadataCode.ARGUMENT_LIST -> throw Faults.corrupt("there is a '!DIArgList' outside a function");
                default -> readEntry(code, source, null);
            }
        }
        pending.finish();
    }

    void readFunctionBlock(ValueSource source, Body body) {
        for (int code; (code = stream.nextRecord()) != BitstreamReader.END; ) {
            readEntry(code, source, body);
        }
        pending.finish();
    }

    private void readEntry(int code, ValueSource source, @Nullable Body body) {
        switch (code) {
            case MetadataCode.STRINGS -> readStrings();
            case MetadataCode.VALUE -> refs.add(readValue(source, body));
            case MetadataCode.TUPLE -> refs.add(nodes.readTuple(refs.count(), false));
            case MetadataCode.DISTINCT_TUPLE -> refs.add(nodes.readTuple(refs.count(), true));
            case MetadataCode.EXPRESSION -> refs.add(nodes.readExpression());
            case MetadataCode.ARGUMENT_LIST -> refs.add(readArgumentList());
            default -> refs.add(nodes.read(NodeRecord.withCode(code)));
        }
    }

    /** The blob has the lengths of the strings, and from an offset on their bytes. */
    private void readStrings() {
        int end = stream.blobEnd();
        long count = fields.next();
        int first = stream.blobStart() + fields.nextUpTo(end - stream.blobStart(), "the offset of the strings");
        var lengths = new BitInput(stream.bytes(), (long) stream.blobStart() * Byte.SIZE);
        for (int i = 0, at = first; i != count; i++) {
            long length = lengths.vbr6();
            if (lengths.position() > (long) first * Byte.SIZE || length < 0 || length > end - at) {
                throw Faults.corrupt("string " + i + " of " + Long.toUnsignedString(count) + " lies outside its blob");
            }
            refs.add(Ref.string(module.strings().intern(stream.bytes(), at, at + (int) length)));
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

package io.llvmkit.ir.internal.store;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.target.DataLayout;
import io.llvmkit.support.Source;
import io.llvmkit.support.Span;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that a module holds. Nothing here checks that the IR is valid. */
public final class ModuleStore {
    /** The source offset of something that was not parsed from text. */
    public static final int NO_OFFSET = -1;

    /** The numbers that the printer last gave to this module, for the text of its parts. Only the printer uses this. */
    public volatile @Nullable SoftReference<Object> printerState;

    /** The results of analyses of the whole module. */
    public volatile @Nullable CachedResult analyses;

    private final StringPool strings = new StringPool();
    private final RecordPool lists = new RecordPool();
    private final TypeTable types = new TypeTable(strings, lists);
    private final ConstantPool constants = new ConstantPool(types, strings, lists);
    private final NodePool nodes = new NodePool();
    private final AttributeTable attributes = new AttributeTable(strings);
    private final AttachmentTable attachments = new AttachmentTable(strings);
    private final GlobalTable globals = new GlobalTable(this);
    private final Map<String, IntArrayList> namedMetadata = new LinkedHashMap<>();

    private final String id;
    private String sourceFileName;
    private String targetTriple = "";
    private String dataLayoutText = "";
    private String inlineAssembly = "";
    private @Nullable DataLayout dataLayout;
    private @Nullable Source source;

    private @Nullable Int2IntOpenHashMap successors;
    private @Nullable UserIndex users;
    private volatile @Nullable Object view;
    private boolean touched;
    private long revision;
    private long outlineRevision;

    public ModuleStore(String id) {
        this.id = id;
        this.sourceFileName = id;
    }

    public StringPool strings() {
        return strings;
    }

    /** Returns the shared lists of ints: indices, shuffle masks, operand bundles and ranges. List 0 is empty. */
    public RecordPool lists() {
        return lists;
    }

    public TypeTable types() {
        return types;
    }

    public ConstantPool constants() {
        return constants;
    }

    public NodePool nodes() {
        return nodes;
    }

    public AttributeTable attributes() {
        return attributes;
    }

    public AttachmentTable attachments() {
        return attachments;
    }

    public GlobalTable globals() {
        return globals;
    }

    /** Returns the nodes of each named metadata, in order. Whoever changes them calls {@link #touch}. */
    public Map<String, IntArrayList> namedMetadata() {
        return namedMetadata;
    }

    /** Returns the type of a constant, a global, a block or any metadata. {@link Body#typeOf} knows the other values. */
    public int typeOf(int ref) {
        return switch (Ref.kind(ref)) {
            case Ref.CONSTANT -> constants.type(ref);
            case Ref.GLOBAL -> globals.type(ref);
            case Ref.BLOCK -> TypeTable.LABEL;
            default -> TypeTable.METADATA;
        };
    }

    public String id() {
        return id;
    }

    public String sourceFileName() {
        return sourceFileName;
    }

    public void setSourceFileName(String name) {
        sourceFileName = name;
        touch();
    }

    /** Returns the target triple as it was written, or the empty string. */
    public String targetTriple() {
        return targetTriple;
    }

    public void setTargetTriple(String triple) {
        targetTriple = triple;
        touch();
    }

    /** Returns the data layout as it was written, or the empty string. */
    public String dataLayoutText() {
        return dataLayoutText;
    }

    /** Returns the layout that the module states, or LLVM's default one if it states none. */
    public DataLayout dataLayout() {
        DataLayout known = dataLayout;
        if (known == null) {
            known = DataLayout.parse(dataLayoutText);
            dataLayout = known;
        }
        return known;
    }

    /** Sets the data layout, unless it is malformed: that is refused. */
    public void setDataLayout(String text) {
        dataLayout = DataLayout.parse(text);
        dataLayoutText = text;
        touch();
    }

    /** Returns the module-level assembly, each line with its newline. */
    public String inlineAssembly() {
        return inlineAssembly;
    }

    public void setInlineAssembly(String text) {
        inlineAssembly = text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
        touch();
    }

    /** Returns the text or file that the module was read from, or null. */
    public @Nullable Source source() {
        return source;
    }

    public void setSource(Source newSource) {
        source = newSource;
    }

    /** Returns the rest of the line at a source offset, or null if there is no such place. */
    public @Nullable Span spanAt(int sourceOffset) {
        return source == null || sourceOffset == NO_OFFSET ? null : source.restOfLine(sourceOffset);
    }

    /** Records that something in the module has changed. */
    public void touch() {
        if (!touched) { // Threads that edit different bodies then only read this line of the cache.
            touched = true;
        }
    }

    /** Returns a number that stays the same just as long as nothing in the module, bodies included, changes. */
    public synchronized long revision() {
        if (touched) {
            touched = false;
            revision++;
        }
        return revision;
    }

    /** Records that an editor is about to change something outside all bodies. */
    public void touchOutline() {
        outlineRevision++;
    }

    /** Returns a number that grows whenever an editor changes something outside all bodies, other than by declaring an intrinsic. */
    public long outlineRevision() {
        return outlineRevision;
    }

    /** Records that a constant or a node has been merged into another for good. The store itself no longer refers to it. */
    public void forward(int replaced, int successor) {
        if (successors == null) {
            successors = new Int2IntOpenHashMap();
        }
        successors.put(replaced, successor);
    }

    /** Returns what a reference that was kept outside the store, as by a handle, stands for today. */
    @Inline
    public int resolve(int ref) {
        Int2IntOpenHashMap known = successors;
        int current = ref;
        while (known != null && known.containsKey(current)) {
            current = known.get(current);
        }
        return current;
    }

    /** Returns the index of who uses each global, constant and node. It is built on first use. */
    public UserIndex users() {
        synchronized (this) {
            if (users != null) {
                return users;
            }
        }
        // A thread that reads a pending body tells the index of it. Indexing such a body would wait for that thread in
        // turn.
        for (FunctionData function : globals.functions()) {
            function.body();
        }
        return makeUsers();
    }

    private synchronized UserIndex makeUsers() {
        if (users == null) {
            users = new UserIndex(this);
        }
        return users;
    }

    /** Tells the index of users, if there is one, that the slot of a body may refer to something new. */
    void slotChanged(Body body, int slot) {
        UserIndex index = users;
        if (index != null) {
            index.slotChanged(body, slot);
        }
    }

    /** Tells the index of users, if there is one, that a global has new operands or attachments, or a new body. */
    public void globalChanged(GlobalData global) {
        touch();
        UserIndex index = users;
        if (index != null) {
            index.globalChanged(global);
        }
    }

    /** Tells the index of users, if there is one, that a node has been defined or given new content. */
    public void nodeChanged(int node) {
        touch();
        nodeAdded(node);
    }

    /** As {@link #nodeChanged}, for a node that nothing refers to yet, so that the module has not changed. */
    public void nodeAdded(int node) {
        UserIndex index = users;
        if (index != null) {
            index.nodeChanged(node);
        }
    }

    /** Gives back the memory that only reading a module needed. No other thread may be using the module. */
    public void trim() {
        users = null;
        strings.trim();
        constants.records.trim();
        nodes.trim();
    }

    /** Returns the one object that the handles keep for this module, which {@code maker} makes at first. */
    public Object view(Function<ModuleStore, Object> maker) {
        Object known = view;
        return known != null ? known : makeView(maker);
    }

    private synchronized Object makeView(Function<ModuleStore, Object> maker) {
        if (view == null) {
            view = maker.apply(this);
        }
        return view;
    }
}

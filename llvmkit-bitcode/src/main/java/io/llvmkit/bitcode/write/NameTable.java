package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.BitOutput;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.bitcode.stream.BlockForm;
import io.llvmkit.bitcode.stream.FieldBuffer;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.support.Names;
import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;

/** Names that records refer to by their position, numbered in order of first use. */
final class NameTable {
    private final StringPool strings;
    private final Int2IntLinkedOpenHashMap positions = new Int2IntLinkedOpenHashMap();

    NameTable(StringPool strings) {
        this.strings = strings;
    }

    /** Returns the position of the name with this string id. */
    @NotInlined
    int position(int name) {
        int position = positions.getOrDefault(name, -1);
        return position >= 0 ? position : add(name);
    }

    @NotInlined
    private int add(int name) {
        positions.put(name, positions.size());
        return positions.size() - 1;
    }

    /** Returns one more than the position of a name, or 0 for no name. */
    int optional(int name) {
        return name == 0 ? 0 : position(name) + 1;
    }

    void writeRecords(BitstreamWriter out, int code) {
        for (int name : positions.keySet().toIntArray()) {
            write(out, code, strings, name);
        }
    }

    void writeBlock(BitstreamWriter out, BlockForm form) {
        out.enter(form);
        writeRecords(out, ModuleCode.TEXT);
        out.leave();
    }

    /** Writes a record that ends with the bytes of a string. */
    @NotInlined
    static void write(BitstreamWriter out, int code, StringPool strings, int name) {
        out.record(code, strings.array(), strings.start(name), strings.end(name));
    }

    static void write(BitstreamWriter out, int code, String text) {
        byte[] bytes = Names.encode(text);
        out.record(code, bytes, 0, bytes.length);
    }

    /** Ends a blob with the bytes of some strings, which are given as references. */
    static void append(BitOutput blob, StringPool strings, IntList all) {
        for (int i = 0; i < all.size(); i++) {
            int string = Ref.index(all.get(i));
            blob.append(strings.array(), strings.start(string), strings.end(string));
        }
        blob.alignToWord();
    }

    /** Adds the bytes of a string. */
    @NotInlined
    static FieldBuffer add(FieldBuffer fields, StringPool strings, int name) {
        return fields.addBytes(strings.array(), strings.start(name), strings.end(name));
    }
}

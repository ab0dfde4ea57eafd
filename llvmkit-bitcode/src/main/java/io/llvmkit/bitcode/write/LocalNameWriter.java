package io.llvmkit.bitcode.write;

import io.llvmkit.bitcode.format.BodyCode;
import io.llvmkit.bitcode.stream.BitstreamWriter;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.internal.store.StringPool;

/** Collects the names in a body while its instructions are written, and then writes their block. */
final class LocalNameWriter {
    private final StringPool strings;
    private final BitstreamWriter out;

    /** Pairs: the id of a value or the complement of that of a block, and its name. */
    private int[] entries = {};

    private int end;

    LocalNameWriter(StringPool strings, BitstreamWriter out) {
        this.strings = strings;
        this.out = out;
    }

    void start(Body body, int firstArgument, int parameters) {
        int most = 2 * (parameters + body.slotLimit() + body.layout().blockLimit());
        if (entries.length < most) {
            entries = new int[Math.max(most, 2 * entries.length)];
        }
        for (int i = 0; i < parameters; i++) {
            note(firstArgument + i, body.names().get(Ref.argument(i)));
        }
    }

    /** Every call fills an entry, which is kept if there is a name: that takes no unpredictable branch. */
    void note(int id, int name) {
        int at = end;
        entries[at] = id;
        entries[at + 1] = name;
        end = at + 2 * Math.min(name, 1);
    }

    void write() {
        if (end > 0) {
            out.enter(Forms.NAMES);
            for (int at = 0; at < end; at += 2) {
                write(entries[at], entries[at + 1]);
            }
            out.leave();
            end = 0;
        }
    }

    private void write(int id, int name) {
        int sign = id >> (Integer.SIZE - 1);
        int code = BodyCode.VALUE_NAME + (sign & (BodyCode.BLOCK_NAME - BodyCode.VALUE_NAME));
        out.fields().reserve(1);
        out.fields().put(id ^ sign);
        out.record(code, strings.array(), strings.start(name), strings.end(name));
    }
}

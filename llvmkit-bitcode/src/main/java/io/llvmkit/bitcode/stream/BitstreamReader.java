package io.llvmkit.bitcode.stream;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.support.LlvmkitException;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Walks the blocks and records of a stream. Every count is checked against the bits that are left before anything is
 * allocated for it. An instance is for one thread; {@link #fork} gives another for the same stream.
 */
public final class BitstreamReader {
    /** What {@link #next} answers at the end of a block, which it has then left. */
    public static final int END = -1;

    /** What {@link #next} answers at a nested {@link #block}, which is skipped unless it is entered. */
    public static final int BLOCK = -2;

    /** The most abbreviations in a block, and encodings in one. LLVM uses about twenty of each. */
    private static final int ABBREVIATION_LIMIT = 256;

    /** Where the content of a block lies, in bits. It can be entered at any time, and by any fork. */
    public record Block(int id, int entryWidth, long start, long end) {}

    /** Refuses records for their length, before there is room for their fields. */
    public interface RecordLimit {
        /** Returns how many fields any record may have. */
        int alwaysAllowed();

        void requireAllowed(int block, long code, int fieldCount);
    }

    /** The state to return to at the end of a block. */
    private static final class Outer {
        final Block block;
        final RecordForm[] abbreviations;
        final long position;
        final @Nullable Outer outer;

        Outer(BitstreamReader reader) {
            block = reader.current;
            abbreviations = reader.abbreviations;
            position = reader.input.position;
            outer = reader.outer;
        }
    }

    private final byte[] bytes;
    private final BitInput input;
    private final Fields fields = new Fields();

    private BlockInfo inherited;
    private Block current;
    private Block nested;
    private RecordForm[] abbreviations = BlockInfo.NO_ABBREVIATIONS;
    private @Nullable Outer outer;
    private @Nullable RecordLimit limit;
    private int alwaysAllowed = Integer.MAX_VALUE;
    private long entryStart;
    private int blobStart;
    private int blobEnd;

    /** Starts outside any block, after the four bytes that say what the stream holds. */
    public BitstreamReader(byte[] bytes) {
        this(bytes, BlockInfo.EMPTY);
    }

    private BitstreamReader(byte[] bytes, BlockInfo inherited) {
        this.bytes = bytes;
        this.inherited = inherited;
        this.input = new BitInput(bytes, Integer.SIZE);
        this.current = new Block(-1, Bits.OUTER_WIDTH, 0, (long) bytes.length * Byte.SIZE);
        this.nested = current;
        fields.reserve(ABBREVIATION_LIMIT);
    }

    /** Returns a reader for blocks that this one has found. It knows the abbreviations that they inherit. */
    public BitstreamReader fork() {
        var fork = new BitstreamReader(bytes, inherited);
        fork.limit = limit;
        fork.alwaysAllowed = alwaysAllowed;
        return fork;
    }

    /** Holds the records that follow to a limit, those of later forks too. */
    public void limitRecords(RecordLimit newLimit) {
        limit = newLimit;
        alwaysAllowed = newLimit.alwaysAllowed();
    }

    /** Returns the fields of the last record. It is always the same object. */
    public Fields fields() {
        return fields;
    }

    /** Returns the bit at which the last record or block starts. */
    public long entryStart() {
        return entryStart;
    }

    /** Returns how many bits of the current block have not been read. */
    public long remainingBits() {
        return current.end - input.position;
    }

    /** Returns the whole stream, in which the last record's blob lies. */
    public byte[] bytes() {
        return bytes;
    }

    public int blobStart() {
        return blobStart;
    }

    /** Returns where the last record's blob ends. One that has no blob has an empty one. */
    public int blobEnd() {
        return blobEnd;
    }

    /** Returns the block at which {@link #next} has last stopped. */
    public Block block() {
        return nested;
    }

    @NotInlined
    public void enter(Block block) {
        outer = new Outer(this);
        current = block;
        abbreviations = inherited.of(block.id);
        input.position = block.start;
    }

    /** Reads up to the next record and returns its code, or else {@link #BLOCK} or {@link #END}. */
    @NotInlined
    public int next() {
        long word = input.peek(input.position);
        int width = current.entryWidth;
        int start = ((int) word & ((1 << width) - 1));
        int index = start - Bits.FIRST_ABBREVIATION;
        entryStart = input.position;
        input.position += width;
        blobEnd = blobStart;
        fields.cursor = 0;
        RecordForm form = index >= 0 && index < abbreviations.length ? abbreviations[index] : null;
        Packing packing = form == null ? null : form.packing;
        if (form == null || packing == null || width + packing.bits > BitInput.PEEKED) {
            return start >= Bits.UNABBREVIATED ? readRecord(start) : readStructure(start);
        }
        requireAllowed(form.code, form.scalarCount);
        packing.unpack(word >>> width, fields.values);
        fields.size = form.scalarCount;
        input.position += packing.bits;
        requireBits(0);
        return form.code;
    }

    /** Like {@link #next}, in a block that has only records. */
    public int nextRecord() {
        int code = next();
        if (code == BLOCK) {
            throw Faults.unknown("nested block", nested.id);
        }
        return code;
    }

    private int nextEntry() {
        entryStart = input.position;
        return (int) input.fixed(current.entryWidth);
    }

    /** Goes on from an entry that is no record, past any that only define abbreviations. */
    private int readStructure(int first) {
        for (int start = first; ; start = nextEntry()) {
            if (start >= Bits.UNABBREVIATED) {
                return readRecord(start);
            } else if (start == Bits.END_BLOCK) {
                leave();
                return END;
            } else if (start == Bits.DEFINE_ABBREVIATION) {
                abbreviations = withNextAbbreviation(abbreviations);
            } else if (readBlockHeader().id == Bits.BLOCK_INFO) {
                inheritFrom(nested);
            } else {
                return BLOCK;
            }
        }
    }

    private int readRecord(int start) {
        blobEnd = blobStart;
        fields.cursor = 0;
        long code;
        if (start == Bits.UNABBREVIATED) {
            input.vbr6Numbers(fields.values, 0, 2);
            code = fields.values[0];
            readArray(code, Encoding.VBR6, 0, fields.values[1]);
        } else {
            code = readAbbreviated(start - Bits.FIRST_ABBREVIATION);
        }
        requireBits(0);
        if (code >>> (Integer.SIZE - 1) != 0) {
            throw Faults.unknown("record", code);
        }
        return (int) code;
    }

    /** The fields always have room for the scalars of an abbreviation, and for the length of its tail. */
    @Inline
    private long readAbbreviated(int index) {
        if (index >= abbreviations.length) {
            throw Faults.missing("abbreviation", Bits.FIRST_ABBREVIATION + index);
        }
        RecordForm form = abbreviations[index];
        long[] values = fields.values;
        long code = form.code;
        if (code < 0) {
            code = readCode(form);
        }
        int count = form.scalarCount;
        requireAllowed(code, count);
        int numbers = form.hasTail ? count + 1 : count;
        if (form.hasOnlyVbr6) {
            input.vbr6Numbers(values, 0, numbers);
        } else {
            input.numbers(form.codeEncoding.next, values, 0, numbers);
        }
        fields.size = count;
        if (form.element != null) {
            readArray(code, form.element, count, values[count]);
        } else if (form.hasTail) {
            readBlob(values[count]);
        }
        return code;
    }

    private long readCode(RecordForm form) {
        if (!form.isUsable) {
            throw Faults.corrupt("an abbreviation can have an array of numbers or a blob only at its end");
        }
        input.numbers(form.codeEncoding, fields.values, 0, 1);
        return fields.values[0];
    }

    @Inline
    private void readArray(long code, Encoding element, int from, long length) {
        int to = from + checkedCount(length, element.width);
        requireAllowed(code, to);
        long[] values = fields.reserve(to);
        fields.size = to;
        if (element.isVbr6()) {
            input.vbr6Numbers(values, from, to);
        } else if (element.kind == Abbreviation.VBR) {
            input.numbers(element, values, from, to);
        } else {
            input.fixedArray(element, values, from, to);
        }
    }

    @Inline
    private void requireAllowed(long code, int fieldCount) {
        if (fieldCount > alwaysAllowed && limit != null) {
            limit.requireAllowed(current.id, code, fieldCount);
        }
    }

    private void readBlob(long givenLength) {
        int length = checkedCount(givenLength, Byte.SIZE);
        input.position = Bits.alignToWord(input.position);
        blobStart = (int) (input.position / Byte.SIZE);
        blobEnd = blobStart + length;
        input.position = Bits.alignToWord(input.position + (long) length * Byte.SIZE);
    }

    /** Returns how many things follow, each of at least this many bits, if there is room for them. */
    @Inline
    private int checkedCount(long count, int leastBits) {
        requireBits(
                count < 0 || count > Integer.MAX_VALUE - 2 * ABBREVIATION_LIMIT ? Long.MAX_VALUE : count * leastBits);
        return (int) count;
    }

    private void requireBits(long count) {
        if (count > remainingBits()) {
            throw overrun();
        }
    }

    private LlvmkitException overrun() {
        return outer == null
                ? Faults.truncated("the input ends after " + bytes.length + " bytes, in the middle of a block")
                : Faults.corrupt("an entry runs past the end of its block, at bit " + current.end);
    }

    private Block readBlockHeader() {
        long id = input.vbr(8);
        long entryWidth = input.vbr(4);
        input.position = Bits.alignToWord(input.position);
        long bits = input.fixed(Integer.SIZE) * Integer.SIZE;
        requireBits(bits);
        if (id != (int) id || entryWidth < Bits.OUTER_WIDTH || entryWidth >= Integer.SIZE) {
            throw Faults.corrupt("block " + id + " cannot have entries that start with " + entryWidth + " bits");
        }
        nested = new Block((int) id, (int) entryWidth, input.position, input.position + bits);
        input.position = nested.end;
        return nested;
    }

    private void leave() {
        Outer saved = outer;
        if (saved == null) {
            throw Faults.corrupt("a block ends, but none is open");
        }
        if (Bits.alignToWord(input.position) != current.end) {
            throw Faults.corrupt("a block ends here, but its header says that it ends at bit " + current.end);
        }
        current = saved.block;
        abbreviations = saved.abbreviations;
        input.position = saved.position;
        outer = saved.outer;
    }

    /** As in LLVM, a block-info block takes the place of any earlier one. */
    private void inheritFrom(Block block) {
        BlockInfo info = BlockInfo.recall(bytes, block);
        if (info == null) {
            info = readBlockInfo(block);
            info.keep(bytes, block);
        }
        inherited = info;
    }

    private BlockInfo readBlockInfo(Block block) {
        enter(block);
        // What is kept must follow from the bytes of this block alone.
        abbreviations = BlockInfo.NO_ABBREVIATIONS;
        var byBlock = new Int2ObjectOpenHashMap<RecordForm[]>();
        int selected = -1;
        for (int start; (start = nextEntry()) != Bits.END_BLOCK; ) {
            if (start == Bits.DEFINE_ABBREVIATION) {
                byBlock.put(selected, withNextAbbreviation(byBlock.getOrDefault(selected, BlockInfo.NO_ABBREVIATIONS)));
            } else if (start == Bits.ENTER_BLOCK) {
                readBlockHeader();
            } else if (readRecord(start) == Bits.SELECT_BLOCK) {
                selected = fields.nextUpTo(Integer.MAX_VALUE, "the id of a block");
            }
        }
        leave();
        return new BlockInfo(byBlock);
    }

    private RecordForm[] withNextAbbreviation(RecordForm[] known) {
        long count = input.vbr(5);
        if (count < 1 || count > ABBREVIATION_LIMIT || known.length == ABBREVIATION_LIMIT) {
            throw Faults.corrupt("a block can have " + ABBREVIATION_LIMIT + " abbreviations of 1 to "
                    + ABBREVIATION_LIMIT + " fields, but number " + (known.length + 1) + " has " + count);
        }
        Encoding chain = RecordForm.readChain(input, (int) count);
        requireBits(0);
        RecordForm[] all = Arrays.copyOf(known, known.length + 1);
        all[known.length] = new RecordForm(chain, (int) count);
        return all;
    }
}

package io.llvmkit.bitcode.stream;

import io.llvmkit.bitcode.stream.BitstreamReader.Block;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The abbreviations that each kind of block inherits. A producer starts all its files with much the same ones, and reading them
 * is half the work on a small module. So the last that were read are kept, for the next stream that has the same bytes.
 */
final class BlockInfo {
    private static final RecordForm[] NO_ABBREVIATIONS = {};

    /** The most bytes that are kept. LLVM writes about a hundred. */
    private static final int LONGEST_KEPT = 4096;

    private record Kept(int entryWidth, ByteBuffer content, BlockInfo info) {}

    private static volatile @Nullable Kept last;

    private final Int2ObjectOpenHashMap<RecordForm[]> byBlock;
    private volatile boolean isShared;

    BlockInfo() {
        this(new Int2ObjectOpenHashMap<>());
    }

    private BlockInfo(Int2ObjectOpenHashMap<RecordForm[]> byBlock) {
        this.byBlock = byBlock;
    }

    /** Returns what the first such block of a stream defines, or null if it must be read. */
    static @Nullable BlockInfo recall(byte[] stream, Block block) {
        Kept kept = last;
        return kept != null && kept.entryWidth == block.entryWidth() && kept.content.equals(contentOf(block, stream))
                ? kept.info
                : null;
    }

    /** Keeps this as what the first such block of a stream defines. */
    void keep(byte[] stream, Block block) {
        ByteBuffer content = contentOf(block, stream);
        if (content.remaining() <= LONGEST_KEPT) {
            ByteBuffer copy =
                    ByteBuffer.allocate(content.remaining()).put(content).flip();
            last = new Kept(block.entryWidth(), copy, shared());
        }
    }

    boolean isEmpty() {
        return byBlock.isEmpty();
    }

    RecordForm[] of(int block) {
        return byBlock.getOrDefault(block, NO_ABBREVIATIONS);
    }

    void set(int block, RecordForm[] abbreviations) {
        byBlock.put(block, abbreviations);
    }

    /** Returns this for another reader. Neither changes it from now on. */
    BlockInfo shared() {
        isShared = true;
        return this;
    }

    /** Returns this, or a copy if it is shared. */
    BlockInfo changeable() {
        return isShared ? new BlockInfo(byBlock.clone()) : this;
    }

    private static ByteBuffer contentOf(Block block, byte[] stream) {
        return ByteBuffer.wrap(
                stream, (int) (block.start() / Byte.SIZE), (int) ((block.end() - block.start()) / Byte.SIZE));
    }
}

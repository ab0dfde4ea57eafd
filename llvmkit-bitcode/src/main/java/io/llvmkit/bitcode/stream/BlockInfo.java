package io.llvmkit.bitcode.stream;

import io.llvmkit.bitcode.stream.BitstreamReader.Block;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The abbreviations that each kind of block inherits, as one block-info block defines them. It never changes, so readers share it.
 *
 * <p>A producer starts all its files with much the same ones, and reading them is half the work on a small module. So the last
 * that were read are kept, for the next stream that has the same bytes.
 */
final class BlockInfo {
    static final RecordForm[] NO_ABBREVIATIONS = {};
    static final BlockInfo EMPTY = new BlockInfo(new Int2ObjectOpenHashMap<>());

    /** The most bytes that are kept. LLVM writes about a hundred. */
    private static final int LONGEST_KEPT = 4096;

    private record Kept(int entryWidth, ByteBuffer content, BlockInfo info) {}

    private static volatile @Nullable Kept last;

    private final Int2ObjectOpenHashMap<RecordForm[]> byBlock;

    /** Takes over a map from the ids of blocks. */
    BlockInfo(Int2ObjectOpenHashMap<RecordForm[]> byBlock) {
        this.byBlock = byBlock;
    }

    /** Returns what a block-info block defines, or null if it must be read. */
    static @Nullable BlockInfo recall(byte[] stream, Block block) {
        Kept kept = last;
        return kept != null && kept.entryWidth == block.entryWidth() && kept.content.equals(contentOf(block, stream))
                ? kept.info
                : null;
    }

    /** Keeps this as what a block-info block defines. */
    void keep(byte[] stream, Block block) {
        ByteBuffer content = contentOf(block, stream);
        if (content.remaining() <= LONGEST_KEPT) {
            ByteBuffer copy =
                    ByteBuffer.allocate(content.remaining()).put(content).flip();
            last = new Kept(block.entryWidth(), copy, this);
        }
    }

    RecordForm[] of(int block) {
        return byBlock.getOrDefault(block, NO_ABBREVIATIONS);
    }

    private static ByteBuffer contentOf(Block block, byte[] stream) {
        return ByteBuffer.wrap(
                stream, (int) (block.start() / Byte.SIZE), (int) ((block.end() - block.start()) / Byte.SIZE));
    }
}

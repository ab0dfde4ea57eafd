package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.store.TypeTable;
import io.llvmkit.ir.spec.AtomicOperation;
import io.llvmkit.ir.spec.AtomicOrdering;
import io.llvmkit.ir.spec.AttributeKind;
import io.llvmkit.ir.spec.CallingConvention;
import io.llvmkit.ir.spec.ComdatSelection;
import io.llvmkit.ir.spec.DebugRecordKind;
import io.llvmkit.ir.spec.DllStorage;
import io.llvmkit.ir.spec.FloatPredicate;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.IntPredicate;
import io.llvmkit.ir.spec.Keyworded;
import io.llvmkit.ir.spec.Linkage;
import io.llvmkit.ir.spec.Opcode;
import io.llvmkit.ir.spec.TailCallKind;
import io.llvmkit.ir.spec.ThreadLocalMode;
import io.llvmkit.ir.spec.UnnamedAddress;
import io.llvmkit.ir.spec.UnwindTable;
import io.llvmkit.ir.spec.Visibility;
import io.llvmkit.ir.type.TypeKind;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A keyword with all that it can mean, so that the parser learns what it needs from one look-up by the scanner. */
final class Word {
    /** The word of a token that is no keyword. It means nothing. */
    static final Word NONE = new Word();

    private static final Map<String, Word> ALL = collect();
    private static final WordTable<Word> TABLE = new WordTable<>(ALL);

    Keyword keyword = Keyword.OTHER;

    @Nullable
    Opcode opcode;

    @Nullable
    AttributeKind attribute;

    /** The masks of the {@link InstructionFlag}s that the word sets. */
    int flags;

    /** The fixed id of the type that the word names, or {@link TypeTable#NONE}. */
    int type;

    boolean startsInstruction;

    private Keyworded[] meanings = {};

    private Word() {}

    static Word find(byte[] text, int from, int to) {
        Word word = TABLE.find(text, from, to);
        return word == null ? NONE : word;
    }

    static Set<String> spellings() {
        return Collections.unmodifiableSet(ALL.keySet());
    }

    /** Returns what the word means in a family of keywords, or null. */
    <K extends Keyworded> @Nullable K as(Class<K> family) {
        for (Keyworded meaning : meanings) {
            if (family.isInstance(meaning)) {
                return family.cast(meaning);
            }
        }
        return null;
    }

    private static Map<String, Word> collect() {
        Map<String, Word> words = new HashMap<>(1024);
        Keyworded[][] families = {
            Keyword.values(),
            Opcode.values(),
            AttributeKind.values(),
            InstructionFlag.values(),
            Linkage.values(),
            Visibility.values(),
            DllStorage.values(),
            ThreadLocalMode.values(),
            UnnamedAddress.values(),
            ComdatSelection.values(),
            TailCallKind.values(),
            AtomicOrdering.values(),
            AtomicOperation.values(),
            IntPredicate.values(),
            FloatPredicate.values(),
            DebugRecordKind.values(),
            UnwindTable.values()
        };
        for (Keyworded[] family : families) {
            for (Keyworded meaning : family) {
                if (!meaning.keyword().isEmpty()) {
                    word(words, meaning.keyword()).add(meaning);
                }
            }
        }
        for (String keyword : CallingConvention.keywords()) {
            CallingConvention convention = CallingConvention.ofKeyword(keyword);
            if (convention != null) {
                word(words, keyword).add(convention);
            }
        }
        word(words, "fast").flags = InstructionFlag.FAST_MATH;
        for (TypeKind kind : TypeKind.values()) {
            if (kind.isPlain()) {
                word(words, kind.keyword()).type = TypeTable.plain(kind);
            }
        }
        int type = TypeTable.I1;
        for (String common : new String[] {"i1", "i8", "i16", "i32", "i64", "ptr"}) {
            word(words, common).type = type++;
        }
        return words;
    }

    private static Word word(Map<String, Word> words, String spelling) {
        words.putIfAbsent(spelling, new Word());
        return words.getOrDefault(spelling, NONE);
    }

    private void add(Keyworded meaning) {
        startsInstruction |= meaning instanceof Opcode || meaning instanceof TailCallKind;
        if (meaning instanceof Keyword plain) {
            keyword = plain;
        } else if (meaning instanceof Opcode operation) {
            opcode = operation;
        } else if (meaning instanceof AttributeKind kind) {
            attribute = kind;
        } else if (meaning instanceof InstructionFlag flag) {
            flags = flag.mask();
        } else {
            meanings = Arrays.copyOf(meanings, meanings.length + 1);
            meanings[meanings.length - 1] = meaning;
        }
    }
}

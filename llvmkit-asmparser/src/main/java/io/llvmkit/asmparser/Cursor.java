package io.llvmkit.asmparser;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ByteWords;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.spec.InstructionFlag;
import io.llvmkit.ir.spec.Keyworded;
import io.llvmkit.support.Diagnostic;
import io.llvmkit.support.Names;
import io.llvmkit.support.ReadOptions;
import io.llvmkit.support.Source;
import io.llvmkit.support.Span;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** A scanner with the steps that every part of the grammar takes, and the errors for when it cannot. */
final class Cursor extends Scanner {
    static final String NESTING_LIMIT = "nesting-limit";

    private static final int LONGEST_QUOTATION = 60;
    private static final int LARGEST_ALIGNMENT_LOG2 = 32;
    private static final int LONG_LIST = 1 << 16;
    private static final long LEAST_BITS_PER_DIGIT = 3;

    /** What a number may spend on a sign, a prefix and leading zeros. */
    private static final int SPARE_CHARACTERS = 64;

    private final Source source;
    private final StringPool strings;
    private final ReadOptions limits;
    private int depth;

    Cursor(String name, Text input, StringPool strings, ReadOptions limits) {
        super(input);
        this.source = Source.ofBytes(name, text);
        this.strings = strings;
        this.limits = limits;
    }

    boolean at(TokenKind expected) {
        return kind == expected;
    }

    boolean at(Keyword expected) {
        return word.keyword == expected;
    }

    boolean accept(TokenKind expected) {
        if (kind != expected) {
            return false;
        }
        advance();
        return true;
    }

    @NotInlined
    boolean accept(Keyword expected) {
        if (word.keyword != expected) {
            return false;
        }
        advance();
        return true;
    }

    /** Takes a keyword of a family, or else answers {@code otherwise}. */
    <K extends Keyworded> K accept(Class<K> family, K otherwise) {
        K meaning = word.as(family);
        if (meaning == null) {
            return otherwise;
        }
        advance();
        return meaning;
    }

    /** Takes the word that sets one of these flags, and returns its mask; or returns 0. */
    int acceptFlag(int allowed) {
        int flags = word.flags;
        if (flags == 0 || (flags & ~allowed) != 0) {
            return 0;
        }
        advance();
        return flags;
    }

    /** Takes any of these flags, in any order. As in LLVM, only fast-math flags and those of an address may repeat. */
    int acceptFlags(int allowed) {
        boolean mayRepeat = (allowed & (InstructionFlag.FAST_MATH | InstructionFlag.INBOUNDS.mask())) != 0;
        int flags = 0;
        for (int flag; (flag = acceptFlag(mayRepeat ? allowed : allowed & ~flags)) != 0; ) {
            flags |= flag;
        }
        return flags;
    }

    @NotInlined
    void expect(TokenKind expected) {
        if (kind != expected) {
            throw expected(expected.description);
        }
        advance();
    }

    void expect(Keyword expected) {
        if (word.keyword != expected) {
            throw expected("'" + expected.keyword() + "'");
        }
        advance();
    }

    <K extends Keyworded> K expect(Class<K> family, String description) {
        K meaning = word.as(family);
        if (meaning == null) {
            throw expected(description);
        }
        advance();
        return meaning;
    }

    /**
     * Drives a list with commas between its elements, whose opening bracket has been taken: {@code for (boolean more =
     * !accept(close); more; more = continues(close))}.
     */
    boolean continues(TokenKind close) {
        if (accept(TokenKind.COMMA)) {
            return true;
        }
        if (kind != close) {
            throw expected("',' or " + close.description);
        }
        advance();
        return false;
    }

    /** Takes an integer that is not negative and at most {@code limit}, both read as unsigned. */
    long unsigned(long limit, Object what) {
        if (kind != TokenKind.INTEGER || isSignedInteger()) {
            throw expected("a number that is not negative for " + what);
        }
        long value = large ? bigNumber().longValue() : number;
        if (Long.compareUnsigned(value, limit) > 0 || (large && bigNumber().bitLength() > Long.SIZE)) {
            throw error("number-range", what + " can be at most " + Long.toUnsignedString(limit));
        }
        advance();
        return value;
    }

    int unsigned32(String what) {
        return (int) unsigned(0xffffffffL, what);
    }

    long signed(long least, long greatest, Object what) {
        if (kind != TokenKind.INTEGER) {
            throw expected("a number for " + what);
        }
        long value = large ? bigNumber().longValue() : number;
        if (value < least || value > greatest || (large && bigNumber().bitLength() >= Long.SIZE)) {
            throw error("number-range", what + " must lie between " + least + " and " + greatest);
        }
        advance();
        return value;
    }

    BigInteger anyInteger() {
        if (kind != TokenKind.INTEGER) {
            throw expected(TokenKind.INTEGER.description);
        }
        BigInteger value = bigNumber();
        advance();
        return value;
    }

    /** Takes a number of bytes, and returns its base-2 logarithm. */
    int alignment() {
        int from = start;
        long bytes = unsigned(1L << LARGEST_ALIGNMENT_LOG2, "an alignment");
        if (Long.bitCount(bytes) != 1) {
            throw errorSince(from, "alignment", "an alignment must be a power of two, which " + bytes + " is not");
        }
        return Long.numberOfTrailingZeros(bytes);
    }

    /** Returns the string id of the content of the current name, label or string. */
    @NotInlined
    int valueId() {
        if (!escaped) {
            return strings.intern(text, valueStart, valueEnd);
        }
        byte[] content = unescaped();
        return strings.intern(content, 0, content.length);
    }

    /** Returns the {@link SymbolTable} key of the current name, which may be a number. */
    @Inline
    long key() {
        boolean numbered =
                kind == TokenKind.LOCAL_NUMBER || kind == TokenKind.GLOBAL_NUMBER || kind == TokenKind.LABEL_NUMBER;
        return numbered ? number : SymbolTable.nameKey(valueId());
    }

    @NotInlined
    long takeKey() {
        long key = key();
        advance();
        return key;
    }

    /** Takes a name, label or string, and returns the string id of its content. */
    int takeId(TokenKind expected) {
        if (kind != expected) {
            throw expected(expected.description);
        }
        int id = valueId();
        advance();
        return id;
    }

    String takeString() {
        return strings.text(takeId(TokenKind.STRING));
    }

    /** Takes a word with a colon after it, with or without a blank between them, and returns the word; or null. */
    @Nullable
    String acceptLabelWord() {
        String label = kind == TokenKind.LABEL ? Names.decode(text, valueStart, valueEnd) : spelling();
        int from = start;
        int before = previousEnd;
        if (accept(TokenKind.LABEL) || (accept(TokenKind.WORD) && accept(TokenKind.COLON))) {
            return label;
        }
        advanceFrom(from);
        previousEnd = before;
        return null;
    }

    boolean startsWith(String ascii) {
        return ByteWords.startsWith(text, start, end, ascii);
    }

    boolean isSpelled(String ascii) {
        return end - start == ascii.length() && startsWith(ascii);
    }

    String spelling() {
        return spelling(start, end);
    }

    String spelling(int from, int to) {
        return to - from <= LONGEST_QUOTATION
                ? Names.decode(text, from, to)
                : Names.decode(text, from, from + LONGEST_QUOTATION) + "...";
    }

    /** Goes one level into nested syntax, and returns how many levels lie outside it. */
    int enter() {
        if (depth >= limits.maxNesting()) {
            throw error(NESTING_LIMIT, "this is nested deeper than the limit of " + limits.maxNesting() + " levels");
        }
        ParserStack.requireRoom(depth);
        return depth++;
    }

    void leave() {
        depth--;
    }

    /** Refuses the element at the current token if an aggregate that has {@code count} so far can have no more. */
    void requireRoom(int count) {
        if (count >= limits.maxElements()) {
            throw error("size-limit", "this element is past the limit of " + limits.maxElements() + " in one list");
        }
    }

    /** Does as {@link #requireRoom(int)}, and grows a long list to powers of two, so never beyond the highest limit. */
    void makeRoom(IntArrayList elements) {
        requireRoom(elements.size());
        if (elements.size() >= LONG_LIST) {
            elements.ensureCapacity(2 * Integer.highestOneBit(elements.size()));
        }
    }

    /** Refuses an integer, whose token starts at an offset, if it is too wide. */
    void requireWidth(long bits, int offset) {
        if (bits > limits.maxIntegerWidth()) {
            throw errorAt(
                    offset,
                    "size-limit",
                    "this integer is wider than the limit of " + limits.maxIntegerWidth() + " bits");
        }
    }

    /** Reading digits takes more than linear time, so a number that is surely too wide is refused by its length. */
    @Override
    BigInteger bigNumber() {
        requireWidth(LEAST_BITS_PER_DIGIT * (end - start - SPARE_CHARACTERS), start);
        return super.bigNumber();
    }

    ParseException expected(String what) {
        return expected(what, "");
    }

    /** Returns the error for a current token that does not belong, with text to append to its message. */
    ParseException expected(String what, String hint) {
        if (kind == TokenKind.ERROR) {
            return error("bad-token", problem);
        }
        String found = kind == TokenKind.END ? kind.description : "'" + spelling() + "'";
        boolean unknown = kind == TokenKind.WORD && word == Word.NONE && number == NO_WIDTH;
        String advice = hint.isEmpty() && unknown ? Hints.forUnknownWord(spelling()) : hint;
        return error("syntax", "expected " + what + ", but found " + found + advice);
    }

    /** Returns an error that underlines the current token. */
    ParseException error(String rule, String message) {
        return error(start, end, rule, message);
    }

    /** Returns an error that underlines from an offset to the end of the last token that was taken. */
    ParseException errorSince(int from, String rule, String message) {
        return error(from, Math.max(from, previousEnd), rule, message);
    }

    /** Returns an error that underlines the token at an offset. */
    ParseException errorAt(int offset, String rule, String message) {
        return new ParseException(Diagnostic.error(rule, tokenSpan(offset), message));
    }

    ParseException error(int from, int to, String rule, String message) {
        return new ParseException(Diagnostic.error(rule, source.span(from, to), message));
    }

    /** Returns an error with a note at the token at another offset. */
    ParseException withNote(ParseException error, int offset, String note) {
        return new ParseException(error.diagnostic().withNote(tokenSpan(offset), note));
    }

    Span span(int from, int to) {
        return source.span(from, to);
    }

    /** Returns the spelling of the token at an offset, in quotes. */
    String quoteAt(int offset) {
        return "'" + spelling(offset, tokenEnd(offset)) + "'";
    }

    private Span tokenSpan(int offset) {
        return source.span(offset, tokenEnd(offset));
    }

    private int tokenEnd(int offset) {
        var again = new Scanner(input);
        again.advanceFrom(offset);
        return again.end;
    }
}

package io.llvmkit.asmparser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.llvmkit.ir.internal.jit.Inline;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ByteWords;
import java.math.BigInteger;
import java.util.Arrays;

/** Splits bytes into tokens. It describes one token at a time in its fields, and makes no object for it. */
class Scanner {
    /** The {@link #number} of a word that is not an integer type. */
    static final long NO_WIDTH = -1;

    private static final int DIGIT = 1;
    private static final int HEX_DIGIT = 2;
    private static final int NAME_PART = 4;
    private static final int METADATA_NAME_PART = 8;
    private static final byte[] CLASSES = characterClasses();

    private static final int DIGITS_IN_A_LONG = 19;
    private static final long LARGEST_ID = 0xffffffffL;

    final Text input;

    /** The bytes of the input, and how many of them count. */
    final byte[] text;

    final int length;

    TokenKind kind = TokenKind.END;
    int start;
    int end;
    int previousEnd;

    /** The keyword of a {@link TokenKind#WORD}, and {@link Word#NONE} for any other token. */
    Word word = Word.NONE;

    /** The number of a numbered name, the value of an integer that is not {@link #large}, or the width in {@code i7}. */
    long number;

    /** Whether an integer must be read by {@link #bigNumber}. */
    boolean large;

    /** The content of a name, label or string, without its sigil, quotes or colon. */
    int valueStart;

    int valueEnd;

    /** Whether the content must be read by {@link #unescaped}. */
    boolean escaped;

    /** What is wrong with a {@link TokenKind#ERROR}. */
    String problem = "";

    Scanner(Text input) {
        this.input = input;
        this.text = input.bytes;
        this.length = input.length;
        boolean byteOrderMark = at(0) == 0xef && at(1) == 0xbb && at(2) == 0xbf;
        end = byteOrderMark ? 3 : 0;
    }

    /** Goes to the next token. */
    final void advance() {
        previousEnd = end;
        word = Word.NONE;
        byte[] bytes = text;
        for (int at = end; at < length; ) {
            byte c = bytes[at];
            if (c == ' ' || c == '\n') {
                at++;
                continue;
            }
            start = at;
            end = at + 1;
            switch (c) {
                case '\t', '\r', 0 -> {
                    at++;
                    continue;
                }
                case ';' -> {
                    at = indexOfAny(at, '\n', '\r', '\n');
                    continue;
                }
                case '/' -> {
                    at = skipBlockComment(at);
                    if (at > start) {
                        continue;
                    }
                }
                case ',' -> kind = TokenKind.COMMA;
                case '=' -> kind = TokenKind.EQUALS;
                case '(' -> kind = TokenKind.LEFT_PAREN;
                case ')' -> kind = TokenKind.RIGHT_PAREN;
                case '[' -> kind = TokenKind.LEFT_BRACKET;
                case ']' -> kind = TokenKind.RIGHT_BRACKET;
                case '{' -> kind = TokenKind.LEFT_BRACE;
                case '}' -> kind = TokenKind.RIGHT_BRACE;
                case '<' -> kind = TokenKind.LESS;
                case '>' -> kind = TokenKind.GREATER;
                case '*' -> kind = TokenKind.STAR;
                case '|' -> kind = TokenKind.BAR;
                case ':' -> kind = TokenKind.COLON;
                case '%' -> scanName(TokenKind.LOCAL_NAME, TokenKind.LOCAL_NUMBER);
                case '@' -> scanName(TokenKind.GLOBAL_NAME, TokenKind.GLOBAL_NUMBER);
                case '!' -> scanMetadata();
                case '#' -> scanId(TokenKind.ATTRIBUTE_GROUP, TokenKind.HASH);
                case '"' -> scanString();
                case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '-' -> scanNumber();
                case '^', '$', '.', '+' -> scanRare(c);
                default -> scanWord();
            }
            return;
        }
        start = length;
        end = start;
        kind = TokenKind.END;
    }

    /** Goes to the first token at or after an offset. */
    final void advanceFrom(int offset) {
        end = offset;
        advance();
    }

    /** Goes past the text after this token if it repeats a short piece of text, and returns whether it did. */
    final boolean skipRepeatOf(int from, int count) {
        if (count > 2 * Long.BYTES) {
            return false;
        }
        int half = Math.min(count, Long.BYTES);
        int rest = count - half;
        long difference =
                (ByteWords.padded(text, from) ^ ByteWords.padded(text, end)) << (Long.SIZE - Byte.SIZE * half);
        if (difference != 0
                || (rest > 0 && ByteWords.padded(text, from + rest) != ByteWords.padded(text, end + rest))) {
            return false;
        }
        advanceFrom(end + count);
        return true;
    }

    /** Returns whether the token after this one is a closing parenthesis. */
    final boolean precedesRightParen() {
        if (is(end, NAME_PART)) {
            return false;
        }
        var ahead = new Scanner(input);
        ahead.advanceFrom(end);
        return ahead.kind == TokenKind.RIGHT_PAREN;
    }

    /** Goes to the token after the next closing brace that starts a line, and returns the end of that brace. */
    final int skipPastBraceAtStartOfLine() {
        int brace = start;
        while (brace < length && (text[brace] != '}' || text[brace - 1] != '\n')) {
            brace = indexOfAny(brace + 1, '}', '}', '}');
        }
        advanceFrom(Math.min(brace + 1, length));
        return previousEnd;
    }

    /** Returns the content of a name, label or string with its escapes undone, and a CRLF in it as one newline. */
    final byte[] unescaped() {
        byte[] bytes = new byte[valueEnd - valueStart];
        int count = 0;
        for (int at = valueStart; at < valueEnd; at++) {
            int c = at(at);
            if (c == '\\' && at + 1 < valueEnd && at(at + 1) == '\\') {
                at++;
            } else if (c == '\\' && at + 2 < valueEnd && is(at + 1, HEX_DIGIT) && is(at + 2, HEX_DIGIT)) {
                c = Character.digit(at(at + 1), 16) << 4 | Character.digit(at(at + 2), 16);
                at += 2;
            } else if (c == '\r' && at(at + 1) == '\n') {
                continue;
            }
            bytes[count++] = (byte) c;
        }
        return count == bytes.length ? bytes : Arrays.copyOf(bytes, count);
    }

    /** Returns whether an integer is written as a signed one: with a minus sign, or as {@code s0x}. */
    final boolean isSignedInteger() {
        return text[start] == '-' || text[start] == 's';
    }

    /** Returns the value of any integer. The highest set bit of an {@code s0x} literal is its sign. */
    BigInteger bigNumber() {
        if (!large) {
            return BigInteger.valueOf(number);
        }
        if (text[start] != 's' && text[start] != 'u') {
            return text[start] == '-' ? digits(start + 1, end, 10).negate() : digits(start, end, 10);
        }
        BigInteger bits = digits(start + "u0x".length(), end, 16);
        return text[start] == 'u' || bits.signum() == 0
                ? bits
                : bits.subtract(BigInteger.ONE.shiftLeft(bits.bitLength()));
    }

    /** Halves a long run of digits, since {@link BigInteger} takes quadratic time to read one. */
    private BigInteger digits(int from, int to, int radix) {
        if (to - from < 2000) {
            return new BigInteger(new String(text, from, to - from, ISO_8859_1), radix);
        }
        int middle = (from + to) >>> 1;
        BigInteger scale = BigInteger.valueOf(radix).pow(to - middle);
        return digits(from, middle, radix).multiply(scale).add(digits(middle, to, radix));
    }

    private void scanWord() {
        int wordEnd = skipWord(start);
        int next = at(wordEnd);
        if (wordEnd == start) {
            refuseCharacter();
        } else if (next == ':') {
            setValue(TokenKind.LABEL, start, wordEnd);
            end = wordEnd + 1;
        } else if ((CLASSES[next] & NAME_PART) == 0 || !scanLabel(wordEnd)) {
            end = wordEnd;
            kind = TokenKind.WORD;
            number = NO_WIDTH;
            word = Word.find(text, start, wordEnd);
            if (word == Word.NONE) {
                scanWordWithNumber();
            }
        }
    }

    private void refuseCharacter() {
        while ((at(end) & 0xc0) == 0x80) { // The rest of a UTF-8 character.
            end++;
        }
        fail("this character cannot appear outside a string or a comment");
    }

    private void scanWordWithNumber() {
        int first = at(start);
        if (first == 'i' && is(start + 1, DIGIT)) {
            end = readDigits(start + 1);
            number = large ? Long.MAX_VALUE : number;
        } else if ((first == 'u' || first == 's') && at(start + 1) == '0' && at(start + 2) == 'x') {
            if (end > start + 3 && skip(start + 3, HEX_DIGIT) == end) {
                kind = TokenKind.INTEGER;
                large = true;
            }
        } else if (first == 'c' && at(start + 1) == 'c' && is(start + 2, DIGIT)) {
            end = start + 2;
            word = Word.find(text, start, end);
        }
    }

    /** Takes the token as a label if name characters lead from {@code from} to a colon. */
    private boolean scanLabel(int from) {
        int labelEnd = skipName(from);
        if (at(labelEnd) != ':') {
            return false;
        }
        setValue(TokenKind.LABEL, start, labelEnd);
        end = labelEnd + 1;
        return true;
    }

    private void scanName(TokenKind named, TokenKind numbered) {
        int first = start + 1;
        if (is(first, DIGIT)) {
            scanId(numbered, numbered);
        } else if (is(first, NAME_PART)) {
            end = skipName(first);
            setValue(named, first, end);
        } else if (at(first) != '"') {
            fail("a name must follow '" + (char) at(start) + "'");
        } else if (scanQuoted(first, named)) {
            refuseZeroByte();
        }
    }

    private void scanMetadata() {
        int first = start + 1;
        if (is(first, DIGIT) || !is(first, METADATA_NAME_PART)) {
            scanId(TokenKind.METADATA_NUMBER, TokenKind.EXCLAMATION);
            return;
        }
        int plainEnd = skipName(first);
        end = at(plainEnd) == '\\' ? skip(plainEnd, METADATA_NAME_PART) : plainEnd;
        setValue(TokenKind.METADATA_NAME, first, end);
        escaped = end != plainEnd;
    }

    @Inline
    private void scanId(TokenKind numbered, TokenKind alone) {
        end = readDigits(start + 1);
        kind = end == start + 1 ? alone : numbered;
        requireIdInRange();
    }

    private void requireIdInRange() {
        if (large || number > LARGEST_ID) {
            fail("this number is too large; the largest is " + LARGEST_ID);
        }
    }

    private void scanString() {
        if (scanQuoted(start, TokenKind.STRING) && at(end) == ':') {
            end++;
            kind = TokenKind.LABEL;
            refuseZeroByte();
        }
    }

    private boolean scanQuoted(int quote, TokenKind quotedKind) {
        int special = indexOfAny(quote + 1, '"', '\\', '\r');
        int closing = at(special) == '"' ? special : indexOfAny(special, '"', '"', '"');
        if (closing == length) {
            fail("this string has no closing quote");
            end = closing;
            return false;
        }
        setValue(quotedKind, quote + 1, closing);
        escaped = special != closing;
        end = closing + 1;
        return true;
    }

    private void refuseZeroByte() {
        boolean hasZero = escaped
                ? new String(unescaped(), ISO_8859_1).indexOf(0) >= 0
                : indexOfAny(valueStart, '\0', '"', '"') < valueEnd;
        if (hasZero) {
            fail("a name cannot hold a zero byte");
        }
    }

    private void scanNumber() {
        boolean negative = text[start] == '-';
        int firstDigit = negative ? start + 1 : start;
        end = readDigits(firstDigit);
        kind = TokenKind.INTEGER;
        number = negative ? -number : number;
        large &= !(negative && number == Long.MIN_VALUE && end - firstDigit == DIGITS_IN_A_LONG);
        int next = at(end);
        if (end > firstDigit && next != ':' && !is(end, NAME_PART)) {
            return;
        }
        if (next == ':' && !negative) {
            end++;
            kind = TokenKind.LABEL_NUMBER;
            requireIdInRange();
        } else if (!scanLabel(end)) {
            if (end == firstDigit) {
                fail("a digit must follow '-'");
            } else if (next == '.') {
                scanFraction();
            } else if (next == 'x' && end == start + 1 && text[start] == '0') {
                scanHexFloat();
            }
        }
    }

    private void scanFraction() {
        kind = TokenKind.FLOAT;
        end = skip(end + 1, DIGIT);
        if ((at(end) | 0x20) == 'e') {
            int exponent = at(end + 1) == '+' || at(end + 1) == '-' ? end + 2 : end + 1;
            end = is(exponent, DIGIT) ? skip(exponent, DIGIT) : end;
        }
    }

    private void scanHexFloat() {
        int digits = "KLMHR".indexOf(at(end + 1)) >= 0 ? end + 2 : end + 1;
        kind = TokenKind.FLOAT;
        end = skip(digits, HEX_DIGIT);
        if (end == digits) {
            fail("hexadecimal digits must follow '0x'");
        }
    }

    private void scanRare(int first) {
        if (first == '^') {
            problem = "a number must follow '^'";
            scanId(TokenKind.SUMMARY_NUMBER, TokenKind.ERROR);
        } else if (first == '+') {
            end = skip(end, DIGIT);
            if (end > start + 1 && at(end) == '.') {
                scanFraction();
            } else {
                fail("only a floating-point number can start with '+'");
            }
        } else if (!scanLabel(start)) {
            if (first == '$' && !is(end, DIGIT)) {
                scanName(TokenKind.COMDAT_NAME, TokenKind.ERROR);
            } else if (first == '.' && at(end) == '.' && at(end + 1) == '.') {
                end += 2;
                kind = TokenKind.ELLIPSIS;
            } else {
                fail(first == '$' ? "a comdat's name must be in quotes to start with a digit" : "a stray '.'");
            }
        }
    }

    /** Returns the end of the comment, or {@code from} if there is none, in which case the token is an error. */
    private int skipBlockComment(int from) {
        if (at(from + 1) != '*') {
            fail("a comment starts with ';' or '/*'");
            return from;
        }
        for (int star = indexOfAny(from + 2, '*', '*', '*');
                star < length;
                star = indexOfAny(star + 1, '*', '*', '*')) {
            if (at(star + 1) == '/') {
                return star + 2;
            }
        }
        end = length;
        fail("this comment has no closing '*/'");
        return from;
    }

    /** Reads digits into {@link #number} and {@link #large}, and returns their end. */
    private int readDigits(int from) {
        long eight = ByteWords.padded(text, from);
        int count = ByteLanes.first(ByteLanes.notDigits(eight));
        if (count == 0 || count == Long.BYTES) {
            return readAnyDigits(from);
        }
        number = ByteLanes.decimalValue(eight, count);
        large = false;
        return from + count;
    }

    private int readAnyDigits(int from) {
        long value = 0;
        int at = from;
        for (int digit; (digit = at(at) - '0') >= 0 && digit <= 9; at++) {
            value = value * 10 + digit;
        }
        number = value;
        large = at - from > DIGITS_IN_A_LONG || value < 0;
        return at;
    }

    private void setValue(TokenKind valueKind, int from, int to) {
        kind = valueKind;
        valueStart = from;
        valueEnd = to;
        escaped = false;
    }

    private void fail(String message) {
        kind = TokenKind.ERROR;
        problem = message;
    }

    @NotInlined
    private int skip(int from, int characterClass) {
        int at = from;
        while (is(at, characterClass)) {
            at++;
        }
        return at;
    }

    private int skipWord(int from) {
        int at = from;
        long others;
        while ((others = ByteLanes.notWordParts(ByteWords.padded(text, at))) == 0) {
            at += Long.BYTES;
        }
        return at + ByteLanes.first(others);
    }

    @NotInlined
    private int skipName(int from) {
        int at = from;
        long others;
        while ((others = ByteLanes.notNameParts(ByteWords.padded(text, at))) == 0) {
            at += Long.BYTES;
        }
        return at + ByteLanes.first(others);
    }

    /** Returns the first place that has one of three bytes, or the end of the text. */
    private int indexOfAny(int from, char a, char b, char c) {
        for (int at = from; at < length; at += Long.BYTES) {
            long eight = ByteWords.padded(text, at);
            long found = ByteLanes.equalTo(eight, a) | ByteLanes.equalTo(eight, b) | ByteLanes.equalTo(eight, c);
            if (found != 0) {
                return at + ByteLanes.first(found);
            }
        }
        return length;
    }

    private int at(int offset) {
        return offset < length ? text[offset] & 0xff : 0;
    }

    private boolean is(int offset, int characterClass) {
        return (CLASSES[at(offset)] & characterClass) != 0;
    }

    private static byte[] characterClasses() {
        byte[] classes = new byte[256];
        for (int c = 0; c < 128; c++) {
            boolean namePart = Character.isLetterOrDigit(c) || c == '_' || c == '-' || c == '$' || c == '.';
            classes[c] = (byte) ((Character.isDigit(c) ? DIGIT : 0)
                    | (Character.digit(c, 16) >= 0 ? HEX_DIGIT : 0)
                    | (namePart ? NAME_PART : 0)
                    | (namePart || c == '\\' ? METADATA_NAME_PART : 0));
        }
        return classes;
    }
}

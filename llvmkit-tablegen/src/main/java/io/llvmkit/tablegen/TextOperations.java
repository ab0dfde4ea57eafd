package io.llvmkit.tablegen;

import io.llvmkit.tablegen.Value.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The bang operators on strings. */
final class TextOperations {
    private static final Pattern POSIX_CLASS = Pattern.compile("\\[:([a-z])([a-z]+):]");

    private TextOperations() {}

    static Value apply(Operands in) {
        return switch (in.operator()) {
            case STRCONCAT -> {
                for (int i = 0; i < in.count(); i++) in.string(i);
                yield join(in.values(), "", in.place());
            }
            case INTERLEAVE -> join(in.list(0), in.string(1), in.place(0));
            case FIND -> new Value.Int(in.string(0).indexOf(in.string(1), in.count() == 3 ? position(in, 2) : 0));
            case SUBSTR -> substring(in);
            case SUBST -> substitute(in);
            case TOLOWER -> shiftCase(in.string(0), 'A', 'a');
            case TOUPPER -> shiftCase(in.string(0), 'a', 'A');
            default -> throw new IllegalArgumentException(in.operator() + " is not a string operator");
        };
    }

    private static Value join(List<Value> parts, String separator, Place place) {
        var text = new StringBuilder();
        for (int i = 0; i < parts.size(); i++) {
            text.append(i == 0 ? "" : separator).append(Values.spelling(parts.get(i), place));
            Limits.checkSize(text.length(), place);
        }
        return new Text(text.toString());
    }

    /** Reads an operand that is a position in the first one. */
    private static int position(Operands in, int operand) {
        long position = in.integer(operand);
        int length = in.string(0).length();
        if (position < 0 || position > length)
            throw in.place(operand).error("the position must be from 0 to " + length + ", but is " + position);
        return (int) position;
    }

    private static Value substring(Operands in) {
        String rest = in.string(0).substring(position(in, 1));
        long length = in.count() == 3 ? in.integer(2) : rest.length();
        if (length < 0) throw in.place(2).error("the length cannot be negative, but is " + length);
        return new Text(rest.substring(0, (int) Math.min(length, rest.length())));
    }

    /** Replaces within a string, or replaces a whole record. */
    private static Value substitute(Operands in) {
        if (!(in.get(2) instanceof Text text) || !(in.get(0) instanceof Text target))
            return in.get(2).equals(in.get(0)) ? in.get(1) : in.get(2);
        if (target.value().isEmpty()) throw in.place(0).error("the text to replace is empty");
        String[] pieces = Pattern.compile(target.value(), Pattern.LITERAL).split(text.value(), -1);
        return join(Arrays.stream(pieces).<Value>map(Text::new).toList(), in.string(1), in.place());
    }

    /** Changes ASCII letters only: other characters are the bytes of longer ones. */
    private static Value shiftCase(String text, char from, char to) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++)
            if (chars[i] >= from && chars[i] <= from + ('z' - 'a')) chars[i] = (char) (chars[i] - from + to);
        return new Text(new String(chars));
    }

    /** Compiles a POSIX extended regular expression into a test for a match anywhere in a string. */
    static Predicate<String> matcher(String regex, Place place, Limits limits) {
        String translated = POSIX_CLASS.matcher(regex).replaceAll(posix -> {
            String name = posix.group(1).toUpperCase(Locale.ROOT) + posix.group(2);
            return Matcher.quoteReplacement("\\p{" + name.replace("Xd", "XD") + "}");
        });
        Pattern pattern;
        try {
            pattern = Pattern.compile(translated, Pattern.DOTALL);
        } catch (PatternSyntaxException e) {
            throw place.error("this is not a regular expression: " + e.getDescription());
        }
        return text -> {
            try {
                return pattern.matcher(new Metered(text, limits, place)).find();
            } catch (StackOverflowError e) {
                // The JDK's matcher recurses for each repetition of a group, and has no limit of its own.
                throw place.error("this regular expression repeats too often on " + text.length() + " characters");
            }
        };
    }

    /** Charges for each character read, which bounds backtracking. */
    private record Metered(String text, Limits limits, Place place) implements CharSequence {
        @Override
        public int length() {
            return text.length();
        }

        @Override
        public char charAt(int index) {
            limits.spend(1, place);
            return text.charAt(index);
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}

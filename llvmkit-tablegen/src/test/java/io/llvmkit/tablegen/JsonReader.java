package io.llvmkit.tablegen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the JSON that {@code llvm-tblgen} writes, which has no spaces. Numbers and null stay as their text. */
final class JsonReader {
    private final String text;
    private int at;

    JsonReader(String text) {
        this.text = text;
    }

    Object read() {
        if (skip('"')) return string();
        if (skip('[')) {
            List<Object> items = new ArrayList<>();
            for (; !skip(']'); skip(',')) items.add(read());
            return items;
        }
        if (skip('{')) {
            Map<Object, Object> members = new TreeMap<>();
            for (; !skip('}'); skip(',')) {
                Object key = read();
                skip(':');
                members.put(key, read());
            }
            return members;
        }
        int start = at;
        while (",]}".indexOf(text.charAt(at)) < 0) at++;
        return new Word(text.substring(start, at));
    }

    /** A number, a boolean or null. */
    record Word(String text) {
        @Override
        public String toString() {
            return text;
        }
    }

    private String string() {
        var content = new StringBuilder();
        while (!skip('"'))
            content.append(skip('\\') ? "\"\\\n\t".charAt("\"\\nt".indexOf(text.charAt(at++))) : text.charAt(at++));
        return content.toString();
    }

    private boolean skip(char c) {
        boolean found = text.charAt(at) == c;
        if (found) at++;
        return found;
    }
}

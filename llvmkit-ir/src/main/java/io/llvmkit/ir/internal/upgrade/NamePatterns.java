package io.llvmkit.ir.internal.upgrade;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Maps names to rewrites by patterns. In a pattern, {@code {a,b}} stands for each of its alternatives, and a last
 * {@code *} for anything. A whole name wins over a prefix, and a longer prefix over a shorter one.
 */
final class NamePatterns {
    private final Map<String, Rewrite> rewrites = new HashMap<>();
    private int longest;

    /** Returns the names that some patterns, with spaces between them, stand for. */
    static List<String> expand(String patterns) {
        List<String> names = new ArrayList<>();
        for (String pattern : patterns.split(" ", -1)) {
            int open = pattern.indexOf('{');
            if (open < 0) {
                names.add(pattern);
                continue;
            }
            int close = pattern.indexOf('}', open);
            for (String choice : pattern.substring(open + 1, close).split(",", -1)) {
                names.addAll(expand(pattern.substring(0, open) + choice + pattern.substring(close + 1)));
            }
        }
        return names;
    }

    void add(String patterns, Rewrite rewrite) {
        for (String name : expand(patterns)) {
            rewrites.put(name, rewrite);
            longest = Math.max(longest, name.length());
        }
    }

    @Nullable
    Rewrite find(String name) {
        Rewrite found = rewrites.get(name);
        for (int length = Math.min(name.length(), longest); found == null && length > 0; length--) {
            found = rewrites.get(name.substring(0, length) + '*');
        }
        return found;
    }
}

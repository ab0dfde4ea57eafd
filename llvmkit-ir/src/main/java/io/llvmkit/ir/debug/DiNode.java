package io.llvmkit.ir.debug;

import io.llvmkit.ir.MetadataNode;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** A typed view of a debug node, built or parsed. Any field that it has no method for is read from the {@link #node()}. */
public sealed interface DiNode permits DiScope, DiLocalVariable, DiGlobalVariable, DiLocation {
    /** Returns the node. */
    MetadataNode node();

    /** Returns the name in the source, or the empty string. */
    default String name() {
        return Nodes.has(node(), "name") ? node().string("name") : "";
    }

    /** Returns the file. */
    default Optional<DiFile> file() {
        return Nodes.child(node(), "file").map(DiFile::new);
    }

    /** Returns the line, counted from 1, or 0 if none is stated. */
    default int line() {
        return (int) Nodes.number(node(), "line");
    }

    /** Returns the scope that this is in. */
    default Optional<DiScope> scope() {
        return Nodes.child(node(), "scope").map(DiScope::of);
    }

    /** Returns the nearest function among this and the scopes around it. */
    default Optional<DiSubprogram> subprogram() {
        // Parsed debug info may be faulty, with scopes that go round.
        Set<DiNode> seen = new HashSet<>();
        for (DiNode at = this; at != null && seen.add(at); at = at.scope().orElse(null)) {
            if (at instanceof DiSubprogram subprogram) {
                return Optional.of(subprogram);
            }
        }
        return Optional.empty();
    }
}

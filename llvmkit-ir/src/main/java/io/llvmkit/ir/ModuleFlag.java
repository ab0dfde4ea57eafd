package io.llvmkit.ir;

import io.llvmkit.ir.spec.NodeKind;
import java.util.Optional;

/**
 * An entry of {@code !llvm.module.flags}.
 *
 * @param behavior what the linker does when two modules have the key
 * @param key the name
 * @param value the value
 */
public record ModuleFlag(Behavior behavior, String key, Metadata value) {
    static final String LIST_NAME = "llvm.module.flags";

    /** How two flags with one key are merged, in the order of LLVM's numbers, which start at 1. */
    public enum Behavior {
        /** They must be equal. */
        ERROR,
        /** The first wins, with a warning if they differ. */
        WARNING,
        /** The value names another flag, and the value which that must have. */
        REQUIRE,
        /** This one wins. */
        OVERRIDE,
        /** The tuples are joined. */
        APPEND,
        /** The tuples are joined without duplicates. */
        APPEND_UNIQUE,
        /** The greater wins. */
        MAX,
        /** The lesser wins. */
        MIN
    }

    /** Returns the flag that a node stands for, unless it is malformed. */
    static Optional<ModuleFlag> read(MetadataNode node) {
        if (node.kind() != NodeKind.TUPLE || node.elementCount() != 3) {
            return Optional.empty();
        }
        Behavior[] behaviors = Behavior.values();
        int number = node.constantElement(0)
                .flatMap(Constant::intOrSplat)
                .map(each -> each.limitedTo(behaviors.length + 1))
                .orElse(0);
        Metadata value = node.element(2);
        return number >= 1
                        && number <= behaviors.length
                        && node.element(1) instanceof MetadataString key
                        && value != null
                ? Optional.of(new ModuleFlag(behaviors[number - 1], key.text(), value))
                : Optional.empty();
    }

    static boolean hasKey(MetadataNode node, String key) {
        return node.kind() == NodeKind.TUPLE
                && node.elementCount() == 3
                && node.element(1) instanceof MetadataString stated
                && stated.text().equals(key)
                && read(node).isPresent();
    }

    MetadataNode toNode(ModuleView module) {
        MetadataFactory metadata = module.metadata();
        return metadata.tuple(
                metadata.value(module.constants().i32(behavior.ordinal() + 1)), metadata.string(key), value);
    }
}

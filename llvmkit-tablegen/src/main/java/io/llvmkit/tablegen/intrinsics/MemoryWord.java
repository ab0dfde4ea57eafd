package io.llvmkit.tablegen.intrinsics;

import io.llvmkit.tablegen.Def;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Narrows an intrinsic's access to memory property by property, and spells what is left. */
final class MemoryWord {
    private static final int READ = 1;
    private static final int WRITE = 2;
    private static final List<String> ACCESSES = List.of("none", "read", "write", "readwrite");

    /** The first stands for all memory that the others do not. */
    private static final List<String> LOCATIONS =
            List.of("", "argmem", "inaccessiblemem", "target_mem0", "target_mem1");

    private final int[] access = new int[LOCATIONS.size()];
    private boolean hasSideEffects;

    MemoryWord() {
        Arrays.fill(access, READ | WRITE);
    }

    /** Applies a property of the given kind, and returns whether it is one about memory. */
    boolean apply(String kind, Def property) {
        switch (kind) {
            case "IntrNoMem" -> forbid(READ | WRITE, List.of());
            case "IntrReadMem" -> forbid(WRITE, List.of());
            case "IntrWriteMem" -> forbid(READ, List.of());
            case "IntrArgMemOnly" -> forbid(READ | WRITE, List.of("argmem"));
            case "IntrInaccessibleMemOnly" -> forbid(READ | WRITE, List.of("inaccessiblemem"));
            case "IntrInaccessibleMemOrArgMemOnly" -> forbid(READ | WRITE, List.of("argmem", "inaccessiblemem"));
            case "IntrRead" -> forbid(READ, locations(property));
            case "IntrWrite" -> forbid(WRITE, locations(property));
            case "IntrHasSideEffects" -> hasSideEffects = true;
            default -> {
                return false;
            }
        }
        return true;
    }

    private void forbid(int forbidden, List<String> except) {
        for (int i = 0; i < access.length; i++) if (!except.contains(LOCATIONS.get(i))) access[i] &= ~forbidden;
    }

    private static List<String> locations(Def property) {
        return property.defs("MemLoc").stream()
                .map(location -> switch (location.name()) {
                    case "InaccessibleMem" -> "inaccessiblemem";
                    case "TargetMem0" -> "target_mem0";
                    case "TargetMem1" -> "target_mem1";
                    default -> throw location.error("the memory location '" + location + "' is new to llvmkit");
                })
                .toList();
    }

    /** Returns nothing if any memory may be touched, which is also how side effects without an access are stated. */
    Optional<String> spelling() {
        if (isEverywhere(READ | WRITE) || (hasSideEffects && isEverywhere(0))) return Optional.empty();
        var word = new StringBuilder("memory=").append(ACCESSES.get(access[0]));
        for (int i = 1; i < access.length; i++)
            if (access[i] != access[0]) word.append(";" + LOCATIONS.get(i) + ":" + ACCESSES.get(access[i]));
        return Optional.of(word.toString());
    }

    private boolean isEverywhere(int wanted) {
        return Arrays.stream(access).allMatch(allowed -> allowed == wanted);
    }
}

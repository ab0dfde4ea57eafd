package io.llvmkit.tablegen.intrinsics;

import io.llvmkit.tablegen.Def;
import io.llvmkit.tablegen.Records;
import io.llvmkit.tablegen.TableGen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The facts about one intrinsic, in the words that {@code docs/intrinsics.md} defines.
 *
 * @param target empty for an intrinsic of no target
 * @param attributes those of the function
 * @param result its type, then its attributes
 * @param parameters the same for each, separated by a comma and a space
 */
record FlatIntrinsic(String name, String target, String attributes, String result, String parameters) {
    /** The class of the records in the flat files. */
    static final String CLASS = "Sig";

    /** The file that includes all others, both in LLVM and among the flat files. */
    static final String MAIN_FILE = "Intrinsics.td";

    /**
     * Reads the flat files, or LLVM's own.
     *
     * @param folder the folder of the flat files, or LLVM's include folder
     * @return the intrinsics of each target, sorted by name
     */
    static SortedMap<String, List<FlatIntrinsic>> readByTarget(Path folder) throws IOException {
        Path upstream = folder.resolve("llvm").resolve("IR").resolve(MAIN_FILE);
        Records records =
                TableGen.including(folder).evaluate(Files.exists(upstream) ? upstream : folder.resolve(MAIN_FILE));

        var byName = new TreeMap<String, FlatIntrinsic>();
        var llvm = new LlvmIntrinsics(records);
        for (Def def : records.all()) {
            if (def.isA(CLASS)) add(of(def), def, byName);
            else if (def.isA("Intrinsic")) add(llvm.flatten(def), def, byName);
        }
        var byTarget = new TreeMap<String, List<FlatIntrinsic>>();
        byTarget.put("", new ArrayList<>());
        for (FlatIntrinsic intrinsic : byName.values())
            byTarget.computeIfAbsent(intrinsic.target, target -> new ArrayList<>())
                    .add(intrinsic);
        return byTarget;
    }

    private static FlatIntrinsic of(Def def) {
        return new FlatIntrinsic(
                def.string("Name"),
                def.string("Target"),
                def.string("Attributes"),
                def.string("Result"),
                def.string("Parameters"));
    }

    private static void add(FlatIntrinsic intrinsic, Def def, SortedMap<String, FlatIntrinsic> byName) {
        if (!intrinsic.target.matches("[a-z0-9]*"))
            throw def.error("the target '" + intrinsic.target + "' is not made of small letters and digits");
        String prefix = intrinsic.target.isEmpty() ? "llvm." : "llvm." + intrinsic.target + ".";
        if (!intrinsic.name.startsWith(prefix))
            throw def.error("the name '" + intrinsic.name + "' does not start with '" + prefix + "'");
        if (byName.put(intrinsic.name, intrinsic) != null)
            throw def.error("there is already an intrinsic named '" + intrinsic.name + "'");
    }

    boolean isOverloaded() {
        return TypeWords.hasOverload(result) || TypeWords.hasOverload(parameters);
    }
}

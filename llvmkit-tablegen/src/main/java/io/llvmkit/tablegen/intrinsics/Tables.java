package io.llvmkit.tablegen.intrinsics;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Lays out the tables that llvmkit-ir searches in place, one for each target. All numbers are big-endian ints:
 *
 * <ol>
 *   <li>the number of intrinsics;
 *   <li>for each, twice the number of the string that describes it, plus one if it is overloaded;
 *   <li>the offset of each string in the file, and then the file's length;
 *   <li>the strings: the sorted names, the list of all targets, and the distinct descriptions. A description has the
 *       function attributes, the result and each parameter, separated by commas.
 * </ol>
 */
final class Tables {
    private Tables() {}

    /** Returns the content of each table by its file name. */
    static SortedMap<String, byte[]> encode(SortedMap<String, List<FlatIntrinsic>> byTarget) {
        String targets = String.join(",", byTarget.keySet());
        var tables = new TreeMap<String, byte[]>();
        byTarget.forEach((target, intrinsics) ->
                tables.put((target.isEmpty() ? "generic" : target) + ".table", encode(intrinsics, targets)));
        return tables;
    }

    private static byte[] encode(List<FlatIntrinsic> intrinsics, String targets) {
        var numbers = new ArrayList<>(List.of(intrinsics.size()));
        var strings = new ArrayList<String>();
        Map<String, Integer> descriptions = new LinkedHashMap<>();
        for (FlatIntrinsic intrinsic : intrinsics) {
            strings.add(intrinsic.name());
            int next = intrinsics.size() + 1 + descriptions.size();
            int description = descriptions.computeIfAbsent(describe(intrinsic), text -> next);
            numbers.add(description * 2 + (intrinsic.isOverloaded() ? 1 : 0));
        }
        strings.add(targets);
        strings.addAll(descriptions.keySet());

        int offset = Integer.BYTES * (numbers.size() + strings.size() + 1);
        for (String string : strings) {
            numbers.add(offset);
            offset += string.length();
        }
        numbers.add(offset);

        ByteBuffer table = ByteBuffer.allocate(offset);
        numbers.forEach(table::putInt);
        for (String string : strings) table.put(string.getBytes(ISO_8859_1));
        return table.array();
    }

    private static String describe(FlatIntrinsic intrinsic) {
        String parameters = intrinsic.parameters().isEmpty()
                ? ""
                : "," + intrinsic.parameters().replace(", ", ",");
        return intrinsic.attributes() + "," + intrinsic.result() + parameters;
    }
}

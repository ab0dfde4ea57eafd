package io.llvmkit.ir.intrinsic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The intrinsics of one target. The resource is read when one of them is first wanted and searched in place, so only
 * the intrinsics in use become objects. {@code Tables} in llvmkit-tablegen defines the layout.
 */
@IntrinsicTables
final class Table {
    static final String PREFIX = "llvm.";

    private static final Table GENERIC = new Table("");
    private static final List<String> TARGETS =
            List.of(GENERIC.string(GENERIC.size).split(",", -1));
    private static final Map<String, Table> LOADED = new ConcurrentHashMap<>();

    private final String target;
    private final ByteBuffer data;
    private final int size;
    private final @Nullable Intrinsic[] intrinsics;

    private Table(String target) {
        this.target = target;
        this.data = ByteBuffer.wrap(read((target.isEmpty() ? "generic" : target) + ".table"));
        this.size = number(0);
        this.intrinsics = new Intrinsic[size];
    }

    private static byte[] read(String resource) {
        try (InputStream in = Table.class.getResourceAsStream(resource)) {
            if (in == null)
                throw new IllegalStateException(
                        resource + " is missing: llvmkit-ir was compiled without its annotation processor");
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the table that a name with the {@link #PREFIX} belongs in. */
    static Table forName(String name) {
        int dot = name.indexOf('.', PREFIX.length());
        return forTarget(name.substring(PREFIX.length(), dot < 0 ? name.length() : dot));
    }

    private static Table forTarget(String target) {
        if (target.isEmpty() || !TARGETS.contains(target)) return GENERIC;
        Table table = LOADED.get(target);
        if (table != null) return table;
        table = new Table(target);
        Table earlier = LOADED.putIfAbsent(target, table);
        return earlier != null ? earlier : table;
    }

    static List<Intrinsic> all() {
        var all = new ArrayList<Intrinsic>();
        for (String target : TARGETS) {
            Table table = forTarget(target);
            for (int i = 0; i < table.size; i++) all.add(table.get(i));
        }
        return List.copyOf(all);
    }

    List<String> names() {
        var names = new ArrayList<String>(size);
        for (int i = 0; i < size; i++) names.add(string(i));
        return names;
    }

    /**
     * Follows the name one dotted part at a time for as long as some intrinsic starts that way. Like LLVM, it then
     * tries only the first of those, so {@code llvm.memcpy.in} is not {@code llvm.memcpy}: {@code llvm.memcpy.inline}
     * is in the way.
     */
    @Nullable
    Intrinsic find(String name) {
        int candidate = -1;
        for (int end = PREFIX.length() - 1; end < name.length(); ) {
            end = name.indexOf('.', end + 1);
            if (end < 0) end = name.length();
            int first = firstStartingWith(name, end);
            if (first < 0) break;
            candidate = first;
        }
        if (candidate < 0) return null;
        Intrinsic found = get(candidate);
        String base = found.name();
        boolean hasSuffix = name.startsWith(base) && name.startsWith(".", base.length());
        return name.equals(base) || (hasSuffix && found.isOverloaded()) ? found : null;
    }

    private int firstStartingWith(String name, int length) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compareStart(middle, name, length) < 0) low = middle + 1;
            else high = middle;
        }
        return low < size && compareStart(low, name, length) == 0 ? low : -1;
    }

    private int compareStart(int index, String name, int length) {
        byte[] bytes = data.array();
        int start = offset(index);
        int available = offset(index + 1) - start;
        for (int i = PREFIX.length(); i < length; i++) {
            int difference = i < available ? bytes[start + i] - name.charAt(i) : -1;
            if (difference != 0) return difference;
        }
        return 0;
    }

    private synchronized Intrinsic get(int index) {
        Intrinsic intrinsic = intrinsics[index];
        if (intrinsic == null) {
            int entry = number(1 + index);
            intrinsic = new Intrinsic(string(index), target, (entry & 1) != 0, string(entry >>> 1));
            intrinsics[index] = intrinsic;
        }
        return intrinsic;
    }

    private String string(int index) {
        return new String(data.array(), offset(index), offset(index + 1) - offset(index), ISO_8859_1);
    }

    private int offset(int string) {
        return number(1 + size + string);
    }

    private int number(int index) {
        return data.getInt(index * Integer.BYTES);
    }
}

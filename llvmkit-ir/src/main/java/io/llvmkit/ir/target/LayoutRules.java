package io.llvmkit.ir.target;

import io.llvmkit.support.LlvmkitException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a layout string says, over LLVM's defaults. Nothing changes once the constructor has read the string. */
final class LayoutRules {
    private static final int MAX_24_BITS = (1 << 24) - 1;
    private static final int MAX_ALIGNMENT_BITS = 1 << 15;
    private static final int MAX_QUOTED_LENGTH = 60;

    /** Alignments in bytes. */
    record Alignments(long abi, long preferred) {}

    record Pointer(int width, Alignments alignments, int indexWidth, boolean isUnstable, boolean hasExternalState) {}

    final TreeMap<Long, Alignments> integers = new TreeMap<>();
    final Map<Long, Alignments> floats = new HashMap<>();
    final Map<Long, Alignments> vectors = new HashMap<>();
    final Map<String, Integer> namedAddressSpaces = new HashMap<>();
    final List<Integer> nativeWidths = new ArrayList<>();
    Alignments aggregates = new Alignments(1, 8);
    boolean bigEndian;
    long stackAlignment;
    long functionPointerAlignment;
    boolean functionPointerFollowsFunction;
    int allocaAddressSpace;
    int programAddressSpace;
    int globalsAddressSpace;

    private final Map<Integer, Pointer> otherPointers = new HashMap<>();
    private final Set<Integer> unstableAddressSpaces = new HashSet<>();
    private Pointer defaultPointer = new Pointer(64, new Alignments(8, 8), 64, false, false);

    /** The specification being read, for messages. */
    private String specification = "";

    LayoutRules(String layout) {
        // The default floats and vectors need no entries: they have the natural alignment that unlisted ones get.
        for (long bytes = 1; bytes <= 8; bytes *= 2) {
            integers.put(bytes * Byte.SIZE, new Alignments(Math.min(bytes, 4), bytes));
        }
        if (!layout.isEmpty()) {
            for (String each : layout.split("-", -1)) {
                specification = each;
                require(!each.isEmpty(), "a specification is missing before or after a '-'");
                read(each.charAt(0), each.substring(1));
            }
        }
        for (int addressSpace : unstableAddressSpaces) {
            Pointer p = pointer(addressSpace);
            otherPointers.put(addressSpace, new Pointer(p.width, p.alignments, p.indexWidth, true, false));
        }
    }

    Pointer pointer(int addressSpace) {
        return addressSpace == 0 ? defaultPointer : otherPointers.getOrDefault(addressSpace, defaultPointer);
    }

    private void read(char letter, String rest) {
        switch (letter) {
            case 'e', 'E' -> {
                require(rest.isEmpty(), "the byte order is one letter, 'e' or 'E'");
                bigEndian = letter == 'E';
            }
            case 'i' -> readScalar(integers, rest);
            case 'f' -> readScalar(floats, rest);
            case 'v' -> readScalar(vectors, rest);
            case 'a' -> readAggregate(rest);
            case 'p' -> readPointer(rest);
            case 'n' -> readList(rest);
            case 'S' -> stackAlignment = alignment(rest);
            case 'F' -> {
                require(rest.startsWith("i") || rest.startsWith("n"), "the form is 'Fi<abi>' or 'Fn<abi>'");
                functionPointerFollowsFunction = rest.startsWith("n");
                functionPointerAlignment = alignment(rest.substring(1));
            }
            case 'A' -> allocaAddressSpace = addressSpace(rest);
            case 'P' -> programAddressSpace = addressSpace(rest);
            case 'G' -> globalsAddressSpace = addressSpace(rest);
            case 'm' -> {
                boolean known = rest.length() == 2 && rest.charAt(0) == ':' && "elmoxwa".indexOf(rest.charAt(1)) >= 0;
                require(known, "the form is 'm:' and one of e, l, m, o, x, w or a");
            }
            default -> require(letter == 's', "no specification starts with that character"); // 's' is obsolete.
        }
    }

    private void readScalar(Map<Long, Alignments> table, String rest) {
        String[] parts = parts(rest, 2, 3, "<size>:<abi>[:<preferred>]");
        long width = width(parts[0]);
        Alignments alignments = alignments(alignment(parts[1]), parts, 2);
        require(specification.charAt(0) != 'i' || width != 8 || alignments.abi == 1, "'i8' must be aligned to 8 bits");
        table.put(width, alignments);
    }

    private void readAggregate(String rest) {
        String[] parts = parts(rest, 2, 3, ":<abi>[:<preferred>]");
        require(parts[0].isEmpty() || number(parts[0]) == 0, "aggregates take no size");
        aggregates = alignments(number(parts[1]) == 0 ? 1 : alignment(parts[1]), parts, 2);
    }

    private void readPointer(String rest) {
        String[] parts = parts(rest, 3, 5, "[<address space>]:<size>:<abi>[:<preferred>[:<index>]]");
        String head = parts[0];
        int flagsEnd = 0;
        while (head.startsWith("e", flagsEnd) || head.startsWith("u", flagsEnd)) {
            flagsEnd++;
        }
        int nameStart = head.indexOf('(') < 0 ? head.length() : head.indexOf('(');
        int addressSpace = flagsEnd == nameStart ? 0 : addressSpace(head.substring(flagsEnd, nameStart));
        require(flagsEnd == 0 || addressSpace != 0, "address space 0 takes neither the flag 'u' nor 'e'");
        if (nameStart < head.length()) {
            readName(head.substring(nameStart), addressSpace);
        }
        int width = width(parts[1]);
        Alignments alignments = alignments(alignment(parts[2]), parts, 3);
        int indexWidth = parts.length > 4 ? width(parts[4]) : width;
        require(indexWidth <= width, "the index is wider than the pointer");
        String flags = head.substring(0, flagsEnd);
        var pointer = new Pointer(width, alignments, indexWidth, flags.contains("u"), flags.contains("e"));
        if (addressSpace == 0) {
            defaultPointer = pointer;
        } else {
            otherPointers.put(addressSpace, pointer);
        }
    }

    private void readName(String bracketed, int addressSpace) {
        require(bracketed.length() > 2 && bracketed.endsWith(")"), "the name of an address space goes in '(' and ')'");
        String name = bracketed.substring(1, bracketed.length() - 1);
        require(name.length() > 1 || !"AGP".contains(name), "the names 'A', 'G' and 'P' are predefined");
        require(namedAddressSpaces.put(name, addressSpace) == null, "an address space already has that name");
    }

    private void readList(String rest) {
        if (!rest.startsWith("i")) {
            for (String part : rest.split(":", -1)) {
                nativeWidths.add(width(part));
            }
            return;
        }
        require(rest.startsWith("i:"), "the form is 'ni:<address space>[:<address space>...]'");
        for (String part : rest.substring(2).split(":", -1)) {
            int addressSpace = addressSpace(part);
            require(addressSpace != 0, "address space 0 is always integral");
            unstableAddressSpaces.add(addressSpace);
        }
    }

    private String[] parts(String rest, int min, int max, String form) {
        String[] parts = rest.split(":", -1);
        if (parts.length < min || parts.length > max) {
            throw refusal("the form is '" + specification.charAt(0) + form + "'");
        }
        return parts;
    }

    private Alignments alignments(long abi, String[] parts, int preferredIndex) {
        long preferred = preferredIndex < parts.length ? alignment(parts[preferredIndex]) : abi;
        require(preferred >= abi, "the preferred alignment is below the ABI alignment");
        return new Alignments(abi, preferred);
    }

    private long alignment(String digits) {
        int bits = number(digits);
        boolean valid = bits >= Byte.SIZE && bits <= MAX_ALIGNMENT_BITS && Integer.bitCount(bits) == 1;
        require(valid, "an alignment is a power of two from 8 to " + MAX_ALIGNMENT_BITS + " bits");
        return bits / Byte.SIZE;
    }

    private int width(String digits) {
        int bits = number(digits);
        require(bits > 0, "a size is a number of bits from 1 to " + MAX_24_BITS);
        return bits;
    }

    private int addressSpace(String digits) {
        int addressSpace = number(digits);
        require(addressSpace >= 0, "an address space is a number from 0 to " + MAX_24_BITS);
        return addressSpace;
    }

    /** Returns -1 for anything but a decimal number of at most 24 bits. */
    private static int number(String digits) {
        int value = digits.isEmpty() ? -1 : 0;
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            value = value * 10 + digit - '0';
            if (digit < '0' || digit > '9' || value > MAX_24_BITS) {
                return -1;
            }
        }
        return value;
    }

    private void require(boolean holds, String cause) {
        if (!holds) {
            throw refusal(cause);
        }
    }

    private LlvmkitException refusal(String cause) {
        String quoted = specification.length() > MAX_QUOTED_LENGTH
                ? specification.substring(0, MAX_QUOTED_LENGTH) + "..."
                : specification;
        String place = quoted.isEmpty() ? "invalid data layout: " : "invalid '" + quoted + "' in the data layout: ";
        return new LlvmkitException("invalid-data-layout", place + cause);
    }
}

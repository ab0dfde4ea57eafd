package io.llvmkit.ir.target;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A target triple, {@code ARCHITECTURE-VENDOR-SYSTEM[-ENVIRONMENT]}, such as {@code x86_64-unknown-linux-gnu}.
 *
 * <p>As when LLVM reads a module, components count by their position and any text is accepted: in
 * {@code x86_64-linux-gnu} both the vendor and the system are unknown.
 */
public final class Triple {
    /** Each module is asked for its triple, and most have the same. Threads may race to set this, since triples are immutable. */
    private static @Nullable Triple lastParsed;

    private final String text;
    private final String[] components = {"", "", "", ""};
    private final Architecture architecture;
    private final Vendor vendor;
    private final OperatingSystem operatingSystem;
    private final Environment environment;

    private Triple(String text) {
        this.text = text;
        String[] given = text.split("-", components.length);
        System.arraycopy(given, 0, components, 0, given.length);
        architecture = Architecture.parse(components[0]);
        vendor = parseVendor(components[1]);
        operatingSystem = parseOperatingSystem(components[2]);
        environment = given.length == 1 ? impliedByMipsName(text) : longestPrefix(components[3], Environment.values());
    }

    /** Returns the triple with this text. */
    public static Triple parse(String text) {
        Triple known = lastParsed;
        if (known == null || !known.text.equals(text)) {
            known = new Triple(text);
            lastParsed = known;
        }
        return known;
    }

    /** Returns the instruction set. */
    public Architecture architecture() {
        return architecture;
    }

    /** Returns the vendor. */
    public Vendor vendor() {
        return vendor;
    }

    /** Returns the operating system. */
    public OperatingSystem operatingSystem() {
        return operatingSystem;
    }

    /** Returns the environment. */
    public Environment environment() {
        return environment;
    }

    /** Returns the format that ends the fourth component, or else the usual one for the machine and system. */
    public ObjectFormat objectFormat() {
        // Backwards, so that "xcoff" is tried before "coff".
        ObjectFormat[] formats = ObjectFormat.values();
        for (int i = formats.length - 1; i >= 0; i--) {
            if (formats[i] != ObjectFormat.DXCONTAINER && components[3].endsWith(spelling(formats[i]))) {
                return formats[i];
            }
        }
        return usualObjectFormat();
    }

    /** Returns whether the system is Windows with Microsoft's ABI, which is the default there. */
    public boolean isWindowsMsvc() {
        return operatingSystem == OperatingSystem.WINDOWS
                && (environment == Environment.MSVC || environment == Environment.UNKNOWN);
    }

    ArmName armName() {
        return ArmName.parse(components[0]);
    }

    /** Returns the number after the name of the system, or 0 if there is none. */
    int systemMajorVersion() {
        String system = components[2];
        int major = 0;
        for (int i = spelling(operatingSystem).length(); i < system.length() && major < Short.MAX_VALUE; i++) {
            if (!Character.isDigit(system.charAt(i))) {
                break;
            }
            major = major * 10 + system.charAt(i) - '0';
        }
        return major;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Triple that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns the text as it was given. */
    @Override
    public String toString() {
        return text;
    }

    private ObjectFormat usualObjectFormat() {
        ObjectFormat unix = operatingSystem.isDarwin() ? ObjectFormat.MACHO : ObjectFormat.ELF;
        boolean isWindows = operatingSystem == OperatingSystem.WINDOWS;
        return switch (architecture) {
            case UNKNOWN, AARCH64, AARCH64_32, ARM, THUMB, X86, X86_64 ->
                isWindows || operatingSystem == OperatingSystem.UEFI ? ObjectFormat.COFF : unix;
            case MIPSEL -> isWindows ? ObjectFormat.COFF : ObjectFormat.ELF;
            case PPC, PPC64 -> operatingSystem == OperatingSystem.AIX ? ObjectFormat.XCOFF : unix;
            case SYSTEMZ -> operatingSystem == OperatingSystem.ZOS ? ObjectFormat.GOFF : ObjectFormat.ELF;
            case WASM32, WASM64 -> ObjectFormat.WASM;
            case SPIRV, SPIRV32, SPIRV64 -> ObjectFormat.SPIRV;
            case DXIL -> ObjectFormat.DXCONTAINER;
            default -> ObjectFormat.ELF;
        };
    }

    private static Vendor parseVendor(String word) {
        Vendor vendor = longestPrefix(word, Vendor.values());
        if (word.equals(spelling(vendor))) {
            return vendor;
        }
        return word.equals("sie") ? Vendor.SCEI : Vendor.UNKNOWN;
    }

    private static OperatingSystem parseOperatingSystem(String word) {
        if (word.startsWith("win32")) {
            return OperatingSystem.WINDOWS;
        }
        return word.startsWith("visionos") ? OperatingSystem.XROS : longestPrefix(word, OperatingSystem.values());
    }

    private static Environment impliedByMipsName(String word) {
        if (word.startsWith("mipsn32")) {
            return Environment.GNUABIN32;
        }
        if (word.startsWith("mips64") || word.startsWith("mipsisa64")) {
            return Environment.GNUABI64;
        }
        return switch (word) {
            case "mips", "mipsel", "mipsr6", "mipsr6el" -> Environment.GNU;
            default -> word.startsWith("mipsisa32") ? Environment.GNU : Environment.UNKNOWN;
        };
    }

    /** Returns the constant with the longest name that starts the word, or else the first, which is the unknown. */
    private static <E extends Enum<E>> E longestPrefix(String word, E[] constants) {
        E best = constants[0];
        int bestLength = 0;
        for (E constant : constants) {
            if (constant.name().length() > bestLength && word.startsWith(spelling(constant))) {
                best = constant;
                bestLength = constant.name().length();
            }
        }
        return best;
    }

    private static String spelling(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}

package io.llvmkit.ir.target;

/** The third component of a {@link Triple}, without its version. */
public enum OperatingSystem {
    UNKNOWN,
    DARWIN,
    DRAGONFLY,
    FREEBSD,
    FUCHSIA,
    IOS,
    KFREEBSD,
    LINUX,
    LV2,
    MACOS,
    MANAGARM,
    NETBSD,
    OPENBSD,
    SOLARIS,
    UEFI,
    WINDOWS,
    ZOS,
    HAIKU,
    RTEMS,
    AIX,
    CUDA,
    NVCL,
    AMDHSA,
    PS4,
    PS5,
    ELFIAMCU,
    TVOS,
    WATCHOS,
    BRIDGEOS,
    DRIVERKIT,
    XROS,
    MESA3D,
    AMDPAL,
    HERMIT,
    HURD,
    WASI,
    WASIP1,
    WASIP2,
    WASIP3,
    EMSCRIPTEN,
    SHADERMODEL,
    LITEOS,
    SERENITY,
    VULKAN,
    CHERIOTRTOS;

    /** Returns whether this is one of Apple's systems. */
    public boolean isDarwin() {
        return switch (this) {
            case DARWIN, MACOS, IOS, TVOS, WATCHOS, BRIDGEOS, DRIVERKIT, XROS -> true;
            default -> false;
        };
    }
}

package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.jit.NotInlined;
import io.llvmkit.ir.internal.store.ByteWords;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StringPool;
import io.llvmkit.ir.internal.upgrade.BitcodeUpgrades;

/** What the module block declares for its bodies. Once that block is read, many threads may use this. */
final class ModuleTables {
    /** The lowest bit of each byte of a word. */
    private static final long LOW_BITS = 0x0101010101010101L;

    final ModuleStore module;
    final Container container;
    final InputLimits limits;
    final BitcodeUpgrades upgrades;
    final TypeReader types;
    final AttributeReader attributes;
    final BlockAddresses blockAddresses = new BlockAddresses();

    /** String ids, by their position in the input. */
    final IntTable bundleTags = new IntTable("bundle tag");

    final IntTable syncScopes = new IntTable("sync scope");

    /** The module's id of each kind of attachment, by the input's. */
    final NumberMap attachmentKinds = new NumberMap("kind of attachment");

    ModuleTables(String id, InputLimits limits) {
        this.limits = limits;
        module = new ModuleStore(id);
        container = new Container(id);
        upgrades = new BitcodeUpgrades(module);
        types = new TypeReader(module, limits);
        attributes = new AttributeReader(module, types, upgrades);
        for (String scope : ModuleCode.FIXED_SCOPES) {
            syncScopes.add(module.strings().intern(scope));
        }
    }

    /** Returns a string id, and refuses a name that neither text nor the API could give. */
    int requireName(int name) {
        StringPool strings = module.strings();
        byte[] bytes = strings.array();
        for (int at = strings.start(name), end = strings.end(name); at < end; at += Long.BYTES) {
            long word = ByteWords.word(bytes, at);
            long zeros = (word - LOW_BITS) & ~word & LOW_BITS << (Byte.SIZE - 1);
            if (zeros != 0 && Long.numberOfTrailingZeros(zeros) / Byte.SIZE < end - at) {
                throw Faults.corrupt("a name cannot hold a zero byte");
            }
        }
        return name;
    }

    @NotInlined
    static int intern(ModuleStore module, byte[] bytes) {
        return module.strings().intern(bytes, 0, bytes.length);
    }
}

package io.llvmkit.bitcode.read;

import io.llvmkit.bitcode.format.ModuleCode;
import io.llvmkit.bitcode.stream.Faults;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.upgrade.BitcodeUpgrades;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/** What the module block declares for its bodies. Once that block is read, many threads may use this. */
final class ModuleTables {
    final ModuleStore module;
    final Container container;
    final InputLimits limits;
    final BitcodeUpgrades upgrades;
    final TypeReader types;
    final AttributeReader attributes;
    final BlockAddresses blockAddresses = new BlockAddresses();

    /** String ids, by their position in the input. */
    final IntArrayList bundleTags = new IntArrayList();

    final IntArrayList syncScopes = new IntArrayList();

    /** The module's id of each kind of attachment, by the input's. */
    final Long2IntOpenHashMap attachmentKinds = new Long2IntOpenHashMap();

    ModuleTables(String id, InputLimits limits) {
        this.limits = limits;
        module = new ModuleStore(id);
        container = new Container(id);
        upgrades = new BitcodeUpgrades(module);
        types = new TypeReader(module, limits);
        attributes = new AttributeReader(module, types, upgrades);
        attachmentKinds.defaultReturnValue(-1);
        for (String scope : ModuleCode.FIXED_SCOPES) {
            syncScopes.add(module.strings().intern(scope));
        }
    }

    int attachmentKind(long number) {
        int kind = attachmentKinds.get(number);
        if (kind < 0) {
            throw Faults.missing("kind of attachment", number);
        }
        return kind;
    }

    /** Returns an entry of a table, and refuses an index that it does not have. */
    static int entry(IntArrayList table, long index, String what) {
        if (index < 0 || index >= table.size()) {
            throw Faults.missing(what, index);
        }
        return table.getInt((int) index);
    }

    /** Refuses a name that neither text nor the API could give. */
    static void requireName(byte[] bytes, int from, int to) {
        for (int i = from; i < to; i++) {
            if (bytes[i] == 0) {
                throw Faults.corrupt("a name cannot hold a zero byte");
            }
        }
    }

    static int intern(ModuleStore module, byte[] bytes) {
        return module.strings().intern(bytes, 0, bytes.length);
    }
}

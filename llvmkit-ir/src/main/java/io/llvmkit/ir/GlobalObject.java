package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.GlobalData;
import io.llvmkit.ir.internal.store.Head;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttachmentKind;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** A global that is not merely another name: a variable, a function or an ifunc. */
public abstract sealed class GlobalObject extends GlobalValue permits GlobalVariable, IrFunction, GlobalIfunc {
    GlobalObject(ModuleStore store, GlobalData data) {
        super(store, data);
    }

    /** Returns the alignment in bytes, if one is stated. */
    public final OptionalLong alignment() {
        int log2 = data().alignment;
        return log2 == Head.NO_ALIGNMENT ? OptionalLong.empty() : OptionalLong.of(Alignments.bytes(log2));
    }

    /** Returns the name of the section, or the empty string. */
    public final String section() {
        return store.strings().text(data().section);
    }

    /** Returns the comdat that this global is in. */
    public final Optional<Comdat> comdat() {
        return Optional.ofNullable(data().comdat).map(comdat -> new Comdat(store, comdat));
    }

    /** Returns the first attachment of a kind. */
    public final Optional<MetadataNode> attachment(AttachmentKind kind) {
        return Handles.optionalNode(store, store.attachments().find(data().attachments(), kind));
    }

    /** Returns the first attachment of the kind with this name, which is written without {@code !}. */
    public final Optional<MetadataNode> attachment(String kind) {
        return Attachment.find(attachments(), kind);
    }

    /** Returns a snapshot of all attachments, in the order in which they are printed. A kind may occur more than once. */
    public final List<Attachment> attachments() {
        return Attachment.listOf(store, Ref.NONE, data().attachments());
    }
}

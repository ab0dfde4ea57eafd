package io.llvmkit.ir;

import io.llvmkit.ir.internal.store.AttachmentTable;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.Ref;
import io.llvmkit.ir.spec.AttachmentKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Metadata on an instruction or a global: {@code !tbaa !3}.
 *
 * @param kind the name of the kind, without {@code !}
 * @param node the attached node
 */
public record Attachment(String kind, MetadataNode node) {
    static List<Attachment> listOf(ModuleStore store, int location, int list) {
        List<Attachment> all = new ArrayList<>();
        if (location != Ref.NONE) {
            all.add(new Attachment(AttachmentKind.DBG.keyword(), new MetadataNode(store, location)));
        }
        AttachmentTable table = store.attachments();
        for (int i = 0; i < table.size(list); i++) {
            all.add(new Attachment(table.kindName(table.kind(list, i)), new MetadataNode(store, table.node(list, i))));
        }
        return all;
    }

    /** Searches by name, since asking the store for the id of a kind would register it. */
    static Optional<MetadataNode> find(List<Attachment> attachments, String kind) {
        return attachments.stream()
                .filter(each -> each.kind.equals(kind))
                .map(Attachment::node)
                .findFirst();
    }

    static int kindId(ModuleStore store, String kind) {
        if (kind.isEmpty()) {
            throw Refusals.of("empty-name", "a kind of attachment needs a name");
        }
        return store.attachments().kindNamed(store.strings().intern(kind));
    }
}

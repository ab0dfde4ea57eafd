package io.llvmkit.bitcode;

import static org.assertj.core.api.Assertions.assertThat;

import io.llvmkit.ir.IrModule;
import io.llvmkit.ir.internal.store.Body;
import io.llvmkit.ir.internal.store.ModuleStore;
import io.llvmkit.ir.internal.store.StoreAccess;
import io.llvmkit.ir.spec.AttachmentKind;
import io.llvmkit.ir.spec.NodeKind;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Equal locations are one node, however they are written and whenever they are made. */
class LocationsTest {
    private static final int LINES = 300;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void equalLocationsAreOneNode(boolean lazily) {
        var text = new StringBuilder("define void @f() !dbg !0 {\n");
        for (int i = 0; i < 2 * LINES; i++) {
            text.append("fence seq_cst, !dbg !DILocation(line: " + i % LINES + ", scope: !0)\n");
        }
        byte[] bitcode = Modules.assemble(text + """
                  ret void, !annotation !{!DILocation(line: 7, scope: !0)}
                }
                !llvm.module.flags = !{!1}
                !0 = distinct !DISubprogram(name: "f")
                !1 = !{i32 2, !"Debug Info Version", i32 3}
                """);
        IrModule module = lazily ? BitcodeReader.readLazily("in.bc", bitcode) : BitcodeReader.read(bitcode);
        ModuleStore store = StoreAccess.get().storeOf(module);
        Body body = store.globals().functions().get(0).definedBody();
        for (int i = 0; i < LINES; i++) {
            int[] content = store.nodes().content(body.location(i));
            assertThat(body.location(LINES + i))
                    .isEqualTo(body.location(i))
                    .isEqualTo(store.nodes().make(NodeKind.DI_LOCATION, false, content, content.length));
        }
        int tuple = body.attachment(2 * LINES, AttachmentKind.ANNOTATION.ordinal());
        assertThat(store.nodes().element(tuple, 0)).isEqualTo(body.location(7));
    }
}

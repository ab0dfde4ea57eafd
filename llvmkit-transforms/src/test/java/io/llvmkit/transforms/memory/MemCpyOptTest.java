package io.llvmkit.transforms.memory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MemCpyOptTest {
    private static final String COPIES = """
            @a = global [8 x i8] c"abcdefgh"
            @c = global i32 0
            define i32 @f(i32 %x) {
              %b = alloca i64
              call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr @a, i64 8, i1 false)
              BETWEEN
              %part = getelementptr i8, ptr %b, i64 2
              call void @llvm.memcpy.p0.p0.i64(ptr @c, ptr %part, i64 4, i1 false)
              %r = load i32, ptr @c
              ret i32 %r
            }
            """;

    @Test
    void aCopyOfACopyReadsTheOriginalUnlessThatHasChanged() {
        assertThat(Cases.refined("memcpyopt,dse", COPIES.replace("BETWEEN", "")))
                .doesNotContain("alloca");
        assertThat(Cases.refined("memcpyopt,dse", COPIES.replace("BETWEEN", "store i32 %x, ptr @a")))
                .contains("alloca");
    }

    @Test
    void joinsStoresButLeavesTheGapsBetweenThem() {
        StringBuilder text = new StringBuilder("@g = global i64 0\ndefine i64 @f(i32) {\n");
        for (int offset : new int[] {3, 1, 6, 2, 4}) {
            text.append("store i8 -1, ptr getelementptr (i8, ptr @g, i64 " + offset + ")\n");
        }
        text.append("%r = load i64, ptr @g\nret i64 %r\n}");
        assertThat(Cases.refined("memcpyopt", text.toString()))
                .containsOnlyOnce("store")
                .containsOnlyOnce("memset");
    }
}

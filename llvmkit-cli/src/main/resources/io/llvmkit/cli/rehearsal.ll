; A little of everything that compilers emit. See Rehearsal.java.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, double }

$shared = comdat any

@format = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@shared = linkonce_odr global %pair { i32 1, double 2.500000e-01 }, comdat
@wide = global { i128, fp128, ptr } { i128 18446744073709551616, fp128 0xL00000000000000003FFF000000000000, ptr getelementptr inbounds (i8, ptr @shared, i64 8) }

declare i32 @printf(ptr noundef captures(none), ...) #0
declare noalias ptr @malloc(i64) allockind("alloc,uninitialized") allocsize(0) "alloc-family"="malloc"
declare void @free(ptr allocptr) allockind("free") "alloc-family"="malloc"
declare nofpclass(nan) double @sqrt(double)
declare i32 @personality(...)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define i32 @sum(i32 range(i32 0, 100) %n, <4 x float> %lanes) #0 personality ptr @personality !dbg !3 {
entry:
  %copy = alloca %pair, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %copy, ptr @shared, i64 16, i1 false)
  %half = fmul fast <4 x float> %lanes, splat (float 5.000000e-01)
  switch i32 %n, label %loop [ i32 0, label %done ]

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
    #dbg_value(i32 %i, !6, !DIExpression(), !7)
  %field = getelementptr inbounds %pair, ptr %copy, i64 0, i32 0
  %old = load i32, ptr %field, align 4, !tbaa !8
  %next = add nsw i32 %i, %old, !dbg !7
  store i32 %next, ptr %field
  %again = icmp slt i32 %next, %n
  br i1 %again, label %loop, label %done, !llvm.loop !11

done:
  %0 = invoke i32 (ptr, ...) @printf(ptr @format, i32 %n) to label %return unwind label %cleanup

return:
  ret i32 %0

cleanup:
  %1 = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %1
}

define internal fastcc double @scale(double %x) {
  %tied = call i32 asm sideeffect "", "=r,0,~{memory}"(i32 1), !srcloc !12, !custom !10
  %y = fmul double %x, 1.000000e-01
  %z = fadd double %y, 0x3FE6666666666666
  ret double %z
}

define i32 @main() {
  %printed = call i32 (ptr, ...) @printf(ptr @format, i32 42)
  ret i32 0
}

attributes #0 = { mustprogress memory(readwrite) "target-cpu"="x86-64" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "sum.c", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "sum", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{!5, !5})
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !DILocalVariable(name: "i", scope: !3, file: !1, line: 2, type: !5)
!7 = !DILocation(line: 2, column: 3, scope: !3)
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !10, i64 0}
!10 = !{!"root"}
!11 = distinct !{!11, !{!"llvm.loop.mustprogress"}}
!12 = !{i64 1}

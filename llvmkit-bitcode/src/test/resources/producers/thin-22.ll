source_filename = "sample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { ptr, ptr, [4 x i64] }

@.str = private unnamed_addr constant [6 x i8] c"label\00", align 1
@label = dso_local local_unnamed_addr global ptr getelementptr inbounds nuw (i8, ptr @.str, i64 2), align 8
@ratio = dso_local local_unnamed_addr global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB, align 16
@wide = dso_local thread_local local_unnamed_addr global i128 1267650600228229401496703205376, align 16
@root = internal global %struct.node { ptr @root, ptr null, [4 x i64] [i64 1, i64 2, i64 3, i64 4] }, align 8
@maybe_absent = extern_weak global i32, align 4
@counter = dso_local global i32 0, align 4
@dispatch.targets = internal unnamed_addr constant [2 x ptr] [ptr blockaddress(@dispatch, %5), ptr blockaddress(@dispatch, %7)], align 16

; Function Attrs: nounwind uwtable
define dso_local i32 @walk(ptr noundef readonly byval(%struct.node) align 8 captures(none) %0) local_unnamed_addr #0 {
  %2 = alloca %struct.node, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  call void @combine(ptr dead_on_unwind nonnull writable sret(%struct.node) align 8 %2, ptr noundef nonnull byval(%struct.node) align 8 %0, i32 noundef 1048576) #7
  br label %4

3:                                                ; preds = %4
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  ret i32 %12

4:                                                ; preds = %4, %1
  %5 = phi ptr [ %2, %1 ], [ %13, %4 ]
  %6 = phi i32 [ 0, %1 ], [ %12, %4 ]
  %7 = call i32 @measure(ptr noundef %5) #8
  %8 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %9 = load ptr, ptr %8, align 8, !tbaa !9
  %10 = call i32 %9(ptr noundef byval(%struct.node) align 8 %5) #7
  %11 = add i32 %7, %6
  %12 = add i32 %11, %10
  %13 = load ptr, ptr %5, align 8, !tbaa !13
  %14 = icmp eq ptr %13, @root
  br i1 %14, label %3, label %4, !llvm.loop !14
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @combine(ptr dead_on_unwind writable sret(%struct.node) align 8, ptr noundef byval(%struct.node) align 8, i32 noundef) local_unnamed_addr #2

; Function Attrs: mustprogress nofree nounwind willreturn memory(read)
declare i32 @measure(ptr noundef) local_unnamed_addr #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nofree nounwind willreturn memory(read) uwtable
define dso_local range(i64 -1537228672809129301, 1537228672809129302) i64 @retired(i32 noundef %0) local_unnamed_addr #4 {
  %2 = icmp sgt i32 %0, 3
  br i1 %2, label %3, label %5

3:                                                ; preds = %1
  %4 = sdiv i64 ptrtoint (ptr @root to i64), 24
  br label %8

5:                                                ; preds = %1
  %6 = tail call i32 @measure(ptr noundef nonnull @root) #8
  %7 = sext i32 %6 to i64
  br label %8

8:                                                ; preds = %5, %3
  %9 = phi i64 [ %4, %3 ], [ %7, %5 ]
  %10 = icmp ne ptr @maybe_absent, null
  %11 = zext i1 %10 to i64
  %12 = ashr i64 ptrtoint (ptr @counter to i64), 3
  %13 = add nsw i64 %12, %11
  %14 = add nsw i64 %13, %9
  ret i64 %14
}

; Function Attrs: mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define dso_local range(i32 0, 2) i32 @atomics(i32 noundef %0) local_unnamed_addr #5 {
  %2 = atomicrmw add ptr @counter, i32 2 seq_cst, align 4
  %3 = cmpxchg weak ptr @counter, i32 %0, i32 7 acq_rel acquire, align 4
  %4 = extractvalue { i32, i1 } %3, 1
  %5 = zext i1 %4 to i32
  ret i32 %5
}

; Function Attrs: nounwind uwtable
define dso_local i32 @assembly(i32 noundef %0) local_unnamed_addr #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4, !tbaa !5
  call void asm "incl $0", "=*m,*m,~{dirflag},~{fpsr},~{flags}"(ptr nonnull elementtype(i32) %2, ptr nonnull elementtype(i32) %2) #7, !srcloc !16
  %3 = load i32, ptr %2, align 4, !tbaa !5
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}", "r,!i,~{dirflag},~{fpsr},~{flags}"(i32 %3) #7
          to label %4 [label %6], !srcloc !17

4:                                                ; preds = %1
  %5 = load i32, ptr %2, align 4, !tbaa !5
  br label %6

6:                                                ; preds = %4, %1
  %7 = phi i32 [ %5, %4 ], [ -1, %1 ]
  ret i32 %7
}

; Function Attrs: mustprogress nofree nounwind willreturn memory(read) uwtable
define dso_local i32 @dispatch(i32 noundef %0) local_unnamed_addr #4 {
  %2 = sext i32 %0 to i64
  %3 = getelementptr inbounds ptr, ptr @dispatch.targets, i64 %2
  %4 = load ptr, ptr %3, align 8, !tbaa !18
  indirectbr ptr %4, [label %5, label %7]

5:                                                ; preds = %1
  %6 = tail call i32 @measure(ptr noundef null) #8
  br label %7

7:                                                ; preds = %5, %1
  %8 = phi i32 [ %6, %5 ], [ 2, %1 ]
  ret i32 %8
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local <4 x i32> @reversed(<4 x i32> noundef %0) local_unnamed_addr #6 {
  %2 = add <4 x i32> %0, <i32 5, i32 poison, i32 5, i32 5>
  %3 = shufflevector <4 x i32> %2, <4 x i32> poison, <4 x i32> <i32 3, i32 2, i32 poison, i32 0>
  ret <4 x i32> %3
}

attributes #0 = { nounwind uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree nounwind willreturn memory(read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { mustprogress nofree nounwind willreturn memory(read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nofree norecurse nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #7 = { nounwind }
attributes #8 = { nounwind willreturn memory(read) }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 1, !"EnableSplitLTOUnit", i32 0}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !12, i64 8}
!10 = !{!"node", !11, i64 0, !12, i64 8, !7, i64 16}
!11 = !{!"p1 _ZTS4node", !12, i64 0}
!12 = !{!"any pointer", !7, i64 0}
!13 = !{!10, !11, i64 0}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{i64 1420}
!17 = !{i64 1463}
!18 = !{!12, !12, i64 0}

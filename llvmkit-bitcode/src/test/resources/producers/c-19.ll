source_filename = "sample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { ptr, ptr, [4 x i64] }

@.str = private unnamed_addr constant [6 x i8] c"label\00", align 1
@label = dso_local global ptr getelementptr (i8, ptr @.str, i64 2), align 8
@ratio = dso_local global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB, align 16
@wide = dso_local thread_local global i128 1267650600228229401496703205376, align 16
@root = internal global %struct.node { ptr @root, ptr null, [4 x i64] [i64 1, i64 2, i64 3, i64 4] }, align 8
@maybe_absent = extern_weak global i32, align 4
@counter = dso_local global i32 0, align 4
@dispatch.targets = internal global [2 x ptr] [ptr blockaddress(@dispatch, %8), ptr blockaddress(@dispatch, %10)], align 16

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @walk(ptr noundef byval(%struct.node) align 8 %0) #0 {
  %2 = alloca %struct.node, align 8
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  call void @combine(ptr dead_on_unwind writable sret(%struct.node) align 8 %2, ptr noundef byval(%struct.node) align 8 %0, i32 noundef 1048576)
  store i32 0, ptr %3, align 4
  store ptr %2, ptr %4, align 8
  br label %5

5:                                                ; preds = %19, %1
  %6 = load ptr, ptr %4, align 8
  %7 = icmp ne ptr %6, @root
  br i1 %7, label %8, label %23

8:                                                ; preds = %5
  %9 = load ptr, ptr %4, align 8
  %10 = call i32 @measure(ptr noundef %9) #4
  %11 = load ptr, ptr %4, align 8
  %12 = getelementptr inbounds %struct.node, ptr %11, i32 0, i32 1
  %13 = load ptr, ptr %12, align 8
  %14 = load ptr, ptr %4, align 8
  %15 = call i32 %13(ptr noundef byval(%struct.node) align 8 %14)
  %16 = add nsw i32 %10, %15
  %17 = load i32, ptr %3, align 4
  %18 = add nsw i32 %17, %16
  store i32 %18, ptr %3, align 4
  br label %19

19:                                               ; preds = %8
  %20 = load ptr, ptr %4, align 8
  %21 = getelementptr inbounds %struct.node, ptr %20, i32 0, i32 0
  %22 = load ptr, ptr %21, align 8
  store ptr %22, ptr %4, align 8
  br label %5, !llvm.loop !5

23:                                               ; preds = %5
  %24 = load i32, ptr %3, align 4
  ret i32 %24
}

declare void @combine(ptr dead_on_unwind writable sret(%struct.node) align 8, ptr noundef byval(%struct.node) align 8, i32 noundef) #1

; Function Attrs: nounwind willreturn memory(read, target_mem0: none, target_mem1: none)
declare i32 @measure(ptr noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @retired(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i64, align 8
  store i32 %0, ptr %2, align 4
  %4 = load i32, ptr %2, align 4
  %5 = icmp sgt i32 %4, 3
  br i1 %5, label %6, label %8

6:                                                ; preds = %1
  %7 = sdiv i64 ptrtoint (ptr @root to i64), 24
  br label %11

8:                                                ; preds = %1
  %9 = call i32 @measure(ptr noundef @root) #4
  %10 = sext i32 %9 to i64
  br label %11

11:                                               ; preds = %8, %6
  %12 = phi i64 [ %7, %6 ], [ %10, %8 ]
  store i64 %12, ptr %3, align 8
  %13 = load i64, ptr %3, align 8
  %14 = icmp ne ptr @maybe_absent, null
  %15 = zext i1 %14 to i32
  %16 = sext i32 %15 to i64
  %17 = add nsw i64 %13, %16
  %18 = ashr i64 ptrtoint (ptr @counter to i64), 3
  %19 = add nsw i64 %17, %18
  ret i64 %19
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @atomics(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i8, align 1
  store i32 %0, ptr %2, align 4
  %5 = atomicrmw add ptr @counter, i32 2 seq_cst, align 4
  %6 = add i32 %5, 2
  store i32 7, ptr %3, align 4
  %7 = load i32, ptr %2, align 4
  %8 = load i32, ptr %3, align 4
  %9 = cmpxchg weak ptr @counter, i32 %7, i32 %8 acq_rel acquire, align 4
  %10 = extractvalue { i32, i1 } %9, 0
  %11 = extractvalue { i32, i1 } %9, 1
  br i1 %11, label %13, label %12

12:                                               ; preds = %1
  store i32 %10, ptr %2, align 4
  br label %13

13:                                               ; preds = %12, %1
  %14 = zext i1 %11 to i8
  store i8 %14, ptr %4, align 1
  %15 = load i8, ptr %4, align 1
  %16 = trunc i8 %15 to i1
  %17 = zext i1 %16 to i32
  ret i32 %17
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @assembly(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  call void asm "incl $0", "=*m,*m,~{dirflag},~{fpsr},~{flags}"(ptr elementtype(i32) %3, ptr elementtype(i32) %3) #5, !srcloc !7
  %4 = load i32, ptr %3, align 4
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}", "r,!i,~{dirflag},~{fpsr},~{flags}"(i32 %4) #5
          to label %5 [label %7], !srcloc !8

5:                                                ; preds = %1
  %6 = load i32, ptr %3, align 4
  store i32 %6, ptr %2, align 4
  br label %8

7:                                                ; preds = %1
  store i32 -1, ptr %2, align 4
  br label %8

8:                                                ; preds = %7, %5
  %9 = load i32, ptr %2, align 4
  ret i32 %9
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @dispatch(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds [2 x ptr], ptr @dispatch.targets, i64 0, i64 %5
  %7 = load ptr, ptr %6, align 8
  br label %13

8:                                                ; preds = %13
  %9 = call i32 @measure(ptr noundef null) #4
  store i32 %9, ptr %2, align 4
  br label %11

10:                                               ; preds = %13
  store i32 2, ptr %2, align 4
  br label %11

11:                                               ; preds = %10, %8
  %12 = load i32, ptr %2, align 4
  ret i32 %12

13:                                               ; preds = %1
  %14 = phi ptr [ %7, %1 ]
  indirectbr ptr %14, [label %8, label %10]
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <4 x i32> @reversed(<4 x i32> noundef %0) #3 {
  %2 = alloca <4 x i32>, align 16
  store <4 x i32> %0, ptr %2, align 16
  %3 = load <4 x i32>, ptr %2, align 16
  %4 = load <4 x i32>, ptr %2, align 16
  %5 = shufflevector <4 x i32> %3, <4 x i32> %4, <4 x i32> <i32 3, i32 2, i32 poison, i32 0>
  %6 = add <4 x i32> %5, splat (i32 5)
  ret <4 x i32> %6
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind willreturn memory(read, target_mem0: none, target_mem1: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind willreturn memory(read, target_mem0: none, target_mem1: none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = distinct !{!5, !6}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{i64 1420}
!8 = !{i64 1463}

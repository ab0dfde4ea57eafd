source_filename = "sample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { ptr, ptr, [4 x i64] }

@.str = private unnamed_addr constant [6 x i8] c"label\00", align 1
@label = dso_local global ptr getelementptr inbounds ([6 x i8], ptr @.str, i32 0, i64 2), align 8
@ratio = dso_local global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB, align 16
@wide = dso_local thread_local global i128 1267650600228229401496703205376, align 16
@maybe_absent = extern_weak dso_local global i32, align 4
@counter = dso_local global i32 0, align 4
@dispatch.targets = internal global [2 x ptr] [ptr blockaddress(@dispatch, %8), ptr blockaddress(@dispatch, %10)], align 16
@root = internal global { ptr, ptr, [4 x i64] } { ptr @root, ptr null, [4 x i64] [i64 1, i64 2, i64 3, i64 4] }, align 8

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @walk(ptr byval(%struct.node) align 8 %0) #0 {
  %2 = alloca %struct.node, align 8
  %3 = alloca i32, align 4
  %4 = alloca ptr, align 8
  call void @combine(ptr sret(%struct.node) align 8 %2, ptr byval(%struct.node) align 8 %0, i32 1048576)
  store i32 0, ptr %3, align 4
  store ptr %2, ptr %4, align 8
  br label %5

5:                                                ; preds = %20, %1
  %6 = load ptr, ptr %4, align 8
  %7 = icmp ne ptr %6, @root
  br i1 %7, label %8, label %24

8:                                                ; preds = %5
  %9 = load ptr, ptr %4, align 8
  %10 = call i32 @measure(ptr %9) #4
  %11 = load ptr, ptr %4, align 8
  %12 = getelementptr inbounds %struct.node, ptr %11, i32 0, i32 1
  %13 = bitcast ptr %12 to ptr
  %14 = load ptr, ptr %13, align 8
  %15 = load ptr, ptr %4, align 8
  %16 = call i32 %14(ptr byval(%struct.node) align 8 %15)
  %17 = add nsw i32 %10, %16
  %18 = load i32, ptr %3, align 4
  %19 = add nsw i32 %18, %17
  store i32 %19, ptr %3, align 4
  br label %20

20:                                               ; preds = %8
  %21 = load ptr, ptr %4, align 8
  %22 = getelementptr inbounds %struct.node, ptr %21, i32 0, i32 0
  %23 = load ptr, ptr %22, align 8
  store ptr %23, ptr %4, align 8
  br label %5

24:                                               ; preds = %5
  %25 = load i32, ptr %3, align 4
  ret i32 %25
}

declare dso_local void @combine(ptr sret(%struct.node) align 8, ptr byval(%struct.node) align 8, i32) #1

; Function Attrs: nounwind memory(read)
declare dso_local i32 @measure(ptr) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @retired(i32 %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i64, align 8
  store i32 %0, ptr %2, align 4
  %4 = load i32, ptr %2, align 4
  %5 = icmp sgt i32 %4, 3
  br i1 %5, label %6, label %7

6:                                                ; preds = %1
  br label %phi.constexpr

7:                                                ; preds = %1
  %8 = call i32 @measure(ptr @root) #4
  %9 = sext i32 %8 to i64
  br label %10

phi.constexpr:                                    ; preds = %6
  %constexpr = sdiv i64 ptrtoint (ptr @root to i64), 24
  br label %10

10:                                               ; preds = %phi.constexpr, %7
  %11 = phi i64 [ %constexpr, %phi.constexpr ], [ %9, %7 ]
  store i64 %11, ptr %3, align 8
  %12 = load i64, ptr %3, align 8
  %constexpr2 = icmp ne ptr @maybe_absent, null
  %constexpr3 = zext i1 %constexpr2 to i64
  %13 = add nsw i64 %12, %constexpr3
  %constexpr4 = ashr i64 ptrtoint (ptr @counter to i64), 3
  %14 = add nsw i64 %13, %constexpr4
  ret i64 %14
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @atomics(i32 %0) #0 {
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
define dso_local i32 @assembly(i32 %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  call void asm "incl $0", "=*m,*m,~{dirflag},~{fpsr},~{flags}"(ptr elementtype(i32) %3, ptr elementtype(i32) %3) #5, !srcloc !1
  %4 = load i32, ptr %3, align 4
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}", "r,!X,~{dirflag},~{fpsr},~{flags}"(i32 %4) #5
          to label %5 [label %7], !srcloc !2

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
define dso_local i32 @dispatch(i32 %0) #0 {
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  store i32 %0, ptr %3, align 4
  %4 = load i32, ptr %3, align 4
  %5 = sext i32 %4 to i64
  %6 = getelementptr inbounds [2 x ptr], ptr @dispatch.targets, i64 0, i64 %5
  %7 = load ptr, ptr %6, align 8
  br label %13

8:                                                ; preds = %13
  %9 = call i32 @measure(ptr null) #4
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
define dso_local <4 x i32> @reversed(<4 x i32> %0) #3 {
  %2 = alloca <4 x i32>, align 16
  store <4 x i32> %0, ptr %2, align 16
  %3 = load <4 x i32>, ptr %2, align 16
  %4 = load <4 x i32>, ptr %2, align 16
  %5 = shufflevector <4 x i32> %3, <4 x i32> %4, <4 x i32> <i32 3, i32 2, i32 poison, i32 0>
  %6 = add <4 x i32> %5, splat (i32 5)
  ret <4 x i32> %6
}

attributes #0 = { noinline nounwind optnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #2 = { nounwind memory(read) "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #3 = { noinline nounwind optnone uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="all" "less-precise-fpmad"="false" "min-legal-vector-width"="128" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #4 = { nounwind memory(read) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1420}
!2 = !{i32 1463}

source_filename = "sample.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.node = type { ptr, ptr, [4 x i64] }

@.str = private unnamed_addr constant [6 x i8] c"label\00", align 1
@label = dso_local local_unnamed_addr global ptr getelementptr inbounds ([6 x i8], ptr @.str, i64 0, i64 2), align 8, !dbg !0
@ratio = dso_local local_unnamed_addr global x86_fp80 0xK3FFDAAAAAAAAAAAAAAAB, align 16, !dbg !13
@wide = dso_local thread_local local_unnamed_addr global i128 1267650600228229401496703205376, align 16, !dbg !16
@maybe_absent = extern_weak dso_local global i32, align 4
@counter = dso_local global i32 0, align 4, !dbg !32
@dispatch.targets = internal unnamed_addr constant [2 x ptr] [ptr blockaddress(@dispatch, %5), ptr blockaddress(@dispatch, %7)], align 16, !dbg !19
@root = internal global { ptr, ptr, [4 x i64] } { ptr @root, ptr null, [4 x i64] [i64 1, i64 2, i64 3, i64 4] }, align 8, !dbg !35

; Function Attrs: nounwind uwtable
define dso_local i32 @walk(ptr byval(%struct.node) align 8 %0) local_unnamed_addr #0 !dbg !55 {
  %2 = alloca %struct.node, align 8
    #dbg_declare(ptr %0, !57, !DIExpression(), !62)
  %3 = bitcast ptr %2 to ptr, !dbg !63
  call void @llvm.lifetime.start.p0(ptr %2), !dbg !63
    #dbg_declare(ptr %2, !58, !DIExpression(), !64)
  call void @combine(ptr nonnull sret(%struct.node) align 8 %2, ptr nonnull byval(%struct.node) align 8 %0, i32 1048576) #7, !dbg !65
    #dbg_value(i32 0, !59, !DIExpression(), !66)
    #dbg_value(ptr %2, !60, !DIExpression(), !67)
  br label %5, !dbg !68

4:                                                ; preds = %5
    #dbg_value(i32 %14, !59, !DIExpression(), !66)
  call void @llvm.lifetime.end.p0(ptr %2), !dbg !69
  ret i32 %14, !dbg !70

5:                                                ; preds = %1, %5
  %6 = phi ptr [ %2, %1 ], [ %16, %5 ]
  %7 = phi i32 [ 0, %1 ], [ %14, %5 ]
    #dbg_value(ptr %6, !60, !DIExpression(), !67)
    #dbg_value(i32 %7, !59, !DIExpression(), !66)
  %8 = call i32 @measure(ptr %6) #8, !dbg !71
  %9 = getelementptr inbounds %struct.node, ptr %6, i64 0, i32 1, !dbg !73
  %10 = bitcast ptr %9 to ptr, !dbg !73
  %11 = load ptr, ptr %10, align 8, !dbg !73, !tbaa !74
  %12 = call i32 %11(ptr byval(%struct.node) align 8 %6) #7, !dbg !79
  %13 = add i32 %8, %7, !dbg !80
  %14 = add i32 %13, %12, !dbg !81
    #dbg_value(i32 %14, !59, !DIExpression(), !66)
  %15 = getelementptr inbounds %struct.node, ptr %6, i64 0, i32 0, !dbg !82
  %16 = load ptr, ptr %15, align 8, !dbg !82, !tbaa !83
    #dbg_value(ptr %16, !60, !DIExpression(), !67)
  %17 = icmp eq ptr %16, @root, !dbg !84
  br i1 %17, label %4, label %5, !dbg !68, !llvm.loop !85
}

declare !dbg !87 dso_local void @combine(ptr sret(%struct.node) align 8, ptr byval(%struct.node) align 8, i32) local_unnamed_addr #1

; Function Attrs: nounwind memory(read)
declare !dbg !91 dso_local i32 @measure(ptr) local_unnamed_addr #2

; Function Attrs: nounwind memory(read) uwtable
define dso_local i64 @retired(i32 %0) local_unnamed_addr #3 !dbg !96 {
    #dbg_value(i32 %0, !100, !DIExpression(), !102)
  %2 = icmp sgt i32 %0, 3, !dbg !103
  br i1 %2, label %phi.constexpr, label %3, !dbg !104

3:                                                ; preds = %1
  %4 = tail call i32 @measure(ptr @root) #8, !dbg !105
  %5 = sext i32 %4 to i64, !dbg !105
  br label %6, !dbg !104

phi.constexpr:                                    ; preds = %1
  %constexpr = sdiv i64 ptrtoint (ptr @root to i64), 24
  br label %6

6:                                                ; preds = %phi.constexpr, %3
  %7 = phi i64 [ %5, %3 ], [ %constexpr, %phi.constexpr ], !dbg !104
    #dbg_value(i64 %7, !101, !DIExpression(), !102)
  %constexpr1 = icmp ne ptr @maybe_absent, null
  %constexpr2 = zext i1 %constexpr1 to i64
  %constexpr3 = ashr i64 ptrtoint (ptr @counter to i64), 3
  %constexpr4 = add i64 %constexpr2, %constexpr3
  %8 = add nsw i64 %7, %constexpr4, !dbg !106
  ret i64 %8, !dbg !107
}

; Function Attrs: nofree norecurse nounwind uwtable
define dso_local i32 @atomics(i32 %0) local_unnamed_addr #4 !dbg !108 {
    #dbg_value(i32 %0, !110, !DIExpression(), !111)
  %2 = atomicrmw add ptr @counter, i32 2 seq_cst, align 4, !dbg !112
  %3 = cmpxchg weak ptr @counter, i32 %0, i32 7 acq_rel acquire, align 4, !dbg !113
  %4 = extractvalue { i32, i1 } %3, 1, !dbg !113
  %5 = zext i1 %4 to i32, !dbg !113
  ret i32 %5, !dbg !114
}

; Function Attrs: nounwind uwtable
define dso_local i32 @assembly(i32 %0) #0 !dbg !115 {
  %2 = alloca i32, align 4
    #dbg_value(i32 %0, !117, !DIExpression(), !119)
  store i32 %0, ptr %2, align 4, !tbaa !120
    #dbg_value(ptr %2, !117, !DIExpression(DW_OP_deref), !119)
  call void asm "incl $0", "=*m,*m,~{dirflag},~{fpsr},~{flags}"(ptr nonnull elementtype(i32) %2, ptr nonnull elementtype(i32) %2) #7, !dbg !122, !srcloc !123
  %3 = load i32, ptr %2, align 4, !dbg !124, !tbaa !120
    #dbg_value(i32 %3, !117, !DIExpression(), !119)
  callbr void asm sideeffect "testl $0, $0; jz ${1:l}", "r,!X,~{dirflag},~{fpsr},~{flags}"(i32 %3) #7
          to label %4 [label %5], !dbg !125, !srcloc !126

4:                                                ; preds = %1
    #dbg_value(i32 %3, !117, !DIExpression(), !119)
  br label %5, !dbg !127

5:                                                ; preds = %1, %4
  %6 = phi i32 [ %3, %4 ], [ -1, %1 ], !dbg !119
  ret i32 %6, !dbg !128
}

; Function Attrs: nounwind memory(read) uwtable
define dso_local i32 @dispatch(i32 %0) #3 !dbg !21 {
    #dbg_value(i32 %0, !25, !DIExpression(), !129)
  %2 = sext i32 %0 to i64, !dbg !130
  %3 = getelementptr inbounds [2 x ptr], ptr @dispatch.targets, i64 0, i64 %2, !dbg !130
  %4 = load ptr, ptr %3, align 8, !dbg !130, !tbaa !131
  indirectbr ptr %4, [label %5, label %7]

5:                                                ; preds = %1
    #dbg_label(!26, !132)
  %6 = tail call i32 @measure(ptr null) #8, !dbg !133
  br label %7, !dbg !134

7:                                                ; preds = %1, %5
  %8 = phi i32 [ %6, %5 ], [ 2, %1 ], !dbg !129
  ret i32 %8, !dbg !135
}

; Function Attrs: norecurse nounwind memory(none) uwtable
define dso_local <4 x i32> @reversed(<4 x i32> %0) local_unnamed_addr #5 !dbg !136 {
    #dbg_value(<4 x i32> %0, !142, !DIExpression(), !143)
  %2 = add <4 x i32> %0, <i32 5, i32 undef, i32 5, i32 5>, !dbg !144
  %3 = shufflevector <4 x i32> %2, <4 x i32> undef, <4 x i32> <i32 3, i32 2, i32 poison, i32 0>, !dbg !144
  ret <4 x i32> %3, !dbg !145
}

declare void @llvm.lifetime.start.i64(i64)

declare void @llvm.lifetime.end.i64(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #6

attributes #0 = { nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #2 = { nounwind memory(read) "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #3 = { nounwind memory(read) uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #4 = { nofree norecurse nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #5 = { norecurse nounwind memory(none) uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="128" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nounwind }
attributes #8 = { nounwind memory(read) }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!52, !53, !54}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "label", scope: !2, file: !3, line: 10, type: !49, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !10, globals: !12, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "sample.c", directory: ".")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "colour", file: !3, line: 3, baseType: !6, size: 32, elements: !7)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "RED", value: -1)
!9 = !DIEnumerator(name: "GREEN", value: 1048576)
!10 = !{!11}
!11 = !DIBasicType(name: "long int", size: 64, encoding: DW_ATE_signed)
!12 = !{!0, !13, !16, !19, !32, !35}
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(name: "ratio", scope: !2, file: !3, line: 11, type: !15, isLocal: false, isDefinition: true)
!15 = !DIBasicType(name: "long double", size: 128, encoding: DW_ATE_float)
!16 = !DIGlobalVariableExpression(var: !17, expr: !DIExpression())
!17 = distinct !DIGlobalVariable(name: "wide", scope: !2, file: !3, line: 12, type: !18, isLocal: false, isDefinition: true)
!18 = !DIBasicType(name: "unsigned __int128", size: 128, encoding: DW_ATE_unsigned)
!19 = !DIGlobalVariableExpression(var: !20, expr: !DIExpression())
!20 = distinct !DIGlobalVariable(name: "targets", scope: !21, file: !3, line: 45, type: !28, isLocal: true, isDefinition: true)
!21 = distinct !DISubprogram(name: "dispatch", scope: !3, file: !3, line: 44, type: !22, scopeLine: 44, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !24)
!22 = !DISubroutineType(types: !23)
!23 = !{!6, !6}
!24 = !{!25, !26, !27}
!25 = !DILocalVariable(name: "which", arg: 1, scope: !21, file: !3, line: 44, type: !6)
!26 = !DILabel(scope: !21, name: "first", file: !3, line: 47)
!27 = !DILabel(scope: !21, name: "second", file: !3, line: 49)
!28 = !DICompositeType(tag: DW_TAG_array_type, baseType: !29, size: 128, elements: !30)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!30 = !{!31}
!31 = !DISubrange(count: 2)
!32 = !DIGlobalVariableExpression(var: !33, expr: !DIExpression())
!33 = distinct !DIGlobalVariable(name: "counter", scope: !2, file: !3, line: 13, type: !34, isLocal: false, isDefinition: true)
!34 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !6)
!35 = !DIGlobalVariableExpression(var: !36, expr: !DIExpression())
!36 = distinct !DIGlobalVariable(name: "root", scope: !2, file: !3, line: 9, type: !37, isLocal: true, isDefinition: true)
!37 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !3, line: 2, size: 384, elements: !38)
!38 = !{!39, !41, !45}
!39 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !37, file: !3, line: 2, baseType: !40, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!41 = !DIDerivedType(tag: DW_TAG_member, name: "visit", scope: !37, file: !3, line: 2, baseType: !42, size: 64, offset: 64)
!42 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!43 = !DISubroutineType(types: !44)
!44 = !{!6, !37}
!45 = !DIDerivedType(tag: DW_TAG_member, name: "weights", scope: !37, file: !3, line: 2, baseType: !46, size: 256, offset: 128)
!46 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 256, elements: !47)
!47 = !{!48}
!48 = !DISubrange(count: 4)
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !50, size: 64)
!50 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !51)
!51 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!52 = !{i32 7, !"Dwarf Version", i32 4}
!53 = !{i32 2, !"Debug Info Version", i32 3}
!54 = !{i32 1, !"wchar_size", i32 4}
!55 = distinct !DISubprogram(name: "walk", scope: !3, file: !3, line: 16, type: !43, scopeLine: 16, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !56)
!56 = !{!57, !58, !59, !60}
!57 = !DILocalVariable(name: "start", arg: 1, scope: !55, file: !3, line: 16, type: !37)
!58 = !DILocalVariable(name: "both", scope: !55, file: !3, line: 17, type: !37)
!59 = !DILocalVariable(name: "sum", scope: !55, file: !3, line: 18, type: !6)
!60 = !DILocalVariable(name: "at", scope: !61, file: !3, line: 19, type: !40)
!61 = distinct !DILexicalBlock(scope: !55, file: !3, line: 19, column: 5)
!62 = !DILocation(line: 16, column: 22, scope: !55)
!63 = !DILocation(line: 17, column: 5, scope: !55)
!64 = !DILocation(line: 17, column: 17, scope: !55)
!65 = !DILocation(line: 17, column: 24, scope: !55)
!66 = !DILocation(line: 0, scope: !55)
!67 = !DILocation(line: 0, scope: !61)
!68 = !DILocation(line: 19, column: 5, scope: !61)
!69 = !DILocation(line: 22, column: 1, scope: !55)
!70 = !DILocation(line: 21, column: 5, scope: !55)
!71 = !DILocation(line: 20, column: 16, scope: !72)
!72 = distinct !DILexicalBlock(scope: !61, file: !3, line: 19, column: 5)
!73 = !DILocation(line: 20, column: 34, scope: !72)
!74 = !{!75, !76, i64 8}
!75 = !{!"node", !76, i64 0, !76, i64 8, !77, i64 16}
!76 = !{!"any pointer", !77, i64 0}
!77 = !{!"omnipotent char", !78, i64 0}
!78 = !{!"Simple C/C++ TBAA"}
!79 = !DILocation(line: 20, column: 30, scope: !72)
!80 = !DILocation(line: 20, column: 28, scope: !72)
!81 = !DILocation(line: 20, column: 13, scope: !72)
!82 = !DILocation(line: 19, column: 57, scope: !72)
!83 = !{!75, !76, i64 0}
!84 = !DILocation(line: 19, column: 38, scope: !72)
!85 = distinct !{!85, !68, !86}
!86 = !DILocation(line: 20, column: 43, scope: !61)
!87 = !DISubprogram(name: "combine", scope: !3, file: !3, line: 8, type: !88, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !90)
!88 = !DISubroutineType(types: !89)
!89 = !{!37, !37, !5}
!90 = !{}
!91 = !DISubprogram(name: "measure", scope: !3, file: !3, line: 7, type: !92, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !90)
!92 = !DISubroutineType(types: !93)
!93 = !{!6, !94}
!94 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !95, size: 64)
!95 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !37)
!96 = distinct !DISubprogram(name: "retired", scope: !3, file: !3, line: 25, type: !97, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !99)
!97 = !DISubroutineType(types: !98)
!98 = !{!11, !6}
!99 = !{!100, !101}
!100 = !DILocalVariable(name: "choice", arg: 1, scope: !96, file: !3, line: 25, type: !6)
!101 = !DILocalVariable(name: "scaled", scope: !96, file: !3, line: 26, type: !11)
!102 = !DILocation(line: 0, scope: !96)
!103 = !DILocation(line: 26, column: 26, scope: !96)
!104 = !DILocation(line: 26, column: 19, scope: !96)
!105 = !DILocation(line: 26, column: 51, scope: !96)
!106 = !DILocation(line: 27, column: 42, scope: !96)
!107 = !DILocation(line: 27, column: 5, scope: !96)
!108 = distinct !DISubprogram(name: "atomics", scope: !3, file: !3, line: 30, type: !22, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !109)
!109 = !{!110}
!110 = !DILocalVariable(name: "wanted", arg: 1, scope: !108, file: !3, line: 30, type: !6)
!111 = !DILocation(line: 0, scope: !108)
!112 = !DILocation(line: 31, column: 13, scope: !108)
!113 = !DILocation(line: 32, column: 12, scope: !108)
!114 = !DILocation(line: 32, column: 5, scope: !108)
!115 = distinct !DISubprogram(name: "assembly", scope: !3, file: !3, line: 36, type: !22, scopeLine: 36, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !116)
!116 = !{!117, !118}
!117 = !DILocalVariable(name: "value", arg: 1, scope: !115, file: !3, line: 36, type: !6)
!118 = !DILabel(scope: !115, name: "zero", file: !3, line: 40)
!119 = !DILocation(line: 0, scope: !115)
!120 = !{!121, !121, i64 0}
!121 = !{!"int", !77, i64 0}
!122 = !DILocation(line: 37, column: 5, scope: !115)
!123 = !{i32 1420}
!124 = !DILocation(line: 38, column: 49, scope: !115)
!125 = !DILocation(line: 38, column: 5, scope: !115)
!126 = !{i32 1463}
!127 = !DILocation(line: 39, column: 5, scope: !115)
!128 = !DILocation(line: 42, column: 1, scope: !115)
!129 = !DILocation(line: 0, scope: !21)
!130 = !DILocation(line: 46, column: 11, scope: !21)
!131 = !{!76, !76, i64 0}
!132 = !DILocation(line: 47, column: 1, scope: !21)
!133 = !DILocation(line: 48, column: 12, scope: !21)
!134 = !DILocation(line: 48, column: 5, scope: !21)
!135 = !DILocation(line: 51, column: 1, scope: !21)
!136 = distinct !DISubprogram(name: "reversed", scope: !3, file: !3, line: 53, type: !137, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !141)
!137 = !DISubroutineType(types: !138)
!138 = !{!139, !139}
!139 = !DIDerivedType(tag: DW_TAG_typedef, name: "lanes", file: !3, line: 4, baseType: !140)
!140 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, flags: DIFlagVector, elements: !47)
!141 = !{!142}
!142 = !DILocalVariable(name: "value", arg: 1, scope: !136, file: !3, line: 53, type: !139)
!143 = !DILocation(line: 0, scope: !136)
!144 = !DILocation(line: 53, column: 89, scope: !136)
!145 = !DILocation(line: 53, column: 31, scope: !136)

source_filename = "sample.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.shapes::Regular" = type <{ %"struct.shapes::Shape", i32, [4 x i8] }>
%"struct.shapes::Shape" = type { ptr }

$_ZNK6shapes7RegularIiLi4EE4areaEv = comdat any

$_ZN6shapes5ShapeD2Ev = comdat any

$_ZN6shapes7RegularIiLi4EED0Ev = comdat any

$_ZTVN6shapes7RegularIiLi4EEE = comdat any

$_ZTSN6shapes7RegularIiLi4EEE = comdat any

$_ZTSN6shapes5ShapeE = comdat any

$_ZTIN6shapes5ShapeE = comdat any

$_ZTIN6shapes7RegularIiLi4EEE = comdat any

@_ZTIi = external constant ptr
@_ZTVN6shapes7RegularIiLi4EEE = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTIN6shapes7RegularIiLi4EEE, ptr @_ZN6shapes5ShapeD2Ev, ptr @_ZN6shapes7RegularIiLi4EED0Ev, ptr @_ZNK6shapes7RegularIiLi4EE4areaEv] }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global ptr
@_ZTSN6shapes7RegularIiLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7RegularIiLi4EEE\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external global ptr
@_ZTSN6shapes5ShapeE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5ShapeE\00", comdat, align 1
@_ZTIN6shapes5ShapeE = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN6shapes5ShapeE }, comdat, align 8
@_ZTIN6shapes7RegularIiLi4EEE = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTSN6shapes7RegularIiLi4EEE, ptr @_ZTIN6shapes5ShapeE }, comdat, align 8

; Function Attrs: uwtable
define dso_local noundef double @_Z5totali(i32 noundef %side) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !44 {
entry:
  %square = alloca %"struct.shapes::Regular", align 8
    #dbg_value(i32 %side, !48, !DIExpression(), !51)
  %0 = bitcast ptr %square to ptr, !dbg !52
  call void @llvm.lifetime.start.p0(ptr %square), !dbg !52
    #dbg_declare(ptr %square, !49, !DIExpression(), !53)
    #dbg_value(ptr %square, !54, !DIExpression(), !59)
    #dbg_value(i32 %side, !57, !DIExpression(), !59)
  %1 = getelementptr inbounds %"struct.shapes::Regular", ptr %square, i64 0, i32 0, i32 0, !dbg !61
  store ptr getelementptr inbounds ({ [5 x ptr] }, ptr @_ZTVN6shapes7RegularIiLi4EEE, i64 0, i32 0, i64 2), ptr %1, align 8, !dbg !61, !tbaa !62
  %side.i = getelementptr inbounds %"struct.shapes::Regular", ptr %square, i64 0, i32 1, !dbg !65
  store i32 %side, ptr %side.i, align 8, !dbg !65, !tbaa !66
  %2 = getelementptr inbounds %"struct.shapes::Regular", ptr %square, i64 0, i32 0, !dbg !70
  invoke void @_ZN6shapes6reportERKNS_5ShapeE(ptr noundef nonnull align 8 dereferenceable(8) %2)
          to label %try.cont unwind label %lpad, !dbg !72

lpad:                                             ; preds = %entry
  %3 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTIi, !dbg !73
  %4 = extractvalue { ptr, i32 } %3, 1, !dbg !73
  %5 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #8, !dbg !74
  %matches = icmp eq i32 %4, %5, !dbg !74
  br i1 %matches, label %catch, label %ehcleanup, !dbg !74

catch:                                            ; preds = %lpad
  %6 = extractvalue { ptr, i32 } %3, 0, !dbg !73
  %7 = call ptr @__cxa_begin_catch(ptr %6) #8, !dbg !74
  %8 = bitcast ptr %7 to ptr, !dbg !74
  %9 = load i32, ptr %8, align 4, !dbg !74, !tbaa !75
    #dbg_value(i32 %9, !50, !DIExpression(), !51)
  call void @__cxa_end_catch() #8, !dbg !76
  br label %cleanup

try.cont:                                         ; preds = %entry
    #dbg_value(ptr %square, !78, !DIExpression(), !82)
  %10 = load i32, ptr %side.i, align 8, !dbg !84, !tbaa !66
  %mul.i = shl i32 %10, 2, !dbg !85
  %mul3.i = mul i32 %mul.i, %10, !dbg !86
  br label %cleanup, !dbg !87

cleanup:                                          ; preds = %try.cont, %catch
  %retval.0.in = phi i32 [ %mul3.i, %try.cont ], [ %9, %catch ]
  %retval.0 = sitofp i32 %retval.0.in to double, !dbg !51
  call void @llvm.lifetime.end.p0(ptr %square), !dbg !88
  ret double %retval.0, !dbg !88

ehcleanup:                                        ; preds = %lpad
  call void @llvm.lifetime.end.p0(ptr %square), !dbg !88
  resume { ptr, i32 } %3, !dbg !88
}

declare !dbg !89 void @_ZN6shapes6reportERKNS_5ShapeE(ptr noundef nonnull align 8 dereferenceable(8)) local_unnamed_addr #1

declare i32 @__gxx_personality_v0(...)

declare ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: mustprogress nounwind uwtable
define linkonce_odr dso_local noundef double @_ZNK6shapes7RegularIiLi4EE4areaEv(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #2 comdat align 2 !dbg !79 {
entry:
    #dbg_value(ptr %this, !78, !DIExpression(), !94)
  %side = getelementptr inbounds %"struct.shapes::Regular", ptr %this, i64 0, i32 1, !dbg !95
  %0 = load i32, ptr %side, align 8, !dbg !95, !tbaa !66
  %mul = shl i32 %0, 2, !dbg !96
  %mul3 = mul i32 %mul, %0, !dbg !97
  %conv = sitofp i32 %mul3 to double, !dbg !95
  ret double %conv, !dbg !98
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeD2Ev(ptr noundef nonnull align 8 dereferenceable(8) %this) unnamed_addr #3 comdat align 2 !dbg !99 {
entry:
    #dbg_value(ptr %this, !101, !DIExpression(), !103)
  ret void, !dbg !104
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7RegularIiLi4EED0Ev(ptr noundef nonnull align 8 dereferenceable(12) %this) unnamed_addr #4 comdat align 2 !dbg !105 {
entry:
    #dbg_value(ptr %this, !110, !DIExpression(), !111)
  %0 = bitcast ptr %this to ptr, !dbg !112
  call void @_ZdlPv(ptr noundef %0) #9, !dbg !112
  ret void, !dbg !112
}

; Function Attrs: nobuiltin nounwind
declare void @_ZdlPv(ptr noundef) local_unnamed_addr #5

declare void @llvm.lifetime.start.i64(i64)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare void @llvm.lifetime.end.i64(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #7

attributes #0 = { uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { inlinehint nounwind uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nobuiltin nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nounwind }
attributes #9 = { builtin nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!38, !39, !40, !41, !42, !43}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sample.cpp", directory: ".", checksumkind: CSK_MD5, checksum: "e8b14851eb22347b867efba94227a253")
!2 = !{!3, !7}
!3 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Regular<int, 4>", scope: !4, file: !1, line: 4, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !5, vtableHolder: !7, templateParams: !35, identifier: "_ZTSN6shapes7RegularIiLi4EEE")
!4 = !DINamespace(name: "shapes", scope: null)
!5 = !{!6, !25, !26, !30}
!6 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !3, baseType: !7, extraData: i32 0)
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !4, file: !1, line: 3, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !8, vtableHolder: !7, identifier: "_ZTSN6shapes5ShapeE")
!8 = !{!9, !15, !19}
!9 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !1, file: !1, baseType: !10, size: 64, flags: DIFlagArtificial)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !12, size: 64)
!12 = !DISubroutineType(types: !13)
!13 = !{!14}
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !DISubprogram(name: "~Shape", scope: !7, file: !1, line: 3, type: !16, scopeLine: 3, containingType: !7, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !18}
!18 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!19 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes5Shape4areaEv", scope: !7, file: !1, line: 3, type: !20, scopeLine: 3, containingType: !7, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!20 = !DISubroutineType(types: !21)
!21 = !{!22, !23}
!22 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!24 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !7)
!25 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !3, file: !1, line: 5, baseType: !14, size: 32, offset: 64)
!26 = !DISubprogram(name: "Regular", scope: !3, file: !1, line: 6, type: !27, scopeLine: 6, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!27 = !DISubroutineType(types: !28)
!28 = !{null, !29, !14}
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!30 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes7RegularIiLi4EE4areaEv", scope: !3, file: !1, line: 7, type: !31, scopeLine: 7, containingType: !3, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!31 = !DISubroutineType(types: !32)
!32 = !{!22, !33}
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!34 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !3)
!35 = !{!36, !37}
!36 = !DITemplateTypeParameter(name: "Side", type: !14)
!37 = !DITemplateValueParameter(name: "Count", type: !14, defaulted: true, value: i32 4)
!38 = !{i32 7, !"Dwarf Version", i32 5}
!39 = !{i32 2, !"Debug Info Version", i32 3}
!40 = !{i32 1, !"wchar_size", i32 4}
!41 = !{i32 8, !"PIC Level", i32 2}
!42 = !{i32 7, !"PIE Level", i32 2}
!43 = !{i32 7, !"uwtable", i32 1}
!44 = distinct !DISubprogram(name: "total", linkageName: "_Z5totali", scope: !1, file: !1, line: 12, type: !45, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !47)
!45 = !DISubroutineType(types: !46)
!46 = !{!22, !14}
!47 = !{!48, !49, !50}
!48 = !DILocalVariable(name: "side", arg: 1, scope: !44, file: !1, line: 12, type: !14)
!49 = !DILocalVariable(name: "square", scope: !44, file: !1, line: 14, type: !3)
!50 = !DILocalVariable(name: "code", scope: !44, file: !1, line: 17, type: !14)
!51 = !DILocation(line: 0, scope: !44)
!52 = !DILocation(line: 14, column: 5, scope: !44)
!53 = !DILocation(line: 14, column: 18, scope: !44)
!54 = !DILocalVariable(name: "this", arg: 1, scope: !55, type: !58, flags: DIFlagArtificial | DIFlagObjectPointer)
!55 = distinct !DISubprogram(name: "Regular", linkageName: "_ZN6shapes7RegularIiLi4EEC2Ei", scope: !3, file: !1, line: 6, type: !27, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !26, retainedNodes: !56)
!56 = !{!54, !57}
!57 = !DILocalVariable(name: "length", arg: 2, scope: !55, file: !1, line: 6, type: !14)
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!59 = !DILocation(line: 0, scope: !55, inlinedAt: !60)
!60 = distinct !DILocation(line: 14, column: 18, scope: !44)
!61 = !DILocation(line: 6, column: 50, scope: !55, inlinedAt: !60)
!62 = !{!63, !63, i64 0}
!63 = !{!"vtable pointer", !64, i64 0}
!64 = !{!"Simple C++ TBAA"}
!65 = !DILocation(line: 6, column: 37, scope: !55, inlinedAt: !60)
!66 = !{!67, !68, i64 8}
!67 = !{!"_ZTSN6shapes7RegularIiLi4EEE", !68, i64 8}
!68 = !{!"int", !69, i64 0}
!69 = !{!"omnipotent char", !64, i64 0}
!70 = !DILocation(line: 16, column: 24, scope: !71)
!71 = distinct !DILexicalBlock(scope: !44, file: !1, line: 15, column: 9)
!72 = !DILocation(line: 16, column: 9, scope: !71)
!73 = !DILocation(line: 21, column: 1, scope: !71)
!74 = !DILocation(line: 17, column: 5, scope: !71)
!75 = !{!68, !68, i64 0}
!76 = !DILocation(line: 19, column: 5, scope: !77)
!77 = distinct !DILexicalBlock(scope: !44, file: !1, line: 17, column: 24)
!78 = !DILocalVariable(name: "this", arg: 1, scope: !79, type: !81, flags: DIFlagArtificial | DIFlagObjectPointer)
!79 = distinct !DISubprogram(name: "area", linkageName: "_ZNK6shapes7RegularIiLi4EE4areaEv", scope: !3, file: !1, line: 7, type: !31, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !30, retainedNodes: !80)
!80 = !{!78}
!81 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!82 = !DILocation(line: 0, scope: !79, inlinedAt: !83)
!83 = distinct !DILocation(line: 20, column: 19, scope: !44)
!84 = !DILocation(line: 7, column: 43, scope: !79, inlinedAt: !83)
!85 = !DILocation(line: 7, column: 48, scope: !79, inlinedAt: !83)
!86 = !DILocation(line: 7, column: 55, scope: !79, inlinedAt: !83)
!87 = !DILocation(line: 20, column: 5, scope: !44)
!88 = !DILocation(line: 21, column: 1, scope: !44)
!89 = !DISubprogram(name: "report", linkageName: "_ZN6shapes6reportERKNS_5ShapeE", scope: !4, file: !1, line: 9, type: !90, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !93)
!90 = !DISubroutineType(types: !91)
!91 = !{null, !92}
!92 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !24, size: 64)
!93 = !{}
!94 = !DILocation(line: 0, scope: !79)
!95 = !DILocation(line: 7, column: 43, scope: !79)
!96 = !DILocation(line: 7, column: 48, scope: !79)
!97 = !DILocation(line: 7, column: 55, scope: !79)
!98 = !DILocation(line: 7, column: 36, scope: !79)
!99 = distinct !DISubprogram(name: "~Shape", linkageName: "_ZN6shapes5ShapeD2Ev", scope: !7, file: !1, line: 3, type: !16, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !15, retainedNodes: !100)
!100 = !{!101}
!101 = !DILocalVariable(name: "this", arg: 1, scope: !99, type: !102, flags: DIFlagArtificial | DIFlagObjectPointer)
!102 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!103 = !DILocation(line: 0, scope: !99)
!104 = !DILocation(line: 3, column: 34, scope: !99)
!105 = distinct !DISubprogram(name: "~Regular", linkageName: "_ZN6shapes7RegularIiLi4EED0Ev", scope: !3, file: !1, line: 4, type: !106, scopeLine: 4, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !108, retainedNodes: !109)
!106 = !DISubroutineType(types: !107)
!107 = !{null, !29}
!108 = !DISubprogram(name: "~Regular", scope: !3, type: !106, containingType: !3, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!109 = !{!110}
!110 = !DILocalVariable(name: "this", arg: 1, scope: !105, type: !58, flags: DIFlagArtificial | DIFlagObjectPointer)
!111 = !DILocation(line: 0, scope: !105)
!112 = !DILocation(line: 4, column: 48, scope: !105)

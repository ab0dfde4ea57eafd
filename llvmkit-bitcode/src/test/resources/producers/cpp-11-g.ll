source_filename = "sample.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%"struct.shapes::Regular" = type <{ %"struct.shapes::Shape", i32, [4 x i8] }>
%"struct.shapes::Shape" = type { ptr }

$_ZN6shapes7RegularIiLi4EEC2Ei = comdat any

$_ZNK6shapes7RegularIiLi4EE4areaEv = comdat any

$_ZN6shapes5ShapeD2Ev = comdat any

$_ZN6shapes5ShapeC2Ev = comdat any

$_ZN6shapes7RegularIiLi4EED0Ev = comdat any

$_ZN6shapes5ShapeD0Ev = comdat any

$_ZTVN6shapes7RegularIiLi4EEE = comdat any

$_ZTSN6shapes7RegularIiLi4EEE = comdat any

$_ZTSN6shapes5ShapeE = comdat any

$_ZTIN6shapes5ShapeE = comdat any

$_ZTIN6shapes7RegularIiLi4EEE = comdat any

$_ZTVN6shapes5ShapeE = comdat any

@_ZTIi = external dso_local constant ptr
@_ZTVN6shapes7RegularIiLi4EEE = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTIN6shapes7RegularIiLi4EEE, ptr @_ZN6shapes5ShapeD2Ev, ptr @_ZN6shapes7RegularIiLi4EED0Ev, ptr @_ZNK6shapes7RegularIiLi4EE4areaEv] }, comdat, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external dso_local global ptr
@_ZTSN6shapes7RegularIiLi4EEE = linkonce_odr dso_local constant [25 x i8] c"N6shapes7RegularIiLi4EEE\00", comdat, align 1
@_ZTVN10__cxxabiv117__class_type_infoE = external dso_local global ptr
@_ZTSN6shapes5ShapeE = linkonce_odr dso_local constant [16 x i8] c"N6shapes5ShapeE\00", comdat, align 1
@_ZTIN6shapes5ShapeE = linkonce_odr dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN6shapes5ShapeE }, comdat, align 8
@_ZTIN6shapes7RegularIiLi4EEE = linkonce_odr dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTSN6shapes7RegularIiLi4EEE, ptr @_ZTIN6shapes5ShapeE }, comdat, align 8
@_ZTVN6shapes5ShapeE = linkonce_odr dso_local unnamed_addr constant { [5 x ptr] } { [5 x ptr] [ptr null, ptr @_ZTIN6shapes5ShapeE, ptr @_ZN6shapes5ShapeD2Ev, ptr @_ZN6shapes5ShapeD0Ev, ptr @__cxa_pure_virtual] }, comdat, align 8

; Function Attrs: uwtable
define dso_local double @_Z5totali(i32 %side) local_unnamed_addr #0 personality ptr @__gxx_personality_v0 !dbg !6 {
entry:
  %square = alloca %"struct.shapes::Regular", align 8
    #dbg_value(i32 %side, !12, !DIExpression(), !48)
  %0 = bitcast ptr %square to ptr, !dbg !49
  call void @llvm.lifetime.start.p0(ptr %square), !dbg !49
    #dbg_declare(ptr %square, !13, !DIExpression(), !50)
  call void @_ZN6shapes7RegularIiLi4EEC2Ei(ptr nonnull %square, i32 %side), !dbg !50
  %1 = getelementptr inbounds %"struct.shapes::Regular", ptr %square, i64 0, i32 0, !dbg !51
  invoke void @_ZN6shapes6reportERKNS_5ShapeE(ptr nonnull align 8 dereferenceable(8) %1)
          to label %try.cont unwind label %lpad, !dbg !53

lpad:                                             ; preds = %entry
  %2 = landingpad { ptr, i32 }
          cleanup
          catch ptr @_ZTIi, !dbg !54
  %3 = extractvalue { ptr, i32 } %2, 1, !dbg !54
  %4 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi) #8, !dbg !55
  %matches = icmp eq i32 %3, %4, !dbg !55
  br i1 %matches, label %catch, label %ehcleanup, !dbg !55

catch:                                            ; preds = %lpad
  %5 = extractvalue { ptr, i32 } %2, 0, !dbg !54
  %6 = call ptr @__cxa_begin_catch(ptr %5) #8, !dbg !55
  %7 = bitcast ptr %6 to ptr, !dbg !55
  %8 = load i32, ptr %7, align 4, !dbg !55, !tbaa !56
    #dbg_value(i32 %8, !47, !DIExpression(), !48)
  %conv = sitofp i32 %8 to double, !dbg !60
  call void @__cxa_end_catch() #8, !dbg !62
  br label %cleanup

try.cont:                                         ; preds = %entry
  %call = call double @_ZNK6shapes7RegularIiLi4EE4areaEv(ptr nonnull %square), !dbg !63
  br label %cleanup, !dbg !64

cleanup:                                          ; preds = %try.cont, %catch
  %retval.0 = phi double [ %call, %try.cont ], [ %conv, %catch ], !dbg !48
  call void @_ZN6shapes5ShapeD2Ev(ptr nonnull %1) #8, !dbg !65
  call void @llvm.lifetime.end.p0(ptr %square), !dbg !65
  ret double %retval.0, !dbg !65

ehcleanup:                                        ; preds = %lpad
  call void @_ZN6shapes5ShapeD2Ev(ptr nonnull %1) #8, !dbg !65
  call void @llvm.lifetime.end.p0(ptr %square), !dbg !65
  resume { ptr, i32 } %2, !dbg !65
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7RegularIiLi4EEC2Ei(ptr %this, i32 %length) unnamed_addr #1 comdat align 2 !dbg !66 {
entry:
    #dbg_value(ptr %this, !68, !DIExpression(), !71)
    #dbg_value(i32 %length, !70, !DIExpression(), !71)
  %0 = getelementptr %"struct.shapes::Regular", ptr %this, i64 0, i32 0, !dbg !72
  call void @_ZN6shapes5ShapeC2Ev(ptr %0) #8, !dbg !73
  %1 = getelementptr %"struct.shapes::Regular", ptr %this, i64 0, i32 0, i32 0, !dbg !72
  store ptr getelementptr inbounds ({ [5 x ptr] }, ptr @_ZTVN6shapes7RegularIiLi4EEE, i64 0, i32 0, i64 2), ptr %1, align 8, !dbg !72, !tbaa !74
  %side = getelementptr inbounds %"struct.shapes::Regular", ptr %this, i64 0, i32 1, !dbg !76
  store i32 %length, ptr %side, align 8, !dbg !76, !tbaa !77
  ret void, !dbg !79
}

declare !dbg !80 dso_local void @_ZN6shapes6reportERKNS_5ShapeE(ptr nonnull align 8 dereferenceable(8)) local_unnamed_addr #2

declare dso_local i32 @__gxx_personality_v0(...)

declare dso_local ptr @__cxa_begin_catch(ptr) local_unnamed_addr

declare dso_local void @__cxa_end_catch() local_unnamed_addr

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local double @_ZNK6shapes7RegularIiLi4EE4areaEv(ptr %this) unnamed_addr #1 comdat align 2 !dbg !84 {
entry:
    #dbg_value(ptr %this, !86, !DIExpression(), !88)
  %side = getelementptr inbounds %"struct.shapes::Regular", ptr %this, i64 0, i32 1, !dbg !89
  %0 = load i32, ptr %side, align 8, !dbg !89, !tbaa !77
  %mul = shl i32 %0, 2, !dbg !90
  %mul3 = mul i32 %mul, %0, !dbg !91
  %conv = sitofp i32 %mul3 to double, !dbg !89
  ret double %conv, !dbg !92
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeD2Ev(ptr %this) unnamed_addr #1 comdat align 2 !dbg !93 {
entry:
    #dbg_value(ptr %this, !95, !DIExpression(), !97)
  ret void, !dbg !98
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeC2Ev(ptr %this) unnamed_addr #3 comdat align 2 !dbg !99 {
entry:
    #dbg_value(ptr %this, !102, !DIExpression(), !103)
  %0 = getelementptr %"struct.shapes::Shape", ptr %this, i64 0, i32 0, !dbg !104
  store ptr getelementptr inbounds ({ [5 x ptr] }, ptr @_ZTVN6shapes5ShapeE, i64 0, i32 0, i64 2), ptr %0, align 8, !dbg !104, !tbaa !74
  ret void, !dbg !104
}

; Function Attrs: inlinehint nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes7RegularIiLi4EED0Ev(ptr %this) unnamed_addr #3 comdat align 2 !dbg !105 {
entry:
    #dbg_value(ptr %this, !110, !DIExpression(), !111)
  %0 = getelementptr %"struct.shapes::Regular", ptr %this, i64 0, i32 0, !dbg !112
  call void @_ZN6shapes5ShapeD2Ev(ptr %0) #8, !dbg !112
  %1 = bitcast ptr %this to ptr, !dbg !112
  call void @_ZdlPv(ptr %1) #9, !dbg !112
  ret void, !dbg !112
}

; Function Attrs: nounwind uwtable
define linkonce_odr dso_local void @_ZN6shapes5ShapeD0Ev(ptr %this) unnamed_addr #1 comdat align 2 !dbg !113 {
entry:
    #dbg_value(ptr %this, !115, !DIExpression(), !116)
  call void @llvm.trap() #10, !dbg !117
  unreachable, !dbg !117
}

declare dso_local void @__cxa_pure_virtual() unnamed_addr

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() #4

; Function Attrs: nobuiltin nounwind
declare dso_local void @_ZdlPv(ptr) local_unnamed_addr #5

declare void @llvm.lifetime.start.i64(i64)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #6

declare void @llvm.lifetime.end.i64(i64)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #7

attributes #0 = { uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #1 = { nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #2 = { "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #3 = { inlinehint nounwind uwtable "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "min-legal-vector-width"="0" "no-infs-fp-math"="false" "no-jump-tables"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #4 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #5 = { nobuiltin nounwind "correctly-rounded-divide-sqrt-fp-math"="false" "disable-tail-calls"="false" "frame-pointer"="none" "less-precise-fpmad"="false" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "unsafe-fp-math"="false" "use-soft-float"="false" }
attributes #6 = { nounwind memory(none) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nounwind }
attributes #9 = { builtin nounwind }
attributes #10 = { noreturn nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3, !4, !5}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !2, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "sample.cpp", directory: ".")
!2 = !{}
!3 = !{i32 7, !"Dwarf Version", i32 4}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = distinct !DISubprogram(name: "total", linkageName: "_Z5totali", scope: !1, file: !1, line: 12, type: !7, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !11)
!7 = !DISubroutineType(types: !8)
!8 = !{!9, !10}
!9 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !{!12, !13, !47}
!12 = !DILocalVariable(name: "side", arg: 1, scope: !6, file: !1, line: 12, type: !10)
!13 = !DILocalVariable(name: "square", scope: !6, file: !1, line: 14, type: !14)
!14 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Regular<int, 4>", scope: !15, file: !1, line: 4, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !16, vtableHolder: !18, templateParams: !44, identifier: "_ZTSN6shapes7RegularIiLi4EEE")
!15 = !DINamespace(name: "shapes", scope: null)
!16 = !{!17, !34, !35, !39}
!17 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !14, baseType: !18, extraData: i32 0)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !15, file: !1, line: 3, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !19, vtableHolder: !18, identifier: "_ZTSN6shapes5ShapeE")
!19 = !{!20, !25, !29}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !1, file: !1, baseType: !21, size: 64, flags: DIFlagArtificial)
!21 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22, size: 64)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !23, size: 64)
!23 = !DISubroutineType(types: !24)
!24 = !{!10}
!25 = !DISubprogram(name: "~Shape", scope: !18, file: !1, line: 3, type: !26, scopeLine: 3, containingType: !18, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!26 = !DISubroutineType(types: !27)
!27 = !{null, !28}
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!29 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes5Shape4areaEv", scope: !18, file: !1, line: 3, type: !30, scopeLine: 3, containingType: !18, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagPureVirtual | DISPFlagOptimized)
!30 = !DISubroutineType(types: !31)
!31 = !{!9, !32}
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!33 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!34 = !DIDerivedType(tag: DW_TAG_member, name: "side", scope: !14, file: !1, line: 5, baseType: !10, size: 32, offset: 64)
!35 = !DISubprogram(name: "Regular", scope: !14, file: !1, line: 6, type: !36, scopeLine: 6, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!36 = !DISubroutineType(types: !37)
!37 = !{null, !38, !10}
!38 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!39 = !DISubprogram(name: "area", linkageName: "_ZNK6shapes7RegularIiLi4EE4areaEv", scope: !14, file: !1, line: 7, type: !40, scopeLine: 7, containingType: !14, virtualIndex: 2, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!40 = !DISubroutineType(types: !41)
!41 = !{!9, !42}
!42 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!43 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !14)
!44 = !{!45, !46}
!45 = !DITemplateTypeParameter(name: "Side", type: !10)
!46 = !DITemplateValueParameter(name: "Count", type: !10, value: i32 4)
!47 = !DILocalVariable(name: "code", scope: !6, file: !1, line: 17, type: !10)
!48 = !DILocation(line: 0, scope: !6)
!49 = !DILocation(line: 14, column: 5, scope: !6)
!50 = !DILocation(line: 14, column: 18, scope: !6)
!51 = !DILocation(line: 16, column: 24, scope: !52)
!52 = distinct !DILexicalBlock(scope: !6, file: !1, line: 15, column: 9)
!53 = !DILocation(line: 16, column: 9, scope: !52)
!54 = !DILocation(line: 21, column: 1, scope: !52)
!55 = !DILocation(line: 17, column: 5, scope: !52)
!56 = !{!57, !57, i64 0}
!57 = !{!"int", !58, i64 0}
!58 = !{!"omnipotent char", !59, i64 0}
!59 = !{!"Simple C++ TBAA"}
!60 = !DILocation(line: 18, column: 16, scope: !61)
!61 = distinct !DILexicalBlock(scope: !6, file: !1, line: 17, column: 24)
!62 = !DILocation(line: 19, column: 5, scope: !61)
!63 = !DILocation(line: 20, column: 19, scope: !6)
!64 = !DILocation(line: 20, column: 5, scope: !6)
!65 = !DILocation(line: 21, column: 1, scope: !6)
!66 = distinct !DISubprogram(name: "Regular", linkageName: "_ZN6shapes7RegularIiLi4EEC2Ei", scope: !14, file: !1, line: 6, type: !36, scopeLine: 6, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !35, retainedNodes: !67)
!67 = !{!68, !70}
!68 = !DILocalVariable(name: "this", arg: 1, scope: !66, type: !69, flags: DIFlagArtificial | DIFlagObjectPointer)
!69 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !14, size: 64)
!70 = !DILocalVariable(name: "length", arg: 2, scope: !66, file: !1, line: 6, type: !10)
!71 = !DILocation(line: 0, scope: !66)
!72 = !DILocation(line: 6, column: 50, scope: !66)
!73 = !DILocation(line: 6, column: 14, scope: !66)
!74 = !{!75, !75, i64 0}
!75 = !{!"vtable pointer", !59, i64 0}
!76 = !DILocation(line: 6, column: 37, scope: !66)
!77 = !{!78, !57, i64 8}
!78 = !{!"_ZTSN6shapes7RegularIiLi4EEE", !57, i64 8}
!79 = !DILocation(line: 6, column: 51, scope: !66)
!80 = !DISubprogram(name: "report", linkageName: "_ZN6shapes6reportERKNS_5ShapeE", scope: !15, file: !1, line: 9, type: !81, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, retainedNodes: !2)
!81 = !DISubroutineType(types: !82)
!82 = !{null, !83}
!83 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !33, size: 64)
!84 = distinct !DISubprogram(name: "area", linkageName: "_ZNK6shapes7RegularIiLi4EE4areaEv", scope: !14, file: !1, line: 7, type: !40, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !39, retainedNodes: !85)
!85 = !{!86}
!86 = !DILocalVariable(name: "this", arg: 1, scope: !84, type: !87, flags: DIFlagArtificial | DIFlagObjectPointer)
!87 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!88 = !DILocation(line: 0, scope: !84)
!89 = !DILocation(line: 7, column: 43, scope: !84)
!90 = !DILocation(line: 7, column: 48, scope: !84)
!91 = !DILocation(line: 7, column: 55, scope: !84)
!92 = !DILocation(line: 7, column: 36, scope: !84)
!93 = distinct !DISubprogram(name: "~Shape", linkageName: "_ZN6shapes5ShapeD2Ev", scope: !18, file: !1, line: 3, type: !26, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !25, retainedNodes: !94)
!94 = !{!95}
!95 = !DILocalVariable(name: "this", arg: 1, scope: !93, type: !96, flags: DIFlagArtificial | DIFlagObjectPointer)
!96 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!97 = !DILocation(line: 0, scope: !93)
!98 = !DILocation(line: 3, column: 34, scope: !93)
!99 = distinct !DISubprogram(name: "Shape", linkageName: "_ZN6shapes5ShapeC2Ev", scope: !18, file: !1, line: 3, type: !26, scopeLine: 3, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !100, retainedNodes: !101)
!100 = !DISubprogram(name: "Shape", scope: !18, type: !26, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!101 = !{!102}
!102 = !DILocalVariable(name: "this", arg: 1, scope: !99, type: !96, flags: DIFlagArtificial | DIFlagObjectPointer)
!103 = !DILocation(line: 0, scope: !99)
!104 = !DILocation(line: 3, column: 8, scope: !99)
!105 = distinct !DISubprogram(name: "~Regular", linkageName: "_ZN6shapes7RegularIiLi4EED0Ev", scope: !14, file: !1, line: 4, type: !106, scopeLine: 4, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !108, retainedNodes: !109)
!106 = !DISubroutineType(types: !107)
!107 = !{null, !38}
!108 = !DISubprogram(name: "~Regular", scope: !14, type: !106, containingType: !14, virtualIndex: 0, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!109 = !{!110}
!110 = !DILocalVariable(name: "this", arg: 1, scope: !105, type: !69, flags: DIFlagArtificial | DIFlagObjectPointer)
!111 = !DILocation(line: 0, scope: !105)
!112 = !DILocation(line: 4, column: 48, scope: !105)
!113 = distinct !DISubprogram(name: "~Shape", linkageName: "_ZN6shapes5ShapeD0Ev", scope: !18, file: !1, line: 3, type: !26, scopeLine: 3, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !25, retainedNodes: !114)
!114 = !{!115}
!115 = !DILocalVariable(name: "this", arg: 1, scope: !113, type: !96, flags: DIFlagArtificial | DIFlagObjectPointer)
!116 = !DILocation(line: 0, scope: !113)
!117 = !DILocation(line: 3, column: 33, scope: !113)

; The kind of module that a just-in-time compiler makes by the thousand.
declare i32 @report(i32)

define i32 @clamp(i32 %x, ptr %limit) {
entry:
  %bound = load i32, ptr %limit, align 4
  %above = icmp sgt i32 %x, %bound
  br i1 %above, label %cut, label %done

cut:
  %status = call i32 @report(i32 %x)
  br label %done

done:
  %result = phi i32 [ %x, %entry ], [ %bound, %cut ]
  ret i32 %result
}

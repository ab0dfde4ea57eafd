; Prints 10!. It is written as a simple front end would write it, with every variable in memory.
@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

define internal i32 @factorial(i32 %n) {
entry:
  %product = alloca i32
  %counter = alloca i32
  store i32 1, ptr %product
  store i32 %n, ptr %counter
  br label %test
test:
  %i = load i32, ptr %counter
  %more = icmp sgt i32 %i, 1
  br i1 %more, label %step, label %done
step:
  %sofar = load i32, ptr %product
  %times = mul i32 %sofar, %i
  store i32 %times, ptr %product
  %less = sub i32 %i, 1
  store i32 %less, ptr %counter
  br label %test
done:
  %result = load i32, ptr %product
  ret i32 %result
}

define i32 @main() {
  %value = call i32 @factorial(i32 10)
  call i32 (ptr, ...) @printf(ptr @format, i32 %value)
  ret i32 0
}

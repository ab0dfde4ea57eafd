# Fibonacci numbers, by recursion and in a loop.
def fib(n)
  if n < 3 then
    1
  else
    fib(n - 1) + fib(n - 2);

# Evaluates both sides, and gives the right one.
def binary : 1 (first second) second;

def fibLoop(n)
  var previous = 1, current = 1, next in
    (for i = 3, i < n in
      next = previous + current :
      previous = current :
      current = next) :
    current;

extern sqrt(x);

fib(10);
fibLoop(10);
(1 + sqrt(5)) * 0.5;

package io.llvmkit.ir.pass;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A listener that adds up the time of each pass, the analyses that it asks for included. Add it after any others. */
public final class PassTimer implements PassListener {
    /**
     * What the passes of one name have done.
     *
     * @param pass the name
     * @param runs how often they ran
     * @param changes how many of those runs made an edit
     * @param time the wall-clock time of all runs
     */
    public record Total(String pass, long runs, long changes, Duration time) {
        private Total plus(Total other) {
            return new Total(pass, runs + other.runs, changes + other.changes, time.plus(other.time));
        }
    }

    private final Map<String, Total> totals = new LinkedHashMap<>();
    private long start;

    /** Creates a timer that has seen no pass. */
    public PassTimer() {}

    @Override
    public void beforePass(PassEvent event) {
        start = System.nanoTime();
    }

    @Override
    public void afterPass(PassEvent event, boolean changed) {
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        String name = event.pass().name();
        totals.merge(name, new Total(name, 1, changed ? 1 : 0, time), Total::plus);
    }

    /** Returns the totals, the slowest first. */
    public List<Total> totals() {
        List<Total> sorted = new ArrayList<>(totals.values());
        sorted.sort(Comparator.comparing(Total::time).reversed());
        return sorted;
    }

    /** Returns the totals as a table, with their sum. */
    @Override
    public String toString() {
        List<Total> rows = totals();
        rows.add(rows.stream().reduce(new Total("(all)", 0, 0, Duration.ZERO), Total::plus));
        var table = new StringBuilder("        ms      runs   changes  pass\n");
        for (Total row : rows) {
            table.append(String.format(
                    Locale.ROOT, "%10.1f%10d%10d  %s\n", row.time.toNanos() / 1e6, row.runs, row.changes, row.pass));
        }
        return table.toString();
    }
}

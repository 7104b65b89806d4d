package dev.pcg.item.roll;

import dev.pcg.item.Stat;

/** Adds up an item's power. */
public final class Power {
    private double sum;
    private int decimals = Decimals.USUAL;

    public void addStat(Stat stat, double value) {
        sum += value * stat.power();
        decimals = Math.max(decimals, Decimals.of(value));
    }

    public void add(double points) {
        sum += points;
    }

    /** To one decimal, unless a stat has over two. */
    public double total() {
        return decimals == Decimals.USUAL ? Math.round(10 * sum) / 10.0 : Decimals.round(sum, decimals);
    }
}

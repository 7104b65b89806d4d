package dev.pcg.item.balance;

import dev.pcg.data.DataWriter;
import dev.pcg.item.Span;
import java.util.OptionalLong;

/**
 * How hard a thing is to find.
 *
 * @param perDrop the chance that one drop has at least one, before any bad-luck protection
 * @param interval just that chance, unless it was sampled; then it holds the truth at a confidence of 95% or more
 * @param killsFor50 the fewest drops that give a new player an even chance, with bad-luck protection; empty for never
 * @param killsFor95 the same for a chance of 95%
 * @param isExact false if the chance was sampled, or the protection was too tangled to follow to the end
 */
public record Chance(double perDrop, Span interval, OptionalLong killsFor50, OptionalLong killsFor95, boolean isExact) {
    public void write(DataWriter out) {
        out.beginObject().name("exact").value(isExact).name("chance").value(perDrop);
        if (interval.min() < interval.max()) {
            out.name("interval")
                    .beginList()
                    .value(interval.min())
                    .value(interval.max())
                    .endList();
        }
        killsFor50.ifPresentOrElse(
                kills -> out.name("killsFor50").value(kills),
                () -> out.name("killsFor50").nothing());
        killsFor95.ifPresentOrElse(
                kills -> out.name("killsFor95").value(kills),
                () -> out.name("killsFor95").nothing());
        out.endObject();
    }
}

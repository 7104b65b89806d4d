package dev.pcg.level;

import dev.pcg.data.DataWriter;

/**
 * The body that can finish a level on foot. Lengths are in metres.
 *
 * @param step the highest ledge that it climbs
 * @param slope the steepest floor that it walks, in degrees
 */
public record Walker(float radius, float height, float step, float slope) {
    public void write(DataWriter out) {
        out.beginObject().name("radius").value(radius).name("height").value(height);
        out.name("step").value(step).name("slope").value(slope).endObject();
    }
}

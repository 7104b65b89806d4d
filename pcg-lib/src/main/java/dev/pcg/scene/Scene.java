package dev.pcg.scene;

import dev.pcg.data.BadInputException;
import dev.pcg.mesh.Marker;
import java.util.List;

/** Models and lights in their places, in the coordinates of the content's mesh. */
public record Scene(List<Instance> instances, List<PlacedLight> lights, List<Marker> markers) {
    /** Far more nodes than an engine takes in one file. */
    public static final int MOST_INSTANCES = 500_000;

    public Scene {
        instances = List.copyOf(instances);
        lights = List.copyOf(lights);
        markers = List.copyOf(markers);
    }

    /** Refuses a scene while it is built, as soon as it has too many instances. */
    public static void checkSize(int instances) {
        if (instances > MOST_INSTANCES) {
            throw new BadInputException("a scene may have " + MOST_INSTANCES
                    + " pieces, and this level needs more; make it smaller, or export it without your models");
        }
    }
}

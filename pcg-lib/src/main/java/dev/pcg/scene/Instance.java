package dev.pcg.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * One use of a model: scaled along the axes of its file, then rotated, then moved, as a glTF node is.
 *
 * @param kind what it serves as, such as {@code wall}, {@code ceiling} or {@code prop}
 */
public record Instance(String kind, Model model, Vector3fc position, Rotation rotation, Vector3fc scale, Owner owner) {
    /** Where a point of the model comes to lie. */
    public Vector3d point(Vector3dc local) {
        return rotation.apply(new Vector3d(local).mul(scale)).add(position);
    }
}

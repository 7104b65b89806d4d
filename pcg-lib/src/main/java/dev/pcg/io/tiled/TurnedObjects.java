package dev.pcg.io.tiled;

import dev.pcg.level.plan.Orientation;
import dev.pcg.level.tiles.Flips;
import java.util.Optional;
import java.util.StringTokenizer;
import org.joml.Vector2d;

/** Moves a template's objects to where it lies in a level, turned and mirrored with it. */
final class TurnedObjects {
    private final LaidTemplate laid;
    private final Orientation way;
    private final Vector2d tile;
    /** From the template's pixels to the level's. */
    private final Vector2d scale;

    TurnedObjects(LaidTemplate laid, MapStyle style) {
        this.laid = laid;
        way = laid.use().orientation();
        tile = new Vector2d(style.tileWidth(), style.tileHeight());
        scale = new Vector2d(tile.x / laid.art().tileWidth, tile.y / laid.art().tileHeight);
    }

    /** A copy at the level's scale, which stands where the original did. */
    Element scaled(Element object) {
        Element copy = object.copy();
        if (object.has("width") || object.has("height")) {
            copy.set("width", object.number("width", 0) * scale.x).set("height", object.number("height", 0) * scale.y);
        }
        return copy;
    }

    /** @param pivot the point of the object that its position gives, as shares of its size */
    Element turn(Element original, Element layer, Vector2d pivot) {
        Element object = scaled(original);
        Vector2d at = laid.pointAt(
                        (original.number("x", 0) + layer.number("offsetx", 0)) / laid.art().tileWidth,
                        (original.number("y", 0) + layer.number("offsety", 0)) / laid.art().tileHeight)
                .mul(tile);
        double rotation = object.number("rotation", 0);
        object.attributes.remove("rotation");
        Optional<Element> outline = object.first("polygon").or(() -> object.first("polyline"));
        if (outline.isPresent()) {
            turnPoints(outline.get(), rotation);
        } else if (object.has("width")) {
            at.add(turnBox(object, rotation, pivot));
        }
        return object.set("x", at.x).set("y", at.y);
    }

    private void turnPoints(Element outline, double rotation) {
        StringBuilder points = new StringBuilder();
        StringTokenizer numbers = new StringTokenizer(outline.get("points"), ", ");
        for (int left = numbers.countTokens() / 2; left > 0; left--) {
            Vector2d point = MapObject.rotated(
                    outline.toNumber("a point", numbers.nextToken(), Integer.MAX_VALUE) * scale.x,
                    outline.toNumber("a point", numbers.nextToken(), Integer.MAX_VALUE) * scale.y,
                    rotation);
            Vector2d turned = laid.stepOf(point.x, point.y);
            points.append(Element.digits(turned.x) + "," + Element.digits(turned.y) + (left > 1 ? " " : ""));
        }
        outline.set("points", points.toString());
    }

    /** Turns a box about its middle, and gives the step from its old pivot to its new one. */
    private Vector2d turnBox(Element object, double rotation, Vector2d pivot) {
        Vector2d size = new Vector2d(object.number("width", 0), object.number("height", 0));
        Vector2d middle = MapObject.rotated((0.5 - pivot.x) * size.x, (0.5 - pivot.y) * size.y, rotation);
        double turned = (360 + 90 * Flips.quarters(way) + (way.isMirrored() ? -rotation : rotation) % 360) % 360;
        if (object.has("gid")) {
            int mirror = way.isMirrored() ? Flips.HORIZONTAL : 0;
            object.set("gid", Integer.toUnsignedString(LayerData.gidOf(object) ^ mirror));
        } else if (object.first("text").isPresent()) {
            turned = rotation;
        } else if (turned % 90 == 0) {
            // Many engines ignore a rectangle's rotation.
            size = turned % 180 == 0 ? size : new Vector2d(size.y, size.x);
            object.set("width", size.x).set("height", size.y);
            turned = 0;
        }
        if (turned != 0) {
            object.set("rotation", turned);
        }
        return laid.stepOf(middle.x, middle.y)
                .sub(MapObject.rotated((0.5 - pivot.x) * size.x, (0.5 - pivot.y) * size.y, turned));
    }
}

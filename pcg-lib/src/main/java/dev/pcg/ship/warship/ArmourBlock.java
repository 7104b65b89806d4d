package dev.pcg.ship.warship;

import dev.pcg.mesh.Material;
import dev.pcg.mesh.solid.Skin;
import dev.pcg.mesh.solid.Solid;
import dev.pcg.ship.yard.Pod;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An armoured body with raked ends and a trench all round: a hull, a deckhouse or a bridge. It lies about x = 0. */
final class ArmourBlock {
    /**
     * A face on the port side, or right across an end.
     *
     * @param segment counts from the bow; -1 is the front end
     */
    record Face(CrossSection.Band band, int segment, boolean isEnd, HullFace patch, Material material) {}

    /** Chooses the skin of a face. */
    interface Painter {
        Skin paint(CrossSection.Band band, int segment, boolean isEnd);
    }

    final Pod shape;
    final CrossSection section;
    /** Where a face has a raised panel, this is its top. */
    final List<Face> faces = new ArrayList<>();
    /** The port half of each length of deck, from the middle outward; and of keel, from the outside in. */
    final List<HullFace> decks = new ArrayList<>();

    final List<HullFace> keels = new ArrayList<>();
    private final List<List<Vector3dc>> rings = new ArrayList<>();
    private final Shells shell = new Shells();

    /**
     * @param rake how far the top of the front end lies behind its nose; the first segment must be longer
     * @param deck also covers the keel
     */
    ArmourBlock(Pod shape, CrossSection section, double rake, Material deck, Painter painter) {
        this.shape = shape;
        this.section = section;
        if (shape.front() - rake - section.trenchDepth()
                <= shape.stations().get(1).z()) {
            throw new IllegalArgumentException("a rake of " + rake + " would fold the first segment over");
        }
        int last = shape.stations().size() - 1;
        for (int i = 0; i <= last; i++) {
            rings.add(ring(shape.stations().get(i).z(), i == 0 ? -1 : i == last ? 1 : 0, i == 0 ? rake : 0.2 * rake));
        }
        for (int segment = 0; segment < last; segment++) {
            addSegment(segment, deck, painter);
        }
        for (CrossSection.Band band : CrossSection.Band.values()) {
            List<Vector3dc> front = rings.get(0).subList(band.ordinal(), band.ordinal() + 2);
            List<Vector3dc> back = rings.get(last).subList(band.ordinal(), band.ordinal() + 2);
            shell.add(face(
                    band,
                    -1,
                    true,
                    List.of(front.get(0), mirrored(front.get(0)), mirrored(front.get(1)), front.get(1)),
                    painter));
            shell.add(face(
                    band,
                    last,
                    true,
                    List.of(mirrored(back.get(0)), back.get(0), back.get(1), mirrored(back.get(1))),
                    painter));
        }
    }

    Solid solid() {
        return shell.solid();
    }

    /** Where its deck starts. */
    double deckFront() {
        return rings.get(0).get(0).z();
    }

    double deckHalfWidth(double z) {
        return section.deck() * shape.at(z).width();
    }

    /** A point of the deck. */
    Frame onDeck(double x, double z) {
        return Frame.at(x, shape.at(z).top(), z);
    }

    Frame underKeel(double z) {
        return Frame.at(0, shape.at(z).y() - shape.at(z).height(), z).upsideDown();
    }

    /** @param inward -1 at the front end, 1 at the back, and 0 between */
    private List<Vector3dc> ring(double z, int inward, double rake) {
        List<Vector3dc> ring = new ArrayList<>();
        for (int corner = 0; corner < CrossSection.CORNERS; corner++) {
            double depth = section.isTrench(corner) ? section.trenchDepth() : 0;
            double setback = rake * Math.abs(section.y(corner) - section.nose()) / (1 + Math.abs(section.nose()));
            Pod.Station at = shape.at(z + inward * (setback + 0.6 * depth));
            ring.add(new Vector3d(
                    at.width() * section.x(corner) - depth, at.y() + at.height() * section.y(corner), at.z()));
        }
        return ring;
    }

    private void addSegment(int segment, Material deck, Painter painter) {
        List<Vector3dc> front = rings.get(segment);
        List<Vector3dc> back = rings.get(segment + 1);
        for (CrossSection.Band band : CrossSection.Band.values()) {
            int top = band.ordinal();
            Solid side = face(
                    band,
                    segment,
                    false,
                    List.of(back.get(top), front.get(top), front.get(top + 1), back.get(top + 1)),
                    painter);
            shell.add(side).add(side.mirrored());
        }
        int bottom = CrossSection.CORNERS - 1;
        HullFace top = new HullFace(List.of(mirrored(back.get(0)), mirrored(front.get(0)), front.get(0), back.get(0)));
        HullFace under = new HullFace(
                List.of(back.get(bottom), front.get(bottom), mirrored(front.get(bottom)), mirrored(back.get(bottom))));
        shell.add(new Solid(
                List.of(new Solid.Face(top.corners(), Skin.of(deck)), new Solid.Face(under.corners(), Skin.of(deck)))));
        decks.add(top.part(0, 1, 0.5, 1));
        keels.add(under.part(0, 1, 0, 0.5));
    }

    private Solid face(CrossSection.Band band, int segment, boolean isEnd, List<Vector3dc> corners, Painter painter) {
        Solid solid = new Solid(List.of(new Solid.Face(corners, painter.paint(band, segment, isEnd)))).detailed();
        Solid.Face outermost = solid.faces().get(solid.faces().size() - 1);
        faces.add(new Face(
                band,
                segment,
                isEnd,
                new HullFace(outermost.corners()),
                outermost.skin().material()));
        return solid;
    }

    private static Vector3d mirrored(Vector3dc point) {
        return new Vector3d(-point.x(), point.y(), point.z());
    }
}

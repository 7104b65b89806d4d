package dev.pcg.planet.globe;

import dev.pcg.data.DataWriter;
import dev.pcg.planet.geology.Geology;
import dev.pcg.planet.geology.Lake;
import dev.pcg.planet.geology.Plate;
import dev.pcg.planet.geology.PlateBorder;
import dev.pcg.planet.geology.River;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Writes a geology as a part of a planet's content. */
final class GeologyData {
    private GeologyData() {}

    static void write(Geology geology, DataWriter out) {
        out.beginObject().name("plates").list(geology.plates(), GeologyData::writePlate);
        out.name("borders").list(geology.borders(), GeologyData::writeBorder);
        out.name("rivers").list(geology.rivers(), GeologyData::writeRiver);
        out.name("lakes").list(geology.lakes(), GeologyData::writeLake).endObject();
    }

    private static void writePlate(Plate plate, DataWriter out) {
        writePoint(plate.centre(), out.beginObject().name("centre"));
        writePoint(plate.spin(), out.name("spin"));
        out.name("continental").value(plate.isContinental()).endObject();
    }

    private static void writeBorder(PlateBorder border, DataWriter out) {
        out.beginObject().name("kind").constant(border.kind());
        out.name("upper").value(border.upper()).name("lower").value(border.lower());
        out.name("path").list(border.path(), GeologyData::writePoint).endObject();
    }

    private static void writeRiver(River river, DataWriter out) {
        out.beginObject().name("mouth").constant(river.mouth()).name("into").value(river.into());
        out.name("path").list(river.course(), (point, list) -> writePoint(point.position(), list));
        out.name("widths").list(river.course(), (point, list) -> list.value((float) point.width()));
        out.name("flows").list(river.course(), (point, list) -> list.value((float) point.flow()));
        out.endObject();
    }

    private static void writeLake(Lake lake, DataWriter out) {
        writePoint(lake.position(), out.beginObject().name("position"));
        out.name("level").value((float) lake.level()).name("depth").value((float) lake.depth());
        out.name("area")
                .value((float) lake.area())
                .name("outlet")
                .value(lake.outlet())
                .endObject();
    }

    private static void writePoint(Vector3dc point, DataWriter out) {
        out.point(new Vector3f().set(point));
    }
}

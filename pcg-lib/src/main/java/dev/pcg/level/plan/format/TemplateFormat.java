package dev.pcg.level.plan.format;

import static dev.pcg.internal.Lists.toReadOnlyList;

import dev.pcg.data.BadInputException;
import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.data.Names;
import dev.pcg.level.CustomProperties;
import dev.pcg.level.plan.Orientation;
import dev.pcg.level.plan.PlanException;
import dev.pcg.level.plan.Template;
import dev.pcg.level.plan.TemplateArt;
import dev.pcg.param.schema.Schemas;
import java.util.List;

/** The stored form of templates, in a plan or a library. */
public final class TemplateFormat {
    private TemplateFormat() {}

    public static List<Template> readAll(DataNode list) {
        PlanRules.requireAtMost(Template.MOST, list.items().size(), "templates");
        List<Template> templates = list.items().stream()
                .map(node -> node.convert(TemplateFormat::read))
                .collect(toReadOnlyList());
        try {
            PlanRules.checkTemplates(templates);
        } catch (PlanException fault) {
            throw list.items().get(fault.index()).error(String.valueOf(fault.getMessage()));
        }
        return templates;
    }

    public static void write(Template template, DataWriter out) {
        out.beginObject().name("id").value(template.id());
        WordLists.write("roles", template.roles(), out);
        if (!template.turns()) {
            out.name("turn").value(false);
        }
        if (template.mirrors() != template.turns()) {
            out.name("mirror").value(template.mirrors());
        }
        if (template.weight() != 1) {
            out.name("weight").value(template.weight());
        }
        if (template.most() != Template.UNLIMITED) {
            out.name("most").value(template.most());
        }
        MarkerLegend.write(template, out);
        template.properties().writeField(out);
        if (!template.art().isEmpty()) {
            template.art().write(out.name("art"));
        }
        out.endObject();
    }

    /** The field {@code templates}. */
    public static void writeSchema(DataWriter out) {
        Schemas.beginListOfObjects(out, "templates", "id");
        Schemas.field(out, "id", "string");
        Schemas.texts(out, "rows");
        Schemas.field(out, "file", "string");
        MarkerLegend.writeSchema(out);
        WordLists.writeSchema(out, "roles");
        Schemas.field(out, "turn", "boolean");
        Schemas.field(out, "mirror", "boolean");
        Schemas.field(out, "weight", Template.WEIGHT);
        Schemas.field(out, "most", Template.USES);
        Schemas.field(out, "properties", "object");
        Schemas.field(out, "art", "array");
        Schemas.endListOfObjects(out);
    }

    private static Template read(DataNode node) {
        node.allowOnly(
                "id", "rows", "file", "legend", "roles", "turn", "mirror", "weight", "most", "properties", "art");
        node.optional("file").ifPresent(file -> {
            throw file.error(
                    "a template's file is found only when the plan is read from a folder; give its \"rows\" here");
        });
        Template drawn = draw(node);
        boolean turn = node.optional("turn").map(DataNode::truth).orElse(true);
        return new Template(
                drawn.id(),
                drawn.rows(),
                drawn.markers(),
                Orientation.allowed(
                        turn, node.optional("mirror").map(DataNode::truth).orElse(turn)),
                WordLists.read(node, "roles"),
                node.optional("weight").map(Template.WEIGHT::load).orElse(1.0),
                node.optional("most").map(Template.USES::load).orElse(Template.UNLIMITED),
                CustomProperties.readField(node),
                drawn.art());
    }

    private static Template draw(DataNode node) {
        String id = node.required("id").text();
        DataNode rows = node.required("rows");
        List<String> texts = rows.items().stream().map(DataNode::text).collect(toReadOnlyList());
        MarkerLegend legend = MarkerLegend.read(node);
        TemplateArt art = node.optional("art").map(TemplateArt::read).orElse(TemplateArt.NONE);
        try {
            return legend.draw(id, texts, art);
        } catch (BadInputException fault) {
            DataNode blamed =
                    fault instanceof TemplateDrawing.Fault tile ? rows.items().get(tile.row) : rows;
            throw blamed.error("in the template " + Names.quote(id) + ", " + fault.getMessage());
        }
    }
}

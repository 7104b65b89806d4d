package dev.pcg.level.plan;

import dev.pcg.data.DataNode;
import dev.pcg.data.DataWriter;
import dev.pcg.level.plan.format.PlanFormat;
import dev.pcg.level.plan.format.PlanRules;
import dev.pcg.level.plan.format.TemplateFormat;
import dev.pcg.param.FileType;
import dev.pcg.param.IntType;
import dev.pcg.param.schema.Schemas;
import java.util.List;

/** A library of templates, which rooms take by their roles, as a parameter. A saved recipe holds it whole. */
public final class TemplatesType implements FileType<List<Template>> {
    @Override
    public Syntax syntax() {
        return Syntax.PLAN;
    }

    @Override
    public List<Template> none() {
        return List.of();
    }

    @Override
    public String describe() {
        return "a JSON file with a list of \"templates\", a room as .txt or .tmx, or a folder of those";
    }

    @Override
    public String format(List<Template> templates) {
        return templates.isEmpty() ? "none" : "(" + templates.size() + " templates)";
    }

    @Override
    public List<Template> check(List<Template> templates) {
        PlanRules.checkTemplates(templates);
        return List.copyOf(templates);
    }

    @Override
    public List<Template> read(DataNode node) {
        node.requireFormat(PlanFormat.FORMAT);
        node.allowOnly("$schema", "format", "templates");
        return TemplateFormat.readAll(node.required("templates"));
    }

    @Override
    public void write(List<Template> templates, DataWriter out) {
        if (templates.isEmpty()) {
            out.nothing();
        } else {
            out.beginObject().name("format").value(PlanFormat.FORMAT);
            out.name("templates").list(templates, TemplateFormat::write).endObject();
        }
    }

    @Override
    public void writeSchema(DataWriter out) {
        out.name("type").texts(List.of("object", "string", "null"));
        Schemas.beginFields(out, "templates");
        Schemas.field(out, "$schema", "string");
        Schemas.field(out, "format", new IntType(1, PlanFormat.FORMAT));
        TemplateFormat.writeSchema(out);
        out.endObject();
    }
}
